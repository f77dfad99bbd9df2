//! Sliding moves, and the three ways to write them.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::Board;
use crate::Error;
use crate::as_text::serde_as_text;
use crate::error::quote;
use crate::text::moves::{SlideMoves, read_slide};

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

    pub(crate) fn letter(self) -> char {
        b"udlr"[self as usize].into()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.letter().fmt(f)
    }
}

impl FromStr for Move {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        match read_slide(text)? {
            SlideMoves::Directions(moves) if moves.len() == 1 => Ok(moves[0]),
            _ => Err(Error::invalid(format!("{} is not one move", quote(text)))),
        }
    }
}

/// A way to write sliding moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `blank`: where the blank goes, as in `ullddr`.
    #[default]
    Blank,
    /// `tile`: where the tile goes, with repeat counts, as in `DR2U2L`.
    Tile,
    /// `numbers`: the tile that moves, as in `4 3 2 1`.
    Numbers,
}

impl Notation {
    /// Writes `moves`, played from `board`.
    ///
    /// # Errors
    /// With [`Self::Numbers`], if a move cannot be played, since it has no tile.
    pub fn write(self, mut board: Board, moves: &[Move]) -> Result<String, Error> {
        let mut text = String::with_capacity(2 * moves.len());
        match self {
            Self::Blank => text.extend(moves.iter().map(|step| step.letter())),
            Self::Tile => {
                for run in moves.chunk_by(|a, b| a == b) {
                    text.push(run[0].inverse().letter().to_ascii_uppercase());
                    if run.len() > 1 {
                        let _ = write!(text, "{}", run.len());
                    }
                }
            }
            Self::Numbers => {
                for (number, &step) in (1..).zip(moves) {
                    let illegal = || Error::invalid(format!("move {number} cannot be played"));
                    let next = board.play(step).ok_or_else(illegal)?;
                    text.extend([(b'0' + next.tile(board.blank())).into(), ' ']);
                    board = next;
                }
                text.pop();
            }
        }
        Ok(text)
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blank => "blank",
            Self::Tile => "tile",
            Self::Numbers => "numbers",
        })
    }
}

impl FromStr for Notation {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut all = [Self::Blank, Self::Tile, Self::Numbers].into_iter();
        all.find(|notation| notation.to_string().eq_ignore_ascii_case(text.trim())).ok_or_else(
            || {
                let text = quote(text);
                Error::invalid(format!("{text} is not a notation: use blank, tile or numbers"))
            },
        )
    }
}

serde_as_text!(Move, Notation);
