//! A goal as a table sees it. Tiles that it need not tell apart are of one *kind*.
//!
//! Saved tables depend on how kinds are numbered: a change here needs a new format version.

use crate::error::Error;
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::shape::Shape;
use crate::model::tiles::{self, ANY, BLANK};

/// A table takes a byte for each state.
pub const MOST_STATES: u64 = 1_000_000_000;

/// What a cell holds in a solved state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Want {
    Kind(usize),
    Blank,
    Any,
}

#[cfg(feature = "search")]
impl Want {
    pub fn kind(self) -> Option<usize> {
        if let Self::Kind(kind) = self { Some(kind) } else { None }
    }
}

/// Everything that decides a table's entries. Every state of such a puzzle can be solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub shape: Shape,
    pub metric: Metric,
    /// How many tiles each kind has.
    pub counts: Vec<usize>,
    /// By cell.
    pub wanted: Vec<Want>,
}

/// Which kind each tile is.
pub struct Kinds {
    /// The goal's different tiles in reading order, and then [`ANY`] if some tiles are spare.
    pub tiles: Vec<u16>,
    /// Whether the first two of those are one kind. When half of the boards are unsolvable, two
    /// boards that differ by a swap never are both solvable. So they can share a state, and the
    /// table is half as large.
    pub has_parity: bool,
}

impl Kinds {
    pub fn of(goal: &Goal) -> Self {
        let mut tiles = Vec::new();
        for tile in goal.named() {
            if !tiles.contains(&tile) {
                tiles.push(tile);
            }
        }
        if goal.named().count() + 1 < goal.shape().cells() {
            tiles.push(ANY);
        }
        Self { tiles, has_parity: goal.has_parity() }
    }

    /// The kind of the tile at this place in [`Self::tiles`].
    pub fn at(&self, place: usize) -> usize {
        place.saturating_sub(self.has_parity.into())
    }

    /// `None` if the goal does not name the tile, and has no room for such tiles.
    pub fn of_tile(&self, tile: u16) -> Option<usize> {
        let place = self.tiles.iter().position(|&named| named == tile || named == ANY)?;
        Some(self.at(place))
    }
}

impl Puzzle {
    pub fn of(goal: &Goal, metric: Metric) -> Self {
        let kinds = Kinds::of(goal);
        let wanted = Self::wants(goal.wanted(), |tile| kinds.of_tile(tile).unwrap_or(0));
        let mut counts = vec![0; kinds.at(kinds.tiles.len())];
        for want in &wanted {
            if let &Want::Kind(kind) = want {
                counts[kind] += 1;
            }
        }
        let last = counts.len() - 1;
        counts[last] += goal.shape().cells() - 1 - goal.named().count();
        Self { shape: goal.shape(), metric, counts, wanted }
    }

    pub fn wants(wanted: &[u16], kind_of: impl Fn(u16) -> usize) -> Vec<Want> {
        let want = |&tile| match tile {
            BLANK => Want::Blank,
            ANY => Want::Any,
            tile => Want::Kind(kind_of(tile)),
        };
        wanted.iter().map(want).collect()
    }

    /// A state is an order of the tiles, and a cell for the blank.
    fn count_states(&self) -> Option<u128> {
        tiles::orders(self.counts.iter().copied())?.checked_mul(self.shape.cells() as u128)
    }

    /// It is `u64::MAX` if there are more.
    pub fn states(&self) -> u64 {
        self.count_states().and_then(|states| states.try_into().ok()).unwrap_or(u64::MAX)
    }

    pub fn check_size(&self) -> Result<(), Error> {
        if self.states() <= MOST_STATES {
            return Ok(());
        }
        let states = self.count_states().map_or("over 10^35".into(), |states| states.to_string());
        Err(Error::impossible(format!(
            "the table is too large: it would have {states} states, and the limit is 1,000 million"
        )))
    }
}
