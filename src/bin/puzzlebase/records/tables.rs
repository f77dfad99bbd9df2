//! A whole table inside one JSON record, which must not pass for a single board or a bad one.

use puzzlebase::slide::Size;
use serde_json::Value;

use super::fields::{Fields, is_surely_board};
use crate::output::Problem;
use crate::wording::quote;

/// The field with the rows, in pandas' `orient="split"`, whose list of `columns` may read as a board.
pub fn split_table_data(fields: &Fields) -> Option<usize> {
    let list = |name| fields.position(name).filter(|&index| fields.value(index).starts_with('['));
    list("columns").and(list("data"))
}

/// For a record with no board of its own: the error, if a field has boards further in.
pub fn nested_boards(fields: &Fields, size: Option<Size>) -> Option<Problem> {
    const DEEPEST: usize = 3;
    let is_table = |&index: &usize| {
        fields.is_json(index)
            && !is_surely_board(fields.value(index), size)
            && serde_json::from_str(fields.value(index))
                .is_ok_and(|value| has_board_inside(&value, DEEPEST, size))
    };
    (0..fields.len()).find(is_table).map(|index| nested_in(fields, index))
}

fn has_board_inside(value: &Value, depth: usize, size: Option<Size>) -> bool {
    let is_or_has_board = |item: &Value| {
        (!item.is_object() && is_surely_board(&item.to_string(), size))
            || (depth > 1 && has_board_inside(item, depth - 1, size))
    };
    match value {
        Value::Array(items) => items.iter().any(is_or_has_board),
        Value::Object(items) => items.values().any(is_or_has_board),
        _ => false,
    }
}

pub fn nested_in(fields: &Fields, index: usize) -> Problem {
    Problem::new(format!(
        "the boards are nested in {}: give a list of records, each with its board as a field \
         (in pandas, orient=\"records\")",
        quote(&fields.name(index))
    ))
}
