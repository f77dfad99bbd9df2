//! A valid arrangement of tiles.

use std::fmt;
use std::num::NonZeroU32;

use super::Move;
use crate::error::Error;
use crate::model::display::{debug_as_text, write_rows};
use crate::model::shape::Shape;
use crate::model::tiles;

/// A sliding board of up to 16 cells: valid, but perhaps unsolvable. It displays as `867/254/301`,
/// with 0 for the blank, or past nine cells as `1 2 3 4/5 6 7 8/9 10 11 0`. It parses from any
/// spelling that a [`Position`](crate::Position) does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    /// A nibble for each cell, the first lowest.
    cells: u64,
    /// The shape's two bytes, above the blank's cell. Two integers stay in registers, where three fields
    /// go through memory; and as this is never zero, an enum around a board is no larger.
    shape_and_blank: NonZeroU32,
}

/// The nibbles after the tile at `target` slides into the blank's cell.
#[inline(always)]
fn slid(cells: u64, blank: usize, target: usize) -> u64 {
    let tile = cells >> (4 * target) & 15;
    cells ^ tile << (4 * target) ^ tile << (4 * blank)
}

impl Board {
    /// The board with these tiles, row by row, and 0 for the blank.
    ///
    /// ```
    /// use puzzlebase::{Shape, slide::Board};
    ///
    /// let board = Board::new(Shape::EIGHT, &[8, 6, 7, 2, 5, 4, 3, 0, 1])?;
    /// assert_eq!(board.to_string(), "867/254/301");
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the count is wrong, a tile is out of range, repeated or missing, or the shape is the ring
    /// or has more than 16 cells.
    #[inline]
    pub fn new(shape: Shape, tiles: &[u8]) -> Result<Self, Error> {
        if !shape.is_packed() {
            return Err(Self::does_not_hold(shape));
        }
        let seen = tiles.iter().fold(0u32, |s, &tile| s | 1 << tile.min(31));
        if tiles.len() == shape.cells() && seen == (1 << shape.cells()) - 1 {
            Ok(Self::pack(shape, tiles))
        } else {
            Err(tiles::explain(shape, shape.cells(), tiles.iter().map(|&tile| tile.into())))
        }
    }

    #[cold]
    pub(crate) fn does_not_hold(shape: Shape) -> Error {
        Error::invalid(format!("this is a {shape} board, not a sliding one of up to 16 cells"))
    }

    /// The rows and columns.
    #[inline]
    pub fn shape(self) -> Shape {
        Shape((self.shape_and_blank.get() >> 8) as u16)
    }

    /// The tiles, row by row, with 0 for the blank.
    #[inline]
    pub fn tiles(self) -> impl ExactSizeIterator<Item = u8> + Clone {
        (0..self.shape().cells()).map(move |cell| self.tile(cell))
    }

    /// The blank's cell, counted row by row from 0.
    #[inline]
    pub fn blank(self) -> usize {
        self.shape_and_blank.get() as usize & 15
    }

    /// The board after a move, or `None` if the blank would leave the board.
    #[inline]
    #[must_use]
    pub fn play(self, step: Move) -> Option<Self> {
        let (shape, blank) = (self.shape(), self.blank());
        let target = usize::from(TARGETS[shape.columns() % 16][blank][step as usize]);
        if target >= shape.cells() {
            return None;
        }
        Some(Self::with_blank(shape, slid(self.cells, blank, target), target as u32))
    }

    /// Plays moves until one cannot be played, and returns how many were. It unpacks the shape once,
    /// where [`Self::play`] would for each move.
    #[inline]
    pub(crate) fn advance(&mut self, moves: impl Iterator<Item = Move>) -> usize {
        let (shape, mut blank, mut cells) = (self.shape(), self.blank(), self.cells);
        let (targets, end) = (&TARGETS[shape.columns() % 16], shape.cells());
        let mut played = 0;
        for step in moves {
            let target = usize::from(targets[blank % 16][step as usize]);
            if target >= end {
                break;
            }
            cells = slid(cells, blank, target);
            (blank, played) = (target, played + 1);
        }
        *self = Self::with_blank(shape, cells, blank as u32);
        played
    }

