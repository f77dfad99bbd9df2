//! `FromStr` and serde for the public values, each of which is its text.

use std::str::FromStr;

use super::moves::{one_ring_move, one_slide_move, tile_number};
use super::one_board::one_board;
use crate::error::Error;
use crate::model::any::{self, Puzzle};
use crate::model::slide::{Goal, Notation, Size};
use crate::model::{ring, slide};
use crate::wording::quote;

impl any::Board {
    /// Reads exactly one board, as [`Reader`](crate::any::Reader) does. If `size` is given, a
    /// sliding board must have it, and a flat list of tiles takes that shape.
    ///
    /// # Errors
    /// If the text holds no board, a bad one, or more than one.
    #[inline]
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        one_board(text, size)
    }

    /// The board after one move: where the blank goes, the number of a tile, or a ring move.
    /// `None` if the move cannot be played on it.
    ///
    /// # Errors
    /// If the text is not one move.
    pub fn play_text(self, text: &str) -> Result<Option<Self>, Error> {
        let step = match (self, tile_number(text)) {
            (Self::Slide(board), Some(tile)) => board.move_of(tile).map(any::Move::Slide),
            _ => Some(text.parse()?),
        };
        Ok(step.and_then(|step| self.play(step)))
    }
}

impl Goal {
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
}

macro_rules! read_from_text {
    ($($name:ty: $read:expr;)*) => {$(
        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self, Error> {
                $read(text)
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let text = <String as serde::Deserialize>::deserialize(deserializer)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )*};
}

read_from_text! {
    any::Board: |text| any::Board::parse(text, None);
    any::Move: any_move;
    Puzzle: puzzle;
    slide::Board: slide_board;
    slide::Move: one_slide_move;
    Goal: |text| Goal::parse(text, None);
    Notation: notation;
    Size: size;
    ring::Board: ring_board;
    ring::Move: one_ring_move;
}

const TIMES: [char; 3] = ['x', 'X', '×'];

fn size(text: &str) -> Result<Size, Error> {
    let numbers = text.split_once(TIMES).and_then(|(rows, columns)| {
        Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
    });
    let (rows, columns) = numbers.ok_or_else(|| {
        Error::invalid(format!("{} is not a size: write rows x columns, as in 2x3", quote(text)))
    })?;
    Size::new(rows, columns)
}

fn puzzle(text: &str) -> Result<Puzzle, Error> {
    if text.trim().eq_ignore_ascii_case("ring") {
        Ok(Puzzle::Ring)
    } else if text.contains(TIMES) {
        size(text).map(Puzzle::Slide)
    } else {
        let text = quote(text);
        Err(Error::invalid(format!("{text} is not a puzzle: give ring, or a size such as 3x3")))
    }
}

fn notation(text: &str) -> Result<Notation, Error> {
    let mut all = [Notation::Blank, Notation::Tile, Notation::Numbers].into_iter();
    all.find(|notation| notation.to_string().eq_ignore_ascii_case(text.trim())).ok_or_else(|| {
        Error::invalid(format!("{} is not a notation: use blank, tile or numbers", quote(text)))
    })
}

fn slide_board(text: &str) -> Result<slide::Board, Error> {
    match text.parse()? {
        any::Board::Slide(board) => Ok(board),
        any::Board::Ring(_) => Err(Error::invalid("this is a ring board, not a sliding one")),
    }
}

fn ring_board(text: &str) -> Result<ring::Board, Error> {
    match text.parse()? {
        any::Board::Ring(board) => Ok(board),
        any::Board::Slide(_) => Err(Error::invalid("this is a sliding board, not a ring one")),
    }
}

/// One ring move has a digit, and one sliding move has none.
fn any_move(text: &str) -> Result<any::Move, Error> {
    match text.contains(|c: char| c.is_ascii_digit()) {
        true => one_ring_move(text).map(any::Move::Ring),
        false => one_slide_move(text).map(any::Move::Slide),
    }
}
