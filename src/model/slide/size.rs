//! The sizes of sliding boards.

use std::fmt;

use crate::error::{Error, Sides};
use crate::model::display::debug_as_text;

/// A size, written as rows by columns: at least two of each, and at most 16 cells.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size(
    /// The rows in the high nibble, and the columns in the low.
    pub(super) u8,
);

impl Size {
    /// 3x3, the 8-puzzle.
    pub const EIGHT: Self = Self(0x33);
    /// 4x4, the 15-puzzle.
    pub const FIFTEEN: Self = Self(0x44);

    pub(crate) const MOST_CELLS: usize = 16;

    /// The size with these rows and columns.
    ///
    /// # Errors
    /// If it has one row, one column, or more than 16 cells.
    #[inline]
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        if rows.min(columns) >= 2 && rows.saturating_mul(columns) <= Self::MOST_CELLS {
            return Ok(Self((rows << 4 | columns) as u8));
        }
        Err(Self::refusal(rows, columns))
    }

    #[cold]
    pub(crate) fn refusal(rows: usize, columns: usize) -> Error {
        Error::invalid(format!(
            "a {rows}x{columns} board is not supported: \
             a board has two or more rows and columns, and at most 16 cells"
        ))
    }

    /// The number of rows.
    #[inline]
    pub fn rows(self) -> usize {
        (self.0 >> 4).into()
    }

    /// The number of columns.
    #[inline]
    pub fn columns(self) -> usize {
        (self.0 & 15).into()
    }

    /// The number of cells, the blank's included.
    #[inline]
    pub fn cells(self) -> usize {
        self.rows() * self.columns()
    }

    /// Whether every answer is a lookup, as it is up to nine cells. Larger boards take a search.
    #[inline]
    pub fn has_table(self) -> bool {
        self.cells() <= Self::EIGHT.cells()
    }

    #[inline]
    pub(crate) fn sides(self) -> Sides {
        Some((self.rows() as u8, self.columns() as u8))
    }

    /// Checks that a board of this size fits a goal.
    #[inline]
    pub(crate) fn expect(self, goal: Self) -> Result<(), Error> {
        if self == goal {
            return Ok(());
        }
        Err(Error::size_mismatch(self.sides(), goal.sides()))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows(), self.columns()))
    }
}

debug_as_text!(Size);
