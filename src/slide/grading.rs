//! Grading sliding moves against a table.

use super::{Board, Move, Notation, Table};
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::error::Error;

impl Table {
    /// Plays the moves and grades them.
    pub fn grade(&self, board: Board, moves: &[Move]) -> Result<Grade, Error> {
        board.size().expect(self.goal().size())?;
        self.grade_replay(&Replay::new(&board.into(), moves.iter().map(|&step| step.into())))
    }

    /// Grades moves as people write them: letters or words in any case, with repeat counts, in
    /// any list. Bare numbers are tiles in every notation. The word `unsolvable` is a claim.
    /// `docs/input-rules.md` has every form.
    ///
    /// # Errors
    /// If the text is not a list of at most a million moves.
    pub fn grade_text(&self, board: Board, text: &str, notation: Notation) -> Result<Grade, Error> {
        board.size().expect(self.goal().size())?;
        let goal = Some(&self.goal().into());
        let replay = Replay::read_towards(goal, &board.into(), text, notation)?;
        Ok(self.grade_replay(&replay)?.with_advice(&replay, goal))
    }

    /// For a board of the right size.
    #[inline]
    pub(crate) fn grade_replay(&self, replay: &Replay) -> Result<Grade, Error> {
        Grade::exact(replay, |board| Ok(board.small_sliding().and_then(|board| self.find(board))))
    }
}
