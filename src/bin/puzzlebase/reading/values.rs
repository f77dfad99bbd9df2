//! What one field's text is. Most fields are no boards, so a count of digits goes before the parser.

use puzzlebase::slide::Notation;
use puzzlebase::text::{self, is_missing_value, resembles_board};
use puzzlebase::{Position, Replay, Setup, Shape, Target};

/// A 2x2 has so many, and so has a year, a time of day or a short id.
pub const FEWEST_CELLS: usize = 4;

/// How often each of the digits 1 to 9 comes. Boards of one size have the same, in any spelling.
fn digit_counts(text: &str) -> [u32; 9] {
    let mut counts = [0; 9];
    let digits = text.bytes().filter(|byte| matches!(byte, b'1'..=b'9'));
    digits.for_each(|digit| counts[usize::from(digit - b'1')] += 1);
    counts
}

/// A field's board. A spreadsheet may have saved it as a number, with a decimal comma.
#[inline(always)]
pub fn parse(text: &str, size: Option<Shape>) -> Result<Position, puzzlebase::Error> {
    Position::parse(text, size).or_else(|error| match text.split_once(',') {
        Some((whole, rest)) if rest.contains("E+") => {
            Position::parse(&format!("{whole}.{rest}"), size)
        }
        _ => Err(error),
    })
}

pub fn board(text: &str, setup: &Setup) -> Option<Position> {
    if setup.goal().has_labels() {
        return setup.parse(text).ok();
    }
    let has_tiles = || !digit_counts(text)[..FEWEST_CELLS - 1].contains(&0);
    let has_colors = || text.matches(['W', 'B', 'G', 'w', 'b', 'g']).count() >= Shape::RING.cells();
    let may_be_board = !text.is_ascii() || has_tiles() || has_colors();
    may_be_board.then(|| parse(text, setup.size()).ok()).flatten()
}

/// Whether a board is a 2x2 that may as well be an id, a time or a list of four.
pub fn is_look_alike(board: &Position, text: &str, setup: &Setup) -> bool {
    let has_rows = text.contains(['/', '\n']) || text.matches('[').count() > 1;
    board.shape().cells() == FEWEST_CELLS && setup.size().is_none() && !has_rows
}

pub fn is_surely_board(text: &str, setup: &Setup) -> bool {
    board(text, setup).is_some_and(|board| !is_look_alike(&board, text, setup))
}

/// Whether a text that is no board looks like `board`, with a wrong or a missing character.
pub fn is_near_miss(text: &str, board: &str) -> bool {
    let digits = digit_counts(text);
    let has_many_digits = digits.iter().sum::<u32>() as usize + 2 >= Shape::EIGHT.cells();
    let is_as_long = text.len() > FEWEST_CELLS && text.len().abs_diff(board.len()) <= 1;
    let differences =
        digits.iter().zip(digit_counts(board)).map(|(count, other)| count.abs_diff(other));
    (has_many_digits || is_as_long)
        && differences.sum::<u32>() <= 2
        && number(text).is_none_or(|number| number.fract() == 0.0)
        && !text.contains(':')
        && resembles_board(text)
}

/// Whether a text is more like a board than like a cell, a mark or a word.
pub fn resembles_whole_board(text: &str) -> bool {
    text.trim().len() > FEWEST_CELLS && resembles_board(text)
}

/// A goal's name, or its rows. Without rows, too many words and numbers would pass for equal tiles.
pub fn is_goal(text: &str) -> bool {
    (text.len() < 20 || text.contains(['/', '?']))
        && Target::parse(text, None)
            .is_ok_and(|goal| goal.shape().is_none() || text.contains(['/', '?']))
}

/// Whether a text is moves, or the claim that there are none. Numbers and dates are neither.
pub fn is_moves(text: &str) -> bool {
    let list = text.rsplit([':', '=']).next().unwrap_or_default();
    if list.chars().all(|c| c.is_ascii() && !c.is_alphabetic()) {
        let is_list = list.chars().all(|c| c.is_ascii_digit() || ", []\n".contains(c));
        return is_list && number(list).is_none() && list.contains(|c: char| c.is_ascii_digit());
    }
    // Directions read the same on every board of a puzzle.
    ["123456780", "GWGGWW/BBBBBW/GBBBGW/WGGGWW"].iter().flat_map(|board| board.parse()).any(
        |board| {
            Replay::read(&board, text, Notation::Blank)
                .is_ok_and(|list| list.is_claim() || list.length() > 0)
        },
    )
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
pub fn is_comment(line: &str) -> bool {
    let is_fence = |language: &str| language.trim_end().chars().all(char::is_alphabetic);
    text::is_comment(line) || line.strip_prefix("```").is_some_and(is_fence)
}
