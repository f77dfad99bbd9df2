//! Comments, and the `#` that is the blank and not the start of one.

use std::borrow::Cow;

use super::labels::split_label;
use super::rows::{row_of_words, rows_of};
use super::tokens::Tokens;
use crate::model::shape::Shape;
use crate::text::row::{Row, cell_count, first_repeat, is_arrangement};

pub fn without_c_comments(line: &str) -> Cow<'_, str> {
    if !line.contains('/') {
        return line.into();
    }
    let line = line.find("//").map_or(line, |start| &line[..start]);
    let (mut kept, mut rest) = (String::new(), line);
    while let Some((before, comment)) = rest.split_once("/*")
        && let Some((_, after)) = comment.split_once("*/")
    {
        kept.extend([before, " "]);
        rest = after;
    }
    if kept.is_empty() { rest.into() } else { (kept + rest).into() }
}

/// What a line says before its `#` comment.
pub struct Code<'a> {
    pub text: &'a str,
    /// If `text` takes a `#` for the blank of a row, what it would be with that as a comment.
    pub otherwise: Option<&'a str>,
    /// Whether that row fits only a board of more than 16 cells.
    pub needs_large_board: bool,
}

/// A `#` is the blank if the line then reads as a row or a board.
pub fn before_hash_comment(line: &str, in_bracket: bool) -> Code<'_> {
    let certain = |text| Code { text, otherwise: None, needs_large_board: false };
    let Some((before, after)) = line.split_once('#') else {
        return certain(line);
    };
    let after = after.split('#').next().unwrap_or_default();
    let with_hash = &line[..before.len() + 1 + after.len()];
    let doubtful =
        |needs_large_board| Code { text: with_hash, otherwise: Some(before), needs_large_board };
    let tokens = split_label(with_hash).1;
    let rows = rows_of(&tokens).ok();
    let by_words = row_of_words(&tokens, rows.as_deref());
    let Some(rows) = rows else {
        return if by_words.is_some() && !in_bracket { doubtful(true) } else { certain(before) };
    };
    let has_repeat = first_repeat(&rows).is_some() && by_words.is_none();
    if in_bracket || Tokens::of(before).depth > 0 {
        // In `[4, #, 2],` the list goes on after it, and in `[4, 0, 2], # 2` it does not.
        let punctuation = [',', '[', ']', '(', ')', '{', '}', '"', '\''];
        let is_in_list = after.contains(punctuation) || !before.contains(punctuation);
        let is_blank = is_in_list && (!before.trim().is_empty() || !has_repeat);
        return certain(if is_blank { with_hash } else { before });
    }
    let is_even = rows.iter().all(|row| row.fits(rows[0].width()));
    let is_small = first_repeat(&rows).is_none()
        && rows.iter().flat_map(Row::tiles).all(|t| (t as usize) < Shape::MOST_PACKED_CELLS);
    let is_large_row = by_words.is_some() || matches!(&rows[..], [row] if row.is_possible());
    match cell_count(&rows) {
        cells if is_even && cells == Shape::EIGHT.cells() && by_words.is_none() => {
            certain(with_hash)
        }
        cells if is_even && cells > Shape::MOST_PACKED_CELLS && is_arrangement(&rows) => {
            certain(with_hash)
        }
        cells if cells > 1 && is_even && is_small && rows.len() > 1 => certain(with_hash),
        cells if cells > 1 && is_even && is_small => doubtful(false),
        _ if is_large_row => doubtful(true),
        _ => certain(before),
    }
}
