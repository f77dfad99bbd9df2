//! Drawing boards uniformly at random, for both puzzles.
//!
//! Each puzzle proposes boards, and every wanted board is equally likely to be proposed and
//! accepted. Users store seeds: a change here or in a proposal must leave every sequence as it is.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::RangeInclusive;

use crate::Error;
use crate::error::counted;
use crate::random::SplitMix64;

/// Which random boards to make. The same request gives the same boards on every platform and in
/// every release, and a larger count only adds boards at the end.
///
/// ```
/// use puzzlebase::{Request, slide::Table};
///
/// let table = Table::eight();
/// for board in table.generate(&Request::new(7).distance(20..=25).count(3))? {
///     assert!((20..=25).contains(&table.distance(board)?));
/// }
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Request {
    seed: u64,
    distances: Option<RangeInclusive<u32>>,
    count: u64,
    unique: bool,
    unsolvable: bool,
}

impl Request {
    /// One solvable board, at any distance.
    pub fn new(seed: u64) -> Self {
        Self { seed, distances: None, count: 1, unique: false, unsolvable: false }
    }

    /// Only boards at these distances. Each such board is equally likely.
    pub fn distance(self, distances: RangeInclusive<u32>) -> Self {
        let distances = Some(distances);
        Self { distances, ..self }
    }

    /// This many boards.
    pub fn count(self, count: u64) -> Self {
        Self { count, ..self }
    }

    /// Whether no board may come twice. This takes memory for each board made.
    pub fn unique(self, unique: bool) -> Self {
        Self { unique, ..self }
    }

    /// Whether to make boards that cannot reach the goal.
    pub fn unsolvable(self, unsolvable: bool) -> Self {
        Self { unsolvable, ..self }
    }

    /// Checks the request against a puzzle's boards per distance and its number of unsolvable ones.
    pub(crate) fn wanted(&self, histogram: &[u64], unsolvable: u64) -> Result<Wanted, Error> {
        let hardest = histogram.len() as u32 - 1;
        let range = self.distances.clone().unwrap_or(0..=hardest);
        let (least, most) = (*range.start(), *range.end());
        let refusal = if self.unsolvable && unsolvable == 0 {
            "every board of this puzzle is solvable".into()
        } else if self.unsolvable && self.distances.is_some() {
            "an unsolvable board has no distance".into()
        } else if least > most {
            format!("the range {least}-{most} is empty: put the smaller distance first")
        } else if least > hardest {
            format!("no board is at distance {least}: the hardest are at {hardest}")
        } else {
            let (distances, boards) = if self.unsolvable {
                (None, unsolvable)
            } else {
                let counts = &histogram[least as usize..=most.min(hardest) as usize];
                (Some(range), counts.iter().sum())
            };
            if !self.unique || self.count <= boards {
                let all = histogram.iter().sum::<u64>() + unsolvable;
                let rare = boards * RARE_ONE_IN < all;
                return Ok(Wanted { distances, rare });
            }
            let (asked, boards) = (self.count, counted(boards, "such board"));
            format!("cannot make {asked} unique boards: the puzzle has only {boards}")
        };
        Err(Error::impossible(refusal))
    }

    /// Repeats `propose` until it has accepted enough boards.
    pub(crate) fn draw<B: Copy + Eq + Hash, P: FnMut(&mut SplitMix64) -> Option<B>>(
        &self,
        mut propose: P,
    ) -> impl Iterator<Item = B> + use<B, P> {
        let mut random = SplitMix64(self.seed);
        let (unique, mut seen) = (self.unique, HashSet::new());
        (0..self.count).map(move |_| {
            loop {
                if let Some(board) = propose(&mut random)
                    && (!unique || seen.insert(board))
                {
                    return board;
                }
            }
        })
    }
}

/// Below this share of all boards, listing candidates once beats shuffling until one fits.
const RARE_ONE_IN: u64 = 256;

/// The boards that a possible request asks for.
pub(crate) struct Wanted {
    /// `None` for the unsolvable ones.
    distances: Option<RangeInclusive<u32>>,
    pub rare: bool,
}

impl Wanted {
    #[inline]
    pub fn includes(&self, distance: Option<u32>) -> bool {
        match (&self.distances, distance) {
            (Some(range), Some(distance)) => range.contains(&distance),
            (range, distance) => range.is_none() && distance.is_none(),
        }
    }
}
