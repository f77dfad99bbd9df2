//! Every verb, for any puzzle and size.

use std::sync::Arc;

use super::solution::{Bounds, Solution};
use super::solver::{Lazy, Solver};
use crate::error::{Error, unless_unsolvable};
use crate::generate::request::Request;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::Notation;
use crate::tables::slide;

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
    pub(super) solver: Arc<dyn Solver>,
    /// The solver's own answer, kept here since every verb asks.
    is_lookup: bool,
}

impl Answers {
    pub(super) fn new(shape: Shape, goal: Option<Position>, solver: Arc<dyn Solver>) -> Self {
        Self { shape, goal, is_lookup: solver.is_lookup(), solver }
    }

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

    /// Whether every answer is a lookup.
    #[inline]
    pub fn is_lookup(&self) -> bool {
        self.is_lookup
    }

    /// The typed table behind the answers, if they have one. It is quicker for batches of boards.
    pub fn slide_table(&self) -> Option<&slide::Table> {
        self.solver.slide_table()
    }

    /// The number of boards at each distance, from 0. It takes a table.
    pub fn stats(&self) -> Result<Vec<u64>, Error> {
        self.solver.stats(self.shape)
    }

    /// Whether the board can reach the goal. It takes no search, and is linear in the cells.
    pub fn is_solvable(&self, board: &Position) -> Result<bool, Error> {
        board.shape().must_be(self.shape)?;
        Ok(self.goal.as_ref().is_none_or(|goal| board.can_reach(goal)))
    }

    /// The fewest moves that solve the board. It takes a table or a search; a lookup allocates
    /// nothing.
    #[inline]
    pub fn distance(&self, board: &Position) -> Result<Option<u32>, Error> {
        self.if_solvable(board, || self.solver.distance(board))
    }

    /// Proven bounds on the distance. They meet, unless the answer is a quick one.
    #[inline]
    pub fn bounds(&self, board: &Position) -> Result<Option<Bounds>, Error> {
        if self.is_lookup {
            return Ok(self.distance(board)?.map(Bounds::exact));
        }
        self.if_solvable(board, || self.solver.bounds(board))
    }

    /// The shortest solution that is first in the order of the moves, or else a quick one.
    #[inline]
    pub fn solve(&self, board: &Position) -> Result<Option<Solution>, Error> {
        self.if_solvable(board, || self.solver.solve(board))
    }

    /// Every move that starts a shortest solution, in order. Empty if the board is solved. It takes
    /// a table or a search.
    #[inline]
    pub fn best_moves(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        self.if_solvable(board, || self.solver.best_moves(board))
    }

    /// Every shortest solution, lazily and in order. A solved board has one, which is empty. It
    /// takes a table or a search, which can be stopped between two of them.
    pub fn solutions(
        &self,
        board: &Position,
    ) -> Result<Option<impl Iterator<Item = Result<Vec<Move>, Error>> + use<>>, Error> {
        self.if_solvable(board, || self.solver.solutions(board))
    }

    /// The number of shortest solutions: 1 if solved, 0 if unsolvable. It takes a table or a search.
    #[inline]
    pub fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        Ok(self.if_solvable(board, || self.solver.count_solutions(board))?.unwrap_or(0))
    }

    /// Grades moves that were replayed. A quick grade takes no search: moves that reach the goal
    /// are [`Solved`](crate::Verdict::Solved), or optimal if they meet the lower bound.
    #[inline]
    pub fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        let grade = if self.is_lookup {
            Grade::exact(replay, |board| self.distance(board))?
        } else {
            let grade = self.if_solvable(replay.start(), || self.solver.grade(replay))?;
            grade.unwrap_or_else(|| Grade::unsolvable(replay))
        };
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
        board.shape().must_be(self.shape)?;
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
        match self.goal_board().filter(|_| !self.is_lookup) {
            Some(goal) if request.distances.is_none() => {
                Ok(Box::new(request.shuffles(goal)?.map(Ok)) as Lazy<_>)
            }
            Some(_) => {
                request.check_distances(u32::MAX)?;
                self.solver.generate(self.shape, request)
            }
            None => self.solver.generate(self.shape, request),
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
        if self.is_lookup {
            return self.solver.distance(board).unwrap_or(0);
        }
        self.solver.lower_bound(board)
    }

    /// `None` for an unsolvable board. A lookup tells that by itself, so it is not tested twice.
    #[inline]
    fn if_solvable<T>(
        &self,
        board: &Position,
        ask: impl FnOnce() -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        if self.is_lookup || self.is_solvable(board)? { unless_unsolvable(ask()) } else { Ok(None) }
    }

    /// For a board of the right shape.
    pub(super) fn is_solved(&self, board: &Position) -> bool {
        self.goal_board().map_or_else(|| self.lower_bound(board) == 0, |goal| board == goal)
    }
}
