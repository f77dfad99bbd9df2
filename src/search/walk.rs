//! One round of IDA*: the paths that may reach the goal within a bound. There are several ways to
//! walk them, and this is what all offer.

use crate::model::slide::Move;
use crate::rules::pattern::archive::{REFUSED, Transitions};

/// A code for each move. Each walk has its own, in which paths sort in the order that breaks ties.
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
pub trait Root: Send + Sync {
    fn lower_bound(&self) -> u32;

    /// How much a bound rises from one round to the next. It is 2 if every solution has the lower
    /// bound's parity, as when single moves must take the blank to one cell.
    fn stride(&self) -> u32 {
        2
    }

    /// How many walks its own walk consists of. Each task for a thread starts them all anew.
    fn walks(&self) -> u64 {
        1
    }

    /// `bound` is the lower bound plus some strides, and no more than the board's distance.
    fn walk(&self, bound: u32, aim: Aim) -> Box<dyn Walk>;

    /// The steps of one of its walks' paths.
    fn moves(&self, path: &[u8]) -> Vec<Move> {
        path.iter().map(|&direction| Move::ALL[usize::from(direction)]).collect()
    }
}

/// A walk from the goal to the board. Its paths are solutions backwards, so their order is not the
/// tie-break's.
pub struct Backward(pub Box<dyn Root>);

impl Root for Backward {
    fn lower_bound(&self) -> u32 {
        self.0.lower_bound()
    }

    fn walk(&self, bound: u32, aim: Aim) -> Box<dyn Walk> {
        self.0.walk(bound, aim)
    }

    fn moves(&self, path: &[u8]) -> Vec<Move> {
        self.0.moves(path).into_iter().rev().map(Move::inverse).collect()
    }
}

/// It is depth first, and can be left and taken up again.
pub trait Walk: Send + Sync {
    /// Sets out for the paths of `length` moves that start with `prefix`. If that is the bound,
    /// they are solutions.
    fn begin(&mut self, prefix: &[u8], length: u32);

    /// Does a few microseconds' work.
    fn advance(&mut self) -> Event;
}

/// Starts to load an item into the cache. Without this, a hard 4x4 takes a quarter longer.
#[inline]
pub fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    #[allow(unsafe_code, reason = "stable Rust has no safe prefetch")]
    // SAFETY: the target has SSE, and a prefetch is a hint that neither reads nor faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
