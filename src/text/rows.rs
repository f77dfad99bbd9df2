//! From a line's tokens to its rows of cells.

use super::tokens::{Separator, Token, Tokens};
use crate::Error;
use crate::ring::Color;
use crate::wording::quote;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// 0 is the blank.
    Tile(u32),
    Color(Color),
}

pub const BLANK: Cell = Cell::Tile(0);
const BLANK_MARKS: &str = "xXbBoO_.-*#";
const BLANK_WORDS: [&str; 8] = ["none", "null", "nil", "nan", "na", "blank", "empty", "undefined"];

#[derive(Clone, Default)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Cell>,
    /// Separators before the first cell and after the last: padding, or an empty cell.
    pub edges: [usize; 2],
    /// Whether the cells stand with nothing between them.
    pub glued: bool,
    /// Rows and columns, if the line also reads as a size.
    pub size: Option<(usize, usize)>,
    /// The cells before a `#`, if that was read as the blank but could start a comment.
    pub before_hash: Option<usize>,
    /// Empty lines and rules directly above.
    pub gap: usize,
    pub after_comment: bool,
    /// Why the line could not be read. It then has no cells.
    pub fault: Option<Error>,
}

impl Row {
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_ring(&self) -> bool {
        matches!(self.cells.first(), Some(Cell::Color(_)))
    }

    pub fn tiles(&self) -> impl Iterator<Item = u32> + Clone {
        self.cells.iter().filter_map(|cell| match cell {
            Cell::Tile(tile) => Some(*tile),
            Cell::Color(_) => None,
        })
    }

    /// Whether the row has this width, perhaps with an empty cell at an edge.
    pub fn fits(&self, width: usize) -> bool {
        self.width() == width || (self.width() + 1 == width && self.edges != [0, 0])
    }
}

/// The first of the rows in which a tile comes for the second time.
pub fn first_repeat<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Option<&'a Row> {
    // Larger numbers are in no board that anyone writes, and are not tracked.
    let mut seen = [false; 1024];
    let mut is_repeat =
        |tile| seen.get_mut(tile as usize).is_some_and(|s| std::mem::replace(s, true));
    rows.into_iter().find(|row| row.tiles().any(&mut is_repeat))
}

/// A word, and the strongest separator before it.
type Word<'a> = (Separator, &'a str);

/// At least one row. The rows may differ in width.
pub fn rows_of(tokens: &Tokens) -> Result<Vec<Row>, Error> {
    if tokens.is_too_long() {
        return Err(Error::invalid("this is too long for a board"));
    }
    let words = words_of(&tokens.list);
    let cells = cells_of(&words)?;
    let mut rows = split(&cells);
    if let [row] = &mut rows[..] {
        let between = cells[1..].iter().map(|&(gap, _)| gap).max();
        row.glued = between == Some(Separator::Glued);
        row.size = size_of(&words);
        row.edges = edges_of(&tokens.list, between);
    }
    Ok(rows)
}

fn words_of(tokens: &[Token]) -> Vec<Word<'_>> {
    let (mut words, mut gap) = (Vec::new(), (Separator::Space, 0));
    let mut empty_cells = Vec::new();
    for token in tokens {
        let (separator, count) = match token {
            Token::Gap(separator, count) => (*separator, *count),
            Token::Open | Token::Close => (Separator::Bracket, 1),
            Token::Word(word) => {
                if gap.0.bounds_cells() && gap.1 > 1 && !words.is_empty() {
                    empty_cells.push((words.len(), gap));
                }
                words.push((gap.0, word.as_str()));
                gap = (Separator::Space, 0);
                continue;
            }
        };
        if separator == gap.0 {
            gap.1 += count;
        }
        gap = gap.max((separator, count));
    }
    // One empty cell is the blank. Several only line up the columns.
    if let [(index, (separator, 2))] = empty_cells[..] {
        words.insert(index, (separator, "_"));
    }
    words
}

fn cells_of(words: &[Word]) -> Result<Vec<(Separator, Cell)>, Error> {
    let characters = || words.iter().flat_map(|(_, word)| word.chars());
    if words.is_empty() {
        return Err(Error::invalid("this line has no cells"));
    }
    let colors = characters().filter(|&c| Color::from_letter(c).is_some());
    let is_ring = colors.count() > characters().filter(char::is_ascii_digit).count().max(1);
    let glued = is_ring || has_glued_cells(words);
    let mut cells = Vec::new();
    for &(gap, word) in words {
        if !is_ring && (!glued || is_blank_word(word)) {
            cells.push((gap, tile_of(word)?));
            continue;
        }
        let gaps = std::iter::once(gap).chain(std::iter::repeat(Separator::Glued));
        for (gap, character) in gaps.zip(without_zero_fraction(word).chars()) {
            let mut bytes = [0; 4];
            let text = character.encode_utf8(&mut bytes);
            let cell = match Color::from_letter(character) {
                _ if !is_ring => tile_of(text)?,
                Some(color) => Cell::Color(color),
                None => {
                    let cause = format!("{} is not a colour: use W, B and G", quote(text));
                    return Err(Error::invalid(cause));
                }
            };
            cells.push((gap, cell));
        }
    }
    Ok(cells)
}

