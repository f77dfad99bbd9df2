//! What one field's text is. Most fields are no boards, so a count of digits goes before the reader.

use csv::StringRecord;

use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::text::vocabulary::{is_missing_value, starts_comment};
use crate::text::{self, resembles_board};

/// A 2x2 has so many, and so has a year, a time of day or a short id.
pub const FEWEST_CELLS: usize = 4;

/// How often each of the digits 1 to 9 comes. Boards of one size have the same, in any spelling.
#[derive(Clone, Copy)]
pub struct Digits([u32; 9]);

impl Digits {
    pub fn of(text: &str) -> Self {
        let mut counts = [0; 9];
        let digits = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9'));
        digits.for_each(|digit| counts[usize::from(digit - b'1')] += 1);
        Self(counts)
    }

    /// Whether one typo at most sets them apart.
    pub fn are_near(self, other: Self) -> bool {
        self.0.iter().zip(other.0).map(|(count, other)| count.abs_diff(other)).sum::<u32>() <= 2
    }
}

pub fn board(text: &str, size: Option<Shape>) -> Option<Position> {
    let has_tiles = || !Digits::of(text).0[..FEWEST_CELLS - 1].contains(&0);
    let has_colors = || text.matches(['W', 'B', 'G', 'w', 'b', 'g']).count() >= Shape::RING.cells();
    let may_be_board = !text.is_ascii() || has_tiles() || has_colors();
    may_be_board.then(|| Position::parse(text, size).ok()).flatten()
}

/// Whether a board is a 2x2 that may as well be an id, a time or a list of four.
pub fn is_look_alike(board: &Position, text: &str, size: Option<Shape>) -> bool {
    let has_rows = text.contains(['/', '\n']) || text.matches('[').count() > 1;
    board.shape().cells() == FEWEST_CELLS && size.is_none() && !has_rows
}

pub fn is_surely_board(text: &str, size: Option<Shape>) -> bool {
    board(text, size).is_some_and(|board| !is_look_alike(&board, text, size))
}

/// Whether a text that is no board looks like `board`, with a wrong or a missing character.
pub fn is_near_miss(text: &str, board: &str) -> bool {
    let digits = Digits::of(text);
    let has_many_digits = digits.0.iter().sum::<u32>() as usize + 2 >= Shape::EIGHT.cells();
    let is_as_long = text.len() > FEWEST_CELLS && text.len().abs_diff(board.len()) <= 1;
    let is_fraction = || text.contains('.') && number(text).is_some_and(|n| n.fract() != 0.0);
    (has_many_digits || is_as_long)
        && digits.are_near(Digits::of(board))
        && !is_fraction()
        && !text.contains(':')
        && resembles_board(text)
}

/// Whether a text is more like a board than like a cell, a mark or a word.
pub fn resembles_whole_board(text: &str) -> bool {
    text.trim().len() > FEWEST_CELLS && resembles_board(text)
}

/// `spiral`, `blank-first` and the like.
pub fn is_goal_name(text: &str) -> bool {
    let text = text.trim();
    text.starts_with(['b', 's', 'B', 'S'])
        && !text.contains(|c: char| c.is_ascii_digit())
        && Target::parse(text, None).is_ok()
}

#[inline]
pub fn is_missing(text: &str) -> bool {
    let is_plain = text.starts_with(|c: char| c.is_ascii_digit() || "udlr".contains(c))
        && !text.starts_with("un");
    !is_plain && (text.trim().is_empty() || is_missing_value(text))
}

/// Spreadsheets in many languages write a decimal comma.
pub fn number(text: &str) -> Option<f64> {
    text.trim().replacen(',', ".", 1).parse().ok().filter(|number: &f64| !number.is_nan())
}

/// A comment as in plain text, or the fence around a block of Markdown.
#[inline]
pub fn is_comment(line: &str) -> bool {
    let is_fence = |language: &str| language.trim_end().chars().all(char::is_alphabetic);
    (starts_comment(line) && text::is_comment(line))
        || line.strip_prefix("```").is_some_and(is_fence)
}

/// A comment may have commas, but `#3` before one is an id, and a row with a board is a record.
#[inline]
pub fn is_comment_row(values: &StringRecord) -> bool {
    let first = values.get(0).unwrap_or_default();
    let is_prose =
        || first.trim().contains(' ') && !values.iter().skip(1).any(resembles_whole_board);
    is_comment(first) && (values.len() == 1 || is_prose())
}
