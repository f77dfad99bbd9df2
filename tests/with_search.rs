#![cfg(feature = "search")]

mod linking;

use puzzlebase::slide::{Goal, Size, Solver};

#[test]
fn a_program_that_searches_carries_at_most_3_mb_of_pattern_databases() {
    let goal = Goal::BlankLast.board(Size::FIFTEEN).unwrap();
    assert_eq!(Solver::for_goal(goal).unwrap().distance(goal), Ok(0));
    assert!(linking::carries_file("search.archive"));
    assert!(!linking::carries("ring"));
    let archive = std::fs::metadata(concat!(env!("OUT_DIR"), "/search.archive")).unwrap();
    assert!(archive.len() <= 3_000_000, "{}", archive.len());
}
