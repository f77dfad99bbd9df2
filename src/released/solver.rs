//! A table or a search, for sliding boards alone. It does not go through the front, whose verbs
//! name the ring's tables, so that a program that uses it does not carry them.

use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::engine::search::{self, Limits, Question, Search};
use crate::error::{Error, unless_unsolvable};
use crate::front::Lazy;
use crate::model::position::Position;
use crate::model::slide::{Board, Move, Notation};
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
    table: Option<Table>,
    search: Search,
}

impl Solver {
    /// The solver for any goal, with one thread and no limit.
    ///
    /// # Errors
    /// If nothing covers the goal's size. Today something covers every [`Size`](crate::slide::Size).
    pub fn for_goal(goal: Board) -> Result<Self, Error> {
        let table = goal.size().has_table().then(|| Table::for_goal(goal)).transpose()?;
        Ok(Self { goal, table, search: Search { goal: goal.into(), limits: Limits::new() } })
    }

    /// The same solver with other limits. They apply to each question afresh.
    #[must_use]
    pub fn with_limits(self, limits: Limits) -> Self {
        Self { search: Search { limits, ..self.search }, ..self }
    }

    /// The goal.
    pub fn goal(&self) -> Board {
        self.goal
    }

    /// The fewest moves that solve the board.
    pub fn distance(&self, board: Board) -> Result<u32, Error> {
        self.ask(board, Table::distance, |mut question, board| question.distance(board))
    }

    /// The shortest solution that is first in the order up, down, left, right.
    pub fn solve(&self, board: Board) -> Result<Vec<Move>, Error> {
        self.ask(board, Table::solve, Question::solve)
    }

    /// Every move that starts a shortest solution, in order. Empty if the board is solved.
    pub fn best_moves(&self, board: Board) -> Result<Vec<Move>, Error> {
        self.ask(board, Table::best_moves, Question::best_moves)
    }

    /// Every shortest solution, lazily and in order. The call finds their length; the iterator then
    /// searches on the calling thread alone. The timeout counts all that searching, but not the time
    /// between two items. An error is the last item.
    pub fn solutions(
        &self,
        board: Board,
    ) -> Result<impl Iterator<Item = Result<Vec<Move>, Error>> + use<>, Error> {
        self.ask::<Lazy<_>>(
            board,
            |table, board| Ok(Box::new(table.solutions(board)?.map(Ok))),
            |question, board| Ok(Box::new(question.solutions(board)?)),
        )
    }

    /// The number of shortest solutions: 1 if solved, 0 if unsolvable.
    pub fn count_solutions(&self, board: Board) -> Result<u64, Error> {
        let count = self.ask(board, Table::count_solutions, Question::count_solutions);
        Ok(unless_unsolvable(count)?.unwrap_or(0))
    }

    /// Plays the moves and grades them. It searches for the distance of the first board and of the
    /// last, and for a few between them if a move was wasted.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Result<Grade, Error> {
        self.grade_replay(board, &Replay::new(&board.into(), moves.iter().map(|&step| step.into())))
    }

    /// Grades moves as people write them: see [`Table::grade_text`].
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        board.size().expect(self.goal.size())?;
        let goal = Some(&self.search.goal);
        let replay = Replay::read_towards(goal, &board.into(), text, notation)?;
        Ok(self.grade_replay(board, &replay)?.with_advice(&replay, goal))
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
        let boards: Lazy<Position> = match (&self.table, &request.distances) {
            (Some(table), _) => Box::new(table.generate(request)?.map(|board| Ok(board.into()))),
            (None, None) => Box::new(request.shuffles(&self.search.goal)?.map(Ok)),
            (None, Some(_)) => Box::new(search::generate(&self.search, request)?),
        };
        Ok(boards.filter_map(|board| board.map(|board| board.small_sliding()).transpose()))
    }

    /// Compares every entry of every pattern database with a plain search, lazily. Each item is a
    /// database's name, with its number of entries or else [`Damaged`](crate::ErrorKind::Damaged).
    /// A large database takes seconds.
    pub fn verify_databases() -> impl Iterator<Item = (String, Result<u64, Error>)> {
        search::verify_all()
    }

    fn ask<T>(
        &self,
        board: Board,
        look_up: impl FnOnce(&Table, Board) -> Result<T, Error>,
        search: impl FnOnce(Question, &Position) -> Result<T, Error>,
    ) -> Result<T, Error> {
        if let Some(table) = &self.table {
            return look_up(table, board);
        }
        board.size().expect(self.goal.size())?;
        let board = Position::from(board);
        match board.can_reach(&self.search.goal) {
            true => search(self.search.ask(Some(&board)), &board),
            false => Err(Error::UNSOLVABLE),
        }
    }

    fn grade_replay(&self, board: Board, replay: &Replay) -> Result<Grade, Error> {
        board.size().expect(self.goal.size())?;
        let grade = self.ask(
            board,
            |table, _| table.grade_replay(replay),
            |question, _| question.grade(replay),
        );
        Ok(unless_unsolvable(grade)?.unwrap_or_else(|| Grade::unsolvable(replay)))
    }
}
