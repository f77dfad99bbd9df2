//! The sizes that have a table.

use std::fmt;
use std::str::FromStr;

use crate::Error;
use crate::any::Puzzle;
use crate::as_text::{debug_as_text, serde_as_text};
use crate::error::quote;

/// A supported size, written as rows by columns: `2x2`, `2x3`, `3x2`, `2x4`, `4x2` or `3x3`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Size(
    /// The rows in the high nibble, and the columns in the low.
    pub(super) u8,
);

impl Size {
    /// 3x3, the 8-puzzle.
    pub const EIGHT: Self = Self(0x33);

    /// The size with these rows and columns.
    ///
    /// # Errors
    /// If no table covers it.
    pub fn new(rows: usize, columns: usize) -> Result<Self, Error> {
        match (rows, columns) {
            (2, 2..=4) | (3, 2..=3) | (4, 2) => Ok(Self((rows << 4 | columns) as u8)),
            _ => Err(Error::invalid(format!(
                "a {rows}x{columns} board is not supported: \
                 the sizes are 3x3, 2x2, 2x3, 3x2, 2x4 and 4x2"
            ))),
        }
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

    /// Checks that a board of this size fits a goal.
    #[inline]
    pub(crate) fn expect(self, goal: Self) -> Result<(), Error> {
        if self == goal {
            return Ok(());
        }
        Err(Error::size_mismatch(Puzzle::Slide(self), Puzzle::Slide(goal)))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{}x{}", self.rows(), self.columns()))
    }
}

impl FromStr for Size {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let numbers = text.split_once(['x', 'X', '×']).and_then(|(rows, columns)| {
            Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
        });
        let (rows, columns) = numbers.ok_or_else(|| {
            let text = quote(text);
            Error::invalid(format!("{text} is not a size: write rows x columns, as in 2x3"))
        })?;
        Self::new(rows, columns)
    }
}

debug_as_text!(Size);
serde_as_text!(Size);
