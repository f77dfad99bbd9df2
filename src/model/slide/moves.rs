//! Sliding moves.

use std::fmt;

/// Where the **blank** goes; the tile goes the other way. It displays as `u`, `d`, `l` or `r`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Move {
    /// The blank goes up.
    Up,
    /// The blank goes down.
    Down,
    /// The blank goes left.
    Left,
    /// The blank goes right.
    Right,
}

impl Move {
    /// Every move, in the order that breaks ties.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The move that undoes this one.
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    #[inline]
    pub(crate) fn letter(self) -> char {
        b"udlr"[self as usize].into()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}
