//! [`Answers`], for boards of up to 16 cells.

use crate::any::Table;
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::error::{Error, Remedy};
use crate::front::Answers;
use crate::model::any::{Board, Move, Puzzle};
use crate::model::position::Position;
use crate::model::slide::{self, Notation};

/// The answers for one puzzle and goal, from a [`Resolver`](super::Resolver).
///
/// A puzzle that has a [`Table`] is looked up, and the methods are the table's. A larger one is
/// searched only if the resolver allows it. Otherwise it still has solvability and shuffles, and
/// any other question fails with [`NeedsSearch`](crate::ErrorKind::NeedsSearch).
///
/// [`Answers`] does the same for boards of every size.
#[derive(Clone, Debug)]
pub struct Oracle(pub(super) Answers);

impl From<Table> for Oracle {
    fn from(table: Table) -> Self {
        Self(table.into())
    }
}

impl Oracle {
    /// The puzzle.
    #[inline]
    pub fn puzzle(&self) -> Puzzle {
        self.goal().map_or(Puzzle::Ring, |goal| Puzzle::Slide(goal.size()))
    }

    /// The goal; `None` for the ring, which has many solved boards.
    #[inline]
    pub fn goal(&self) -> Option<slide::Board> {
        self.0.goal_board().and_then(Position::small_sliding)
    }

    /// The table, if the answers are lookups.
    #[inline]
    pub fn table(&self) -> Option<&Table> {
        self.0.table()
    }

    /// Whether the board can reach the goal. This never takes a search.
    pub fn is_solvable(&self, board: Board) -> Result<bool, Error> {
        self.0.is_solvable(&board.into())
    }

    /// See [`Table::distance`].
    #[inline]
    pub fn distance(&self, board: Board) -> Result<u32, Error> {
        solvable(self.0.distance(&board.into()))
    }

    /// See [`Table::solve`].
    pub fn solve(&self, board: Board) -> Result<Vec<Move>, Error> {
        Ok(solvable(self.0.solve(&board.into()))?.into_moves())
    }

    /// See [`Table::best_moves`].
    pub fn best_moves(&self, board: Board) -> Result<Vec<Move>, Error> {
        solvable(self.0.best_moves(&board.into()))
    }

    /// See [`Table::solutions`]. A search can be stopped between two of them.
    pub fn solutions(
        &self,
        board: Board,
    ) -> Result<impl Iterator<Item = Result<Vec<Move>, Error>> + use<>, Error> {
        solvable(self.0.solutions(&board.into()))
    }

    /// See [`Table::count_solutions`].
    pub fn count_solutions(&self, board: Board) -> Result<u64, Error> {
        self.0.count_solutions(&board.into())
    }

    /// See [`Table::grade_text`].
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        self.0.grade_text(&board.into(), text, notation).map_err(never_quick)
    }

    /// See [`Table::generate`]. Without a distance, boards of every size are uniform, and take no
    /// search.
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Result<Board, Error>> + use<>, Error> {
        Ok(self.0.generate(request)?.map(|board| board?.try_into()))
    }
}

/// Here an unsolvable board is an error.
#[inline]
fn solvable<T>(answer: Result<Option<T>, Error>) -> Result<T, Error> {
    answer.map_err(never_quick)?.ok_or(Error::UNSOLVABLE)
}

/// A resolver cannot allow quick answers, so the only remedy is a search.
#[cold]
fn never_quick(error: Error) -> Error {
    match error.remedy() {
        Some(Remedy::SearchOrQuick) => error.with_remedy(Remedy::Search),
        _ => error,
    }
}
