//! Comments, and the `#` that is the blank and not the start of one.

use std::borrow::Cow;

use super::labels::split_label;
use super::rows::rows_of;
use super::tokens::Tokens;
use crate::model::slide::Size;
use crate::text::row::{Row, cell_count, first_repeat};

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
}

/// A `#` is the blank if the line then reads as a row or a board.
pub fn before_hash_comment(line: &str, in_bracket: bool) -> Code<'_> {
    let certain = |text| Code { text, otherwise: None };
    let Some((before, after)) = line.split_once('#') else {
        return certain(line);
    };
    let after = after.split('#').next().unwrap_or_default();
    let with_hash = &line[..before.len() + 1 + after.len()];
    let Ok(rows) = rows_of(&split_label(with_hash).1) else {
        return certain(before);
    };
    let has_repeat = first_repeat(&rows).is_some();
    if in_bracket || Tokens::of(before).depth > 0 {
        // In `[4, #, 2],` the list goes on after it, and in `[4, 0, 2], # 2` it does not.
        let punctuation = [',', '[', ']', '(', ')', '{', '}', '"', '\''];
        let is_in_list = after.contains(punctuation) || !before.contains(punctuation);
        let is_blank = is_in_list && (!before.trim().is_empty() || !has_repeat);
        return certain(if is_blank { with_hash } else { before });
    }
    let is_even = rows.iter().all(|row| row.fits(rows[0].width()));
    let are_tiles = rows.iter().flat_map(Row::tiles).all(|t| (t as usize) < Size::MOST_CELLS);
    match cell_count(&rows) {
        cells if is_even && cells == Size::EIGHT.cells() => certain(with_hash),
        cells if cells == 1 || !is_even || has_repeat || !are_tiles => certain(before),
        _ if rows.len() > 1 => certain(with_hash),
        _ => Code { text: with_hash, otherwise: Some(before) },
    }
}
