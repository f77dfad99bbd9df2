//! Lines that do not read as cells: telling a rule or a title from a mistyped board.

use super::cells::USUAL_TILE_DIGITS;
use crate::error::{Error, Remedy};
use crate::model::ring::{self, Color};
use crate::model::shape::Shape;
use crate::text::characters::{Separator, must_be_decoded, plain};
use crate::text::vocabulary::starts_comment;
use crate::wording::quote;

/// A line with this many different digits holds tiles, whatever stands around them.
const SURE_TILES: usize = 8;
/// A line with this many digits holds tiles if at most one repeats. Dates and times repeat theirs.
const LIKELY_TILES: usize = 5;
/// A line with this many lone W, B and G is part of a ring row.
const LIKELY_COLORS: usize = 4;
/// A row of the narrowest boards, such as `Z4` with its typo.
const FEWEST_ROW_CELLS: usize = 2;

/// Whether a text looks like a board or a row that went wrong, and not like a title or the name of
/// a file: it is mostly cells, or holds a run of different digits or of ring letters.
pub fn resembles_board(text: &str) -> bool {
    let (mut words, mut letters, mut colors) = (0, 0, 0);
    let (mut digits, mut lone_digits) = (Digits::default(), Digits::default());
    let is_break = |c| !matches!(plain(c), '.' | '-' | '_') && !char::is_alphanumeric(c);
    for word in text.split(is_break) {
        let length = word.chars().filter(|c| c.is_alphanumeric()).count();
        let numerals = word.chars().filter(|c| c.is_numeric()).count();
        let is_mistyped_row =
            length <= Shape::EIGHT.columns() && word.starts_with(char::is_numeric);
        if resembles_ring_row(word) {
            return true;
        } else if 2 * numerals > length || is_mistyped_row {
            digits.add(word);
            if length == 1 {
                lone_digits.add(word);
            }
        } else if length == 1 {
            letters += 1;
            colors += word.chars().filter_map(Color::from_letter).count();
        } else if length > 1 {
            words += 1;
        }
    }
    let has_tiles =
        digits.distinct() >= SURE_TILES || (digits.count >= LIKELY_TILES && digits.repeats() <= 1);
    let is_mostly_cells =
        (words == 0 && digits.count > 0) || lone_digits.distinct() > words + letters;
    let is_pair = text.matches(char::is_alphanumeric).count() == FEWEST_ROW_CELLS
        && text.contains(char::is_numeric)
        && !text.contains([':', '=']);
    is_mostly_cells || is_pair || has_tiles || colors >= LIKELY_COLORS
}

/// Nothing, a rule, the separators of an empty row, the end of a list, or LaTeX's frame.
pub fn is_decoration(text: &str) -> bool {
    let is_rule = |c| matches!(c, '+' | '-' | '=' | '_' | '*' | '~' | '.' | ']' | '}' | '─'..='╿');
    let is_frame = |start: &&str| text.trim_start().starts_with(start);
    let has_lost_letters = text.matches(char::REPLACEMENT_CHARACTER).count() > 1;
    (text.chars().map(plain).all(|c| Separator::of(c).is_some() || is_rule(c)) && !has_lost_letters)
        || (["\\begin{", "\\end{", "\\hline"].iter().any(is_frame) && !resembles_board(text))
}

/// The error for a line that is no board, or a truer one: it did not decode, or it is moves.
pub fn why_not(text: &str, error: Error) -> Error {
    let is_move = |c: char| "udlrUDLR".contains(c);
    let is_scramble = text.trim_start().starts_with(is_move)
        && text.matches(is_move).count() > 1
        && text.chars().all(|c| is_move(c) || c.is_ascii_digit() || ", ".contains(c));
    match must_be_decoded(text) {
        Err(undecoded) => undecoded,
        Ok(()) if is_scramble => {
            Error::invalid(format!("{} is moves, not a board", quote(text.trim())))
                .with_remedy(Remedy::Play)
        }
        Ok(()) => error,
    }
}

/// Binary data is not a title.
pub fn has_control_characters(text: &str) -> bool {
    text.contains(|c: char| c < ' ' && plain(c) != ' ' && c != '\t')
}

/// Whether a line that starts with `#` is no comment, but a board with a typo, or a
/// spreadsheet's error in the first cell.
pub fn is_false_comment(comment: &str) -> bool {
    let mut digits = Digits::default();
    digits.add(comment);
    let cells = comment.chars().filter(|c| c.is_alphanumeric()).count();
    // Nine different digits are a board that was commented out.
    let eight = Shape::EIGHT.cells();
    let is_most_of_a_board = (LIKELY_TILES + 1..eight).contains(&digits.distinct());
    (cells <= eight && is_most_of_a_board && digits.repeats() <= 1) || !starts_comment(comment)
}

/// Whether an unreadable line is about as long as one row, rather than a whole board.
pub fn is_row_sized(text: &str) -> bool {
    let (cells, numerals) =
        (text.matches(char::is_alphanumeric).count(), text.matches(char::is_numeric).count());
    let has_large_tiles =
        text.split(|c: char| !c.is_numeric()).any(|n| n.len() == USUAL_TILE_DIGITS);
    // A ring row is longer, and so is a sliding row with a word in it.
    cells < ring::COLUMNS
        || (cells <= 2 * ring::COLUMNS
            && !text.contains('/')
            && (numerals <= Shape::EIGHT.columns() || has_large_tiles))
}

/// Mostly W, B and G, or three other letters used in their place.
fn resembles_ring_row(word: &str) -> bool {
    let length = word.chars().count();
    let colors = word.chars().filter_map(Color::from_letter).count();
    let letters = word
        .bytes()
        .try_fold(0u32, |set, byte| byte.is_ascii_alphabetic().then(|| set | 1 << (byte & 31)));
    let are_two_thirds_colors = 3 * colors >= 2 * length;
    let has_few_letters = letters.is_some_and(|set| set.count_ones() as usize <= Color::ALL.len());
    (length + 1 >= ring::COLUMNS && are_two_thirds_colors)
        || (length >= ring::COLUMNS && has_few_letters)
}

#[derive(Default)]
struct Digits {
    count: usize,
    set: u16,
}

impl Digits {
    fn add(&mut self, text: &str) {
        for numeral in text.chars().filter(|c| c.is_numeric()) {
            self.count += 1;
            self.set |= 1 << plain(numeral).to_digit(10).unwrap_or(10);
        }
    }

    fn distinct(&self) -> usize {
        self.set.count_ones() as usize
    }

    fn repeats(&self) -> usize {
        self.count - self.distinct()
    }
}
