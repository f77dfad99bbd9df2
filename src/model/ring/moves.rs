//! Rotations of a row or a column.

use std::fmt;

use crate::model::display::debug_as_text;
use crate::rules::ring::{TURNS, Turn};

/// Where the cells of a line go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// A row's cells go left, and the first wraps to the end.
    Left,
    /// A row's cells go right.
    Right,
    /// A column's cells go up, and the top one wraps to the bottom.
    Up,
    /// A column's cells go down.
    Down,
}

/// One of the 20 moves. It displays as the direction and then the row or column from 0: `L0`, `D5`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Move(u8);

const ROW_MOVES: u8 = 8;

impl Move {
    /// Every move, in the order that breaks ties: `L0 R0 L1` ... `R3 U0 D0` ... `D5`.
    pub const ALL: [Self; 20] = {
        let (mut all, mut index) = ([Self(0); 20], 0);
        while index < 20 {
            all[index] = Self(index as u8);
            index += 1;
        }
        all
    };

    /// The move of one row or column, or `None` if the board has no such line.
    pub fn new(direction: Direction, line: usize) -> Option<Self> {
        let (first, lines) = match direction {
            Direction::Left | Direction::Right => (0, 4),
            Direction::Up | Direction::Down => (ROW_MOVES, 6),
        };
        (line < lines).then(|| Self(first + 2 * line as u8 + direction as u8 % 2))
    }

    /// Where the cells go.
    pub fn direction(self) -> Direction {
        match (self.0 < ROW_MOVES, self.0 % 2) {
            (true, 0) => Direction::Left,
            (true, _) => Direction::Right,
            (false, 0) => Direction::Up,
            (false, _) => Direction::Down,
        }
    }

    /// The row or column, from 0.
    pub fn line(self) -> usize {
        usize::from(self.0.checked_sub(ROW_MOVES).unwrap_or(self.0) / 2)
    }

    /// The move that undoes this one.
    #[must_use]
    pub fn inverse(self) -> Self {
        Self(self.0 ^ 1)
    }

    /// The move as it displays: `L0`.
    #[inline]
    pub fn name(self) -> &'static str {
        &"L0R0L1R1L2R2L3R3U0D0U1D1U2D2U3D3U4D4U5D5"[2 * usize::from(self.0)..][..2]
    }

    #[inline(always)]
    pub(crate) fn turn(self) -> Turn {
        TURNS[usize::from(self.0)]
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

debug_as_text!(Move);
