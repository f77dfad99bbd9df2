//! Reading goals and boards whose cells may be letters, equal tiles or `?`.
//!
//! Such a board cannot check itself as an ordinary one does, so this knows few spellings: rows, and
//! cells that are either glued or separated.

use crate::error::Error;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::tiles::{self, ANY, BLANK};
use crate::wording::quote;

const ROW_ENDS: [char; 5] = ['/', '\n', '\r', ';', ']'];
const BLANKS: [char; 3] = ['_', '.', '0'];

/// Far more than the largest board takes, with its separators.
const MOST_BYTES: usize = 1 << 16;

impl Position {
    /// Reads a board of this one's shape. If this one has letters or equal tiles, so may that one.
    ///
    /// # Errors
    /// If the text is no such board, or does not have the same tiles.
    pub fn parse_like(&self, text: &str) -> Result<Self, Error> {
        if self.is_numbered() {
            return Self::parse(text, Some(self.shape()).filter(|&shape| shape != Shape::RING));
        }
        let (shape, cells) = read_cells(text, Some(self.shape()))?;
        if tiles::sorted(&cells) != tiles::sorted(&self.tiles()) {
            return Err(Error::invalid(format!("{} does not have the board's tiles", quote(text))));
        }
        Ok(Self::of_labels(shape, &cells))
    }
}

/// The shape and the cells. With a `size`, the text must have it.
pub fn read_cells(text: &str, size: Option<Shape>) -> Result<(Shape, Vec<u16>), Error> {
    if text.len() > MOST_BYTES {
        return Err(Error::invalid("this is too long for a board"));
    }
    let is_gap = |c: char| c.is_whitespace() || ",|['\"".contains(c);
    let words = |row| str::split(row, is_gap).filter(|word| !word.is_empty()).collect::<Vec<_>>();
    let rows = Vec::from_iter(text.split(ROW_ENDS).map(words).filter(|row| !row.is_empty()));
    let rows = match &rows[..] {
        [] => return Err(Error::invalid("there is no board here")),
        [words] => rows_of_one_line(words, size)?,
        rows if rows.iter().all(|row| row.len() == 1) => each(rows, |row| glued(row[0]))?,
        rows => each(rows, |row| each(row, |word| cell(word)))?,
    };
    if let Some(odd) = rows.iter().find(|row| row.len() != rows[0].len()) {
        let (first, other) = (rows[0].len(), odd.len());
        return Err(Error::invalid(format!(
            "the rows differ: they have {first} and {other} cells"
        )));
    }
    let cells = rows.concat();
    let shape = match (rows.len(), size) {
        (1, Some(size)) if size.cells() == cells.len() => size,
        (1, None) if is_square(cells.len()) => {
            Shape::sliding(cells.len().isqrt(), cells.len().isqrt())?
        }
        (1, _) => {
            let wanted = size.map_or("a square".into(), |size| format!("a {size} board"));
            let cause =
                format!("{} cells do not make {wanted}: put / between the rows", cells.len());
            return Err(Error::invalid(cause));
        }
        (count, _) => Shape::sliding(count, rows[0].len())?,
    };
    size.map_or(Ok(()), |size| shape.must_be(size))?;
    Ok((shape, cells))
}

/// The words are cells, as in `1 1 2 0`, if there are enough of them and one can be the blank.
/// Otherwise they are glued rows, as in `1111 2222 3333 4440`.
fn rows_of_one_line(words: &[&str], size: Option<Shape>) -> Result<Vec<Vec<u16>>, Error> {
    let are_enough = size.map_or(is_square(words.len()), |size| size.cells() == words.len());
    let are_single = words.iter().all(|word| word.chars().count() == 1);
    let has_blank = words.iter().any(|word| matches!(cell(word), Ok(BLANK | ANY)));
    if are_single || are_enough && has_blank {
        return Ok(vec![each(words, |word| cell(word))?]);
    }
    each(words, |word| glued(word))
}

fn is_square(cells: usize) -> bool {
    cells > 1 && cells.isqrt().pow(2) == cells
}

fn each<I, T>(items: &[I], read: impl Fn(&I) -> Result<T, Error>) -> Result<Vec<T>, Error> {
    items.iter().map(read).collect()
}

fn glued(word: &str) -> Result<Vec<u16>, Error> {
    word.chars().map(|character| cell(character.encode_utf8(&mut [0; 4]))).collect()
}

fn cell(word: &str) -> Result<u16, Error> {
    let tile = match word.parse::<char>() {
        Ok('?') => Some(ANY),
        Ok('#') => return Err(Error::invalid("a puzzle with walls (#) is not supported")),
        Ok(blank) if BLANKS.contains(&blank) => Some(BLANK),
        Ok(letter) if letter.is_alphabetic() => tiles::of_letter(letter),
        _ if ["null", "None"].contains(&word) => Some(BLANK),
        _ => word.parse().ok().filter(|&number| usize::from(number) < tiles::MOST_TILES),
    };
    tile.ok_or_else(|| {
        Error::invalid(format!("{} is not a tile: write a number or one letter", quote(word)))
    })
}
