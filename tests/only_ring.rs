mod linking;

#[test]
fn a_program_for_ring_distances_carries_only_their_table() {
    let board = "GWGGWW BBBBBW GBBBGW WGGGWW".parse().unwrap();
    assert_eq!(puzzlebase::ring::Table::new().distance(board), 2);
    assert_eq!(
        ["ring", "ring-moves", "3x3-8", "routes"].map(linking::carries),
        [true, false, false, false]
    );
}
