use puzzlebase::slide::{Notation, Table};
use puzzlebase::{Error, Grade, Request, Verdict, ring};

use crate::board;

fn grade(start: &str, moves: &str, notation: Notation) -> Result<Grade, Error> {
    Table::eight().grade_text(board(start), moves, notation)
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
    let table = Table::eight();
    for board in table.generate(&Request::new(1).count(500)).unwrap() {
        for notation in [Notation::Blank, Notation::Tile, Notation::Numbers] {
            let text = notation.write(board, &table.solve(board).unwrap()).unwrap();
            assert_eq!(
                table.grade_text(board, &text, notation).unwrap().verdict(),
                Verdict::Optimal
            );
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
        ("udx", "\"x\" in \"udx\""),
        ("north", "\"north\""),
        ("→→", "not a move"),
        ("-1", "\"-1\""),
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
fn ring_lists() {
    let board = "BWWWWW/GGGGBB/WGGGGW/WBBBBB".parse().unwrap();
    let verdict = |moves| ring::Table::new().grade_text(board, moves).map(|grade| grade.verdict());
    for moves in ["R1", "r1", "['Right 1']"] {
        assert_eq!(verdict(moves), Ok(Verdict::Optimal));
    }
    assert_eq!(verdict("L0r1"), Ok(Verdict::Longer));
    assert_eq!(verdict("L1"), Ok(Verdict::Unsolved));
    assert_eq!(verdict("unsolvable"), Ok(Verdict::Unsolved));
    assert_eq!(verdict("R1 L4"), Ok(Verdict::Illegal));
    assert!(verdict("R").is_err() && verdict("1").is_err());
}
