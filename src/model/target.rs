//! A goal for sliding boards of any size.

use std::fmt;

use super::display::debug_as_text;
use super::position::Position;
use super::shape::Shape;
use crate::error::Error;

/// A goal: one board, or a name that fits every size. It parses from a board or a name.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Target(Held);

#[derive(Clone, Default, PartialEq, Eq, Hash)]
enum Held {
    #[default]
    BlankLast,
    BlankFirst,
    Spiral,
    Board(Position),
}

impl Target {
    /// `blank-last`, the default: `123/456/780`.
    pub const BLANK_LAST: Self = Self(Held::BlankLast);
    /// `blank-first`: `012/345/678`.
    pub const BLANK_FIRST: Self = Self(Held::BlankFirst);
    /// `spiral` or `snail`, clockwise from the top left: `123/804/765`.
    pub const SPIRAL: Self = Self(Held::Spiral);

    /// The names of whole boards, the commonest first.
    pub fn named() -> impl Iterator<Item = Self> {
        [Self::BLANK_LAST, Self::SPIRAL, Self::BLANK_FIRST].into_iter()
    }

    /// The goal's board, for sliding boards of a shape.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is a board of another shape.
    /// The ring has no one solved board.
    pub fn board(&self, shape: Shape) -> Result<Position, Error> {
        self.shape().map_or(Ok(()), |own| shape.must_be(own))?;
        let cells = shape.cells() as u16;
        let tiles = match &self.0 {
            _ if shape == Shape::RING => return Err(ring_has_one_goal()),
            Held::Board(board) => return Ok(board.clone()),
            Held::BlankLast => (1..cells).chain([0]).collect(),
            Held::BlankFirst => (0..cells).collect(),
            Held::Spiral => spiral(shape.rows(), shape.columns()),
        };
        Ok(Position::pack(shape, &tiles))
    }

    /// The shape, unless the goal is a name.
    #[inline]
    pub fn shape(&self) -> Option<Shape> {
        match &self.0 {
            Held::Board(board) => Some(board.shape()),
            _ => None,
        }
    }
}

/// Numbers the cells along the border, and then along the border of what is left, and so on. The
/// last cell is the blank.
fn spiral(mut rows: usize, mut columns: usize) -> Vec<u16> {
    let mut tiles = vec![0; rows * columns];
    let mut numbers = (1..tiles.len() as u16).chain([0]);
    let mut cell: isize = -1;
    let down = columns as isize;
    for step in [1, down, -1, -down].into_iter().cycle() {
        if columns == 0 {
            break;
        }
        for tile in numbers.by_ref().take(columns) {
            cell += step;
            tiles[cell as usize] = tile;
        }
        // What is left, turned so that its next side is on top.
        (rows, columns) = (columns, rows - 1);
    }
    tiles
}

fn ring_has_one_goal() -> Error {
    Error::invalid("the ring puzzle has one fixed goal: one colour in the inner cells")
}

/// It fails for a ring board, since that puzzle's goal is fixed.
impl TryFrom<Position> for Target {
    type Error = Error;

    #[inline]
    fn try_from(board: Position) -> Result<Self, Error> {
        if board.shape() == Shape::RING {
            return Err(ring_has_one_goal());
        }
        Ok(Self(Held::Board(board)))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Held::BlankLast => f.pad("blank-last"),
            Held::BlankFirst => f.pad("blank-first"),
            Held::Spiral => f.pad("spiral"),
            Held::Board(board) => board.fmt(f),
        }
    }
}

debug_as_text!(Target);
