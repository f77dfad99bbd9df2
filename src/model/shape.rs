//! Which puzzle a position belongs to.

use std::fmt;

use super::any::Puzzle;
use super::display::debug_as_text;
use super::slide::{Move, Size};
use crate::error::Error;

/// A puzzle: sliding boards of 2 to 50 rows and columns, or the ring. It is written as `5x5` or
/// `ring`, and also parses from the usual names `8`, `15`, `24`, `35` and `48`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Shape {
    rows: u8,
    columns: u8,
    is_ring: bool,
}

impl Shape {
    /// The ring puzzle.
    pub const RING: Self = Self { rows: 4, columns: 6, is_ring: true };

    pub(crate) const LONGEST_SIDE: usize = 50;

    /// The sliding puzzle with these rows and columns.
    ///
    /// # Errors
    /// Unless both are from 2 to 50.
    #[inline]
    pub fn sliding(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows.min(columns) >= 2 && rows.max(columns) <= Self::LONGEST_SIDE {
            return Ok(Self { rows: rows as u8, columns: columns as u8, is_ring: false });
        }
        Err(Error::invalid(format!(
            "a {rows}x{columns} board is not supported: the sizes are 2x2 to 50x50"
        )))
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        self.rows.into()
    }

    /// The number of columns.
    #[inline]
    pub fn columns(self) -> usize {
        self.columns.into()
    }

    /// The number of cells, the blank's included.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether every answer is a lookup, as it is for the ring and up to nine cells.
    #[inline]
    pub fn has_table(self) -> bool {
        self.is_ring || self.cells() <= Size::EIGHT.cells()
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

    /// The size of a sliding board that fits a [`slide::Board`](super::slide::Board).
    #[inline]
    pub(crate) fn small(self) -> Option<Size> {
        let fits = !self.is_ring && self.cells() <= Size::MOST_CELLS;
        fits.then(|| Size::new(self.rows(), self.columns()).ok()).flatten()
    }

    /// Checks that a board of this shape fits a goal.
    #[inline]
    pub(crate) fn expect(self, goal: Self) -> Result<(), Error> {
        if self == goal { Ok(()) } else { Err(self.mismatch(goal)) }
    }

    #[inline]
    pub(crate) fn mismatch(self, goal: Self) -> Error {
        let sides = |shape: Self| (!shape.is_ring).then_some((shape.rows, shape.columns));
        Error::size_mismatch(sides(self), sides(goal))
    }
}

impl From<Size> for Shape {
    #[inline]
    fn from(size: Size) -> Self {
        Self { rows: size.rows() as u8, columns: size.columns() as u8, is_ring: false }
    }
}

impl From<Puzzle> for Shape {
    #[inline]
    fn from(puzzle: Puzzle) -> Self {
        match puzzle {
            Puzzle::Slide(size) => size.into(),
            Puzzle::Ring => Self::RING,
        }
    }
}

/// It fails past 16 cells.
impl TryFrom<Shape> for Puzzle {
    type Error = Error;

    fn try_from(shape: Shape) -> Result<Self, Error> {
        match shape.is_ring {
            true => Ok(Self::Ring),
            false => Size::new(shape.rows(), shape.columns()).map(Self::Slide),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.is_ring {
            true => f.pad("ring"),
            false => f.pad(&format!("{}x{}", self.rows, self.columns)),
        }
    }
}

debug_as_text!(Shape);
