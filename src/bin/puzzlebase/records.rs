pub use puzzlebase::records::{Fields, Format, Reading, Record, Stream, Value, Wanted, number};
pub struct Entry { pub line: u64, pub case: Result<(puzzlebase::any::Board, Option<puzzlebase::slide::Goal>), crate::output::Problem> }
pub fn small(e: puzzlebase::records::Entry) -> Entry {
    let case = e.case.map_err(crate::output::Problem::from).and_then(|(b, g)| Ok((b.small().ok_or(crate::output::Problem::new("large"))?, g.and_then(|g| g.small()))));
    Entry { line: e.line, case }
}
