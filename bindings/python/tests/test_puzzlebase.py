import itertools
import sys
import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import pytest

import puzzlebase as pb

RING = "GWGGWW/BBBBBW/GBBBGW/WGGGWW"
HARDEST = [8, 6, 7, 2, 5, 4, 3, 0, 1]
# OEIS A089473.
CORNER = [1, 2, 4, 8, 16, 20, 39, 62, 116, 152, 286, 396, 748, 1024, 1893, 2512, 4485, 5638, 9529]
CORNER += [10878, 16993, 17110, 23952, 20224, 24047, 15578, 14560, 6274, 3910, 760, 221, 2]
MASKS = [1, 12, 108, 874, 5752, 28514, 95878, 194030, 219597, 135391, 45867, 8718, 729]


@pytest.mark.parametrize(
    "board",
    [
        "867254301",
        "8 6 7\n2 5 4\n3 x 1\n",
        HARDEST,
        tuple(HARDEST),
        [[8, 6, 7], [2, 5, 4], [3, None, 1]],
        ((8, 6, 7), (2, 5, 4), (3, -1, 1)),
        [8, 6, 7, 2, 5, 4, 3, 9, 1],
        ["867", "254", "3_1"],
        list("8672543#1"),
        list("8672543 1"),
        np.array(HARDEST, dtype=np.uint8),
        np.array(HARDEST, dtype=float).reshape(3, 3),
        list(np.array(HARDEST)),
        list(np.array(HARDEST).reshape(3, 3)),
    ],
)
def test_a_board_in_any_form(board: Any) -> None:
    assert pb.distance(board) == 31


def test_known_answers() -> None:
    assert pb.distance("647/850/321", goal="blank-first") == 25
    assert pb.distance("283104765", [[1, 2, 3], [8, 0, 4], [7, 6, 5]]) == 4
    assert pb.distance([4, 1, 2, 5, 0, 3], size="2x3") == pb.distance("412503", "123/450") == 5
    assert pb.solve("23415x768") == list("ullddrurdllurdruldr")
    assert (pb.hint(HARDEST), pb.count(HARDEST)) == (["u", "l", "r"], 40)
    answers = [ask("213456780") for ask in (pb.distance, pb.solve, pb.hint, pb.count)]
    assert answers == [None, None, None, 0]
    assert pb.solve("123456780") == []


def test_the_ring() -> None:
    rows = RING.split("/")
    cells = [list(row) for row in rows]
    assert [pb.distance(board) for board in (RING, rows, cells, np.array(cells))] == [2] * 4
    assert pb.solve("BWWWWW/GGGGBB/WGGGGW/WBBBBB") == ["R1"]
    assert pb.count("WBBWWG/GBBGGG/GWBWWW/WBBGGB") == 8317
    assert sum(pb.stats("ring")) == 9_465_511_770


def test_check() -> None:
    for board in (HARDEST, RING, "213456780"):
        assert pb.check(board, pb.solve(board)).verdict == "optimal"
    grade = pb.check("123405786", ["Right", "Up"])
    assert not grade
    assert (grade.length, grade.distance, grade.remaining, grade.first_mistake) == (2, 2, 2, 2)
    assert pb.check("123405786", [5, 6]) and pb.check("123405786", "LU", notation="tile")
    assert "tile notation" in str(pb.check("123405786", "LU"))


@pytest.mark.parametrize("kind", [bytes, bytearray, lambda tiles: memoryview(bytes(tiles))])
def test_bytes_are_the_numbers_of_tiles(kind: Any) -> None:
    assert pb.check("123405786", kind([5, 6])).verdict == "optimal"
    assert pb.play("123405786", kind([5, 6])) == "123/456/780"
    # On a board that has such a tile, even a letter is one.
    goal = [*range(1, 121), 0]
    assert pb.play(goal, kind(b"x")) == pb.play(goal, 120) == pb.play(goal, "l")


