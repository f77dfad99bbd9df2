"""Results are plain values, and each function takes what the others give."""

import copy
import importlib.metadata
import multiprocessing
import pickle
from typing import Any

import numpy as np
import pytest

import puzzlebase as pb

EASY = "413/726/580"
RING = "GWGGWW/BBBBBW/GBBBGW/WGGGWW"


def test_a_grade_is_a_plain_value() -> None:
    grade = pb.check("123405786", "LU")
    assert (grade.verdict, grade.solved_in, grade.passed) == ("unsolved", "tile", False)
    for same in (
        pickle.loads(pickle.dumps(grade)),
        copy.deepcopy(grade),
        pb.check("123405786", "lu"),
    ):
        assert (same, hash(same), str(same)) == (grade, hash(grade), str(grade))
    assert grade != pb.check("123405786", "rd")
    assert pb.check("123/084/765", "r").reaches == "spiral"


def test_a_pool_grades() -> None:
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        grades = pool.starmap(pb.check, [("123405786", "rd"), ("123405786", "rudd")])
    assert [grade.verdict for grade in grades] == ["optimal", "longer"]


@pytest.mark.parametrize(
    ("notation", "moves"), [("blank", "lluurddr"), ("tile", "RRDDLUUL"), ("numbers", "85741258")]
)
def test_every_notation(notation: Any, moves: str) -> None:
    assert (
        pb.solutions(EASY, notation=notation) == [pb.solve(EASY, notation=notation)] == [[*moves]]
    )
    assert pb.hint(EASY, notation=notation) == [moves[0]]
    assert pb.play(EASY, moves, notation=notation) == "123/456/780"
    assert pb.neighbors(EASY, notation=notation)[moves[0]] == "413/726/508"


def test_playing_and_listing() -> None:
    assert pb.parse([4, 1, 2, 5, 0, 3], size="3x2") == "41/25/03"
    assert [pb.play(EASY, move) for move in (8, np.uint8(8), 1, "d")] == ["413/726/508"] * 2 + [
        None
    ] * 2
    assert pb.distance(pb.play(RING, pb.solve(RING))) == 0
    assert len(pb.neighbors(RING)) == 20
    every = pb.solutions("867254301")
    assert (len(every), pb.solutions("867254301", limit=2)) == (40, every[:2])
    assert (pb.solutions("213456780"), pb.solutions("123456780")) == ([], [[]])
    assert [pb.is_solvable("126/405/837", goal) for goal in (None, "spiral")] == [False, True]


def test_generate_takes_a_set_and_excludes() -> None:
    assert set(pb.distances(pb.generate(distance={20, 24}, n=50, seed=1))) == {20, 24}
    assert set(pb.generate(distance=31, n=9, exclude=["867254301"])) == {"647/850/321"}


@pytest.mark.parametrize("puzzle", ["2x2", "2x3", "3x2", "2x4", "4x2", "3x3", "ring"])
def test_distances_takes_the_modules_own_outputs(puzzle: str) -> None:
    assert pb.distances(pb.generate(puzzle, distance=5, n=3)).tolist() == [5] * 3
    states, known = pb.table(puzzle)
    assert np.array_equal(pb.distances(states, size=puzzle), known)


def test_distances_takes_a_goal_for_a_size_and_any_list() -> None:
    states, known = pb.table(goal="012/345")
    assert np.array_equal(pb.distances(states, "012/345"), known)
    assert pb.distances([EASY, RING, "12/03", "213456780"]).tolist() == [8, 2, 1, -1]
    assert pb.distances([[[1, 2], [None, 3]]]).tolist() == [1]
    assert pb.distances(pb.neighbors(EASY).values()).tolist() == [9, 7]
    assert pb.distances(board for board in (EASY, RING)).tolist() == [8, 2]
    assert (pb.distances([]).shape, pb.hints([]).shape) == ((0,), (0, 4))


@pytest.mark.parametrize("before", [1, 1024, 3000])
def test_a_list_may_mix_spellings_and_sizes(before: int) -> None:
    boards = [[4, 1, 3, 7, 2, 6, 5, 8, 0]] * before
    for last in ("123456708", [[1, 2], [0, 3]], [1, 2, 3, 4, 5, 6, 7, None, 8], [*"1234567_8"]):
        assert pb.distances([*boards, last]).tolist() == [8] * before + [1]
    with pytest.raises(ValueError, match=f"board {before}: "):
        pb.distances([*boards, [1, 2, 3]])


@pytest.mark.parametrize(
    ("puzzle", "goal"), [("3x3", None), ("3x3", "spiral"), ("4x2", "blank-first")]
)
def test_hints_agree_with_hint(puzzle: str, goal: str | None) -> None:
    boards = pb.table(puzzle, goal=goal)[0][::37]
    expected = [[move in pb.hint(board, goal, size=puzzle) for move in "udlr"] for board in boards]
    found = pb.hints(boards, goal, size=puzzle)
    assert (found.dtype, found.tolist()) == (bool, expected)
    assert not pb.hints(["123456780", "213456780"]).any()


def manhattan(tiles: tuple[int, ...], first: int = 1) -> int:
    homes = ((cell, (tile - 1) % 9) for cell, tile in enumerate(tiles) if tile >= first)
    return sum(abs(cell // 3 - home // 3) + abs(cell % 3 - home % 3) for cell, home in homes)


def test_audit_takes_a_function() -> None:
    good, with_blank = pb.audit(manhattan), pb.audit(lambda tiles: manhattan(tiles, first=0))
    assert (good.boards, good.admissible, good.consistent) == (181_440, True, True)
    assert (with_blank.admissible, with_blank.overestimates) == (False, 4650)
    assert with_blank.easiest_overestimates[0] == pb.Estimate("123/450/786", 1, 2)
    assert "overestimates on 4650" in str(with_blank)
    assert pickle.loads(pickle.dumps(with_blank)) == with_blank
    with pytest.raises(ZeroDivisionError):
        pb.audit(lambda tiles: 1 / tiles[0])


def test_audit_takes_an_array() -> None:
    exact = pb.table("2x3", goal="spiral")[1]
    assert pb.audit(exact, goal="spiral", puzzle="2x3").mean_ratio == 1
    holed = pb.audit(np.where(exact == 5, 0, exact), "spiral", puzzle="2x3")
    assert (holed.admissible, holed.consistent) == (True, False)
    assert [one.estimate for one in holed.easiest_inconsistencies[0]] == [4, 0]
    for bad, cause in (
        (exact[1:], "360 estimates"),
        (dict(enumerate(exact)), "360 estimates"),
        (exact * np.nan, "nan"),
        (str, "number"),
    ):
        with pytest.raises(ValueError, match=cause):
            pb.audit(bad, puzzle="2x3")


def test_the_package_has_its_version_and_licences() -> None:
    assert pb.__version__ == importlib.metadata.version("puzzlebase")
    files = {file.name: file for file in importlib.metadata.files("puzzlebase")}
    assert "For Zstandard" in files["THIRD-PARTY-NOTICES"].read_text()
    assert "MIT License" in files["LICENSE-MIT"].read_text()
    assert "Apache License" in files["LICENSE-APACHE"].read_text()
