//! `FromStr` and serde for the public values, each of which is its text.

use std::str::FromStr;

use super::moves::{one_ring_move, one_slide_move, tile_number};
use super::one_board::one_board;
use crate::error::Error;
use crate::model::any::{self, Puzzle};
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::{Goal, Notation, Size};
use crate::model::target::Target;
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
        one_board(text, size.map(Shape::from))?.try_into()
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

impl Position {
    /// Reads exactly one board. If `size` is given, a sliding board must have it, and a flat list
    /// of tiles takes that shape.
    ///
    /// # Errors
    /// If the text holds no board, a bad one, or more than one.
    #[inline(always)]
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, Error> {
        one_board(text, size)
    }
}

impl Target {
    /// Reads a name or a board. `size` gives a flat list of tiles its shape.
    ///
    /// # Errors
    /// If the text is neither a name nor a sliding board of that size.
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        let name = if name == "snail" { "spiral" } else { &name };
        if let Some(goal) = Self::named().find(|goal| goal.to_string() == name) {
            return Ok(goal);
        }
        let error = match Position::parse(text, size) {
            Ok(board) => return board.try_into(),
            Err(error) => error,
        };
        Err(match size.and_then(|size| Some((size, Position::parse(text, None).ok()?.shape()))) {
            Some((size, own)) if size != own => {
                Error::invalid(format!("the goal's size is {own}, but the size in use is {size}"))
            }
            _ if text.contains(|c: char| c.is_ascii_digit()) => error,
            _ => Error::invalid(format!(
                "{} is not a goal: give a board, blank-last, blank-first or spiral",
                quote(text)
            )),
        })
    }
}

impl Goal {
    /// Reads a name or a board. `size` gives a flat list of tiles its shape.
    ///
    /// # Errors
    /// If the text is neither a name nor a sliding board of up to 16 cells.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        let goal = Target::parse(text, size.map(Shape::from))?;
        let sides = goal.shape().map_or((0, 0), |shape| (shape.rows(), shape.columns()));
        goal.small().ok_or_else(|| Size::refusal(sides.0, sides.1))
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
    Position: |text| Position::parse(text, None);
    Shape: shape;
    Target: |text| Target::parse(text, None);
    Puzzle: |text| shape(text)?.try_into();
    slide::Board: slide_board;
    slide::Move: one_slide_move;
    Goal: |text| Goal::parse(text, None);
    Notation: notation;
    Size: size;
    ring::Board: ring_board;
    ring::Move: one_ring_move;
}

const TIMES: [char; 3] = ['x', 'X', '×'];

fn sides(text: &str) -> Result<(usize, usize), Error> {
    let sides = text.split_once(TIMES).and_then(|(rows, columns)| {
        Some((rows.trim().parse().ok()?, columns.trim().parse().ok()?))
    });
    sides.ok_or_else(|| {
        Error::invalid(format!("{} is not a size: write rows x columns, as in 2x3", quote(text)))
    })
}

fn size(text: &str) -> Result<Size, Error> {
    sides(text).and_then(|(rows, columns)| Size::new(rows, columns))
}

fn shape(text: &str) -> Result<Shape, Error> {
    // The 15-puzzle is named for its tiles.
    let named_side = (3..=7).find(|side| text.trim().parse() == Ok(side * side - 1));
    if text.trim().eq_ignore_ascii_case("ring") {
        Ok(Shape::RING)
    } else if let Some(side) = named_side {
        Shape::sliding(side, side)
    } else if text.contains(TIMES) {
        sides(text).and_then(|(rows, columns)| Shape::sliding(rows, columns))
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
