//! A puzzle, a board and a move of either kind.

use std::fmt;
use std::str::FromStr;

use crate::as_text::serde_as_text;
use crate::error::quote;
use crate::slide::Size;
use crate::{Error, ring, slide, text};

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

impl Board {
    /// Reads exactly one board, as [`Reader`](super::Reader) does. If `size` is given, a sliding
    /// board must have it, and a flat list of tiles takes that shape.
    ///
    /// # Errors
    /// If the text holds no board, a bad one, or more than one.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        text::one_board(text, size)
    }

    /// The board's puzzle.
    #[inline]
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Slide(board) => Puzzle::Slide(board.size()),
            Self::Ring(_) => Puzzle::Ring,
        }
    }

    /// The board after a move, or `None` if the move cannot be played on it.
    #[must_use]
    pub fn play(self, step: Move) -> Option<Self> {
        match (self, step) {
            (Self::Slide(board), Move::Slide(step)) => board.play(step).map(Self::Slide),
            (Self::Ring(board), Move::Ring(step)) => Some(Self::Ring(board.play(step))),
            _ => None,
        }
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

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.trim().eq_ignore_ascii_case("ring") {
            Ok(Self::Ring)
        } else if text.contains(['x', 'X', '×']) {
            text.parse().map(Self::Slide)
        } else {
            let text = quote(text);
            let cause = format!("{text} is not a puzzle: give ring, or a size such as 3x3");
            Err(Error::invalid(cause))
        }
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

/// One ring move has a digit, and one sliding move has none.
impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match text.contains(|c: char| c.is_ascii_digit()) {
            true => text.parse().map(Self::Ring),
            false => text.parse().map(Self::Slide),
        }
    }
}

serde_as_text!(Puzzle, Board, Move);
