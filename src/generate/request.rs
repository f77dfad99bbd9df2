//! Drawing boards uniformly at random, for both puzzles.
//!
//! Each puzzle proposes boards, and every wanted board is equally likely to be proposed and
//! accepted. Users store seeds: a change here or in a proposal must leave every sequence as it is.

use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::error::Error;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide;
use crate::random::SplitMix64;
use crate::wording::counted;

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
    pub(crate) seed: u64,
    pub(crate) distances: Option<Vec<RangeInclusive<u32>>>,
    pub(crate) count: u64,
    pub(crate) unique: bool,
    pub(crate) unsolvable: bool,
    pub(crate) excluded: Arc<HashSet<Position>>,
}

impl Request {
    /// One solvable board, at any distance.
    pub fn new(seed: u64) -> Self {
        let excluded = Arc::default();
        Self { seed, distances: None, count: 1, unique: false, unsolvable: false, excluded }
    }

    /// Only boards at these distances. Each such board is equally likely.
    pub fn distance(self, distances: RangeInclusive<u32>) -> Self {
        self.distances([distances])
    }

    /// Only boards in any of these ranges, such as `[8..=8, 12..=16]`. Each is equally likely.
    pub fn distances(self, ranges: impl IntoIterator<Item = RangeInclusive<u32>>) -> Self {
        Self { distances: Some(ranges.into_iter().collect()), ..self }
    }

    /// Never these boards, nor those excluded before: a test set can leave out the training set.
    pub fn exclude(mut self, boards: impl IntoIterator<Item = impl Into<Position>>) -> Self {
        Arc::make_mut(&mut self.excluded).extend(boards.into_iter().map(Into::into));
        self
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

    /// Checks the request against a table: its boards per distance, and its number of unsolvable
    /// ones. `distance` gives `None` for a board of another puzzle.
    pub(crate) fn wanted(
        &self,
        histogram: &[u64],
        unsolvable: u64,
        distance: impl Fn(&Position) -> Option<Option<u32>>,
    ) -> Result<Wanted, Error> {
        let hardest = histogram.len() as u32 - 1;
        self.check_distances(hardest)?;
        if self.unsolvable && unsolvable == 0 {
            return Err(Error::impossible("every board of this puzzle is solvable"));
        }
        let distances = (0..=hardest).filter(|&d| !self.unsolvable && self.allows_distance(d));
        let boards = if self.unsolvable {
            unsolvable
        } else {
            distances.clone().map(|d| histogram[d as usize]).sum()
        };
        let all = histogram.iter().sum::<u64>() + unsolvable;
        let distances = distances.map(|d| 1 << d).sum();
        let wanted = Wanted { distances, rare: boards * RARE_ONE_IN < all };
        self.check_supply(boards, |board| distance(board).is_some_and(|d| wanted.includes(d)))?;
        Ok(wanted)
    }

    pub(crate) fn allows_distance(&self, distance: u32) -> bool {
        self.distances.as_ref().is_none_or(|all| all.iter().any(|range| range.contains(&distance)))
    }

    /// Refuses distances that no board has.
    pub(crate) fn check_distances(&self, hardest: u32) -> Result<(), Error> {
        let Some(ranges) = &self.distances else {
            return Ok(());
        };
        let refusal = if self.unsolvable {
            "an unsolvable board has no distance".into()
        } else if ranges.is_empty() {
            "the list of distances is empty".into()
        } else if let Some(range) = ranges.iter().find(|range| range.is_empty()) {
            let (least, most) = (range.start(), range.end());
            format!("the range {least}-{most} is empty: put the smaller distance first")
        } else if let Some(least) = ranges.iter().map(|r| *r.start()).find(|&d| d > hardest) {
            format!("no board is at distance {least}: the hardest are at {hardest}")
        } else {
            return Ok(());
        };
        Err(Error::impossible(refusal))
    }

    /// Refuses a request that would never end, when `boards` boards fit it before any is excluded.
    pub(crate) fn check_supply(
        &self,
        boards: u64,
        fits: impl Fn(&Position) -> bool,
    ) -> Result<(), Error> {
        let excluded = self.excluded.iter().filter(|board| fits(board)).count();
        let left = boards.saturating_sub(excluded as u64);
        let (asked, kind) = (self.count, if self.unique { "unique board" } else { "board" });
        if left >= if self.unique { asked } else { asked.min(1) } {
            return Ok(());
        }
        let (asked, supply) = (counted(asked, kind), counted(left, "such board"));
        let aside = if left < boards { " besides those excluded" } else { "" };
        Err(Error::impossible(format!("cannot make {asked}: the puzzle has only {supply}{aside}")))
    }

    /// Tells whether a board may come next: it is not excluded, nor a repeat that was ruled out.
    pub(crate) fn gate(&self) -> impl FnMut(Position) -> bool + use<> {
        let (unique, excluded) = (self.unique, Arc::clone(&self.excluded));
        let mut seen = HashSet::new();
        move |board| !excluded.contains(&board) && (!unique || seen.insert(board))
    }

    /// Repeats `propose` until it has accepted enough boards.
    pub(crate) fn draw<B: Clone + Into<Position>, P: FnMut(&mut SplitMix64) -> Option<B>>(
        &self,
        mut propose: P,
    ) -> impl Iterator<Item = B> + use<B, P> {
        let (mut random, mut admits) = (SplitMix64(self.seed), self.gate());
        (0..self.count).map(move |_| {
            loop {
                let is_admitted = |board: &B| admits(board.clone().into());
                if let Some(board) = propose(&mut random).filter(is_admitted) {
                    return board;
                }
            }
        })
    }

    /// Like [`Self::draw`], where proposing can fail. An error is the last item.
    pub(crate) fn try_draw<P: FnMut(&mut SplitMix64) -> Result<Option<Position>, Error>>(
        &self,
        mut propose: P,
    ) -> impl Iterator<Item = Result<Position, Error>> + use<P> {
        let (mut random, mut admits, mut left) = (SplitMix64(self.seed), self.gate(), self.count);
        std::iter::from_fn(move || {
            while left > 0 {
                match propose(&mut random) {
                    Ok(Some(board)) if admits(board.clone()) => {
                        left -= 1;
                        return Some(Ok(board));
                    }
                    Ok(_) => {}
                    Err(error) => {
                        left = 0;
                        return Some(Err(error));
                    }
                }
            }
            None
        })
    }
}

/// Any board of the size, solvable or not.
#[inline]
pub fn shuffled(size: Shape, random: &mut SplitMix64) -> slide::Board {
    let mut tiles: [u8; Shape::MOST_PACKED_CELLS] = std::array::from_fn(|tile| tile as u8);
    let tiles = &mut tiles[..size.cells()];
    random.shuffle(tiles);
    slide::Board::pack(size, tiles)
}

/// Below this share of all boards, listing candidates once beats shuffling until one fits.
pub const RARE_ONE_IN: u64 = 256;

/// The boards that a possible request asks of a table.
#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    /// A bit for each distance; none for the unsolvable boards.
    distances: u64,
    pub rare: bool,
}

impl Wanted {
    #[inline]
    pub fn includes(self, distance: Option<u32>) -> bool {
        distance.map_or(self.distances == 0, |distance| self.distances >> distance & 1 == 1)
    }
}
