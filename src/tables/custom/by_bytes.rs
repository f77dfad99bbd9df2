//! Ranks an order that is packed in 64 bits, a byte of tiles at a time. A search ranks millions.

use std::collections::HashMap;

use super::ranking::{Ranking, Remainder};

pub struct ByteRanking {
    /// For each remainder that a byte can start with, a row by the byte: what its tiles add to the
    /// rank, and the next byte's row.
    rows: Vec<[(u32, u32); 256]>,
    bytes: usize,
}

/// The first tile is lowest.
pub fn bits_per_tile(kinds: usize) -> usize {
    if kinds <= 4 { 2 } else { 4 }
}

impl ByteRanking {
    pub fn new(ranking: &Ranking, tiles: usize) -> Self {
        let bits = bits_per_tile(ranking.kinds());
        let mut rows = Vec::new();
        // Each row's remainder, and how many tiles that has.
        let mut listed = vec![(ranking.all(), tiles)];
        let mut numbers = HashMap::from([(Remainder::IMPOSSIBLE, 0), (ranking.none(), 0)]);
        while let Some(&(rest, left)) = listed.get(rows.len()) {
            let count = left.min(8 / bits);
            rows.push(std::array::from_fn(|byte| {
                let kinds = (0..count).map(|tile| byte >> (bits * tile) & ((1 << bits) - 1));
                if kinds.clone().any(|kind| kind >= ranking.kinds()) {
                    return (0, 0);
                }
                let step = ranking.steps(rest, kinds);
                let row = numbers.entry(step.rest).or_insert_with(|| {
                    listed.push((step.rest, left - count));
                    listed.len() as u32 - 1
                });
                (step.offset, *row)
            }));
        }
        Self { rows, bytes: (tiles * bits).div_ceil(8) }
    }

    #[inline]
    pub fn rank(&self, mut order: u64) -> usize {
        let (mut rank, mut row) = (0, 0);
        for _ in 0..self.bytes {
            let (offset, next) = self.rows[row as usize][usize::from(order as u8)];
            (rank, row, order) = (rank + offset, next, order >> 8);
        }
        rank as usize
    }
}