/// Whether each character is a cell (`813 402 765`, `12/30`), or each word (`08 01 03`, `9 10 11`).
fn has_glued_cells(words: &[Word]) -> bool {
    let all_slashes = words[1..].iter().all(|&(gap, _)| gap == Separator::Slash);
    let words = words.iter().map(|&(_, word)| without_zero_fraction(word));
    let words: Vec<&str> = words.filter(|word| !is_blank_word(word)).collect();
    let is_long = |word: &&&str| word.len() > 2 && !word.starts_with("00");
    let long = words.iter().filter(is_long).count();
    let is_pairs = || {
        let text = words.concat();
        let is_new = |c| text.matches(c).count() == 1;
        words.iter().all(|word| word.len() == 2) && text.chars().all(is_new)
    };
    all_slashes || (words.len() <= 4 && (2 * long >= words.len() || is_pairs()))
}

fn is_blank_word(word: &str) -> bool {
    let is_drawn = |mark| word.chars().all(|c| c == mark);
    BLANK_WORDS.iter().any(|b| b.eq_ignore_ascii_case(word)) || "_-.*".chars().any(is_drawn)
}

/// Floats as spreadsheets and NumPy save them: `8.0` and `8.000e+00` are 8.
fn without_zero_fraction(word: &str) -> &str {
    let plain = word.strip_suffix("e+00").or(word.strip_suffix("E+00")).unwrap_or(word);
    match plain.trim_end_matches('0').strip_suffix('.') {
        Some(whole) if !whole.is_empty() && plain.ends_with('0') => whole,
        _ if plain.len() == 1 => plain,
        _ => word,
    }
}

fn tile_of(word: &str) -> Result<Cell, Error> {
    let number = without_zero_fraction(word);
    let number = number.strip_suffix('.').unwrap_or(number);
    if is_blank_word(word) || number == "-1" || (word.len() == 1 && BLANK_MARKS.contains(word)) {
        return Ok(BLANK);
    }
    match number.parse() {
        Ok(tile) if !number.starts_with('+') => Ok(Cell::Tile(tile)),
        _ => Err(Error::invalid(format!("{} is not a tile", quote(word)))),
    }
}

/// Parts the rows at the strongest kind of separator that makes them equal.
fn split(cells: &[(Separator, Cell)]) -> Vec<Row> {
    let row = |cells: &[(Separator, Cell)]| Row {
        cells: cells.iter().map(|&(_, cell)| cell).collect(),
        ..Row::default()
    };
    let rows_at = |kind| cells.chunk_by(move |_, &(gap, _)| gap < kind);
    let mut kinds = Vec::new();
    for &(gap, _) in &cells[1..] {
        if let Err(place) = kinds.binary_search(&gap) {
            kinds.insert(place, gap);
        }
    }
    let [weakest, .., strongest] = kinds[..] else {
        return vec![row(cells)];
    };
    let is_even = |&kind: &Separator| {
        let width = rows_at(kind).next().map_or(0, <[_]>::len);
        width > 1 && rows_at(kind).all(|row| row.len() == width)
    };
    let only_untidy = weakest != Separator::Glued
        && (kinds.iter()).all(|&kind| kind <= Separator::Tab || kind == Separator::LineEnd);
    match kinds[1..].iter().copied().rfind(is_even) {
        None if only_untidy => vec![row(cells)],
        kind => rows_at(kind.unwrap_or(strongest)).map(row).collect(),
    }
}

/// `3`, `2 3`, `2x3` or `2 x 3`.
fn size_of(words: &[Word]) -> Option<(usize, usize)> {
    let (rows, columns) = match *words {
        [(_, word)] => word.split_once(['x', 'X']).unwrap_or((word, word)),
        [(_, rows), (_, columns)] | [(_, rows), (_, "x" | "X"), (_, columns)] => (rows, columns),
        _ => return None,
    };
    let number = |text| without_zero_fraction(text).parse::<u16>().ok().map(usize::from);
    number(rows).zip(number(columns))
}

fn edges_of(tokens: &[Token], between: Option<Separator>) -> [usize; 2] {
    let count = |token: &Token| match *token {
        Token::Gap(kind, count) if kind.bounds_cells() && between.is_none_or(|b| b == kind) => {
            Some(count)
        }
        Token::Gap(..) => Some(0),
        _ => None,
    };
    // A comma after the last item of a list is only style.
    if tokens.contains(&Token::Open) {
        return [0, 0];
    }
    [tokens.iter().map_while(count).sum(), tokens.iter().rev().map_while(count).sum()]
}
