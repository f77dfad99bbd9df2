//! Grading ring moves against the table.

use super::{Board, Move, Table};
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::error::Error;
use crate::model::any;
use crate::model::slide::Notation;

impl Table {
    /// Plays the moves and grades them.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Grade {
        self.grade_replay(&Replay::new(&board.into(), moves.iter().map(|&step| step.into())))
    }

    /// Grades moves as people write them: `L0 R3`, `l0r3` or `['left 0', 'right 3']`. A move of a
    /// line that the board does not have is illegal. The word `unsolvable` is a (false) claim.
    ///
    /// # Errors
    /// If the text is not a list of at most a million moves.
    pub fn grade_text(&self, board: Board, text: &str) -> Result<Grade, Error> {
        Ok(self.grade_replay(&Replay::read(&board.into(), text, Notation::Blank)?))
    }

    fn grade_replay(&self, replay: &Replay) -> Grade {
        let Ok(grade) =
            Grade::exact::<std::convert::Infallible>(replay, |board| match board.small() {
                Some(any::Board::Ring(board)) => Ok(Some(self.distance(board))),
                _ => Ok(None),
            });
        grade
    }
}
