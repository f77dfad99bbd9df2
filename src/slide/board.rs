//! A valid arrangement of tiles.

use std::fmt;
use std::str::FromStr;

use super::{Move, Size};
use crate::as_text::{debug_as_text, serde_as_text, write_rows};
use crate::{Error, any};

/// A sliding board: valid, but perhaps unsolvable. It displays as `867/254/301`, with 0 for the
/// blank, and parses from any spelling that [`any::Reader`] reads.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board(
    /// A nibble for each cell, the first lowest, then the blank's cell, then the size. One integer
    /// stays in a register, where separate fields stall on every copy.
    u64,
);

const BLANK_SHIFT: u32 = 40;
const SIZE_SHIFT: u32 = 56;

impl Board {
    /// The board with these tiles, row by row, and 0 for the blank.
    ///
    /// ```
    /// use puzzlebase::slide::{Board, Size};
    ///
    /// let board = Board::new(Size::EIGHT, &[8, 6, 7, 2, 5, 4, 3, 0, 1])?;
    /// assert_eq!(board.to_string(), "867/254/301");
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the count is wrong, or a tile is out of range, repeated or missing.
    #[inline]
    pub fn new(size: Size, tiles: &[u8]) -> Result<Self, Error> {
        let seen = tiles.iter().fold(0u32, |s, &tile| s | 1 << tile.min(31));
        if tiles.len() == size.cells() && seen == (1 << size.cells()) - 1 {
            Ok(Self::pack(size, tiles))
        } else {
            Err(Self::explain(size, tiles.iter().map(|&tile| tile.into())))
        }
    }

    /// The size.
    #[inline]
    pub fn size(self) -> Size {
        Size((self.0 >> SIZE_SHIFT) as u8)
    }

    /// The tiles, row by row, with 0 for the blank.
    #[inline]
    pub fn tiles(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.size().cells()).map(move |cell| self.tile(cell))
    }

    /// The blank's cell, counted row by row from 0.
    #[inline]
    pub fn blank(self) -> usize {
        (self.0 >> BLANK_SHIFT) as usize & 15
    }

    /// The board after a move, or `None` if the blank would leave the board.
    #[inline]
    #[must_use]
    pub fn play(self, step: Move) -> Option<Self> {
        let (blank, columns) = (self.blank(), self.size().columns());
        let target = match step {
            Move::Up => blank.checked_sub(columns),
            Move::Down => (blank + columns < self.size().cells()).then_some(blank + columns),
            Move::Left => (blank % columns > 0).then(|| blank - 1),
            Move::Right => (blank % columns + 1 < columns).then_some(blank + 1),
        }?;
        let tile = u64::from(self.tile(target));
        let blanks = ((blank ^ target) as u64) << BLANK_SHIFT;
        Some(Self(self.0 ^ tile << (4 * target) ^ tile << (4 * blank) ^ blanks))
    }

    /// The move that slides `tile`, or `None` if it is not beside the blank.
    pub fn move_of(self, tile: u8) -> Option<Move> {
        let mut moves = Move::ALL.into_iter();
        moves.find(|&step| self.tile_moved_by(step) == Some(tile))
    }

    pub(crate) fn tile_moved_by(self, step: Move) -> Option<u8> {
        Some(self.play(step)?.tile(self.blank()))
    }

    #[inline]
    pub(super) fn tile(self, cell: usize) -> u8 {
        (self.0 >> (4 * cell)) as u8 & 15
    }

    /// For tiles that are known to be valid.
    #[inline]
    pub(crate) fn pack(size: Size, tiles: &[u8]) -> Self {
        let cells = tiles.iter().rev().fold(0, |c, &t| c << 4 | u64::from(t));
        Self::from_nibbles(size, cells)
    }

    /// For nibbles that are known to be valid.
    #[inline]
    pub(crate) fn from_nibbles(size: Size, cells: u64) -> Self {
        // Taking one from every nibble borrows first at the lowest zero, and sets its top bit:
        // 0x302 - 0x111 = 0x1f1.
        const ONES: u64 = u64::MAX / 15;
        let zeros = cells.wrapping_sub(ONES) & !cells & ONES << 3;
        let blank = u64::from(zeros.trailing_zeros() / 4);
        Self(cells | blank << BLANK_SHIFT | u64::from(size.0) << SIZE_SHIFT)
    }

    /// The cells, under bits that callers shift or cut away.
    #[inline]
    pub(super) fn nibbles(self) -> u64 {
        self.0
    }

    /// Says why these tiles are not a board.
    #[cold]
    pub(crate) fn explain(size: Size, tiles: impl ExactSizeIterator<Item = u32>) -> Error {
        let (cells, mut faults) = (size.cells(), Vec::new());
        if tiles.len() != cells {
            faults.push(format!("a {size} board has {cells} cells, not {}", tiles.len()));
        }
        let (mut counts, mut too_large) = (vec![0usize; cells], None);
        for tile in tiles {
            match counts.get_mut(tile as usize) {
                Some(count) => *count += 1,
                None => too_large = too_large.or(Some(tile)),
            }
        }
        if let Some(tile) = too_large {
            faults.push(format!("tile {tile} is too large for a {size} board"));
        }
        let name = |tile| match tile {
            0 => "the blank (0)".to_owned(),
            _ => format!("tile {tile}"),
        };
        let repeated = counts.iter().position(|&count| count > 1);
        faults.extend(repeated.map(|tile| format!("{} repeats", name(tile))));
        let missing = counts.iter().position(|&count| count == 0);
        faults.extend(missing.map(|tile| format!("{} is missing", name(tile))));
        Error::invalid(faults.join("; "))
    }

    /// Every board of a size, solvable or not, sorted by its text.
    pub(super) fn all(size: Size) -> impl Iterator<Item = Self> {
        let mut tiles: Vec<u8> = (0..size.cells() as u8).collect();
        let first = Self::pack(size, &tiles);
        std::iter::once(first).chain(std::iter::from_fn(move || {
            let rise = tiles.windows(2).rposition(|pair| pair[0] < pair[1])?;
            let larger = tiles.iter().rposition(|&tile| tile > tiles[rise])?;
            tiles.swap(rise, larger);
            tiles[rise + 1..].reverse();
            Some(Self::pack(size, &tiles))
        }))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, self.size().columns(), self.tiles().map(|t| b'0' + t))
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.parse()? {
            any::Board::Slide(board) => Ok(board),
            any::Board::Ring(_) => Err(Error::invalid("this is a ring board, not a sliding one")),
        }
    }
}

debug_as_text!(Board);
serde_as_text!(Board);
