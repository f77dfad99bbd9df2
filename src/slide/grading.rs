//! Grading sliding moves against a table.

use super::{Board, Move, Notation, Table};
use crate::engine::grade::Grade;
use crate::engine::grade_text::grade_text;
use crate::error::Error;

impl Table {
    /// Plays the moves and grades them.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Result<Grade, Error> {
        board.size().expect(self.goal().size())?;
        Grade::of_moves(board, moves, Board::play, |board| Ok(self.find(board)))
    }

    /// Grades moves as people write them: letters or words in any case, with repeat counts, in
    /// any list. Bare numbers are tiles in every notation. The word `unsolvable` is a claim.
    /// `docs/input.md` has every form.
    ///
    /// # Errors
    /// If the text is not a list of at most a million moves.
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        grade_text(board, self.goal(), text, notation, |board| Ok(self.find(board)))
    }
}