def test_generate() -> None:
    assert pb.generate(distance=(20, 25), n=2, seed=7) == ["863/102/457", "507/816/324"]
    assert sorted(pb.generate(distance=31, n=2, unique=True)) == ["647/850/321", "867/254/301"]
    assert pb.distance(pb.generate("ring", distance=9)[0]) == 9
    assert pb.distance(pb.generate("2x4", unsolvable=True)[0]) is None


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pb.distance("813402766"), "tile 6 repeats"),
        (lambda: pb.distance([12, 30]), "has 2 cells"),
        (lambda: pb.distance([264, 6, 7, 2, 5, 4, 3, 0, 1]), "264"),
        (lambda: pb.distance([8.5, 6, 7, 2, 5, 4, 3, 0, 1]), "8.5"),
        (lambda: pb.distance([2**70, 6, 7, 2, 5, 4, 3, 0, 1]), "not a cell"),
        (lambda: pb.distance([True, 2, 3, 0]), "True"),
        (lambda: pb.distance(np.arange(25).reshape(5, 5)), "5x5.*search=True"),
        (lambda: pb.parse(np.arange(102).reshape(2, 51)), "2x51"),
        (lambda: pb.parse(np.arange(10**6).reshape(1000, 1000)), "50x50"),
        (lambda: pb.distance([[1, 2, 3], [4, 5, 0], []]), "empty"),
        (lambda: pb.distance(range(10**9)), "too large"),
        (lambda: pb.distance([[1, 2, 3], [4, 5], [6, 7, 8, 0]]), "row 2 has 2 cells"),
        (lambda: pb.distance([[1, 2], 3, 0]), "cells or rows"),
        (lambda: pb.distance([-2, 1, 2, 3]), "-2 is not a tile"),
        (lambda: pb.distance([4, 1, 2, 5, 0, 3]), "2x3 or 3x2.*size="),
        (lambda: pb.distance(HARDEST, size="2x3"), "size is 3x3"),
        (lambda: pb.check(HARDEST, ["u", None]), "move 2 is None"),
        (lambda: pb.distance({1, 2, 3, 0}), "not a board"),
        (lambda: pb.distance(HARDEST, "123/450"), "size"),
        (lambda: pb.distance(HARDEST, "sprial"), "not a goal"),
        (lambda: pb.check(HARDEST, itertools.repeat("u")), "a million"),
        (lambda: pb.generate(distance=32), "31"),
        (lambda: pb.generate(distance=[8, 12, 16]), "a set or a range"),
        (lambda: pb.generate(exclude=["867254301", "8"]), "board 1"),
        (lambda: pb.check("123405786", b"5 6"), "bytes"),
        (lambda: pb.check(RING, b"L0"), "bytes"),
        (lambda: pb.check("123405786", bytearray(b"rd")), "bytes"),
        (lambda: pb.play("123405786", [b"r"]), "bytes"),
        (lambda: pb.solve(HARDEST, notation="tiles"), "not a notation"),
        (lambda: pb.distance("412503"), "size="),
        (lambda: pb.distance(HARDEST, search=True, timeout=-1), "seconds"),
        (lambda: pb.distance(HARDEST, timeout=float("nan")), "seconds"),
        (lambda: pb.play(HARDEST, 3, notation="tiles"), "not a notation"),
        (lambda: pb.generate(exclude="867254301"), "exclude must be a list"),
        (lambda: pb.distances("867254301"), "boards must be a list"),
        (lambda: pb.stats("4x4"), "whole table"),
        (lambda: pb.distances(pb.table("2x3")[0]), "size="),
        (lambda: pb.distances([HARDEST], size="2x3"), "shape"),
        (lambda: pb.distances(np.reshape(range(6), (1, 2, 3)), size="3x2"), "shape"),
        (lambda: pb.distances(["867254301", "86725430"]), "board 1"),
        (lambda: pb.distances([[2] * 24]), "board 0.*0 or 1"),
        (lambda: pb.hints([RING]), "sliding"),
        (lambda: pb.generate(n=-1), "n must be"),
        (lambda: pb.distances(np.array([HARDEST], dtype=float)), "float64"),
        (lambda: pb.distances(np.array(HARDEST)), "shape"),
        (lambda: pb.distances([HARDEST, np.add(HARDEST, 256)]), "board 1: 264"),
        (lambda: pb.distances([np.subtract(HARDEST, 256)]), "board 0: -248"),
        (lambda: pb.distances([[1] * 9]), "repeats"),
    ],
)
def test_bad_input_names_the_cause(call: Callable[[], object], cause: str) -> None:
    with pytest.raises(ValueError, match=cause):
        call()


def test_whole_histograms() -> None:
    distances = pb.distances(np.array(list(itertools.permutations(range(9)))))
    assert np.bincount(distances + 1).tolist() == [181_440, *CORNER]
    boards, known = pb.table()
    assert np.bincount(known).tolist() == CORNER == pb.stats()
    assert np.array_equal(pb.distances(boards), known)
    masks, known = pb.table("ring")
    assert np.bincount(known).tolist() == MASKS
    assert masks.shape == (735_471, 24) and set(masks.sum(axis=1)) == {8}


@pytest.mark.parametrize("kind", [*"bBhHiIlLqQ", ">i4", ">u2"])
def test_any_integer_type_and_layout(kind: str) -> None:
    boards, known = (part[::997] for part in pb.table(goal="spiral"))
    boards = boards.astype(kind)
    unaligned = np.frombuffer(b"\0" + boards.tobytes(), dtype=kind, offset=1).reshape(-1, 9)
    strided = np.repeat(boards, 2, axis=1)[:, ::2]
    for array in (boards, np.asfortranarray(boards.reshape(-1, 3, 3)), unaligned, strided):
        assert np.array_equal(pb.distances(array, goal="spiral"), known)
    assert pb.distances(boards[:0]).shape == (0,)


def test_distances_releases_the_gil() -> None:
    boards, go, other_ran = np.tile(pb.table()[0], (5, 1)), threading.Event(), []
    pb.distances(boards)
    other = threading.Thread(target=lambda: other_ran.append(go.wait()))
    interval = sys.getswitchinterval()
    # Now the other thread runs only if this one lets go.
    sys.setswitchinterval(1000)
    try:
        other.start()
        go.set()
        assert any(pb.distances(boards).size and other_ran for _ in range(100))
    finally:
        sys.setswitchinterval(interval)
        other.join()
