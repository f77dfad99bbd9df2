//! Grading ring moves against the table.

use std::convert::Infallible;

use super::{Board, Move, Table};
use crate::engine::grade::Grade;
use crate::error::Error;
use crate::text::moves::read_ring;

impl Table {
    /// Plays the moves and grades them.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Grade {
        let play = |board: Board, step| Some(board.play(step));
        let distance = |board| Ok::<_, Infallible>(Some(self.distance(board)));
        let Ok(grade) = Grade::of_moves(board, moves, play, distance);
        grade
    }

    /// Grades moves as people write them: `L0 R3`, `l0r3` or `['left 0', 'right 3']`. A move of a
    /// line that the board does not have is illegal. The word `unsolvable` is a (false) claim.
    ///
    /// # Errors
    /// If the text is not a list of at most a million moves.
    pub fn grade_text(&self, board: Board, text: &str) -> Result<Grade, Error> {
        let Some(moves) = read_ring(text, board)? else {
            return Ok(Grade::of_claim(Some(self.distance(board))));
        };
        let play = |board: Board, step: Option<Move>| Some(board.play(step?));
        Grade::of_moves(board, &moves, play, |board| Ok(Some(self.distance(board))))
    }
}
