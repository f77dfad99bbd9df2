//! A board as the search holds it. A tile is named by its home cell, so the goal is always in order.

use crate::rules::pattern::index::Placement;
use crate::rules::pattern::partitions::{MOST_PARTS, VIEWS};

/// A value for each view. The compiler keeps it in one vector register.
pub type Views<T> = [T; VIEWS];

#[inline]
pub fn each_view<T>(value: impl FnMut(usize) -> T) -> Views<T> {
    std::array::from_fn(value)
}

/// A pattern's placement and the bit that its database holds for it: that bit, 15 bits of zone and
/// 16 of order.
#[derive(Clone, Copy, Default)]
pub struct Key(pub u32);

impl Key {
    const ODD_BIT: u32 = 31;

    #[inline]
    pub fn new(Placement { zone, order }: Placement) -> Self {
        Self(u32::from(zone) << 16 | u32::from(order))
    }

    /// Only the lowest bit of `odd` counts.
    #[inline]
    pub fn with_odd(self, odd: u32) -> Self {
        Self(self.0 | odd << Self::ODD_BIT)
    }

    #[inline]
    pub fn odd(self) -> u32 {
        self.0 >> Self::ODD_BIT
    }

    #[inline]
    pub fn placement(self) -> Placement {
        Placement { zone: (self.0 >> 16) as u16 & u16::MAX >> 1, order: self.0 as u16 }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Node {
    /// By part and view.
    pub keys: [Views<Key>; MOST_PARTS],
    /// How many more moves may raise each view's estimate before the bound is out of reach.
    pub slack: Views<i32>,
    /// A nibble for each cell, with 0 in the blank's.
    pub cells: u64,
    /// In the automaton that refuses repeats.
    pub state: u16,
    /// Its parent's place in the batch that it came from.
    pub parent: u16,
    pub blank: u8,
    /// The move that led here.
    pub direction: u8,
}

/// The board that a search starts from.
#[derive(Default)]
pub struct Start {
    pub node: Node,
    pub estimates: Views<u32>,
}

impl Start {
    pub fn lower_bound(&self) -> u32 {
        self.estimates.into_iter().fold(0, u32::max)
    }

    /// `bound` is the lower bound plus an even number.
    pub fn within(&self, bound: u32) -> Node {
        Node { slack: self.estimates.map(|least| (bound - least) as i32 / 2), ..self.node }
    }
}
