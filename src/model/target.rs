//! A goal for sliding boards of any size.

use std::fmt;
use std::sync::Arc;

use super::display::debug_as_text;
use super::goal::Goal;
use super::position::Position;
use super::shape::Shape;
use super::tiles::{self, ANY};
use crate::error::Error;

/// A goal: a name that fits every size, or what each cell should hold. It parses from its text.
///
/// | text | meaning |
/// |---|---|
/// | `123/804/765` | this board |
/// | `123/???/???` | `?` is any tile, or the blank if the goal has none |
/// | `111/222/330` | repeated tiles are equal |
/// | `rate/your/mind/pal_` | letters are tiles, in either case |
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Target(Held);

#[derive(Clone, Default, PartialEq, Eq, Hash)]
enum Held {
    #[default]
    BlankLast,
    BlankFirst,
    Spiral,
    TopRow,
    Fringe,
    Cells(Arc<Goal>),
}

impl Target {
    /// `blank-last`, the default: `123/456/780`.
    pub const BLANK_LAST: Self = Self(Held::BlankLast);
    /// `blank-first`: `012/345/678`.
    pub const BLANK_FIRST: Self = Self(Held::BlankFirst);
    /// `spiral` or `snail`, clockwise from the top left: `123/804/765`.
    pub const SPIRAL: Self = Self(Held::Spiral);
    /// `top-row`: `123/???/???`.
    pub const TOP_ROW: Self = Self(Held::TopRow);
    /// `fringe`, the top row and the left column: `123/4??/7??`.
    pub const FRINGE: Self = Self(Held::Fringe);

    /// The names of whole boards, the commonest first.
    pub fn named() -> impl Iterator<Item = Self> {
        [Self::BLANK_LAST, Self::SPIRAL, Self::BLANK_FIRST].into_iter()
    }

    /// The goal's board, for sliding boards of a shape.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is a board of another shape.
    /// The ring has no one solved board, nor has a goal with a `?`.
    pub fn board(&self, shape: Shape) -> Result<Position, Error> {
        let board = self.fit(shape)?.board().cloned();
        board.ok_or_else(|| Error::invalid(format!("many boards match the goal {self}")))
    }

    /// What each cell wants, row by row, as it is written: a tile, the blank, or `?`.
    ///
    /// # Errors
    /// If the goal has another shape, or the shape is the ring.
    pub fn cells(&self, shape: Shape) -> Result<Vec<String>, Error> {
        Ok(tiles::labels(self.fit(shape)?.wanted()))
    }

    /// The shape, unless the goal is a name.
    #[inline]
    pub fn shape(&self) -> Option<Shape> {
        if let Held::Cells(goal) = &self.0 { Some(goal.shape()) } else { None }
    }

    /// Whether it has letters or equal tiles. Its boards then do too.
    pub fn has_labels(&self) -> bool {
        self.labelled().is_some()
    }

    pub(crate) fn labelled(&self) -> Option<&Goal> {
        match &self.0 {
            Held::Cells(goal) if goal.has_labels() => Some(goal),
            _ => None,
        }
    }

    pub(crate) fn of_goal(goal: Goal) -> Self {
        Self(Held::Cells(Arc::new(goal)))
    }

    pub(crate) fn fit(&self, shape: Shape) -> Result<Arc<Goal>, Error> {
        self.shape().map_or(Ok(()), |own| shape.must_be(own))?;
        let (cells, columns) = (shape.cells() as u16, shape.columns() as u16);
        let whole = |tiles: Vec<u16>| Goal::of_board(Position::pack(shape, &tiles));
        let part = |has_left_column: bool| {
            let is_named = |cell| cell < columns || has_left_column && cell % columns == 0;
            let wanted = (0..cells).map(|cell| if is_named(cell) { cell + 1 } else { ANY });
            Goal::new(shape, wanted.collect())
        };
        Ok(Arc::new(match &self.0 {
            _ if shape == Shape::RING => return Err(ring_has_one_goal()),
            Held::Cells(goal) => return Ok(Arc::clone(goal)),
            Held::BlankLast => whole((1..cells).chain([0]).collect()),
            Held::BlankFirst => whole((0..cells).collect()),
            Held::Spiral => whole(spiral(shape.rows(), shape.columns())),
            Held::TopRow => part(false)?,
            Held::Fringe => part(true)?,
        }))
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
        Ok(Self::of_goal(Goal::of_board(board)))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Held::BlankLast => f.pad("blank-last"),
            Held::BlankFirst => f.pad("blank-first"),
            Held::Spiral => f.pad("spiral"),
            Held::TopRow => f.pad("top-row"),
            Held::Fringe => f.pad("fringe"),
            Held::Cells(goal) => goal.fmt(f),
        }
    }
}

debug_as_text!(Target);
