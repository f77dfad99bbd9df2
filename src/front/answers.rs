//! Every verb, for any puzzle and size.

#[cfg(feature = "search")]
use std::sync::Arc;

use super::means::{Lazy, Means, Parity};
use super::solution::{Bounds, Solution};
use crate::any::Table;
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::error::{Error, unless_unsolvable};
use crate::model::any::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::Notation;

/// The answers for one shape and goal, from a [`Setup`](super::Setup). It is cheap to clone.
///
/// The ring and boards of up to nine cells are always looked up. A larger board is searched, or
/// solved quickly, only if the setup allows it. An unsolvable board takes neither, and its answer
/// is `None`.
///
/// ```
/// let setup = puzzlebase::Setup::new(None, Some("spiral"))?;
/// let board = setup.parse("283/104/765")?;
/// assert_eq!(setup.answers(board.shape())?.distance(&board)?, Some(4));
/// # Ok::<(), puzzlebase::Error>(())
/// ```
///
/// # Errors
/// A verb fails with [`SizeMismatch`](crate::ErrorKind::SizeMismatch) for a board of another shape,
/// with [`NeedsSearch`](crate::ErrorKind::NeedsSearch) if the setup allows nothing that could
/// answer it, and with [`Stopped`](crate::ErrorKind::Stopped) at a search's limit.
#[derive(Clone, Debug)]
pub struct Answers {
    pub(super) shape: Shape,
    pub(super) goal: Option<Position>,
    pub(super) means: Chosen,
}

/// A table is called directly, so that a lookup is inlined and unused tables are not linked.
#[derive(Clone, Debug)]
pub enum Chosen {
    Table(Table),
    Parity,
    #[cfg(feature = "search")]
    Allowed(Arc<dyn Means>),
}

/// Calls a verb of whichever means was chosen.
macro_rules! by_means {
    ($answers:ident, $verb:ident($($argument:expr),*)) => {
        match &$answers.means {
            Chosen::Table(table) => Means::$verb(table, $($argument),*),
            Chosen::Parity => Parity.$verb($($argument),*),
            #[cfg(feature = "search")]
            Chosen::Allowed(means) => means.$verb($($argument),*),
        }
    };
}

/// The same for a verb about a board, with `None` if the board is unsolvable.
macro_rules! if_solvable {
    ($answers:ident, $board:expr, $verb:ident($argument:expr)) => {
        match $answers.table().is_some() || $answers.is_solvable($board)? {
            true => unless_unsolvable(by_means!($answers, $verb($argument))),
            false => Ok(None),
        }
    };
}

impl Answers {
    /// The puzzle.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The solved board, if there is only one. The ring has many.
    #[inline]
    pub fn goal_board(&self) -> Option<&Position> {
        self.goal.as_ref()
    }

    /// The table, if the answers are lookups. It has the verbs for whole tables and for batches.
    #[inline(always)]
    pub fn table(&self) -> Option<&Table> {
        match &self.means {
            Chosen::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Whether the board can reach the goal. It takes no search, and is linear in the cells.
    pub fn is_solvable(&self, board: &Position) -> Result<bool, Error> {
        board.shape().expect(self.shape)?;
        Ok(self.goal.as_ref().is_none_or(|goal| board.can_reach(goal)))
    }

    /// The fewest moves that solve the board. It takes a table or a search; a lookup allocates
    /// nothing.
    #[inline(always)]
    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        if_solvable!(self, board, distance(board))
    }

    /// Proven bounds on the distance. They meet, unless the answer is a quick one.
    #[inline(always)]
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        if_solvable!(self, board, bounds(board))
    }

    /// The shortest solution that is first in the order of the moves, or else a quick one.
    #[inline]
    pub fn solve(&self, board: &Position) -> Result<Option<Solution>, Error> {
        if_solvable!(self, board, solve(board))
    }

    /// Every move that starts a shortest solution, in order. Empty if the board is solved. It takes
    /// a table or a search.
    #[inline]
    pub fn best_moves(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        if_solvable!(self, board, best_moves(board))
    }

    /// Every shortest solution, lazily and in order. A solved board has one, which is empty. It
    /// takes a table or a search, which can be stopped between two of them.
    pub fn solutions(
        &self,
        board: &Position,
    ) -> Result<Option<impl Iterator<Item = Result<Vec<Move>, Error>> + use<>>, Error> {
        if_solvable!(self, board, solutions(board))
    }

    /// The number of shortest solutions: 1 if solved, 0 if unsolvable. It takes a table or a search.
    #[inline]
    pub fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        Ok(if_solvable!(self, board, count_solutions(board))?.unwrap_or(0))
    }

    /// Grades moves that were replayed. A quick grade takes no search: moves that reach the goal
    /// are [`Solved`](crate::Verdict::Solved), or optimal if they meet the lower bound.
    #[inline]
    pub fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        let grade = if_solvable!(self, replay.start(), grade(replay))?;
        let grade = grade.unwrap_or_else(|| Grade::unsolvable(replay));
        Ok(grade.with_advice(replay, self.goal_board()))
    }

    /// [Reads](Replay::read) moves as people write them, and grades them.
    #[inline]
    pub fn grade_text(
        &self,
        board: &Position,
        text: &str,
        notation: Notation,
    ) -> Result<Grade, Error> {
        board.shape().expect(self.shape)?;
        self.grade(&Replay::read_towards(self.goal_board(), board, text, notation)?)
    }

    /// Random boards. They are uniform, and take no search, if there is a table or the request names
    /// no distance. A search makes boards at exactly the distances asked for, but not uniformly.
    ///
    /// # Errors
    /// [`Impossible`](crate::ErrorKind::Impossible), if there are no such boards, or too few. Far
    /// from the goal, only the search can tell that, and the error comes as the last item.
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
        match self.goal_board().filter(|_| self.table().is_none()) {
            Some(goal) if request.distances.is_none() => {
                Ok(Box::new(request.shuffles(goal)?.map(Ok)) as Lazy<_>)
            }
            Some(_) => {
                request.check_distances(u32::MAX)?;
                by_means!(self, generate(self.shape, request))
            }
            None => by_means!(self, generate(self.shape, request)),
        }
    }

    /// Sliding boards that are each made by `moves` random moves from the goal, none undoing the one
    /// before. So none is farther than that. It takes no search.
    ///
    /// # Errors
    /// For the ring, for more than a million moves, and for a request that names a distance or
    /// unsolvable boards. If walk after walk gives no new board, an error is the last item.
    pub fn walks(
        &self,
        request: &Request,
        moves: u32,
    ) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
        let goal = self
            .goal_board()
            .ok_or_else(|| Error::impossible("only sliding boards are made by a walk"))?;
        request.walks(goal, moves)
    }

    /// Proven, and found at once, for a board that can reach the goal.
    pub(super) fn lower_bound(&self, board: &Position) -> u32 {
        by_means!(self, lower_bound(board))
    }

    /// For a board of the right shape.
    pub(super) fn is_solved(&self, board: &Position) -> bool {
        self.goal_board().map_or_else(|| self.lower_bound(board) == 0, |goal| board == goal)
    }
}