    /// The move that slides `tile`, or `None` if it is not beside the blank.
    pub fn move_of(self, tile: u8) -> Option<Move> {
        let mut moves = Move::ALL.into_iter();
        moves.find(|&step| self.tile_moved_by(step) == Some(tile))
    }

    /// Whether any moves lead from this board to `goal`.
    pub(crate) fn can_reach(self, goal: Self) -> bool {
        self.shape() == goal.shape() && self.parity() == goal.parity()
    }

    /// What no move changes: each swaps two cells, and takes the blank one step.
    fn parity(self) -> u32 {
        let (mut seen, mut inversions) = (0u32, 0);
        for tile in self.tiles() {
            inversions += (seen >> tile).count_ones();
            seen |= 1 << tile;
        }
        let columns = self.shape().columns();
        (inversions + (self.blank() / columns + self.blank() % columns) as u32) % 2
    }

    #[inline]
    pub(crate) fn tile_moved_by(self, step: Move) -> Option<u8> {
        Some(self.play(step)?.tile(self.blank()))
    }

    #[inline]
    pub(crate) fn tile(self, cell: usize) -> u8 {
        (self.cells >> (4 * cell)) as u8 & 15
    }

    /// For tiles that are known to be valid.
    #[inline]
    pub(crate) fn pack(shape: Shape, tiles: &[u8]) -> Self {
        let cells = tiles.iter().rev().fold(0, |c, &t| c << 4 | u64::from(t));
        Self::from_nibbles(shape, cells)
    }

    /// For nibbles that are known to be valid.
    #[inline]
    pub(crate) fn from_nibbles(shape: Shape, cells: u64) -> Self {
        // Taking one from every nibble borrows first at the lowest zero, and sets its top bit:
        // 0x302 - 0x111 = 0x1f1.
        const ONES: u64 = u64::MAX / 15;
        let zeros = cells.wrapping_sub(ONES) & !cells & ONES << 3;
        Self::with_blank(shape, cells, zeros.trailing_zeros() / 4)
    }

    #[inline]
    fn with_blank(shape: Shape, cells: u64, blank: u32) -> Self {
        const NEVER_ZERO: NonZeroU32 = NonZeroU32::new(1 << 24).unwrap();
        Self { cells, shape_and_blank: NEVER_ZERO | (u32::from(shape.0) << 8 | blank) }
    }

    /// A nibble for each cell, the first lowest, and zeros after the last.
    #[inline]
    pub(crate) fn nibbles(self) -> u64 {
        self.cells
    }

    /// Every board of a shape, solvable or not, sorted by its text.
    pub(crate) fn all(shape: Shape) -> impl Iterator<Item = Self> {
        let mut tiles: Vec<u8> = (0..shape.cells() as u8).collect();
        let first = Self::pack(shape, &tiles);
        std::iter::once(first).chain(std::iter::from_fn(move || {
            tiles::next_order(&mut tiles).then(|| Self::pack(shape, &tiles))
        }))
    }
}

/// Where the blank goes, by the board's columns, the blank's cell and the move. A move that leaves
/// the board leads past its last cell.
static TARGETS: [[[u8; 4]; 16]; 16] = {
    const OFF: u8 = u8::MAX;
    let mut targets = [[[OFF; 4]; 16]; 16];
    let mut index = 16;
    while index < 256 {
        let (columns, cell) = ((index / 16) as u8, (index % 16) as u8);
        targets[columns as usize][cell as usize] = [
            cell.wrapping_sub(columns),
            cell + columns,
            if cell % columns > 0 { cell - 1 } else { OFF },
            if cell % columns + 1 < columns { cell + 1 } else { OFF },
        ];
        index += 1;
    }
    targets
};

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let columns = self.shape().columns();
        if self.shape().has_table() {
            return write_rows(f, columns, self.tiles().map(|tile| b'0' + tile));
        }
        f.pad(&tiles::spaced(self.tiles().map(u16::from), columns))
    }
}

debug_as_text!(Board);
