#![cfg(feature = "search")]

mod linking;

#[test]
fn a_program_that_allows_no_search_carries_no_pattern_database_and_no_maker() {
    let setup = puzzlebase::Setup::default();
    let board = setup.parse(std::hint::black_box("867254301")).unwrap();
    assert_eq!(setup.answers(board.shape()).unwrap().distance(&board), Ok(Some(31)));
    assert!(linking::carries("3x3-8"));
    assert!(!linking::carries_file("search.archive"));
    assert!(!linking::carries_the_maker());
}
