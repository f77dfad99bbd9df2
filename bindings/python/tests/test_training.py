"""Grading replies, stepping arrays and auditing samples."""

import itertools
import pickle
import re
from pathlib import Path

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import puzzlebase as pb

TWO = "123/405/786"


def test_extract_grades_the_final_answer():
    reply = "Maybe <answer>up</answer>? No: that is wrong.\n<answer>right, down</answer>"
    assert pb.check(TWO, reply, extract=True) == pb.check(TWO, "rd")
    with pytest.raises(ValueError, match="not a move"):
        pb.check(TWO, reply)
    with pytest.raises(ValueError, match="cut off"):
        pb.check(TWO, "<answer>right, down", extract=True)


@pytest.mark.parametrize("reply", ["I give up.", "<answer>rd", 3.5, b"rd", ["u", {}, "?x"]])
def test_a_bad_reply_can_be_a_grade(reply):
    with pytest.raises(ValueError) as caught:
        pb.check(TWO, reply, extract=True)
    grade = pb.check(TWO, reply, extract=True, steps=True, errors="grade")
    assert (bool(grade), grade.verdict, str(grade)) == (
        False,
        "invalid",
        f"invalid: {caught.value}",
    )


def test_no_reply_is_no_claim():
    for board in (TWO, "213/456/780"):
        assert pb.check(board, None, extract=True).verdict == "invalid"
    assert pb.check("213/456/780", None).verdict == "optimal"


@pytest.mark.parametrize(
    "messages",
    [
        [{"role": "user", "content": "<answer>rd</answer>"}, {"role": "assistant", "content": "?"}],
        [{"role": "assistant", "content": "<answer>rd</answer>"}],
        {"content": "<answer>rd</answer>"},
        ["For example, <answer>rd</answer>", "I give up."],
        (("user", "<answer>rd</answer>"), ("assistant", "no")),
    ],
)
def test_messages_are_never_joined(messages):
    with pytest.raises(ValueError, match="one reply|text or a list"):
        pb.check(TWO, messages, extract=True)
    assert pb.check(TWO, messages, extract=True, errors="grade").verdict == "invalid"


@pytest.mark.parametrize("reply", [["So: <answer>rd</answer>"], ["right", "down"], [5, 6]])
def test_a_list_of_one_text_or_of_moves_is_a_reply(reply):
    assert pb.check(TWO, reply, extract=True).verdict == "optimal"


def test_the_callers_own_faults_are_never_grades():
    for board, options, cause in (
        ("123/405/788", {}, "repeats"),
        (TWO, {"goal": "123/450"}, "size"),
        (TWO, {"notation": "tiles"}, "notation"),
        (pb.generate("5x5")[0], {}, "quick=True"),
    ):
        with pytest.raises(ValueError, match=cause):
            pb.check(board, "u", errors="grade", **options)
    with pytest.raises(ValueError, match="errors must be"):
        pb.check(TWO, "rd", errors="ignore")


def test_a_quick_grade_claims_only_what_is_proven():
    board = pb.play([*range(1, 25), 0], "ul")
    grades = [pb.check(board, moves, quick=True) for moves in ("rd", "rudd", "r", "rr")]
    assert [(g.verdict, g.passed, g.distance, g.at_least) for g in grades] == [
        ("optimal", True, 2, 2),
        ("longer", True, 2, 2),
        ("unsolved", False, None, 2),
        ("illegal", False, None, 2),
    ]


def test_steps_list_every_mistake():
    assert pb.check(TWO, "rudd").mistakes is None
    assert pb.check(TWO, "rd", steps=True).mistakes == []
    grade = pb.check(TWO, "rudlrrd", steps=True)
    assert grade.mistakes == [2, 4, 6]
    assert grade.steps[1] == pb.Step(2, "u", 2, True, ("d",))
    assert grade.steps[-1] == pb.Step(6, None, 1, False, ("d",))
    again = pickle.loads(pickle.dumps(grade))
    assert (again, hash(again)) == (grade, hash(grade))
    assert pb.check(TWO, [5, 3], notation="numbers", steps=True).steps[1].best == ("6",)
    assert pb.check("BWWWWW/GGGGBB/WGGGGW/WBBBBB", "R1 L1 R1", steps=True).mistakes == [2]
    assert pb.check([*range(1, 25), 0], "ud", steps=True, search=True).mistakes == [1]


@pytest.mark.parametrize("size", ["2x2", "3x3", "2x8", "4x4", "5x5", "4x6", "7x3", "17x17"])
def test_step_and_legal_agree_with_play(size):
    texts, actions = pb.generate(size, n=60, seed=1), np.arange(60) % 4
    flat = pb.generate(size, n=60, seed=1, array=True)
    nested = flat.reshape(60, *map(int, size.split("x")))
    played = [pb.play(text, "udlr"[a]) or text for text, a in zip(texts, actions, strict=True)]
    allowed = [[move in pb.neighbors(text) for move in "udlr"] for text in texts]
    for boards, options in ((flat, {"size": size}), (nested, {}), (texts, {})):
        assert [pb.parse(b, size=size) for b in pb.step(boards, actions, **options)] == played
        assert pb.legal(boards, **options).tolist() == allowed
    assert [pb.parse(board) for board in nested] == texts


