mod linking;

#[test]
fn a_program_for_the_eight_puzzle_carries_only_its_table() {
    assert_eq!(
        puzzlebase::slide::Table::eight().distance("8 6 7 2 5 4 3 0 1".parse().unwrap()),
        Ok(31)
    );
    assert_eq!(
        ["3x3-8", "3x3-4", "routes", "ring"].map(linking::carries),
        [true, false, false, false]
    );
}
