"""Boards that have no table: shuffles, walks, bounds and quick answers."""

import numpy as np
import pytest

import puzzlebase as pb

SIZES = ["2x2", "3x3", "2x5", "4x4", "5x5", "4x6", "6x4", "3x9", "17x16", "2x50"]
FIFTY_TWO = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"
ENDLESS = "0 7 6 5 4 3 2 1/15 14 13 12 11 10 9 8"
RING = "GWGGWW/BBBBBW/GBBBGW/WGGGWW"


def sides(size):
    return tuple(map(int, size.split("x")))


@pytest.mark.parametrize("size", SIZES)
def test_text_lists_and_arrays_are_the_same_boards(size):
    texts, flat = pb.generate(size, n=2, seed=1), pb.generate(size, n=2, seed=1, array=True)
    rows, columns = sides(size)
    assert flat.shape == (2, rows * columns)
    assert flat.dtype == (np.uint8 if rows * columns <= 256 else np.uint16)
    nested = flat.reshape(2, rows, columns)
    assert [pb.parse(board) for board in nested] == texts
    assert [pb.parse(board, size=size) for board in flat.tolist()] == texts
    each = [list(pb.bounds(board, effort=1)) for board in texts]
    assert [list(pb.bounds(board, effort=1)) for board in nested] == each
    assert pb.bounds(flat, size=size, effort=1).tolist() == each
    for many in (texts, nested, nested.tolist(), iter(texts)):
        assert pb.bounds(many, effort=1).tolist() == each


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("goal", [None, "spiral"])
def test_a_quick_solution_solves(size, goal):
    [board] = pb.generate(size, goal=goal, seed=2)
    moves = pb.solve(board, goal, effort=1, notation="numbers")
    assert pb.play(board, moves) == pb.generate(size, goal=goal, walk=0)[0]
    assert pb.bounds(board, goal, effort=1)[1] == len(moves)
    assert pb.check(board, moves, goal, quick=True)
    [stuck] = pb.generate(size, goal=goal, seed=2, unsolvable=True)
    assert not pb.is_solvable(stuck, goal)
    assert (pb.solve(stuck, goal, quick=True), pb.bounds(stuck, goal)) == (None, None)
    assert pb.bounds([stuck], goal).tolist() == [[-1, -1]]


def test_the_largest_size():
    [board] = pb.generate("50x50", seed=1, array=True)
    moves = pb.solve(board.reshape(50, 50).tolist(), effort=1)
    assert pb.check(board, moves, quick=True).verdict == "solved"


def test_bounds_hold_the_distance():
    boards = pb.generate("4x4", walk=60, n=30, seed=3, array=True)
    exact, (least, most) = pb.distances(boards, search=True), pb.bounds(boards, effort=1).T
    assert (least <= exact).all() and (exact <= most).all() and (least < most).any()
    assert pb.bounds(FIFTY_TWO, search=True) == (52, 52)
    assert pb.solve(FIFTY_TWO, quick=True) == pb.solve(FIFTY_TWO, effort=5)


def test_no_board_is_lost_to_a_timeout():
    found = pb.bounds(["867254301", ENDLESS, RING, "213456780"], search=True, timeout=0.01)
    assert (found.dtype, found[[0, 2, 3]].tolist()) == (np.int32, [[31, 31], [2, 2], [-1, -1]])
    assert 0 < found[1, 0] < found[1, 1]
    moves = pb.solve(ENDLESS, search=True, quick=True, timeout=0.01)
    assert pb.check(ENDLESS, moves, quick=True).verdict == "solved"


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["867", "254", "301"], (31, 31)),
        # Its first row is a whole 2x2.
        ([[1, 2, 3, 0], [5, 6, 7, 4]], (1, 1)),
        (RING.split("/"), (2, 2)),
        ([[1, 2, 3, 0], [1, 2, 0, 3]], [[0, 0], [1, 1]]),
        ([[8, 6, 7, 2, 5, 4, 3, 0, 1]], [[31, 31]]),
        (["867254301"], [[31, 31]]),
        ([], []),
    ],
)
def test_bounds_tells_one_board_from_many(given, expected):
    for value in (given, np.array(given)):
        found = pb.bounds(value)
        assert (found if isinstance(expected, tuple) else found.tolist()) == expected


class Frame:
    """Like a pandas DataFrame: it converts to an array, but iterates over its columns' names."""

    def __init__(self, rows):
        self.rows = np.array(rows)

    def __array__(self, dtype=None, copy=None):
        return self.rows

    def __iter__(self):
        return iter(range(self.rows.shape[1]))

    def __len__(self):
        return len(self.rows)


@pytest.mark.parametrize("count", [1, 2, 3, 9, 1500])
def test_bounds_takes_what_distances_takes(count):
    texts, flat = pb.generate(n=count, seed=5), pb.generate(n=count, seed=5, array=True)
    with_none = [[tile or None for tile in board] for board in flat.tolist()]
    rows = [text.split("/") for text in texts]
    mixed = [*texts[1:], flat[0]]
    for boards in (texts, tuple(texts), np.array(texts), dict.fromkeys(texts), with_none, rows):
        assert pb.bounds(boards)[:, 0].tolist() == pb.distances(boards).tolist()
    for boards in (mixed, flat, list(flat), flat.reshape(-1, 3, 3), Frame(flat), memoryview(flat)):
        assert pb.bounds(boards)[:, 0].tolist() == pb.distances(boards).tolist()


def test_a_walk_is_no_farther_than_its_length():
    distances = pb.distances(pb.generate("5x5", walk=20, n=50, seed=4), search=True)
    assert distances.max() == 20 and not (distances % 2).any()
    one_away = pb.generate("6x6", walk=1, n=2, unique=True)
    assert set(pb.generate("6x6", walk=1, n=9, exclude=one_away[:1])) == {one_away[1]}
    assert pb.generate("24", seed=1) == pb.generate("5x5", seed=1)


def test_masks_keep_the_shapes_that_a_4x6_shares():
    masks, known = (part[::50_000] for part in pb.table("ring"))
    for array in (masks, masks.reshape(-1, 4, 6)):
        assert np.array_equal(pb.distances(array), known)
        assert np.array_equal(pb.bounds(array)[:, 0], known)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pb.solve(FIFTY_TWO), "4x4.*search=True.*quick=True"),
        (lambda: pb.solve(FIFTY_TWO, effort=10), "1 to 9"),
        (lambda: pb.bounds("867254301", effort=0), "1 to 9"),
        (lambda: pb.bounds([[1, 2, 3], [4, 5, 6], [7, 7, 0]]), "^tile 7 repeats"),
        (lambda: pb.bounds([[1] * 25, range(25)]), "board 0: tile 1 repeats"),
        (lambda: pb.bounds([range(25), range(1, 26)]), "board 1: 25 is not a tile"),
        (lambda: pb.bounds(pb.generate("4x6", n=2, array=True), size="5x5"), r"not \(n, 25\)"),
        (lambda: pb.bounds(pb.generate("2x5", n=999, array=True)), "size="),
        (lambda: pb.distances(pb.generate("4x6", array=True)), "size="),
        (lambda: pb.generate("51x2"), "50x50"),
        (lambda: pb.generate("ring", walk=3), "sliding"),
        (lambda: pb.generate("ring", array=True), "colours"),
        (lambda: pb.generate(walk=3, distance=3), "walk"),
        (lambda: pb.generate(walk=-1), "walk must be"),
    ],
)
def test_bad_input_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