@pytest.mark.parametrize("kind", [*"bBhHiIlLqQ", ">i4"])
def test_step_takes_any_integer_type_and_layout(kind):
    boards, actions = pb.generate("5x5", n=40, seed=2, array=True), np.arange(40) % 4
    expected = pb.step(boards, actions.tolist()).reshape(-1, 5, 5)
    given = boards.astype(kind).reshape(-1, 5, 5)
    given.flags.writeable = False
    for array in (given, np.asfortranarray(given), np.repeat(given, 2, axis=0)[::2]):
        after = pb.step(array, actions.astype(kind))
        assert after.dtype.name == array.dtype.name and np.array_equal(after, expected)
    assert (pb.step(given[:0], []).shape, pb.legal(given[:0]).shape) == ((0, 5, 5), (0, 4))


@pytest.mark.parametrize("cells", [9, 16, 25, 36])
def test_any_one_wrong_tile_is_refused(cells):
    for cell, wrong in itertools.product(range(cells), (0, 1, -1, cells, 256, 2**16, 2**16 + 1)):
        boards = np.tile(np.arange(cells), (3, 1))
        boards[2, cell] = wrong
        if wrong != cell:
            for call in (pb.legal, lambda boards: pb.step(boards, [0] * 3)):
                with pytest.raises(ValueError, match="board 2: "):
                    call(boards)


@pytest.mark.parametrize("side", [3, 4, 5, 9, 12])
def test_repeated_tiles_with_the_right_sum_are_refused(side):
    random = np.random.default_rng(side)
    for _ in range(100):
        board = random.permutation(side * side)
        low, high = np.sort(random.choice(side * side, 2, replace=False))
        if high - low > 1:
            board[[board.tolist().index(low), board.tolist().index(high)]] += [1, -1]
            for call in (pb.legal, lambda boards: pb.step(boards, [0])):
                with pytest.raises(ValueError, match="board 0: .*repeats"):
                    call([board])
    with pytest.raises(ValueError, match="repeats"):
        pb.legal([[0, 0, 3, 3, 4, 5, 6, 7, 8]])


@pytest.mark.parametrize(
    ("boards", "actions", "cause"),
    [
        ([TWO, TWO], [0, 4], "board 1: an action is 0 to 3, not 4"),
        ([TWO], [-1], "not -1"),
        ([TWO], [256], "not 256"),
        ([TWO], [0, 1], "one for each"),
        ([TWO], [1.0], "float64"),
        ([TWO, "12/30"], [0, 0], "board 1: .*3x3"),
        (pb.generate("ring"), [0], "sliding"),
    ],
)
def test_step_names_the_cause(boards, actions, cause):
    with pytest.raises(ValueError, match=cause):
        pb.step(boards, actions)


def manhattan(tiles, first=1):
    homes = ((cell, (tile - 1) % 16) for cell, tile in enumerate(tiles) if tile >= first)
    return sum(abs(cell // 4 - home // 4) + abs(cell % 4 - home % 4) for cell, home in homes)


def conflicts_by_pairs(tiles):
    """Three tiles reversed in their line take four more moves, but this adds six."""
    total = manhattan(tiles)
    for line in range(4):
        row = [t for t in tiles[4 * line : 4 * line + 4] if t and (t - 1) // 4 == line]
        column = [t for t in tiles[line::4] if t and (t - 1) % 4 == line]
        total += 2 * sum(a > b for at in (row, column) for a, b in itertools.combinations(at, 2))
    return total


def test_a_sample_catches_conflicts_counted_by_pairs():
    audit = pb.audit(conflicts_by_pairs, puzzle="4x4", samples=200, search=True)
    assert not audit.consistent
    high, low = audit.easiest_inconsistencies[0]
    assert high.estimate - low.estimate == 3 and low.board in pb.neighbors(high.board).values()
    assert high.distance == pb.distance(high.board, search=True)


def test_a_sample_reaches_near_the_goal():
    audit = pb.audit(lambda tiles: manhattan(tiles, first=0), puzzle="4x4", samples=20, search=True)
    assert not audit.admissible


def test_a_sample_is_no_proof():
    options = {"puzzle": "4x4", "samples": 50, "walk": 30, "search": True}
    audit = pb.audit(manhattan, **options)
    assert (audit.admissible, audit.consistent, audit.is_proof) == (True, True, False)
    assert audit.pairs >= 100 and "yes" not in str(audit)
    assert pb.audit(manhattan, **options) == audit != pb.audit(manhattan, seed=1, **options)
    assert pb.audit(lambda tiles: 0, puzzle="2x3").is_proof
    for heuristic, wrong, cause in (
        (len, {"puzzle": "4x4"}, "samples="),
        (len, {"puzzle": "4x4", "samples": 5}, "search=True"),
        (len, {"samples": 0}, "at least one"),
        (len, {"walk": 5}, "samples="),
        ([0], {"samples": 1}, "function"),
    ):
        with pytest.raises(ValueError, match=cause):
            pb.audit(heuristic, **wrong)


@pytest.fixture
def environment():
    manual = (Path(__file__).parents[3] / "docs" / "recipes.md").read_text()
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], names)
    return names["Fifteen"]()


def test_the_recipe_is_a_gymnasium_environment(environment):
    check_env(environment, skip_render_check=True)


def test_the_recipe_rewards_only_best_moves_on_shuffles(environment):
    for seed, action in itertools.product(range(8), range(4)):
        board, _ = environment.reset(seed=seed)
        is_best = "udlr"[action] in pb.hint(board, search=True)
        assert environment.step(action)[1] == (1 if is_best else -1)


def test_the_recipes_episode_ends_at_the_goal(environment):
    moves = pb.solve(environment.reset(seed=1)[0], search=True)
    outcomes = [environment.step("udlr".index(move))[1:3] for move in moves]
    assert outcomes == [(1, False)] * (len(moves) - 1) + [(1, True)]
