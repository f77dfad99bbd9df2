//! Finding the moves, or a heuristic's estimate, among a record's fields.

use puzzlebase::any::Move;
use puzzlebase::slide::Size;

use super::fields::{Columns, Fields};
use super::names;
use super::record::Layout;
use crate::output::Problem;
use crate::wording::quote;

/// The layout has the board, and the moves if the user chose them. `follows_named` says that an
/// earlier record had a field for them.
pub fn moves_columns(
    fields: &Fields,
    layout: &Layout,
    follows_named: bool,
) -> Result<Columns, Problem> {
    let named = match layout.value.is_empty() {
        true => fields.only(fields.named_like(names::is_moves), "moves")?,
        false => Some(layout.value.clone()),
    };
    let after_board = layout.board.iter().max().map_or(0, |last| last + 1);
    let is_only_other = fields.names.len() == 2
        && layout.goal.is_empty()
        && !names::is_bookkeeping(&fields.name(1));
    match named {
        Some(columns) if !fields.overflows() => Ok(columns),
        Some(columns) if columns.contains(&(fields.names.len() - 1)) => {
            moves_from(fields, columns[0].max(after_board))
        }
        Some(_) => Err(Problem::new("this record has more fields than the header")),
        // Among objects that have an answer, one without has no moves.
        None if follows_named && !fields.are_json.is_empty() => Ok(Columns::new()),
        None if (fields.names.is_empty() || is_only_other) && after_board < fields.len() => {
            moves_from(fields, after_board)
        }
        None if fields.names.is_empty() => {
            Err(Problem::new("no moves follow the board: part them from it with a tab or a comma"))
        }
        None => mentioned_moves(fields, layout),
    }
}

/// A name such as `Your answer`. A lone small number there is more likely a count than a tile.
fn mentioned_moves(fields: &Fields, layout: &Layout) -> Result<Columns, Problem> {
    let is_moves = |columns: &Columns| {
        !layout.uses(columns[0])
            && names::may_be_moves(&fields.name(columns[0]))
            && number(&fields.joined(columns)).is_none_or(|number| number >= 100.0)
    };
    let none = || {
        let all = fields.list(fields.each());
        Problem::new(format!("no column has the moves: the record has {all} (use --moves-column)"))
    };
    let candidates =
        if fields.overflows() { vec![] } else { fields.each().filter(is_moves).collect() };
    fields.only(candidates, "moves")?.ok_or_else(none)
}

/// The fields from `first` on are one list of moves only if each is a single move.
fn moves_from(fields: &Fields, first: usize) -> Result<Columns, Problem> {
    let columns = first..fields.len();
    let texts = columns.clone().map(|index| fields.text(index).trim());
    let filled: Vec<&str> = texts.filter(|text| !text.is_empty()).collect();
    let is_tile = |text: &&str| text.parse().is_ok_and(|tile: usize| tile < Size::FIFTEEN.cells());
    match filled.iter().find(|text| text.parse::<Move>().is_err()) {
        Some(other) if filled.len() > 1 && !filled.iter().all(is_tile) => {
            Err(Problem::new(format!(
                "several fields follow the board, and {} is not a single move: \
                 name the columns in a header, or use --moves-column",
                quote(other)
            )))
        }
        _ => Ok(columns.collect()),
    }
}

/// The column that is named like an estimate, or else the one other number.
pub fn estimate_columns(fields: &Fields, layout: &Layout) -> Result<Columns, Problem> {
    let is_other_number = |columns: &Columns| {
        !layout.uses(columns[0])
            && !fields.names.get(columns[0]).is_some_and(names::is_bookkeeping)
            && number(&fields.joined(columns)).is_some()
    };
    let mut candidates = fields.named_like(names::is_estimate);
    if candidates.is_empty() {
        candidates.extend(fields.each().filter(is_other_number));
    }
    let none = || Problem::new("no column has a number for an estimate (use --estimate-column)");
    fields.only(candidates, "estimate")?.ok_or_else(none)
}

/// Spreadsheets in many languages write a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    text.trim().replacen(',', ".", 1).parse().ok().filter(|number: &f64| !number.is_nan())
}
