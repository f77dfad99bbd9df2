//! Every question about sliding boards of any size and one goal, by a search where it takes one.

use super::Table;
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::grade_text::grade_text;
use crate::engine::search::{self, Limits, Search};
use crate::error::Error;
use crate::model::slide::{Board, Move, Notation};

type Lazy<T> = Box<dyn Iterator<Item = Result<T, Error>> + Send + Sync>;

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
pub struct Solver(Means);

#[derive(Clone, Debug)]
enum Means {
    Table(Table),
    Search(Search),
}

impl Solver {
    /// The solver for any goal, with one thread and no limit.
    ///
    /// # Errors
    /// If nothing covers the goal's size. Today something covers every [`Size`](super::Size).
    pub fn for_goal(goal: Board) -> Result<Self, Error> {
        Ok(Self(match goal.size().has_table() {
            true => Means::Table(Table::for_goal(goal)?),
            false => Means::Search(Search { goal, limits: Limits::new(), source: search::tables }),
        }))
    }

    /// The same solver with other limits. They apply to each question afresh.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        match self.0 {
            Means::Table(_) => self,
            Means::Search(search) => Self(Means::Search(Search { limits, ..search })),
        }
    }

    /// The goal.
    pub fn goal(&self) -> Board {
        match &self.0 {
            Means::Table(table) => table.goal(),
            Means::Search(search) => search.goal,
        }
    }

    /// The fewest moves that solve the board.
    pub fn distance(&self, board: Board) -> Result<u32, Error> {
        match &self.0 {
            Means::Table(table) => table.distance(board),
            Means::Search(search) => search.ask(board)?.distance(board),
        }
    }

    /// The shortest solution that is first in the order up, down, left, right.
    pub fn solve(&self, board: Board) -> Result<Vec<Move>, Error> {
        match &self.0 {
            Means::Table(table) => table.solve(board),
            Means::Search(search) => search.ask(board)?.solve(board),
        }
    }

    /// Every move that starts a shortest solution, in order. Empty if the board is solved.
    pub fn best_moves(&self, board: Board) -> Result<Vec<Move>, Error> {
        match &self.0 {
            Means::Table(table) => table.best_moves(board),
            Means::Search(search) => search.ask(board)?.best_moves(board),
        }
    }

    /// Every shortest solution, lazily and in order. The call finds their length; the iterator then
    /// searches on the calling thread alone. The timeout counts all that searching, but not the time
    /// between two items. An error is the last item.
    pub fn solutions(
        &self,
        board: Board,
    ) -> Result<impl Iterator<Item = Result<Vec<Move>, Error>> + use<>, Error> {
        let solutions: Lazy<_> = match &self.0 {
            Means::Table(table) => Box::new(table.solutions(board)?.map(Ok)),
            Means::Search(search) => Box::new(search.ask(board)?.solutions(board)?),
        };
        Ok(solutions)
    }

    /// The number of shortest solutions: 1 if solved, 0 if unsolvable.
    pub fn count_solutions(&self, board: Board) -> Result<u64, Error> {
        match &self.0 {
            Means::Table(table) => table.count_solutions(board),
            Means::Search(search) => match search.ask(board) {
                Err(error) if error == Error::UNSOLVABLE => Ok(0),
                question => question?.count_solutions(board),
            },
        }
    }

    /// Plays the moves and grades them. It searches for the distance of the first board and of the
    /// last, and for a few between them if a move was wasted.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Result<Grade, Error> {
        match &self.0 {
            Means::Table(table) => table.grade(board, moves),
            Means::Search(search) => {
                Grade::of_moves(board, moves, Board::play, distances_from(search, board)?)
            }
        }
    }

    /// Grades moves as people write them: see [`Table::grade_text`].
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        match &self.0 {
            Means::Table(table) => table.grade_text(board, text, notation),
            Means::Search(search) => {
                grade_text(board, search.goal, text, notation, distances_from(search, board)?)
            }
        }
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
        let boards: Lazy<_> = match (&self.0, &request.distances) {
            (Means::Table(table), _) => Box::new(table.generate(request)?.map(Ok)),
            (Means::Search(search), None) => Box::new(request.shuffles(search.goal)?.map(Ok)),
            (Means::Search(search), Some(_)) => Box::new(search::generate(search, request)?),
        };
        Ok(boards)
    }

    /// Compares every entry of every pattern database with a plain search, lazily. Each item is a
    /// database's name, with its number of entries or else [`Damaged`](crate::ErrorKind::Damaged).
    /// A large database takes seconds.
    pub fn verify_databases() -> impl Iterator<Item = (String, Result<u64, Error>)> {
        search::verify_all()
    }
}

/// The distances of `board` and of the boards that it leads to, under one timeout.
fn distances_from(
    search: &Search,
    board: Board,
) -> Result<impl FnMut(Board) -> Result<Option<u32>, Error>, Error> {
    let mut question = match search.ask(board) {
        Err(error) if error == Error::UNSOLVABLE => None,
        question => Some(question?),
    };
    Ok(move |board| question.as_mut().map(|question| question.distance(board)).transpose())
}
