//! From words to cells. Every spelling of a tile, of the blank and of a colour is here.

use std::ops::Range;

use crate::error::Error;
use crate::model::ring::Color;
use crate::text::characters::Separator;
use crate::text::row::{BLANK, Cell};
use crate::wording::quote;

const BLANK_MARKS: &str = "xXbBoOeE_.-*#";
const BLANK_WORDS: [&str; 8] = ["none", "null", "nil", "nan", "na", "blank", "empty", "undefined"];
/// Any number of one of these is the blank too, as in `__`.
const DRAWN_BLANKS: &str = "_-.*";
/// A board of one-digit tiles has no more rows than this, so more words are not glued rows.
pub const MOST_GLUED_ROWS: usize = 4;
/// A longer word is more likely a row of digits than a tile.
pub const USUAL_TILE_DIGITS: usize = 2;

/// A word, and the strongest separator before it.
pub type Word<'a> = (Separator, &'a str);

/// Each cell, with the separator before it.
pub fn cells_of(words: &[Word]) -> Result<Vec<(Separator, Cell)>, Error> {
    // The common case, which needs no other check.
    let is_digit = |(_, word): &Word| matches!(word.as_bytes(), [b'0'..=b'9']);
    if words.iter().all(is_digit) {
        let cell = |&(gap, word): &Word| (gap, Cell::Tile(u32::from(word.as_bytes()[0] - b'0')));
        return Ok(words.iter().map(cell).collect());
    }
    if let [(gap, word)] = *words
        && let Some(digits) = in_full(word)
    {
        return cells_of(&[(gap, &digits)]);
    }
    let characters = || words.iter().flat_map(|(_, word)| word.bytes());
    let colors = characters().filter(|&c| Color::from_letter(c.into()).is_some()).count();
    let is_ring = colors > 1 && colors > characters().filter(u8::is_ascii_digit).count();
    let is_glued = is_ring || has_glued_cells(words);
    let mut cells = Vec::with_capacity(words.len());
    for &(gap, word) in words {
        if !is_ring && (!is_glued || is_blank_word(word)) {
            cells.push((gap, tile(word)?));
            continue;
        }
        let gaps = std::iter::once(gap).chain(std::iter::repeat(Separator::Glued));
        for (gap, character) in gaps.zip(without_zero_fraction(word).split_inclusive(|_| true)) {
            cells.push((gap, if is_ring { color(character)? } else { tile(character)? }));
        }
    }
    Ok(cells)
}

/// Whether each character is a cell (`813 402 765`, `12/30`), or each word (`08 01 03`, `9 10 11`).
fn has_glued_cells(words: &[Word]) -> bool {
    if words[1..].iter().all(|&(gap, _)| gap == Separator::Slash) {
        return true;
    } else if words.iter().all(|(_, word)| word.len() == 1) {
        return false;
    }
    let has_lone_blank = words.iter().any(|(_, word)| is_blank_word(word));
    let words = words.iter().map(|&(_, word)| without_zero_fraction(word));
    let words: Vec<&str> = words.filter(|word| !is_blank_word(word)).collect();
    let is_long = |word: &&&str| {
        word.len() > USUAL_TILE_DIGITS && !word.starts_with("00") && !word.contains('+')
    };
    let are_mostly_long = 2 * words.iter().filter(is_long).count() >= words.len();
    // `12 30` is a 2x2 board, and `12 10` is a row: up to 20 cells, every two-digit tile starts with a 1.
    let are_pairs = || {
        let text = words.concat();
        let is_new = |c| text.matches(c).count() == 1;
        let is_padded = |word: &&str| word.starts_with(['0', '1']);
        !has_lone_blank
            && words.iter().all(|word| word.len() == USUAL_TILE_DIGITS)
            && text.chars().all(is_new)
            && (!words.iter().all(is_padded) || text.chars().all(|digit| digit < '4'))
    };
    words.len() <= MOST_GLUED_ROWS && (are_mostly_long || are_pairs())
}

/// Whether a word is a mark or a name for the blank.
pub fn is_blank(word: &str) -> bool {
    (word.len() == 1 && BLANK_MARKS.contains(word)) || is_blank_word(word)
}

fn is_blank_word(word: &str) -> bool {
    let is_drawn = |mark| word.chars().all(|c| c == mark);
    BLANK_WORDS.iter().any(|b| b.eq_ignore_ascii_case(word)) || DRAWN_BLANKS.chars().any(is_drawn)
}

/// Floats as spreadsheets and NumPy save them: `8.0` and `8.000e+00` are 8.
pub fn without_zero_fraction(word: &str) -> &str {
    let plain = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    match plain.trim_end_matches('0').strip_suffix('.') {
        Some(whole) if !whole.is_empty() && plain.ends_with('0') => whole,
        _ if plain.len() == 1 => plain,
        _ => word,
    }
}

/// A whole board that a spreadsheet saved as a number: `8.13402765E+08`. One that was rounded
/// repeats a digit, and so is refused.
fn in_full(word: &str) -> Option<String> {
    const BOARDS: Range<f64> = 1e3..1e9;
    let number: f64 = word.contains('+').then(|| word.parse().ok())??;
    let is_whole = BOARDS.contains(&number) && number == f64::from(number as u32);
    (is_whole && !word.starts_with('+')).then(|| (number as u32).to_string())
}

#[inline]
pub fn tile(word: &str) -> Result<Cell, Error> {
    match word.as_bytes() {
        [digit @ b'0'..=b'9'] => Ok(Cell::Tile(u32::from(digit - b'0'))),
        _ => other_tile(word),
    }
}

fn other_tile(word: &str) -> Result<Cell, Error> {
    let number = without_zero_fraction(word);
    let number = number.strip_suffix('.').unwrap_or(number);
    // NumPy saves tile 12 as `1.200e+01`.
    let in_tens = || {
        let (_, power) = word.split_once(['e', 'E'])?;
        let tile: f64 = ["+01", "+02", "+03"].contains(&power).then(|| word.parse().ok())??;
        (tile >= 0.0 && tile == f64::from(tile as u32)).then_some(tile as u32)
    };
    match number.parse().ok().or_else(in_tens) {
        Some(tile) if !number.starts_with('+') => Ok(Cell::Tile(tile)),
        _ if is_blank(word) || number == "-1" => Ok(BLANK),
        _ => Err(Error::invalid(format!("{} is not a tile", quote(word)))),
    }
}

fn color(letter: &str) -> Result<Cell, Error> {
    let color = letter.chars().next().and_then(Color::from_letter);
    let refusal = || Error::invalid(format!("{} is not a colour: use W, B and G", quote(letter)));
    color.map(Cell::Color).ok_or_else(refusal)
}
