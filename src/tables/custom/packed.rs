//! Ranks an order that is packed in 64 bits. A search ranks millions.

use std::collections::HashSet;

use super::ranking::{Ranking, Remainder, Step};

/// The tiles in 16 bits, at two bits each.
const HALF: usize = 8;

pub enum PackedRanking {
    /// An order of up to 32 bits takes two lookups that do not wait for each other. That works since
    /// what the last tiles add to a rank depends only on them: they are their own remainder.
    ByHalves {
        first: Box<[u32; 1 << 16]>,
        last: Box<[u16; 1 << 16]>,
    },
    ByTiles {
        ranking: Ranking,
        tiles: usize,
    },
}

/// The first tile is lowest.
pub fn bits_per_tile(kinds: usize) -> usize {
    if kinds <= 4 { 2 } else { 4 }
}

impl PackedRanking {
    pub fn new(ranking: &Ranking, tiles: usize) -> Self {
        if bits_per_tile(ranking.kinds()) > 2 || !(HALF..=2 * HALF).contains(&tiles) {
            return Self::ByTiles { ranking: ranking.clone(), tiles };
        }
        let (mut first, mut last, mut rests) = (zeros(), zeros(), HashSet::new());
        for (half, Step { offset, rest }) in openings(ranking, ranking.all(), HALF) {
            first[half] = offset;
            rests.insert(rest);
        }
        for (half, step) in rests.into_iter().flat_map(|rest| openings(ranking, rest, tiles - HALF))
        {
            last[half] = step.offset as u16;
        }
        Self::ByHalves { first, last }
    }

    #[inline]
    pub fn rank(&self, order: u64) -> usize {
        match self {
            Self::ByHalves { first, last } => {
                let [low, high] = [order, order >> 16].map(|half| usize::from(half as u16));
                first[low] as usize + usize::from(last[high])
            }
            Self::ByTiles { ranking, tiles } => {
                let bits = bits_per_tile(ranking.kinds());
                let kind = |tile| (order >> (bits * tile)) as usize & ((1 << bits) - 1);
                ranking.steps(ranking.all(), (0..*tiles).map(kind)).offset as usize
            }
        }
    }
}

/// Every way to take so many tiles from a remainder: packed, and as one step.
fn openings(ranking: &Ranking, from: Remainder, tiles: usize) -> Vec<(usize, Step)> {
    let mut openings = vec![(0, Step { offset: 0, rest: from })];
    for tile in 0..tiles {
        for (packed, sum) in std::mem::take(&mut openings) {
            openings.extend(ranking.choices(sum.rest).map(|(kind, Step { offset, rest })| {
                (packed | kind << (2 * tile), Step { offset: sum.offset + offset, rest })
            }));
        }
    }
    openings
}

fn zeros<T: Copy + Default + std::fmt::Debug>() -> Box<[T; 1 << 16]> {
    vec![T::default(); 1 << 16].try_into().expect("it has that length")
}
