use puzzlebase::slide::{Move, Notation, Table};
use puzzlebase::{Error, Grade, Position, Request, Target, Verdict};

use crate::{answers, position};

fn grade(start: &str, moves: &str, notation: Notation) -> Result<Grade, Error> {
    answers("3x3", "blank-last").grade_text(&position(start), moves, notation)
}

#[test]
fn every_verdict_with_its_details() {
    for (start, moves, expected) in [
        ("123405786", "rd", "optimal: 2 moves, best 2"),
        ("123456780", "", "optimal: 0 moves, best 0"),
        ("123405786", "rudd", "longer: 4 moves, best 2; move 2 is the first wasted"),
        ("123405786", "r", "unsolved: 1 move, best 2, 1 left"),
        ("123405786", "rdl", "unsolved: 3 moves, best 2, 1 left; move 3 is the first wasted"),
        ("123405786", "rrd", "illegal: 3 moves, best 2, 1 left; move 2 cannot be played"),
        ("123405786", "5 1", "illegal: 2 moves, best 2, 1 left; move 2 cannot be played"),
        ("123405786", "0", "illegal: 1 move, best 2, 2 left; move 1 cannot be played"),
        ("123405786", "unsolvable", "unsolved: the board can be solved, in 2 moves"),
        ("123456780", "unsolvable", "unsolved: the board can be solved, in 0 moves"),
        ("213456780", "Unsolvable", "optimal: no moves lead from this board to the goal"),
        ("213456780", "uuuu", "unsolvable: no moves lead from this board to the goal"),
    ] {
        assert_eq!(grade(start, moves, Notation::Blank).unwrap().to_string(), expected);
    }
    let wasted_then_illegal = grade("123405786", "ll", Notation::Blank).unwrap();
    assert_eq!(wasted_then_illegal.verdict(), Verdict::Illegal);
    assert_eq!(
        (wasted_then_illegal.first_mistake(), wasted_then_illegal.remaining()),
        (Some(1), Some(3))
    );
}

#[test]
fn moves_as_people_write_them() {
    for moves in [
        "lluurddr",
        "LLUURDDR",
        "l2u2rd2r",
        "l l u u r d d r",
        "l-l-u-u-r-d-d-r",
        "L2, U2, R, D2, R\r\n",
        "['Left', 'Left', 'Up', 'Up', 'Right', 'Down', 'Down', 'Right']",
        "left -> left -> up -> up -> right -> down -> down -> right",
        "LeftLeftUpUpRightDownDownRight",
        "8 5 7 4 1 2 5 8",
        "[8,5,7,4,1,2,5,8]",
        "85741258",
        "(8, 5, 7, 4, 1, 2, 5, 8)",
        "←←↑↑→↓↓→",
        "⬅️ ⬅️ ⬆️ ⬆️ ➡️ ⬇️ ⬇️ ➡️",
        "L → L → U → U → R → D → D → R",
        "8 → 5 → 7 → 4 → 1 → 2 → 5 → 8",
        "**Final answer:** `LLUURDDR`.",
        "_lluurddr_",
        "_Left_, _Left_, _Up_, _Up_, _Right_, _Down_, _Down_, _Right_",
        "Solution 1: lluurddr",
        "Solution (8 moves): l => l => u => u => r => d => d => r",
        "```json\n[\"L2\", \"U2\", \"R\", \"D2\", \"R\"]\n```",
        "<answer>lluurddr</answer>",
        "Answer: $\\boxed{\\text{LLUURDDR}}$.",
        "MOVE_LEFT, move the blank to the left, u2, r, d2, r",
        "path_to_goal = [Move.LEFT, Move.LEFT, Move.UP, Move.UP, Move.RIGHT, Move.DOWN, Move.DOWN, Move.RIGHT]",
        "l:l:u:u:r:d:d:r",
        "Moves:\n1. Left.\n2. Left.\n3. Up.\n4. Up.\n5. Right.\n6. Down.\n7. Down.\n8. Right.",
        "Step 1: l, Step 2: l, Step 3: u, Step 4: u, Step 5: r, Step 6: d, Step 7: d, Step 8: r",
        "1) 8 2) 5 3) 7 4) 4 5) 1 6) 2 7) 5 8) 8",
        "1 l 2 l 3 u 4 u 5 r 6 d 7 d 8 r",
        "- left\n- left\n- up\n- up\n- right\n- down\n- down\n- right",
        "Move 8 right, 5 right, 7 down, 4 down, 1 left, 2 up, 5 up, then 8 left",
        "8→ 5→ 7↓ 4↓ 1← 2↑ 5↑ 8←",
    ] {
        assert_eq!(
            grade("413726580", moves, Notation::Blank).unwrap().verdict(),
            Verdict::Optimal,
            "{moves}"
        );
    }
}

#[test]
fn what_is_written_in_a_notation_is_read_in_it() {
    let answers = answers("3x3", "blank-last");
    for board in Table::eight().generate(&Request::new(1).count(500)).unwrap().map(Position::from) {
        let solution = answers.solve(&board).unwrap().unwrap();
        for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
            let text = board.write_moves(solution.moves(), notation).unwrap();
            let grade = answers.grade_text(&board, &text, notation).unwrap();
            assert_eq!(grade.verdict(), Verdict::Optimal);
        }
    }
}

