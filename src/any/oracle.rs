//! The verbs for a puzzle of any size, by the best means that the caller allows.

use super::table::{Lazy, Table};
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::grade_text::grade_text;
use crate::error::{Error, ErrorKind};
use crate::model::any::{Board, Move, Puzzle};
use crate::model::slide::{self, Notation};
#[cfg(feature = "search")]
use crate::slide::Solver;

/// The answers for one puzzle and goal, from a [`Resolver`](super::Resolver).
///
/// A puzzle that has a [`Table`] is looked up, and the methods are the table's. A larger one is
/// searched only if the resolver allows it. Otherwise it still has solvability and shuffles, and
/// any other question fails with [`NeedsSearch`](ErrorKind::NeedsSearch).
#[derive(Clone, Debug)]
pub struct Oracle(Means);

#[derive(Clone, Debug)]
enum Means {
    Table(Table),
    /// Only what the goal's parity tells.
    Parity(slide::Board),
    #[cfg(feature = "search")]
    Search(Solver),
}

impl From<Table> for Oracle {
    fn from(table: Table) -> Self {
        Self(Means::Table(table))
    }
}

impl Oracle {
    pub(super) fn without_search(goal: slide::Board) -> Self {
        Self(Means::Parity(goal))
    }

    #[cfg(feature = "search")]
    pub(super) fn with_search(solver: Solver) -> Self {
        Self(Means::Search(solver))
    }

    /// The puzzle.
    #[inline]
    pub fn puzzle(&self) -> Puzzle {
        self.goal().map_or(Puzzle::Ring, |goal| Puzzle::Slide(goal.size()))
    }

    /// The goal; `None` for the ring, which has many solved boards.
    #[inline]
    pub fn goal(&self) -> Option<slide::Board> {
        match &self.0 {
            Means::Table(Table::Slide(table)) => Some(table.goal()),
            Means::Table(Table::Ring(_)) => None,
            #[cfg(feature = "search")]
            Means::Search(solver) => Some(solver.goal()),
            Means::Parity(goal) => Some(*goal),
        }
    }

    /// The table, if the answers are lookups.
    #[inline]
    pub fn table(&self) -> Option<&Table> {
        match &self.0 {
            Means::Table(table) => Some(table),
            _ => None,
        }
    }

    /// Whether the board can reach the goal. This never takes a search.
    pub fn is_solvable(&self, board: Board) -> Result<bool, Error> {
        match self.goal() {
            Some(goal) => Ok(self.sliding(board)?.can_reach(goal)),
            None => self.distance(board).map(|_| true),
        }
    }

    /// See [`Table::distance`].
    #[inline]
    pub fn distance(&self, board: Board) -> Result<u32, Error> {
        match &self.0 {
            Means::Table(table) => table.distance(board),
            #[cfg(feature = "search")]
            Means::Search(solver) => solver.distance(self.sliding(board)?),
            Means::Parity(_) => self.refuse(board),
        }
    }

    /// See [`Table::solve`].
    pub fn solve(&self, board: Board) -> Result<Vec<Move>, Error> {
        match &self.0 {
            Means::Table(table) => table.solve(board),
            #[cfg(feature = "search")]
            Means::Search(solver) => solver.solve(self.sliding(board)?).map(any_moves),
            Means::Parity(_) => self.refuse(board),
        }
    }

    /// See [`Table::best_moves`].
    pub fn best_moves(&self, board: Board) -> Result<Vec<Move>, Error> {
        match &self.0 {
            Means::Table(table) => table.best_moves(board),
            #[cfg(feature = "search")]
            Means::Search(solver) => solver.best_moves(self.sliding(board)?).map(any_moves),
            Means::Parity(_) => self.refuse(board),
        }
    }

    /// See [`Table::solutions`]. A search can be stopped between two of them.
    pub fn solutions(
        &self,
        board: Board,
    ) -> Result<impl Iterator<Item = Result<Vec<Move>, Error>> + use<>, Error> {
        let solutions: Lazy<_> = match &self.0 {
            Means::Table(table) => Box::new(table.solutions(board)?.map(Ok)),
            #[cfg(feature = "search")]
            Means::Search(solver) => {
                Box::new(solver.solutions(self.sliding(board)?)?.map(|moves| moves.map(any_moves)))
            }
            Means::Parity(_) => self.refuse(board)?,
        };
        Ok(solutions)
    }

    /// See [`Table::count_solutions`].
    pub fn count_solutions(&self, board: Board) -> Result<u64, Error> {
        match &self.0 {
            Means::Table(table) => table.count_solutions(board),
            #[cfg(feature = "search")]
            Means::Search(solver) => solver.count_solutions(self.sliding(board)?),
            Means::Parity(_) => Ok(unless_unsolvable(self.refuse(board))?.unwrap_or(0)),
        }
    }

    /// See [`Table::grade_text`].
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        match &self.0 {
            Means::Table(table) => table.grade_text(board, text, notation),
            #[cfg(feature = "search")]
            Means::Search(solver) => solver.grade_text(self.sliding(board)?, text, notation),
            Means::Parity(goal) => {
                let distance = |board| unless_unsolvable(self.refuse(Board::Slide(board)));
                grade_text(self.sliding(board)?, *goal, text, notation, distance)
            }
        }
    }

    /// See [`Table::generate`]. Without a distance, boards of every size are uniform, and take no
    /// search.
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Result<Board, Error>> + use<>, Error> {
        let boards: Lazy<_> = match &self.0 {
            Means::Table(table) => Box::new(table.generate(request)?.map(Ok)),
            #[cfg(feature = "search")]
            Means::Search(solver) => {
                Box::new(solver.generate(request)?.map(|board| board.map(Board::Slide)))
            }
            Means::Parity(goal) => Box::new(request.shuffles(*goal)?.map(Board::Slide).map(Ok)),
        };
        Ok(boards)
    }

    /// The board, if it is a sliding one of the goal's size.
    fn sliding(&self, board: Board) -> Result<slide::Board, Error> {
        match board {
            Board::Slide(sliding) if board.puzzle() == self.puzzle() => Ok(sliding),
            _ => Err(board.puzzle().mismatch(self.puzzle())),
        }
    }

    /// Why a board gets no answer without a search.
    fn refuse<T>(&self, board: Board) -> Result<T, Error> {
        match self.is_solvable(board)? {
            true => Err(Error::needs_search(self.puzzle())),
            false => Err(Error::UNSOLVABLE),
        }
    }
}

#[cfg(feature = "search")]
fn any_moves(moves: Vec<slide::Move>) -> Vec<Move> {
    moves.into_iter().map(Move::Slide).collect()
}

fn unless_unsolvable<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(error) if error.kind() == ErrorKind::Unsolvable => Ok(None),
        answer => answer.map(Some),
    }
}
