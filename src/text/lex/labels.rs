//! Labels before a board's cells.

use super::prose::resembles_board;
use super::roles::Role;
use super::rows::rows_of;
use super::tokens::Tokens;
use crate::text::row::{FEWEST_BOARD_CELLS, Row, cell_count, first_repeat};

/// Fewer cells after a label are a figure, as in `Moves: 14`.
const FEWEST_LABELLED_CELLS: usize = 3;

/// A label such as `Start:`, `b =` or `int b[3][3]`, which may be empty, and the tokens after it.
pub fn split_label(line: &str) -> (&str, Tokens) {
    let labelled = || {
        let declaration = line.find('{').map(|brace| line.split_at(brace));
        let labels = ["=", "<-", ":"].into_iter().map(|mark| line.split_once(mark));
        let mut splits = std::iter::once(declaration).chain(labels).flatten();
        splits.find_map(|(label, rest)| Some((label, after_label(label, rest, line)?)))
    };
    let may_have_label = line.bytes().any(|byte| matches!(byte, b'{' | b'=' | b'<' | b':'));
    may_have_label.then(labelled).flatten().unwrap_or_else(|| ("", Tokens::of(line)))
}

/// What names a list that has no label, as in `goal([1, 2, …` and `{"goal": [1, 2, …`.
pub fn bracket_name(line: &str) -> &str {
    let before_tiles = line.split(|c: char| c.is_ascii_digit()).next().unwrap_or_default();
    let is_name = before_tiles.contains(['(', '[']) && before_tiles.contains(char::is_alphabetic);
    if is_name { before_tiles } else { "" }
}

fn after_label(label: &str, rest: &str, line: &str) -> Option<Tokens> {
    let is_name = label.contains(char::is_alphabetic) || label.trim().is_empty();
    let holds_cells = label.matches(char::is_numeric).count() > FEWEST_BOARD_CELLS
        || rows_of(&Tokens::of(label)).is_ok_and(|rows| cell_count(&rows) >= FEWEST_BOARD_CELLS);
    let rest = Tokens::of(rest);
    // `Year: 2026` stays a title, since a tile repeats.
    let is_row = |rows: Vec<Row>| {
        cell_count(&rows) >= FEWEST_LABELLED_CELLS
            && (first_repeat(&rows).is_none() || Role::of_label(label).is_goal())
    };
    let has_cells = rest.depth > 0 || rows_of(&rest).is_ok_and(is_row) || resembles_board(line);
    (is_name && !holds_cells && !rest.has_stray_close && has_cells).then_some(rest)
}
