//! The two ways to count sliding moves.

use std::fmt;

use super::moves::Move;
use super::shape::Shape;
use super::slide;

/// What counts as one move. Lists of moves are the same in both: only their length differs.
///
/// ```
/// use puzzlebase::{Metric, Move, slide::Move::{Down, Right}};
///
/// let moves = [Down, Down, Right, Right].map(Move::Slide);
/// assert_eq!([Metric::Single.length(&moves), Metric::Multi.length(&moves)], [4, 2]);
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Metric {
    /// `single`, or `stm`: each tile that slides is a move.
    #[default]
    Single,
    /// `multi`, or `mtm`: a run of tiles that slide together is one move.
    Multi,
}

/// One move of a [`Metric`]: the same step, once or several times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Run {
    /// Where the blank goes, or the ring's move.
    pub step: Move,
    /// How many tiles slide. It is 1 unless the metric is [`Metric::Multi`].
    pub length: usize,
}

impl Metric {
    /// Cuts a list of steps into this metric's moves.
    #[inline]
    pub fn runs(self, moves: &[Move]) -> impl Iterator<Item = Run> + Clone {
        let runs = moves.chunk_by(move |before, after| self == Self::Multi && before == after);
        runs.map(|steps| Run { step: steps[0], length: steps.len() })
    }

    /// How many moves a list of steps makes.
    #[inline]
    pub fn length(self, moves: &[Move]) -> usize {
        match self {
            Self::Single => moves.len(),
            Self::Multi => self.runs(moves).count(),
        }
    }

    /// Every move of a puzzle, in the order that breaks ties: by direction, and then the shorter.
    pub(crate) fn all_runs(self, shape: Shape) -> impl Iterator<Item = Run> {
        let longest = move |step| match (self, step) {
            (Self::Single, _) | (_, Move::Ring(_)) => 1,
            (_, Move::Slide(slide::Move::Up | slide::Move::Down)) => shape.rows() - 1,
            (_, Move::Slide(slide::Move::Left | slide::Move::Right)) => shape.columns() - 1,
        };
        let steps =
            Move::all().filter(move |step| step.sliding().is_some() == (shape != Shape::RING));
        steps.flat_map(move |step| (1..=longest(step)).map(move |length| Run { step, length }))
    }
}

impl Run {
    /// Its steps, one by one.
    pub fn moves(self) -> Vec<Move> {
        vec![self.step; self.length]
    }
}

impl From<Move> for Run {
    #[inline]
    fn from(step: Move) -> Self {
        Self { step, length: 1 }
    }
}

impl fmt::Display for Metric {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Single => "single",
            Self::Multi => "multi",
        })
    }
}
