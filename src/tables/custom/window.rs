//! One vertical move, made by every order of a set at once.
//!
//! A set of orders is a bit for each rank. When the blank goes down, the tile below it passes the
//! tiles between them in reading order. So one *window* of the order turns, as `abcd` into `dabc`
//! on a board of four columns, and all else stays.
//!
//! Orders that agree up to the end of the window have consecutive ranks before and after the move.
//! For an early window those *stretches* are long, and 64 orders move in one step. For a late
//! window they are too short for that. But then no order leaves its small *block*, the orders that
//! start as it does, and blocks with the same remainder share one map of where each order goes.

use std::collections::HashMap;

use super::ranking::{Ranking, Remainder};

/// Smaller blocks would be too many to visit, and larger ones would push their maps out of the cache.
const MOST_BLOCK_ORDERS: u32 = 2048;

/// A stretch costs about as much in every round as an order costs in the one round that moves it.
const SHORTEST_WORTHWHILE_STRETCH: usize = 16;

/// Which way the blank goes. It is the index of the rank that an order has before the move.
#[derive(Clone, Copy)]
pub enum Way {
    Down,
    Up,
}

#[derive(Clone, Copy)]
struct Stretch {
    /// Its first rank with the blank in the upper cell, and in the lower.
    starts: [u32; 2],
    length: u32,
}

struct Block {
    start: u32,
    map: u32,
}

#[derive(Default)]
pub struct Window {
    stretches: Vec<Stretch>,
    blocks: Vec<Block>,
    /// By way, and by an order's place in its block: its place after the move.
    maps: Vec<[Vec<u16>; 2]>,
}

impl Window {
    /// The move between the cell `upper` and the one below it.
    pub fn new(ranking: &Ranking, upper: usize, columns: usize) -> Self {
        let (window, known) = (Self::default(), HashMap::new());
        let mut builder = Builder { ranking, columns, window, known };
        builder.add(ranking.all(), 0, upper);
        builder.window
    }

    /// Adds to `to` what the move makes of each order in `from`. Both end in a spare word.
    pub fn carry(&self, way: Way, from: &[u64], to: &mut [u64]) {
        let (before, after) = (way as usize, 1 - way as usize);
        for &Stretch { starts, length } in &self.stretches {
            let (source, target) = (starts[before] as usize, starts[after] as usize);
            let (length, mut done) = (length as usize, 0);
            while done < length {
                add_bits(to, target + done, bits_at(from, source + done, length - done));
                done += 64;
            }
        }
        for block in &self.blocks {
            let (start, map) = (block.start as usize, &self.maps[block.map as usize][before][..]);
            let mut done = 0;
            while done < map.len() {
                let mut bits = bits_at(from, start + done, map.len() - done);
                while bits != 0 {
                    let rank = start + usize::from(map[done + bits.trailing_zeros() as usize]);
                    to[rank / 64] |= 1 << (rank % 64);
                    bits &= bits - 1;
                }
                done += 64;
            }
        }
    }
}

/// The `count` bits from the bit `start` on, or the first 64 of them.
#[inline]
fn bits_at(words: &[u64], start: usize, count: usize) -> u64 {
    let pair = u128::from(words[start / 64 + 1]) << 64 | u128::from(words[start / 64]);
    (pair >> (start % 64)) as u64 & u64::MAX >> 64usize.saturating_sub(count)
}

#[inline]
fn add_bits(words: &mut [u64], start: usize, bits: u64) {
    let pair = u128::from(bits) << (start % 64);
    words[start / 64] |= pair as u64;
    words[start / 64 + 1] |= (pair >> 64) as u64;
}

/// How the orders of a block move.
enum Motion {
    Stretches(Vec<Stretch>),
    Map(u32),
}

struct Builder<'a> {
    ranking: &'a Ranking,
    columns: usize,
    window: Window,
    known: HashMap<Remainder, Motion>,
}

