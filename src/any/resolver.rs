//! From the size and the goal that a user gave to whatever answers for them.

use super::oracle::Oracle;
use super::table::Table;
use crate::error::Error;
use crate::model::any::{Board, Puzzle};
use crate::model::slide::{Goal, Size};
#[cfg(feature = "search")]
use crate::slide::{Limits, Solver};

/// A user's choice of puzzle and goal, either of which may be left open. The command and every
/// binding resolve theirs here, so they all agree.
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
pub struct Resolver {
    puzzle: Option<Puzzle>,
    goal: Goal,
    #[cfg(feature = "search")]
    search: Option<(Limits, MakeSolver)>,
}

/// Only [`Resolver::with_search`] names the solver, so other programs carry no pattern database.
#[cfg(feature = "search")]
type MakeSolver = fn(crate::slide::Board) -> Result<Solver, Error>;

impl Resolver {
    /// `goal` is a name or a board; without one, it is `blank-last`.
    ///
    /// # Errors
    /// If the goal cannot be read, or does not have the puzzle's size.
    pub fn new(puzzle: Option<Puzzle>, goal: Option<&str>) -> Result<Self, Error> {
        let resolver = Self { puzzle, ..Self::default() };
        let goal = goal.map(|text| Goal::parse(text, resolver.size())).transpose()?;
        Ok(resolver.with_goal(goal.unwrap_or_default()))
    }

    /// The same choice with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// Allows a search, within these limits, for boards that have no table.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn with_search(self, limits: Limits) -> Self {
        Self { search: Some((limits, Solver::for_goal)), ..self }
    }

    /// The goal.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The size that sliding boards must have: the one chosen, or else the goal's.
    pub fn size(&self) -> Option<Size> {
        match self.puzzle {
            Some(Puzzle::Slide(size)) => Some(size),
            _ => self.goal.size(),
        }
    }

    /// The puzzle, where no board tells: the one chosen, or else the goal's, or else 3x3.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle.unwrap_or(Puzzle::Slide(self.goal.size().unwrap_or(Size::EIGHT)))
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
        Table::new(self.puzzle(), self.goal)
    }

    /// What answers for boards of a puzzle, with this goal.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is another puzzle's board.
    pub fn oracle(&self, puzzle: Puzzle) -> Result<Oracle, Error> {
        match puzzle {
            Puzzle::Slide(size) if !size.has_table() => {
                let goal = self.goal.board(size)?;
                #[cfg(feature = "search")]
                if let Some((limits, solver_for)) = &self.search {
                    return Ok(Oracle::with_search(solver_for(goal)?.with_limits(limits.clone())));
                }
                Ok(Oracle::without_search(goal))
            }
            _ => Table::new(puzzle, self.goal).map(Oracle::from),
        }
    }
}
