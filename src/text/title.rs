//! Telling a title from a mistyped board, for a line that does not read as cells.

use super::tokens::plain;
use crate::ring::Color;

/// Whether the text looks like a board or a row that went wrong, and so must not be skipped.
pub fn resembles_board(text: &str) -> bool {
    let (mut prose, mut letters, mut colors) = (0, 0, 0);
    let (mut digits, mut lone_digits) = (Digits::default(), Digits::default());
    let is_break = |c| !matches!(plain(c), '.' | '-' | '_') && !char::is_alphanumeric(c);
    for word in text.split(is_break) {
        let length = word.chars().filter(|c| c.is_alphanumeric()).count();
        let numerals = word.chars().filter(|c| c.is_numeric()).count();
        if resembles_ring_row(word) {
            return true;
        } else if 2 * numerals > length || (length <= 3 && word.starts_with(char::is_numeric)) {
            digits.add(word);
            if length == 1 {
                lone_digits.add(word);
            }
        } else if length == 1 {
            letters += 1;
            colors += word.chars().filter_map(Color::from_letter).count();
        } else if length > 1 {
            prose += 1;
        }
    }
    // Dates and times repeat their digits; boards do not.
    let has_tiles = digits.distinct() >= 8 || (digits.count >= 5 && digits.repeats() <= 1);
    let mostly_cells = lone_digits.distinct() > prose + letters;
    // `Z4` is a row of a narrow board, with a typo.
    let is_pair = text.matches(char::is_alphanumeric).count() == 2
        && text.contains(char::is_numeric)
        && !text.contains([':', '=']);
    (prose == 0 && digits.count > 0) || is_pair || mostly_cells || has_tiles || colors >= 4
}

/// Whether what follows a `#` at the start of a line is no comment, but a board with a typo, or a
/// spreadsheet's error in the first cell.
pub fn is_false_comment(comment: &str) -> bool {
    let errors = ["N/A", "DIV/0!", "NAME?", "NULL!", "NUM!", "REF!", "VALUE!"];
    let mut digits = Digits::default();
    digits.add(comment);
    let cells = comment.chars().filter(|c| c.is_alphanumeric()).count();
    // Nine different digits are a board that was commented out.
    (cells <= 9 && (6..9).contains(&digits.distinct()) && digits.repeats() <= 1)
        || errors.iter().any(|error| comment.starts_with(error))
}

/// Whether an unreadable line is about as long as one row, rather than a whole board.
pub fn is_row_sized(text: &str) -> bool {
    let (cells, numerals) =
        (text.matches(char::is_alphanumeric).count(), text.matches(char::is_numeric).count());
    // A ring row is longer, and so is a sliding row with a word in it.
    cells <= 5 || (cells <= 12 && numerals <= 3)
}

/// Mostly W, B and G, or three other letters used in their place.
fn resembles_ring_row(word: &str) -> bool {
    let length = word.chars().count();
    let colors = word.chars().filter_map(Color::from_letter).count();
    let letters = word
        .bytes()
        .try_fold(0u32, |set, byte| byte.is_ascii_alphabetic().then(|| set | 1 << (byte & 31)));
    (length >= 5 && 3 * colors >= 2 * length)
        || (length >= 6 && letters.is_some_and(|set| set.count_ones() <= 3))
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
