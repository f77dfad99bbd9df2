"""Boards a second through `distances`, beside a loop over `distance` in the same run."""

import timeit
from collections.abc import Callable
from functools import partial

import numpy as np

import puzzlebase


def rate(boards: int, work: Callable[[], object]) -> float:
    return boards / float(np.median(timeit.repeat(work, number=1, repeat=7)))


def main() -> None:
    boards = np.random.default_rng(1).permuted(np.tile(np.arange(9), (2_000_000, 1)), axis=1)
    texts = ["".join(map(str, board)) for board in boards[:50_000]]
    loop = rate(len(texts), lambda: [puzzlebase.distance(text) for text in texts])
    print(f"distance(text) in a loop: {loop / 1e6:.1f} million a second")
    for kind in ("uint8", "int64"):
        batch = rate(len(boards), partial(puzzlebase.distances, boards.astype(kind)))
        print(
            f"distances({kind}): {batch / 1e6:.0f} million a second, {batch / loop:.0f} times that"
        )


if __name__ == "__main__":
    main()
