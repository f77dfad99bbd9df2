#![cfg(feature = "search")]

mod linking;

use puzzlebase::{Setup, Shape, slide::Limits};

#[test]
fn a_program_that_searches_carries_at_most_3_mb_of_pattern_databases() {
    let answers = Setup::default().with_search(Limits::new()).answers(Shape::FIFTEEN).unwrap();
    assert_eq!(answers.distance(answers.goal_board().unwrap()), Ok(Some(0)));
    assert!(linking::carries("3x3-8"));
    assert!(linking::carries_file("search.archive"));
    assert!(linking::carries_the_maker());
    let archive = std::fs::metadata(concat!(env!("OUT_DIR"), "/search.archive")).unwrap();
    assert!(archive.len() <= 3_000_000, "{}", archive.len());
}