#[test]
fn a_list_in_another_notation_is_pointed_out() {
    let solved_in = |moves, notation| grade("413726580", moves, notation).unwrap().solved_in();
    assert_eq!(solved_in("R2D2LU2L", Notation::Blank), Some(Notation::Tile));
    assert_eq!(solved_in("lluurddr", Notation::Tile), Some(Notation::Blank));
    assert_eq!(solved_in("lluurddr", Notation::Blank), None);
    assert_eq!(solved_in("lluu", Notation::Tile), None);
    let error = grade("413726580", "lluurddr", Notation::Numbers).unwrap_err();
    assert!(error.to_string().contains("in blank notation"));
}

#[test]
fn bad_lists_name_the_cause() {
    let longest = "lr".repeat(500_000);
    assert_eq!(grade("123456780", &longest, Notation::Blank).unwrap().verdict(), Verdict::Longer);
    for (moves, cause) in [
        ("udx", "\"udx\" is not a move"),
        ("north", "\"north\""),
        ("5 -1", "\"-1\""),
        ("Answer:", "not a move"),
        ("move", "not a move"),
        ("2R", "mix"),
        ("[3, 1, 0]", "action codes"),
        ("[8, 0]", "0 is the blank"),
        ("Length: 8", "not a move"),
        ("move 5 to 6", "\"to\" is not a move"),
        ("move tile 8 to the blank, then 5", "\"to\" is not a move"),
        ("(1,2),(2,2)", "coordinates"),
        ("1,2 2,2", "coordinates"),
        ("(1, 2) -> (2, 2)", "coordinates"),
        ("[(1, 2)]", "coordinates"),
        ("12 22", "\"12\" is not a tile"),
        ("1. 2. 3.5", "not a move"),
        ("123/456/780 123/456/788", "board 2 of the path"),
        ("r 2", "mix"),
        ("r0", "0 times"),
        ("r99999999999999999999999", "a million"),
        ("u600000d600000", "a million"),
        (&(longest + "l"), "a million"),
    ] {
        let error = grade("123456780", moves, Notation::Blank).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn paths_claims_and_tiles_with_directions() {
    for (start, moves, expected) in [
        ("123405786", "123/405/786 -> 123/450/786 -> 123/456/780", Verdict::Optimal),
        ("123405786", "[[1,2,3,4,5,0,7,8,6], [1,2,3,4,5,6,7,8,0]]", Verdict::Optimal),
        (
            "123405786",
            "Step 0:\n1 2 3\n4 _ 5\n7 8 6\nStep 1:\n1 2 3\n4 5 _\n7 8 6",
            Verdict::Unsolved,
        ),
        ("123405786", "123405786 123456780", Verdict::Illegal),
        ("123405786", "5 right, 6 down", Verdict::Illegal),
        ("213456780", "No solution", Verdict::Optimal),
        ("213456780", "Answer: **not solvable**.", Verdict::Optimal),
        ("213456780", "The puzzle is unsolvable!", Verdict::Optimal),
        ("213456780", "No solution found", Verdict::Optimal),
        ("213456780", "-1", Verdict::Optimal),
        ("123405786", "impossible", Verdict::Unsolved),
    ] {
        assert_eq!(grade(start, moves, Notation::Blank).unwrap().verdict(), expected, "{moves}");
    }
}

#[test]
fn moves_that_reach_another_goal_are_pointed_out() {
    let spiral = grade("283104765", "uldr", Notation::Blank).unwrap();
    assert_eq!((spiral.verdict(), spiral.reaches()), (Verdict::Unsolvable, Some(Target::SPIRAL)));
    assert!(spiral.to_string().ends_with("another goal, spiral"));
    assert_eq!(
        grade("102345678", "1", Notation::Blank).unwrap().reaches(),
        Some(Target::BLANK_FIRST)
    );
    assert_eq!(grade("283104765", "uld", Notation::Blank).unwrap().reaches(), None);
}

#[test]
fn the_first_mistake_is_the_first_move_that_gets_no_closer() {
    let table = Table::eight();
    for start in table.generate(&Request::new(4).count(100)).unwrap() {
        let (best, mut board) = (table.solve(start).unwrap(), start);
        for good in 0..=best.len() {
            let hints = table.best_moves(board).unwrap();
            let is_wasted = |step: &Move| board.play(*step).is_some() && !hints.contains(step);
            for wasted in Move::ALL.into_iter().filter(is_wasted) {
                let moves = [&best[..good], &[wasted, wasted.inverse()], &best[good..]].concat();
                assert_eq!(table.grade(start, &moves).unwrap().first_mistake(), Some(good + 1));
            }
            board = best.get(good).and_then(|&step| board.play(step)).unwrap_or(board);
        }
    }
}

#[test]
fn ring_lists() {
    let (board, ring) = (position("BWWWWW/GGGGBB/WGGGGW/WBBBBB"), answers("ring", "blank-last"));
    let verdict =
        |moves| ring.grade_text(&board, moves, Notation::Blank).map(|grade| grade.verdict());
    for moves in ["R1", "r1", "['Right 1']", "Answer: 1. →1.", "BWWWWW/BGGGGB/WGGGGW/WBBBBB"] {
        assert_eq!(verdict(moves), Ok(Verdict::Optimal));
    }
    assert_eq!(verdict("L0r1"), Ok(Verdict::Longer));
    assert_eq!(verdict("L1"), Ok(Verdict::Unsolved));
    assert_eq!(verdict("unsolvable"), Ok(Verdict::Unsolved));
    assert_eq!(verdict("R1 L4"), Ok(Verdict::Illegal));
    assert!(verdict("R").is_err() && verdict("1").is_err());
}
