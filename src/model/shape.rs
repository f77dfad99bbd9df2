//! Which puzzle a position belongs to.

use std::fmt;

use super::display::debug_as_text;
use super::slide::Move;
use crate::error::Error;

/// A puzzle: sliding boards of 2 to 50 rows and columns, or the ring. It is written as `5x5` or
/// `ring`, and also parses from the usual names `8`, `15`, `24`, `35` and `48`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape(
    /// The rows in the high byte and the columns in the low, so that a lookup checks a board's
    /// shape with one comparison. The top bit marks the ring.
    pub(super) u16,
);

impl Shape {
    /// The ring puzzle.
    pub const RING: Self = Self(1 << 15 | 4 << 8 | 6);
    /// 3x3, the 8-puzzle.
    pub const EIGHT: Self = Self(3 << 8 | 3);
    /// 4x4, the 15-puzzle.
    pub const FIFTEEN: Self = Self(4 << 8 | 4);

    pub(crate) const LONGEST_SIDE: usize = 50;
    /// As many cells as a [`slide::Board`](super::slide::Board) holds, at a nibble for each.
    pub(crate) const MOST_PACKED_CELLS: usize = 16;

    /// The sliding puzzle with these rows and columns.
    ///
    /// # Errors
    /// Unless both are from 2 to 50.
    #[inline]
    pub fn sliding(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows.min(columns) >= 2 && rows.max(columns) <= Self::LONGEST_SIDE {
            return Ok(Self((rows << 8 | columns) as u16));
        }
        Err(Error::invalid(format!(
            "a {rows}x{columns} board is not supported: the sizes are 2x2 to 50x50"
        )))
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        usize::from(self.0 >> 8 & 0x7f)
    }

    /// The number of columns.
    #[inline]
    pub fn columns(self) -> usize {
        usize::from(self.0 & 0xff)
    }

    /// The number of cells, the blank's included.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether every answer is a lookup, as it is for the ring and up to nine cells.
    #[inline]
    pub fn has_table(self) -> bool {
        self == Self::RING || self.cells() <= Self::EIGHT.cells()
    }

    /// The cell that a blank at `cell` goes to, or `None` if it would leave the board. Cells are
    /// counted row by row from 0.
    #[inline]
    pub fn step(self, cell: usize, step: Move) -> Option<usize> {
        let columns = self.columns();
        let target = match step {
            Move::Up => cell.checked_sub(columns)?,
            Move::Down => cell.checked_add(columns)?,
            Move::Left if !cell.is_multiple_of(columns) => cell - 1,
            Move::Right if cell % columns + 1 < columns => cell + 1,
            Move::Left | Move::Right => return None,
        };
        (cell.max(target) < self.cells()).then_some(target)
    }

    /// The sliding shape whose rows are this one's columns.
    #[cfg(feature = "search")]
    pub(crate) fn transposed(self) -> Self {
        Self(self.0.swap_bytes())
    }

    /// Where a cell lies in the [transposed](Self::transposed) shape.
    #[cfg(feature = "search")]
    pub(crate) fn flip(self, cell: usize) -> usize {
        cell % self.columns() * self.rows() + cell / self.columns()
    }

    /// Whether its boards fit a [`slide::Board`](super::slide::Board).
    #[inline]
    pub(crate) fn is_packed(self) -> bool {
        self != Self::RING && self.cells() <= Self::MOST_PACKED_CELLS
    }

    /// Refuses a board of this shape, unless its goal has the same.
    #[inline]
    pub(crate) fn must_be(self, goal: Self) -> Result<(), Error> {
        if self == goal { Ok(()) } else { Err(self.mismatch(goal)) }
    }

    #[inline]
    pub(crate) fn mismatch(self, goal: Self) -> Error {
        let sides = |shape: Self| {
            (shape != Self::RING).then(|| (shape.rows() as u8, shape.columns() as u8))
        };
        Error::size_mismatch(sides(self), sides(goal))
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if *self == Self::RING {
            return f.pad("ring");
        }
        f.pad(&format!("{}x{}", self.rows(), self.columns()))
    }
}

debug_as_text!(Shape);
