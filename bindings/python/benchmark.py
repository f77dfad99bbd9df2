"""Boards a second through `distances` and `hints`, beside a loop over `distance`."""

import timeit
from collections.abc import Callable
from functools import partial
from itertools import product

import numpy as np

import puzzlebase


def rate(boards: int, work: Callable[[], object]) -> float:
    return boards / float(np.median(timeit.repeat(work, number=1, repeat=7)))


def main() -> None:
    # All solvable, since an unsolvable board is quicker to refuse.
    boards = np.random.default_rng(1).choice(puzzlebase.table()[0], 2_000_000)
    texts = ["".join(map(str, board)) for board in boards[:50_000]]
    loop = rate(len(texts), lambda: [puzzlebase.distance(text) for text in texts])
    print(f"distance(text) in a loop: {loop / 1e6:.1f} million a second")
    for label, kind in product((puzzlebase.distances, puzzlebase.hints), ("uint8", "int64")):
        batch = rate(len(boards), partial(label, boards.astype(kind)))
        name = f"{label.__name__}({kind})"
        print(f"{name}: {batch / 1e6:.0f} million a second, {batch / loop:.0f} times that")


if __name__ == "__main__":
    main()
