"""Goals of one's own, saved tables, the multi-tile metric and the guide."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import puzzlebase as pb

FIFTY_TWO = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2"
STRIPES = "111/222/330"
TABLE = Path(__file__).parents[2] / "sample.table"
TABLE_GOAL = "111/111/122/220"
# The 3x3's boards at each multi-tile distance, from a plain search.
MULTI_COUNTS = [1, 4, 8, 16, 32, 64, 127, 244, 454, 856, 1576, 2854, 5117, 8588, 13466, 19739]
MULTI_COUNTS += [26558, 31485, 30985, 23494, 11751, 3390, 589, 41, 1]


@pytest.mark.parametrize("goal", [STRIPES, [1, 1, 1, 2, 2, 2, 3, 3, 0], ["111", "222", "330"]])
def test_equal_tiles_in_any_form(goal):
    rows = [[3, 3, 2], [2, 2, 1], [1, 1, 0]]
    for board in ("332/221/110", "332221110", rows, np.array(rows), sum(rows, [])):
        assert (pb.distance(board, goal), pb.parse(board, goal=goal)) == (24, "332/221/110")
    assert pb.play(rows, pb.solve(rows, goal), goal=goal) == STRIPES
    assert pb.check(rows, pb.solve(rows, goal, notation="tile"), goal, notation="tile")


def test_arrays_of_equal_tiles():
    boards = pb.generate(goal=STRIPES, n=200, seed=1, array=True)
    left = pb.distances(boards, STRIPES)
    assert left.tolist() == [pb.distance(board, STRIPES) for board in boards]
    assert pb.bounds(boards, STRIPES)[:, 0].tolist() == left.tolist()
    best = pb.hints(boards, STRIPES)
    assert not (best & ~pb.legal(boards, goal=STRIPES)).any()
    after = pb.distances(pb.step(boards, best.argmax(axis=1), goal=STRIPES), STRIPES)
    assert (after == left - 1)[left > 0].all()


def test_letters_and_any_tile():
    goal, board = "rate/your/mind/pal_", [list("RATE"), list("your"), list("mind"), list("pa.l")]
    assert pb.solve(board, goal, search=True) == ["r"]
    assert pb.neighbors(board, goal=goal)["r"] == goal
    assert pb.distance("123/876/540", [[1, 2, 3], ["?"] * 3, ["?"] * 3]) == 0
    end = pb.play(FIFTY_TWO, pb.solve(FIFTY_TWO, "top-row", quick=True))
    assert end.startswith("1 2 3 4/")


def test_whole_tables_of_other_goals():
    states, distances = pb.table(goal=STRIPES)
    assert np.bincount(distances).tolist() == pb.stats(goal=STRIPES)
    assert len(states) == 5040 and pb.distances(states, STRIPES).tolist() == distances.tolist()
    exact, too_high = pb.audit(distances, STRIPES), pb.audit(distances + 1, STRIPES)
    assert exact.admissible and exact.consistent and exact.is_proof
    assert too_high.overestimates == 5040


def test_the_multi_tile_metric():
    assert pb.stats(metric="multi") == MULTI_COUNTS
    assert pb.distance("841/067/523", metric="mtm") == 16
    assert pb.solve("023/156/478", metric="multi") == ["dd", "rr"]
    assert pb.hint("023/156/478", metric="multi") == ["dd"]
    assert list(pb.neighbors("023/156/478", metric="multi")) == ["d", "dd", "r", "rr"]
    grade = pb.check("023/156/478", "d d r r", metric="multi", steps=True)
    assert (grade.verdict, [step.move for step in grade.steps]) == ("optimal", ["dd", "rr"])
    # One move can bring two tiles home, so the count of misplaced ones is too high.
    misplaced = pb.audit(
        lambda tiles: sum(tile not in (0, cell + 1) for cell, tile in enumerate(tiles)),
        metric="multi",
    )
    assert not misplaced.admissible


@pytest.mark.parametrize("notation", ["blank", "tile", "numbers"])
@pytest.mark.parametrize("size", ["3x3", "5x5"])
def test_runs_are_read_back(size, notation):
    rules = {"metric": "multi", "notation": notation, "quick": True}
    for board in pb.generate(size, n=3, seed=1):
        moves = pb.solve(board, **rules)
        grade = pb.check(board, moves, **rules)
        assert grade.passed and grade.length == len(moves)


@pytest.mark.parametrize("table", [TABLE, str(TABLE), TABLE.read_bytes()], ids=type)
def test_a_saved_table_answers_without_a_search(table):
    boards = pb.generate(table=table, distance=(5, 12), n=20, seed=1)
    expected = [pb.distance(board, TABLE_GOAL, search=True) for board in boards]
    assert pb.distances(boards, table=table).tolist() == expected
    assert pb.play(boards[0], pb.solve(boards[0], table=table), table=table) == TABLE_GOAL
    assert sum(pb.stats(table=table)) == 3960


def test_a_damaged_table_never_gives_a_wrong_distance(tmp_path):
    whole, path = TABLE.read_bytes(), tmp_path / "sky.table"
    path.write_bytes(whole)
    assert pb.distance("111/111/122/202", table=path) == 1
    path.write_bytes(whole[:-1])
    with pytest.raises(ValueError, match="table"):
        pb.distance("111/111/122/202", table=path)
    for at in range(0, len(whole), 37):
        flipped = whole[:at] + bytes([whole[at] ^ 0xFF]) + whole[at + 1 :]
        with pytest.raises(ValueError, match="table"):
            pb.distance("111/111/122/202", table=flipped)
    with pytest.raises(FileNotFoundError, match="none.table"):
        pb.stats(table=tmp_path / "none.table")


@pytest.mark.parametrize("size", ["2x2", "3x3", "4x4", "3x7", "10x10"])
@pytest.mark.parametrize("goal", [None, "spiral"])
def test_each_stage_of_the_guide_keeps_what_is_home(size, goal):
    def cells(board):
        return board.replace("/", " ").split() if " " in board else list(board.replace("/", ""))

    [board], [solved] = pb.generate(size, goal=goal, seed=1), pb.generate(size, goal=goal, walk=0)
    guide, home = pb.guide(board, goal), []
    assert pb.play(board, guide.moves) == solved
    for stage in guide.stages:
        board = pb.play(board, stage.moves)
        home += map(str, stage.tiles)
        assert board == stage.board and len(stage.words) == len(stage.moves)
        assert all(cells(board).index(tile) == cells(solved).index(tile) for tile in home)
    assert pickle.loads(pickle.dumps(guide)) == guide


def test_the_guide_words_its_moves():
    assert pb.guide("123/456/708").stages[-1].words == ("slide 8 left",)
    assert pb.guide("213/456/780") is None
    assert len(pb.guide("GWGGWW/BBBBBW/GBBBGW/WGGGWW").moves) == 2


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: pb.distance("123456780", STRIPES), "goal's tiles"),
        (lambda: pb.distances(np.array([[1, 1, 1, 1, 2, 2, 3, 3, 0]]), STRIPES), "board 0"),
        (lambda: pb.solve("111/222/303", STRIPES, notation="numbers"), "no numbers"),
        (lambda: pb.generate(goal="ab/c_", array=True), "do not fit"),
        (lambda: pb.generate(goal="300 300/1 0", array=True), "do not fit"),
        (lambda: pb.distance("123456780", [[1, 2, 3], [4, 5, 6], [7, 8, 8]]), "no blank"),
        (lambda: pb.distance("123456780", metric="double"), "not a metric"),
        (lambda: pb.stats("ring", metric="multi"), "ring"),
        (lambda: pb.stats(table=TABLE, metric="multi"), "the table is for"),
        (lambda: pb.stats(table=TABLE, goal="spiral"), "the table is for"),
        (lambda: pb.stats(table=3), "path, or its bytes"),
        (lambda: pb.guide("123456780", "top-row"), "the guide needs"),
    ],
)
def test_bad_input_names_the_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
