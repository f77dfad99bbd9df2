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

    /// The letter that it displays as.
    #[inline]
    pub fn letter(self) -> char {
        b"udlr"[self as usize].into()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

/// A set of moves, in one byte.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveSet(u8);

impl MoveSet {
    #[inline]
    pub(crate) fn of(includes: impl Fn(Move) -> bool) -> Self {
        Self(
            Move::ALL
                .into_iter()
                .fold(0, |bits, step| bits | u8::from(includes(step)) << step as u8),
        )
    }

    /// Whether it has the move.
    #[inline]
    pub fn contains(self, step: Move) -> bool {
        self.0 >> step as u8 & 1 == 1
    }

    /// Its moves, in the order that breaks ties.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Move> + Clone {
        let rests = std::iter::successors(Some(self.0), |bits| Some(bits & bits.wrapping_sub(1)));
        rests.map_while(|bits| Move::ALL.get(bits.trailing_zeros() as usize).copied())
    }
}

impl fmt::Debug for MoveSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
