#![cfg(feature = "search")]

mod linking;

use puzzlebase::Request;
use puzzlebase::slide::{Goal, Notation, Size, Solver};

#[test]
fn a_program_that_searches_carries_at_most_3_mb_of_pattern_databases() {
    let goal = Goal::BlankLast.board(Size::FIFTEEN).unwrap();
    assert_eq!(Solver::for_goal(goal).unwrap().distance(goal), Ok(0));
    assert!(linking::carries_file("search.archive"));
    let archive = std::fs::metadata(concat!(env!("OUT_DIR"), "/search.archive")).unwrap();
    assert!(archive.len() <= 3_000_000, "{}", archive.len());
}

#[test]
fn no_verb_of_the_sliding_solver_brings_the_rings_tables() {
    for size in std::hint::black_box([Size::EIGHT, Size::FIFTEEN]) {
        let solver = Solver::for_goal(Goal::BlankLast.board(size).unwrap()).unwrap();
        let mut boards = solver.generate(&Request::new(1).distance(1..=1)).unwrap();
        let board = boards.next().unwrap().unwrap();
        let moves = solver.solve(board).unwrap();
        assert_eq!(solver.best_moves(board).unwrap(), moves);
        assert_eq!(solver.solutions(board).unwrap().count(), 1);
        assert_eq!(solver.count_solutions(board), Ok(1));
        assert!(solver.grade(board, &moves).unwrap().passed());
        assert!(!solver.grade_text(board, "", Notation::Blank).unwrap().passed());
    }
    assert_eq!(["ring", "ring-moves"].map(linking::carries), [false, false]);
}
