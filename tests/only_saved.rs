mod linking;

#[test]
fn a_program_that_embeds_its_own_table_carries_no_other_and_no_maker() {
    let table = puzzlebase::custom::Table::from_bytes(include_bytes!("stored/format-1.table"));
    let answers = table.unwrap().answers();
    assert_eq!(answers.distance(&answers.parse("abc/d_e/fgh").unwrap()), Ok(Some(1)));
    assert_eq!(["3x3-8", "ring"].map(linking::carries), [false, false]);
    assert!(!linking::carries_the_maker());
}
