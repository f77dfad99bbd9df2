//! Goals, by name or as a board.

use std::fmt;
use std::str::FromStr;

use super::{Board, Size};
use crate::as_text::serde_as_text;
use crate::error::quote;
use crate::{Error, any};

/// A goal: a name that fits every size, or one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `blank-last`: `123/456/780`.
    #[default]
    BlankLast,
    /// `blank-first`: `012/345/678`.
    BlankFirst,
    /// `spiral` or `snail`, clockwise from the top left: `123/804/765`.
    Spiral,
    /// This board.
    Board(Board),
}

impl Goal {
    /// The goal for boards of a size.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is a board of another size.
    pub fn board(self, size: Size) -> Result<Board, Error> {
        let mut tiles: Vec<u8> = (0..size.cells() as u8).collect();
        match self {
            Self::BlankLast => tiles.rotate_left(1),
            Self::BlankFirst => {}
            Self::Spiral => tiles = spiral(size),
            Self::Board(board) => return size.expect(board.size()).map(|()| board),
        }
        Ok(Board::pack(size, &tiles))
    }

    /// Reads a name or a board. `size` gives a flat list of tiles its shape.
    ///
    /// # Errors
    /// If the text is neither a name nor a sliding board.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        match name.as_str() {
            "blank-last" => Ok(Self::BlankLast),
            "blank-first" => Ok(Self::BlankFirst),
            "spiral" | "snail" => Ok(Self::Spiral),
            _ => match any::Board::parse(text, size) {
                Ok(any::Board::Slide(board)) => Ok(Self::Board(board)),
                Ok(any::Board::Ring(_)) => Err(Error::invalid(
                    "the ring puzzle has one fixed goal: one colour in the inner cells",
                )),
                Err(error) if text.contains(|c: char| c.is_ascii_digit()) => Err(error),
                Err(_) => Err(Error::invalid(format!(
                    "{} is not a goal: give a board, blank-last, blank-first or spiral",
                    quote(text)
                ))),
            },
        }
    }

    /// The size, if the goal is a board.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Board(board) => Some(board.size()),
            _ => None,
        }
    }
}

/// No supported size has more than one inner cell, so the spiral is the border and then that.
fn spiral(size: Size) -> Vec<u8> {
    let (rows, columns) = (size.rows(), size.columns());
    let top = 0..columns;
    let right = (1..rows).map(|row| row * columns + columns - 1);
    let bottom = (0..columns - 1).rev().map(|c| (rows - 1) * columns + c);
    let left = (1..rows - 1).rev().map(|row| row * columns);
    let mut tiles = vec![0; size.cells()];
    for (cell, tile) in (top.chain(right).chain(bottom).chain(left)).zip(1..size.cells() as u8) {
        tiles[cell] = tile;
    }
    tiles
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlankLast => f.pad("blank-last"),
            Self::BlankFirst => f.pad("blank-first"),
            Self::Spiral => f.pad("spiral"),
            Self::Board(board) => board.fmt(f),
        }
    }
}

impl FromStr for Goal {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text, None)
    }
}

serde_as_text!(Goal);
