//! A move of either puzzle.

use std::fmt;

use super::{ring, slide};

/// A move of either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A sliding move.
    Slide(slide::Move),
    /// A ring move.
    Ring(ring::Move),
}

impl Move {
    /// The move that undoes this one.
    #[inline]
    #[must_use]
    pub fn inverse(self) -> Self {
        match self {
            Self::Slide(step) => Self::Slide(step.inverse()),
            Self::Ring(step) => Self::Ring(step.inverse()),
        }
    }

    /// The moves of both puzzles, in the order that breaks ties.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        slide::Move::ALL.map(Self::Slide).into_iter().chain(ring::Move::ALL.map(Self::Ring))
    }

    /// The same move for the typed tables, unless it is a ring move.
    #[inline]
    pub fn sliding(self) -> Option<slide::Move> {
        match self {
            Self::Slide(step) => Some(step),
            Self::Ring(_) => None,
        }
    }
}

/// One puzzle's moves, as those of either.
pub fn general_moves(moves: Vec<impl Into<Move>>) -> Vec<Move> {
    moves.into_iter().map(Into::into).collect()
}

impl From<slide::Move> for Move {
    #[inline]
    fn from(step: slide::Move) -> Self {
        Self::Slide(step)
    }
}

impl From<ring::Move> for Move {
    #[inline]
    fn from(step: ring::Move) -> Self {
        Self::Ring(step)
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(step) => step.fmt(f),
            Self::Ring(step) => step.fmt(f),
        }
    }
}
