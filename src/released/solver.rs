//! [`Oracle`] with a search, for sliding boards alone.

use super::oracle::Oracle;
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::engine::search::{self, Limits};
use crate::error::Error;
use crate::front::Setup;
use crate::model::any;
use crate::model::slide::{Board, Goal, Move, Notation};
#[cfg(doc)]
use crate::slide::Table;

/// Exact answers for a goal of up to 16 cells, such as the 15-puzzle's. It has the verbs of
/// [`Table`], and looks up the sizes that have one. Larger ones are searched: a random 4x4 takes
/// milliseconds, but the hardest boards take far longer, so set [`Limits`] for other people's input.
///
/// It is cheap to make and to clone. The first search of each size decodes that size's pattern
/// databases, once for the whole program.
///
/// ```
/// use puzzlebase::slide::{Goal, Size, Solver};
///
/// let solver = Solver::for_goal(Goal::BlankLast.board(Size::FIFTEEN)?)?;
/// let board = "15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2".parse()?;
/// assert_eq!(solver.distance(board)?, 52);
/// # Ok::<(), puzzlebase::Error>(())
/// ```
///
/// # Errors
/// A method fails as [`Table`]'s does, or with [`Stopped`](crate::ErrorKind::Stopped) at a limit.
/// An unsolvable board never takes a search.
#[derive(Clone, Debug)]
pub struct Solver {
    goal: Board,
    oracle: Oracle,
}

impl Solver {
    /// The solver for any goal, with one thread and no limit.
    ///
    /// # Errors
    /// If nothing covers the goal's size. Today something covers every [`Size`](crate::slide::Size).
    pub fn for_goal(goal: Board) -> Result<Self, Error> {
        Self::within(goal, Limits::new())
    }

    fn within(goal: Board, limits: Limits) -> Result<Self, Error> {
        let setup = Setup::default().with_goal(Goal::Board(goal).into()).with_search(limits);
        Ok(Self { goal, oracle: Oracle(setup.answers(goal.size().into())?) })
    }

    /// The same solver with other limits. They apply to each question afresh.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self::within(self.goal, limits).unwrap_or(self)
    }

    /// The goal.
    pub fn goal(&self) -> Board {
        self.goal
    }

    /// The fewest moves that solve the board.
    pub fn distance(&self, board: Board) -> Result<u32, Error> {
        self.oracle.distance(any::Board::Slide(board))
    }

    /// The shortest solution that is first in the order up, down, left, right.
    pub fn solve(&self, board: Board) -> Result<Vec<Move>, Error> {
        self.oracle.solve(any::Board::Slide(board)).map(sliding)
    }

    /// Every move that starts a shortest solution, in order. Empty if the board is solved.
    pub fn best_moves(&self, board: Board) -> Result<Vec<Move>, Error> {
        self.oracle.best_moves(any::Board::Slide(board)).map(sliding)
    }

    /// Every shortest solution, lazily and in order. The call finds their length; the iterator then
    /// searches on the calling thread alone. The timeout counts all that searching, but not the time
    /// between two items. An error is the last item.
    pub fn solutions(
        &self,
        board: Board,
    ) -> Result<impl Iterator<Item = Result<Vec<Move>, Error>> + use<>, Error> {
        Ok(self.oracle.solutions(any::Board::Slide(board))?.map(|moves| moves.map(sliding)))
    }

    /// The number of shortest solutions: 1 if solved, 0 if unsolvable.
    pub fn count_solutions(&self, board: Board) -> Result<u64, Error> {
        self.oracle.count_solutions(any::Board::Slide(board))
    }

    /// Plays the moves and grades them. It searches for the distance of the first board and of the
    /// last, and for a few between them if a move was wasted.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Result<Grade, Error> {
        self.oracle.0.grade(&Replay::new(&board.into(), moves.iter().map(|&step| step.into())))
    }

    /// Grades moves as people write them: see [`Table::grade_text`].
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        self.oracle.grade_text(any::Board::Slide(board), text, notation)
    }

    /// Random boards. They are uniform if the size has a table, or if the request names no distance.
    ///
    /// Otherwise each has exactly a distance that was asked for, and a seed always gives the same
    /// boards, but they are **not uniform**. Each board's distance is drawn evenly from those asked
    /// for, up to two thirds of the size's greatest: about where random boards lie. Greater ones are
    /// slow to reach, and are used only when no lesser one is left. An error is the last item.
    ///
    /// # Errors
    /// [`Impossible`](crate::ErrorKind::Impossible), if there are no such boards, or too few. Far
    /// from the goal, only the search can tell that, and the error comes as an item.
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Result<Board, Error>> + use<>, Error> {
        let boards = self.oracle.0.generate(request)?;
        Ok(boards.filter_map(|board| board.map(|board| board.small_sliding()).transpose()))
    }

    /// Compares every entry of every pattern database with a plain search, lazily. Each item is a
    /// database's name, with its number of entries or else [`Damaged`](crate::ErrorKind::Damaged).
    /// A large database takes seconds.
    pub fn verify_databases() -> impl Iterator<Item = (String, Result<u64, Error>)> {
        search::verify_all()
    }
}

fn sliding(moves: Vec<any::Move>) -> Vec<Move> {
    moves.into_iter().filter_map(any::Move::sliding).collect()
}
