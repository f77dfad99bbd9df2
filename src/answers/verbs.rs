//! Every verb, for any puzzle and size.

use std::sync::Arc;

use super::solution::{Bounds, Solution};
use super::solver::Solver;
use crate::error::{Error, unless_unsolvable};
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::model::goal::Goal;
use crate::model::metric::{Metric, Run};
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::Notation;
use crate::model::target::Target;
use crate::tables::{custom, slide};

/// The answers for one shape, goal and metric, from a [`Setup`](super::Setup). It is cheap to clone.
///
/// The ring and boards of up to nine cells are always looked up. A larger board is looked up,
/// searched or solved quickly only if the setup allows it. An unsolvable board takes neither, and its answer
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
    target: Target,
    /// The ring has none.
    pub(super) goal: Option<Arc<Goal>>,
    metric: Metric,
    pub(super) solver: Arc<dyn Solver>,
    /// The solver's own answer, kept here since every verb asks.
    pub(super) is_lookup: bool,
}

impl custom::Table {
    /// The answers for the table's goal and metric. A program that asks only in this way carries
    /// neither the embedded tables nor the code that makes one.
    pub fn answers(&self) -> Answers {
        let goal = Some(Arc::clone(self.fitted_goal()));
        Answers::new(self.goal(), goal, self.metric(), Arc::new(self.clone()))
    }
}

impl Answers {
    pub(super) fn new(
        target: &Target,
        goal: Option<Arc<Goal>>,
        metric: Metric,
        solver: Arc<dyn Solver>,
    ) -> Self {
        let shape = goal.as_ref().map_or(Shape::RING, |goal| goal.shape());
        Self { shape, target: target.clone(), goal, metric, is_lookup: solver.is_lookup(), solver }
    }

    /// The goal, as it was given.
    #[inline]
    pub fn goal(&self) -> &Target {
        &self.target
    }

    /// What counts as one move.
    #[inline]
    pub fn metric(&self) -> Metric {
        self.metric
    }

    /// The puzzle.
    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    /// The solved board, if there is only one. The ring has many, and so has a goal with a `?`.
    #[inline]
    pub fn goal_board(&self) -> Option<&Position> {
        self.goal.as_ref()?.board()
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

    /// Reads one board of this puzzle, which may have the goal's letters or equal tiles.
    ///
    /// # Errors
    /// If the text is no such board.
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        self.target.parse_board(text, Some(self.shape).filter(|&shape| shape != Shape::RING))
    }

    /// Whether the board matches the goal.
    pub fn is_solved(&self, board: &Position) -> bool {
        board.shape() == self.shape
            && self
                .goal
                .as_ref()
                .map_or_else(|| self.lower_bound(board) == 0, |goal| goal.is_met_by(board))
    }

    /// Whether the board can reach the goal. It takes no search.
    pub fn is_solvable(&self, board: &Position) -> Result<bool, Error> {
        match &self.goal {
            Some(goal) => goal.is_reached_from(board),
            None => board.shape().must_be(self.shape).map(|()| true),
        }
    }

    /// Every move of the metric that can be played, in the order that breaks ties, with the board
    /// that it gives.
    pub fn neighbors(&self, board: &Position) -> impl Iterator<Item = (Run, Position)> + use<> {
        board.neighbors_in(self.metric)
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
    pub fn best_runs(&self, board: &Position) -> Result<Option<Vec<Run>>, Error> {
        self.if_solvable(board, || self.solver.best_runs(board))
    }

    /// The first steps of the [best runs](Self::best_runs). In the single-tile metric they are the
    /// whole moves.
    pub fn best_moves(&self, board: &Position) -> Result<Option<Vec<Move>>, Error> {
        Ok(self.best_runs(board)?.map(|mut runs| {
            runs.dedup_by_key(|run| run.step);
            runs.into_iter().map(|run| run.step).collect()
        }))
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

    /// Grades moves that were replayed. In a quick grade, moves that reach the goal are only
    /// [`Solved`](crate::Verdict::Solved), unless the board's bounds meet or they meet the lower one.
    #[inline]
    pub fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        let grade = if self.is_lookup {
            Grade::exact(replay, self.metric, |board| self.distance(board))?
        } else {
            let grade = self.if_solvable(replay.start(), || self.solver.grade(replay))?;
            grade.unwrap_or_else(|| Grade::unsolvable(replay, self.metric))
        };
        Ok(grade.with_advice(replay, self.goal.as_deref()))
    }

    /// [Reads](Self::replay) moves as people write them, and grades them.
    #[inline]
    pub fn grade_text(
        &self,
        board: &Position,
        text: &str,
        notation: Notation,
    ) -> Result<Grade, Error> {
        self.grade(&self.replay(board, text, notation)?)
    }

    /// [Reads](Replay::read) moves in this metric. In the multi-tile one, a run may also be written
    /// as its farthest tile, or as the board after it.
    #[inline]
    pub fn replay(
        &self,
        board: &Position,
        text: &str,
        notation: Notation,
    ) -> Result<Replay, Error> {
        board.shape().must_be(self.shape)?;
        Replay::read_towards(self.goal.as_deref(), board, text, notation, self.metric)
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
}
