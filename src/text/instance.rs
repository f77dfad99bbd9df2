//! A start with its goal, and the one rule for pairing them.

use crate::error::Error;
use crate::model::position::Position;
use crate::model::target::Target;

/// A board, with the goal that the input gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instance {
    /// The start.
    pub board: Position,
    /// The board after it, if that is labelled as a goal or the input is read in pairs.
    pub goal: Option<Target>,
}

impl Instance {
    /// A start whose goal is due, and the next board if there is one. The start's own fault comes
    /// first. Only the command needs this.
    #[doc(hidden)]
    pub fn pair(
        start: Result<Position, Error>,
        next: Option<Result<Position, Error>>,
    ) -> Result<Self, Error> {
        let board = start?;
        let goal = next.ok_or_else(|| Error::invalid("this start has no goal after it"))??;
        Ok(Self { board, goal: Some(goal.try_into()?) })
    }
}

impl From<Position> for Instance {
    #[inline]
    fn from(board: Position) -> Self {
        Self { board, goal: None }
    }
}
