//! Going through a solve move by move.

use super::verbs::Answers;
use crate::error::Error;
use crate::grading::replay::Replay;
use crate::model::metric::{Metric, Run};
use crate::model::position::Position;

/// One move of a [review](Answers::review).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move's place in the list, from 1.
    pub number: usize,
    /// The board before the move.
    pub board: Position,
    /// The move, or `None` if it cannot be played. Such a step is the last.
    pub played: Option<Run>,
    /// The distance after it; `None` if the board is unsolvable.
    pub distance: Option<u32>,
    /// The moves that would have brought the goal closer.
    pub best_moves: Vec<Run>,
}

impl Step {
    /// Whether the move was played, on a solvable board, and did not bring the goal closer.
    pub fn is_wasted(&self) -> bool {
        self.distance.is_some() && self.played.is_some_and(|step| !self.best_moves.contains(&step))
    }

    /// Whether the move was wasted, or cannot be played.
    pub fn is_mistake(&self) -> bool {
        self.is_wasted() || self.played.is_none()
    }
}

impl Answers {
    /// Each move that was played, and the illegal one if any, lazily. It takes a table, or a search
    /// for each move.
    ///
    /// ```
    /// use puzzlebase::{Replay, Setup, slide::Notation};
    ///
    /// let board = Setup::default().parse("123/405/786")?;
    /// let answers = Setup::default().answers(board.shape())?;
    /// let replay = Replay::read(&board, "rudd", Notation::Blank)?;
    /// let steps: Vec<_> = answers.review(&replay)?.collect::<Result<_, _>>()?;
    /// assert_eq!(Vec::from_iter(steps.iter().map(|step| step.is_wasted())), [false, true, false, false]);
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    pub fn review<'a>(
        &'a self,
        replay: &'a Replay,
    ) -> Result<impl Iterator<Item = Result<Step, Error>> + use<'a>, Error> {
        let mut now = replay.start().clone();
        let mut distance = self.distance(&now)?;
        let (length, illegal) = replay.counted_in(self.metric());
        let legal =
            self.metric().runs(replay.played()).take(illegal.map_or(length, |number| number - 1));
        // There every move takes the blank one step, so it changes the distance by one.
        let always_changes = self.metric() == Metric::Single
            && self.goal.as_ref().is_some_and(|goal| goal.blank().is_some());
        Ok(legal.map(Some).chain(illegal.map(|_| None)).zip(1..).map(move |(played, number)| {
            let board = now.clone();
            now.advance(&played.map(Run::moves).unwrap_or_default());
            let best_moves = self.best_runs(&board)?.unwrap_or_default();
            distance = match played {
                Some(run) if best_moves.contains(&run) => distance.map(|left| left - 1),
                Some(_) if always_changes => distance.map(|left| left + 1),
                Some(_) => self.distance(&now)?,
                None => distance,
            };
            Ok(Step { number, board, played, distance, best_moves })
        }))
    }
}
