//! Answers that may be less than exact.

use std::fmt;

use crate::model::metric::Metric;
use crate::model::moves::Move;

/// Proven limits on a board's distance. They display as `52` if they meet, and else as `77-108`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bounds {
    pub(super) at_least: u32,
    pub(super) at_most: u32,
}

impl Bounds {
    #[inline]
    pub(super) fn exact(distance: u32) -> Self {
        Self { at_least: distance, at_most: distance }
    }

    /// No solution is shorter than this.
    #[inline]
    pub fn at_least(self) -> u32 {
        self.at_least
    }

    /// A solution of this length was found.
    #[inline]
    pub fn at_most(self) -> u32 {
        self.at_most
    }

    /// The distance, if the bounds meet.
    #[inline]
    pub fn distance(self) -> Option<u32> {
        (self.at_least == self.at_most).then_some(self.at_most)
    }
}

impl fmt::Display for Bounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.distance() {
            Some(distance) => distance.fmt(f),
            None => f.pad(&format!("{}-{}", self.at_least, self.at_most)),
        }
    }
}

/// Moves that solve a board, and what is proven about the fewest that do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub(super) moves: Vec<Move>,
    pub(super) bounds: Bounds,
}

impl Solution {
    #[inline]
    pub(super) fn shortest(moves: Vec<Move>, metric: Metric) -> Self {
        Self { bounds: Bounds::exact(metric.length(&moves) as u32), moves }
    }

    /// The moves, step by step. [`Metric::runs`] cuts them into runs.
    #[inline]
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The moves, by value.
    #[inline]
    pub fn into_moves(self) -> Vec<Move> {
        self.moves
    }

    /// The bounds on the board's distance. They meet if the solution is proven shortest.
    #[inline]
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }
}
