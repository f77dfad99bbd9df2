//! A puzzle, a board and a move of either kind.

use std::fmt;

use super::slide::{Notation, Size};
use super::{ring, slide};
use crate::error::Error;

/// A puzzle, written as a size such as `3x3`, or as `ring`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// The sliding puzzle of this size.
    Slide(Size),
    /// The ring puzzle.
    Ring,
}

/// A board of either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// A sliding board.
    Slide(slide::Board),
    /// A ring board.
    Ring(ring::Board),
}

/// A move of either puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// A sliding move.
    Slide(slide::Move),
    /// A ring move.
    Ring(ring::Move),
}

impl Puzzle {
    /// The error for a board of this puzzle and a goal of another.
    #[inline]
    pub(crate) fn mismatch(self, goal: Self) -> Error {
        let sides = |puzzle| match puzzle {
            Self::Slide(size) => size.sides(),
            Self::Ring => None,
        };
        Error::size_mismatch(sides(self), sides(goal))
    }
}

impl Board {
    /// The board's puzzle.
    #[inline]
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Slide(board) => Puzzle::Slide(board.size()),
            Self::Ring(_) => Puzzle::Ring,
        }
    }

    /// The board after a move, or `None` if the move cannot be played on it.
    #[inline]
    #[must_use]
    pub fn play(self, step: Move) -> Option<Self> {
        match (self, step) {
            (Self::Slide(board), Move::Slide(step)) => board.play(step).map(Self::Slide),
            (Self::Ring(board), Move::Ring(step)) => Some(Self::Ring(board.play(step))),
            _ => None,
        }
    }

    /// Every move that can be played, in the order that breaks ties, with the board that it gives.
    pub fn neighbors(self) -> impl Iterator<Item = (Move, Self)> {
        Move::all().filter_map(move |step| Some((step, self.play(step)?)))
    }

    /// The [name](Move::name) of each move, as they are played in turn from this board. The names
    /// end before a move that has none.
    #[inline]
    pub fn name_moves(
        mut self,
        moves: &[Move],
        notation: Notation,
    ) -> impl Iterator<Item = &'static str> {
        moves.iter().map_while(
            #[inline(always)]
            move |&step| {
                let name = step.name(self, notation);
                // No other name depends on the board.
                if notation == Notation::Numbers {
                    self = self.play(step)?;
                }
                name
            },
        )
    }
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

    /// The move as it is written when played from `board`: `u`, `D` or `5` as the notation says, or
    /// `L0`. `None` if [`Notation::name`] has no name for it, or it is another puzzle's.
    #[inline(always)]
    pub fn name(self, board: Board, notation: Notation) -> Option<&'static str> {
        match (board, self) {
            (Board::Slide(board), Self::Slide(step)) => notation.name(board, step),
            (Board::Ring(_), Self::Ring(step)) => Some(step.name()),
            _ => None,
        }
    }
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

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(size) => size.fmt(f),
            Self::Ring => f.pad("ring"),
        }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Slide(board) => board.fmt(f),
            Self::Ring(board) => board.fmt(f),
        }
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
