//! A goal for boards of any size.

use std::fmt;

use super::display::debug_as_text;
use super::position::Position;
use super::shape::Shape;
use super::slide::Goal;
use crate::error::Error;

/// A goal of any size: one board, or a name that fits every size. It parses from a board,
/// `blank-last` (the default), `blank-first` or `spiral`, and converts from a [`Goal`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Target(Held);

#[derive(Clone, PartialEq, Eq, Hash)]
enum Held {
    Small(Goal),
    Large(Position),
}

impl Target {
    /// The goals that have a name, the commonest first.
    pub fn named() -> impl Iterator<Item = Self> {
        Goal::NAMED.into_iter().map(Self::from)
    }

    /// The goal's board, for sliding boards of a shape.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is a board of another shape.
    /// The ring has no one solved board.
    pub fn board(&self, shape: Shape) -> Result<Position, Error> {
        self.shape().map_or(Ok(()), |own| shape.expect(own))?;
        match self.0 {
            _ if shape == Shape::RING => Err(ring_has_one_goal()),
            Held::Small(Goal::Board(board)) => Ok(board.into()),
            Held::Small(name) => {
                Ok(Position::pack(shape, &name.tiles(shape.rows(), shape.columns())))
            }
            Held::Large(ref board) => Ok(board.clone()),
        }
    }

    /// The shape, if the goal is a board.
    #[inline]
    pub fn shape(&self) -> Option<Shape> {
        match &self.0 {
            Held::Small(goal) => goal.size().map(Shape::from),
            Held::Large(board) => Some(board.shape()),
        }
    }

    /// The same goal for the typed tables, unless it is a board of more than 16 cells.
    #[inline]
    pub fn small(&self) -> Option<Goal> {
        match self.0 {
            Held::Small(goal) => Some(goal),
            Held::Large(_) => None,
        }
    }
}

fn ring_has_one_goal() -> Error {
    Error::invalid("the ring puzzle has one fixed goal: one colour in the inner cells")
}

impl Default for Target {
    fn default() -> Self {
        Goal::default().into()
    }
}

impl From<Goal> for Target {
    #[inline]
    fn from(goal: Goal) -> Self {
        Self(Held::Small(goal))
    }
}

/// It fails for a ring board, since that puzzle's goal is fixed.
impl TryFrom<Position> for Target {
    type Error = Error;

    #[inline]
    fn try_from(board: Position) -> Result<Self, Error> {
        match board.small_sliding() {
            Some(board) => Ok(Goal::Board(board).into()),
            None if board.shape() == Shape::RING => Err(ring_has_one_goal()),
            None => Ok(Self(Held::Large(board))),
        }
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Held::Small(goal) => goal.fmt(f),
            Held::Large(board) => board.fmt(f),
        }
    }
}

debug_as_text!(Target);
