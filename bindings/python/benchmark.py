"""The calls on arrays, beside a loop over `distance` and beside plain NumPy."""

import time
import timeit
from collections.abc import Callable
from functools import partial
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

import puzzlebase

Array = NDArray[Any]
ROW_STEPS, COLUMN_STEPS = np.array([-1, 1, 0, 0]), np.array([0, 0, -1, 1])


def rate(boards: int, work: Callable[[], object]) -> float:
    return boards / float(np.median(timeit.repeat(work, number=1, repeat=7)))


def labels() -> None:
    # All solvable, since an unsolvable board is quicker to refuse.
    boards = np.random.default_rng(1).choice(puzzlebase.table()[0], 2_000_000)
    texts = ["".join(map(str, board)) for board in boards[:50_000]]
    loop = rate(len(texts), lambda: [puzzlebase.distance(text) for text in texts])
    print(f"distance(text) in a loop: {loop / 1e6:.1f} million a second")
    for label, kind in product((puzzlebase.distances, puzzlebase.hints), ("uint8", "int64")):
        batch = rate(len(boards), partial(label, boards.astype(kind)))
        name = f"{label.__name__}({kind})"
        print(f"{name}: {batch / 1e6:.0f} million a second, {batch / loop:.0f} times that")


def numpy_step(boards: Array, actions: Array, side: int) -> Array:
    blank = (boards == 0).argmax(axis=1)
    row, column = blank // side + ROW_STEPS[actions], blank % side + COLUMN_STEPS[actions]
    is_inside = (row >= 0) & (row < side) & (column >= 0) & (column < side)
    target = np.where(is_inside, row * side + column, blank)
    after, each = boards.copy(), np.arange(len(boards))
    after[each, blank] = boards[each, target]
    after[each, target] = 0
    return after


def numpy_legal(boards: Array, side: int) -> Array:
    row, column = np.divmod((boards == 0).argmax(axis=1), side)
    return np.stack([row > 0, row < side - 1, column > 0, column < side - 1], axis=1)


def compare(ours: Callable[[], Array], obvious: Callable[[], Array]) -> str:
    assert np.array_equal(ours(), obvious())
    # In turns and in processor time, so that other programs slow neither more than the other.
    clock = partial(timeit.timeit, timer=time.process_time, number=3)
    times = [[clock(work) / 3 for work in (ours, obvious)] for _ in range(101)]
    own, other = np.median(times, axis=0)
    return f"{own * 1e6:.0f} us, {other / own:.1f} times NumPy's speed"


def moves() -> None:
    actions = np.random.default_rng(1).integers(4, size=4096)
    for side, kind in product((3, 4, 5, 6, 10), ("uint8", "int64")):
        boards = puzzlebase.generate(f"{side}x{side}", n=4096, seed=1, array=True).astype(kind)
        step = compare(
            partial(puzzlebase.step, boards, actions), partial(numpy_step, boards, actions, side)
        )
        legal = compare(partial(puzzlebase.legal, boards), partial(numpy_legal, boards, side))
        print(f"4096 boards of {side}x{side} ({kind}): step {step}; legal {legal}")


if __name__ == "__main__":
    labels()
    moves()
