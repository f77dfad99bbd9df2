//! `FromStr` and serde for the public values, each of which is its text.

use std::str::FromStr;

use super::instance::one_board;
use super::moves::{one_ring_move, one_slide_move};
use crate::error::Error;
use crate::model::metric::Metric;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::Notation;
use crate::model::target::Target;
use crate::model::{ring, slide};
use crate::wording::quote;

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
    Move: any_move;
    Position: |text| Position::parse(text, None);
    Metric: super::goal::metric;
    Shape: shape;
    Target: |text| Target::parse(text, None);
    slide::Board: slide_board;
    slide::Move: one_slide_move;
    Notation: notation;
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
    let board: Position = text.parse()?;
    board.as_slide().ok_or_else(|| slide::Board::does_not_hold(board.shape()))
}

fn ring_board(text: &str) -> Result<ring::Board, Error> {
    let board = text.parse::<Position>()?.as_ring();
    board.ok_or_else(|| Error::invalid("this is a sliding board, not a ring one"))
}

/// One ring move has a digit, and one sliding move has none.
fn any_move(text: &str) -> Result<Move, Error> {
    if text.contains(|c: char| c.is_ascii_digit()) {
        return one_ring_move(text).map(Move::Ring);
    }
    one_slide_move(text).map(Move::Slide)
}
