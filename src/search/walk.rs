//! One round of IDA*: the paths that may reach the goal within a bound. There are two ways to walk
//! them, `batched` with pattern databases and `plain` without, and this is what both offer.

use crate::rules::pattern::archive::{REFUSED, Transitions};

/// Directions.
pub type Path = Vec<u8>;

/// What a round is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// One solution. The most promising boards may go first.
    Any,
    /// The solution that the tie-break picks.
    First,
    /// Every solution, in order.
    All,
}

impl Aim {
    /// A repeat can be part of a shortest solution, though not of the first.
    pub fn automaton(self, repeats: &'static [Transitions]) -> &'static [Transitions] {
        if self == Self::All { NO_UNDOING } else { repeats }
    }
}

/// The automaton that refuses only to undo the last move.
pub const NO_UNDOING: &[Transitions] =
    &[[1, 2, 3, 4], [1, REFUSED, 3, 4], [REFUSED, 2, 3, 4], [1, 2, 3, REFUSED], [1, 2, REFUSED, 4]];

pub enum Event {
    /// It tried this many moves.
    Worked(u64),
    Found(Path),
    Ended,
}

/// A board, ready to be searched.
pub trait Root: Sync {
    /// It has the parity of every solution.
    fn lower_bound(&self) -> u32;

    /// `bound` is the lower bound plus an even number, and no more than the board's distance.
    fn walk(&self, bound: u32, aim: Aim) -> Box<dyn Walk>;
}

/// It is depth first, and can be left and taken up again.
pub trait Walk: Send + Sync {
    /// Sets out for the paths of `length` moves that start with `prefix`. If that is the bound,
    /// they are solutions.
    fn begin(&mut self, prefix: &[u8], length: u32);

    /// Does a few microseconds' work.
    fn advance(&mut self) -> Event;
}
