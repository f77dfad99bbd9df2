//! The verbs that both puzzles share, for a puzzle chosen at run time.

use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::error::Error;
use crate::model::any::{Board, Move, Puzzle};
use crate::slide::{Goal, Notation};
use crate::{ring, slide};

/// The table of either puzzle. Its methods are those of [`slide::Table`] and [`ring::Table`]. One
/// that takes a board fails with [`SizeMismatch`](crate::ErrorKind::SizeMismatch) if the board
/// belongs to another puzzle.
#[derive(Clone, Copy, Debug)]
pub enum Table {
    /// A sliding table.
    Slide(slide::Table),
    /// The ring table.
    Ring(ring::Table),
}

type Lazy<T> = Box<dyn Iterator<Item = T> + Send + Sync>;

impl Table {
    /// The table for a puzzle and a goal. The ring puzzle has one goal, and ignores a named one.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is another puzzle's board, and
    /// [`NeedsSearch`](crate::ErrorKind::NeedsSearch) if the puzzle has no table.
    pub fn new(puzzle: Puzzle, goal: Goal) -> Result<Self, Error> {
        match (puzzle, goal.size()) {
            (Puzzle::Slide(size), _) => slide::Table::for_goal(goal.board(size)?).map(Self::Slide),
            (Puzzle::Ring, None) => Ok(Self::Ring(ring::Table::new())),
            (Puzzle::Ring, Some(size)) => Err(puzzle.mismatch(Puzzle::Slide(size))),
        }
    }

    /// The table's puzzle.
    #[inline]
    pub fn puzzle(&self) -> Puzzle {
        match self {
            Self::Slide(table) => Puzzle::Slide(table.goal().size()),
            Self::Ring(_) => Puzzle::Ring,
        }
    }

    /// See [`slide::Table::distance`].
    #[inline(always)]
    pub fn distance(&self, board: Board) -> Result<u32, Error> {
        // Not through `ask`, whose closures the compiler leaves as calls in a batch's hot loop.
        match (self, board) {
            (Self::Slide(table), Board::Slide(board)) => table.distance(board),
            (Self::Ring(table), Board::Ring(board)) => Ok(table.distance(board)),
            _ => Err(board.puzzle().mismatch(self.puzzle())),
        }
    }

    /// See [`slide::Table::solve`].
    pub fn solve(&self, board: Board) -> Result<Vec<Move>, Error> {
        let slide = |table: &slide::Table, board| table.solve(board).map(slide_moves);
        self.ask(board, slide, |t, b| Ok(ring_moves(t.solve(b))))
    }

    /// See [`slide::Table::best_moves`].
    pub fn best_moves(&self, board: Board) -> Result<Vec<Move>, Error> {
        let slide = |table: &slide::Table, board| table.best_moves(board).map(slide_moves);
        self.ask(board, slide, |t, b| Ok(ring_moves(t.best_moves(b))))
    }

    /// See [`slide::Table::solutions`].
    pub fn solutions(
        &self,
        board: Board,
    ) -> Result<impl Iterator<Item = Vec<Move>> + use<>, Error> {
        self.ask::<Lazy<_>>(
            board,
            |table, board| Ok(Box::new(table.solutions(board)?.map(slide_moves))),
            |table, board| Ok(Box::new(table.solutions(board).map(ring_moves))),
        )
    }

    /// See [`slide::Table::count_solutions`].
    pub fn count_solutions(&self, board: Board) -> Result<u64, Error> {
        let ring = |table: &ring::Table, board| Ok(table.count_solutions(board));
        self.ask(board, slide::Table::count_solutions, ring)
    }

    /// See [`slide::Table::grade_text`]. Ring moves have one notation.
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        let slide = |table: &slide::Table, board| table.grade_text(board, text, notation);
        self.ask(board, slide, |table, board| table.grade_text(board, text))
    }

    /// See [`slide::Table::generate`].
    pub fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Board> + use<>, Error> {
        let boards: Lazy<_> = match self {
            Self::Slide(table) => Box::new(table.generate(request)?.map(Board::Slide)),
            Self::Ring(table) => Box::new(table.generate(request)?.map(Board::Ring)),
        };
        Ok(boards)
    }

    /// The number of boards at each distance, from 0.
    pub fn stats(&self) -> Vec<u64> {
        match self {
            Self::Slide(table) => table.stats(),
            Self::Ring(table) => table.stats(),
        }
    }

    #[inline(always)]
    fn ask<T>(
        &self,
        board: Board,
        slide: impl FnOnce(&slide::Table, slide::Board) -> Result<T, Error>,
        ring: impl FnOnce(&ring::Table, ring::Board) -> Result<T, Error>,
    ) -> Result<T, Error> {
        match (self, board) {
            (Self::Slide(table), Board::Slide(board)) => slide(table, board),
            (Self::Ring(table), Board::Ring(board)) => ring(table, board),
            _ => Err(board.puzzle().mismatch(self.puzzle())),
        }
    }
}

fn slide_moves(moves: Vec<slide::Move>) -> Vec<Move> {
    moves.into_iter().map(Move::Slide).collect()
}

fn ring_moves(moves: Vec<ring::Move>) -> Vec<Move> {
    moves.into_iter().map(Move::Ring).collect()
}