impl Builder<'_> {
    /// Adds the orders from the rank `start` on that have `rest` still to come. The window begins
    /// after `ahead` of those tiles.
    fn add(&mut self, rest: Remainder, start: u32, ahead: usize) {
        if self.ranking.orders(rest) <= MOST_BLOCK_ORDERS {
            self.add_block(rest, start, ahead);
        } else if ahead == 0 {
            let mut stretches = std::mem::take(&mut self.window.stretches);
            self.find_stretches(rest, start, 0, &mut stretches);
            self.window.stretches = stretches;
        } else {
            for (_, step) in self.ranking.choices(rest) {
                self.add(step.rest, start + step.offset, ahead - 1);
            }
        }
    }

    fn add_block(&mut self, rest: Remainder, start: u32, ahead: usize) {
        if !self.known.contains_key(&rest) {
            let motion = self.motion(rest, ahead);
            self.known.insert(rest, motion);
        }
        match &self.known[&rest] {
            &Motion::Map(map) => self.window.blocks.push(Block { start, map }),
            Motion::Stretches(stretches) => {
                for &Stretch { starts, length } in stretches {
                    let starts = starts.map(|within| start + within);
                    append(&mut self.window.stretches, Stretch { starts, length });
                }
            }
        }
    }

    fn motion(&mut self, rest: Remainder, ahead: usize) -> Motion {
        let (mut stretches, orders) = (Vec::new(), self.ranking.orders(rest) as usize);
        self.find_stretches(rest, 0, ahead, &mut stretches);
        if stretches.len() <= orders.div_ceil(SHORTEST_WORTHWHILE_STRETCH) {
            return Motion::Stretches(stretches);
        }
        let (mut down, mut up) = (vec![0; orders], vec![0; orders]);
        for Stretch { starts: [upper, lower], length } in stretches {
            for (upper, lower) in (upper..upper + length).zip(lower..) {
                (down[upper as usize], up[lower as usize]) = (lower as u16, upper as u16);
            }
        }
        self.window.maps.push([down, up]);
        Motion::Map(self.window.maps.len() as u32 - 1)
    }

    fn find_stretches(&self, rest: Remainder, start: u32, ahead: usize, found: &mut Vec<Stretch>) {
        if self.ranking.orders(rest) == 1 {
            // All that is left is of one kind, so turning it changes nothing.
            append(found, Stretch { starts: [start; 2], length: 1 });
        } else if ahead == 0 {
            self.fill_window((rest, start), rest, &mut Vec::new(), found);
        } else {
            for (_, step) in self.ranking.choices(rest) {
                self.find_stretches(step.rest, start + step.offset, ahead - 1, found);
            }
        }
    }

    /// Tries every way to go on from the `kinds` that the window has so far. `front` is the
    /// remainder and the rank where it begins.
    fn fill_window(
        &self,
        front: (Remainder, u32),
        rest: Remainder,
        kinds: &mut Vec<usize>,
        found: &mut Vec<Stretch>,
    ) {
        if kinds.len() == self.columns {
            let (passed, mover) = kinds.split_at(self.columns - 1);
            let starts = [(passed, mover), (mover, passed)].map(|(first, second)| {
                front.1 + self.ranking.steps(front.0, first.iter().chain(second).copied()).offset
            });
            return append(found, Stretch { starts, length: self.ranking.orders(rest) });
        }
        for (kind, step) in self.ranking.choices(rest) {
            kinds.push(kind);
            self.fill_window(front, step.rest, kinds, found);
            kinds.pop();
        }
    }
}

/// Joins a stretch to the last one, if it follows that both before and after the move.
fn append(stretches: &mut Vec<Stretch>, next: Stretch) {
    match stretches.last_mut() {
        Some(last) if last.starts.map(|start| start + last.length) == next.starts => {
            last.length += next.length;
        }
        _ => stretches.push(next),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_set_moves_as_its_orders_do_one_by_one() {
        let (ranking, columns) = (Ranking::new(&[3, 2, 4, 2]), 3);
        let orders = ranking.orders(ranking.all());
        let set = |ranks: &mut dyn Iterator<Item = u32>| {
            let mut words = vec![0; orders as usize / 64 + 2];
            ranks.for_each(|rank| words[rank as usize / 64] |= 1 << (rank % 64));
            words
        };
        let some = || (0..orders).filter(|rank| rank % 7 < 2 || rank % 11 == 0);
        for upper in 0..9 {
            let moved = |rank| {
                let mut kinds = Vec::from_iter(ranking.order(rank));
                kinds[upper..upper + columns].rotate_right(1);
                ranking.steps(ranking.all(), kinds).offset
            };
            let (before, after) = (set(&mut some()), set(&mut some().map(moved)));
            let window = Window::new(&ranking, upper, columns);
            for (way, from, to) in [(Way::Down, &before, &after), (Way::Up, &after, &before)] {
                let mut carried = vec![0; from.len()];
                window.carry(way, from, &mut carried);
                assert!(carried == *to, "the window at {upper}");
            }
        }
    }
}
