mod linking;

#[test]
fn a_program_for_the_ring_carries_only_its_table() {
    let board = "GWGGWW BBBBBW GBBBGW WGGGWW".parse().unwrap();
    assert_eq!(puzzlebase::ring::Table::new().solve(board).len(), 2);
    assert_eq!(["ring", "3x3-8", "routes"].map(linking::carries), [true, false, false]);
}
