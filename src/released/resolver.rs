//! [`Setup`], for boards of up to 16 cells.

use super::oracle::Oracle;
use crate::any::Table;
#[cfg(feature = "search")]
use crate::engine::search::Limits;
use crate::error::Error;
use crate::front::Setup;
use crate::model::any::{Board, Puzzle};
use crate::model::shape::Shape;
use crate::model::slide::{Goal, Size};

/// A user's choice of puzzle and goal, either of which may be left open. [`Setup`] does the same
/// for boards of every size.
///
/// ```
/// use puzzlebase::any::Resolver;
///
/// // The goal gives the flat list its shape.
/// let resolver = Resolver::new(None, Some("123/450"))?;
/// let board = resolver.parse("412503")?;
/// assert_eq!(resolver.oracle(board.puzzle())?.distance(board)?, 5);
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Resolver(Setup);

impl Resolver {
    /// `goal` is a name or a board; without one, it is `blank-last`.
    ///
    /// # Errors
    /// If the goal cannot be read, or does not have the puzzle's size.
    pub fn new(puzzle: Option<Puzzle>, goal: Option<&str>) -> Result<Self, Error> {
        let resolver = Self(Setup::new(puzzle.map(Shape::from), None)?);
        let goal = goal.map(|text| Goal::parse(text, resolver.size())).transpose()?;
        Ok(resolver.with_goal(goal.unwrap_or_default()))
    }

    /// The same choice with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self(self.0.with_goal(goal.into()))
    }

    /// Allows a search, within these limits, for boards that have no table.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn with_search(self, limits: Limits) -> Self {
        Self(self.0.with_search(limits))
    }

    /// The goal.
    pub fn goal(&self) -> Goal {
        self.0.goal().small().unwrap_or_default()
    }

    /// The size that sliding boards must have: the one chosen, or else the goal's.
    pub fn size(&self) -> Option<Size> {
        self.0.size().and_then(Shape::small)
    }

    /// The puzzle, where no board tells: the one chosen, or else the goal's, or else 3x3.
    pub fn puzzle(&self) -> Puzzle {
        self.0.shape().small().map_or(Puzzle::Ring, Puzzle::Slide)
    }

    /// Reads one board, of [`Self::size`] if there is one.
    ///
    /// # Errors
    /// As for [`Board::parse`].
    pub fn parse(&self, text: &str) -> Result<Board, Error> {
        Board::parse(text, self.size())
    }

    /// The table of [`Self::puzzle`].
    ///
    /// # Errors
    /// As for [`Table::new`].
    pub fn table(&self) -> Result<Table, Error> {
        Table::new(self.puzzle(), self.goal())
    }

    /// What answers for boards of a puzzle, with this goal.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is another puzzle's board.
    pub fn oracle(&self, puzzle: Puzzle) -> Result<Oracle, Error> {
        self.0.answers(puzzle.into()).map(Oracle)
    }
}
