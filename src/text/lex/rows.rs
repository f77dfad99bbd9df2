//! From a line's tokens to its rows.

use super::cells::{MOST_GLUED_ROWS, Word, cells_of, tile, without_zero_fraction};
use super::tokens::{EMPTY_CELL, Token, Tokens};
use crate::error::Error;
use crate::text::characters::Separator;
use crate::text::row::{Cell, Row, Sides, cell_count};

/// At least one row. The rows may differ in width.
pub fn rows_of(tokens: &Tokens) -> Result<Vec<Row>, Error> {
    if tokens.is_too_long() {
        return Err(Error::invalid("this is too long for a board: the largest is 50x50"));
    }
    let words = words_of(tokens);
    if words.is_empty() {
        return Err(Error::invalid("this line has no cells"));
    }
    let cells = cells_of(&words)?;
    let mut rows = split(&cells);
    if let [row] = &mut rows[..] {
        row.separator = cells[1..].iter().map(|&(gap, _)| gap).max();
        row.size = size_of(&words);
        row.is_bracketed = tokens.list.contains(&Token::Open);
        row.edges = edges_of(&tokens.list, row.separator);
    }
    Ok(rows)
}

/// The line with a tile for each word, if a tall board has such a row, though `rows` took each
/// character for a cell or failed to.
pub fn row_of_words(tokens: &Tokens, rows: Option<&[Row]>) -> Option<Row> {
    let words = tokens.list.iter().filter(|&&token| tokens.word(token).is_some());
    // A blank such as `None` may stand beside the words that were taken for glued rows.
    let most = MOST_GLUED_ROWS + 1;
    let count = words.take(most + 1).count();
    let was_split = rows.is_none_or(|rows| cell_count(rows) > count);
    if count > most || !was_split || tokens.has_stray_close || tokens.is_too_long() {
        return None;
    }
    let words = words_of(tokens);
    let separator = words.iter().skip(1).map(|&(gap, _)| gap).max();
    let row = Row {
        cells: words.iter().map(|&(_, word)| tile(word).ok()).collect::<Option<_>>()?,
        separator,
        edges: edges_of(&tokens.list, separator),
        size: size_of(&words),
        ..Row::default()
    };
    let is_one_row = separator < Some(Separator::Slash);
    let is_new = rows.is_none_or(|rows| rows[0].cells != row.cells);
    (is_one_row && is_new && row.is_possible()).then_some(row)
}

/// Gives a row that did not read the cells that do: one for each word, or for each character of
/// its only word.
pub fn mistyped_row(tokens: &Tokens, row: Row) -> Row {
    let cell = |word: &str| tile(word).unwrap_or(Cell::Unreadable);
    let cells = match words_of(tokens)[..] {
        [(_, word)] if word.len() <= MOST_GLUED_ROWS => {
            word.split_inclusive(|_| true).map(cell).collect()
        }
        [_] => Vec::new(),
        ref words => words.iter().map(|&(_, word)| cell(word)).collect(),
    };
    Row { cells, ..row }
}

fn words_of(tokens: &Tokens) -> Vec<Word<'_>> {
    const NO_GAP: (Separator, u32) = (Separator::Space, 0);
    let mut words = Vec::with_capacity(tokens.list.len());
    // The strongest separator since the last word, and how many of it.
    let mut gap = NO_GAP;
    let mut empty_cells = Vec::new();
    for &token in &tokens.list {
        if let Some(word) = tokens.word(token) {
            if gap.0.bounds_cells() && gap.1 > 1 && !words.is_empty() {
                empty_cells.push((words.len(), gap.0, gap.1 - 1));
            }
            words.push((gap.0, word));
            gap = NO_GAP;
            continue;
        }
        let (separator, count) = match token {
            Token::Gap(separator, count) => (separator, count),
            _ => (Separator::Bracket, 1),
        };
        gap = gap.max((separator, count + if separator == gap.0 { gap.1 } else { 0 }));
    }
    // One empty cell is the blank. Several only line up the columns.
    if let [(index, separator, 1)] = empty_cells[..] {
        words.insert(index, (separator, EMPTY_CELL));
    }
    words
}

/// Splits the line into rows at the strongest kind of separator that makes them equal.
fn split(cells: &[(Separator, Cell)]) -> Vec<Row> {
    let row = |cells: &[(Separator, Cell)]| Row {
        cells: cells.iter().map(|&(_, cell)| cell).collect(),
        ..Row::default()
    };
    let rows_at = |kind| cells.chunk_by(move |_, &(gap, _)| gap < kind);
    let kinds = || cells[1..].iter().map(|&(gap, _)| gap);
    let weaker_than = |kind: &Separator| kinds().filter(|other| other < kind).max();
    let (Some(weakest), Some(strongest)) = (kinds().min(), kinds().max()) else {
        return vec![row(cells)];
    };
    let is_even = |&kind: &Separator| {
        let width = rows_at(kind).next().map_or(0, <[_]>::len);
        width > 1 && rows_at(kind).all(|row| row.len() == width)
    };
    let is_only_untidy = || {
        weakest != Separator::Glued
            && kinds().all(|kind| kind <= Separator::Tab || kind == Separator::LineEnd)
    };
    let candidates = std::iter::successors(Some(strongest), weaker_than);
    match candidates.take_while(|&kind| kind > weakest).find(is_even) {
        None if weakest == strongest || is_only_untidy() => vec![row(cells)],
        kind => rows_at(kind.unwrap_or(strongest)).map(row).collect(),
    }
}

/// `3`, `2 3`, `2x3` or `2 x 3`.
fn size_of(words: &[Word]) -> Option<Sides> {
    let (rows, columns) = match *words {
        [(_, word)] => word.split_once(['x', 'X']).unwrap_or((word, word)),
        [(_, rows), (_, columns)] | [(_, rows), (_, "x" | "X"), (_, columns)] => (rows, columns),
        _ => return None,
    };
    // A number of three digits is a row, such as `813`, and no size.
    let number = |text| Some(without_zero_fraction(text)).filter(|n| n.len() <= 2)?.parse().ok();
    number(rows).zip(number(columns))
}

fn edges_of(tokens: &[Token], between: Option<Separator>) -> [usize; 2] {
    let count = |token: &Token| match *token {
        Token::Gap(kind, count) if kind.bounds_cells() && between.is_none_or(|b| b == kind) => {
            Some(count as usize)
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
