//! The pattern databases of one size, decoded.
//!
//! A pattern's distance is its tiles' Manhattan distance plus two for each *detour*. A move changes
//! the detours by one at most, so an entry is a single bit: whether they are odd in number. A move
//! that keeps the bit does to the distance what it does to the Manhattan distance, and a move that
//! flips it does the opposite.

use crate::rules::pattern::grid::{MOST_CELLS, members};
use crate::rules::pattern::index::{Index, ORDERS, Placement};
use crate::rules::pattern::{Pattern, archive};

pub struct Databases {
    pub index: Index,
    /// All of them, end to end. Each starts on a byte.
    pub bits: Vec<u8>,
    list: Vec<Database>,
}

#[derive(Clone, Copy)]
pub struct Database {
    pub pattern: Pattern,
    pub span: Span,
}

/// Where a database's entries are among the bits.
#[derive(Clone, Copy, Default)]
pub struct Span {
    /// Where zone 0 would start. The first zone is seldom 0, so this may wrap around.
    origin: u32,
    orders: u32,
}

impl Span {
    #[inline]
    pub fn entry(self, placement: Placement) -> u32 {
        let offset = u32::from(placement.zone) * self.orders + u32::from(placement.order);
        self.origin.wrapping_add(offset)
    }
}

impl Databases {
    /// `patterns` are all those of one size, and `frame` holds their bits.
    pub fn decode(patterns: &[Pattern], frame: &[u8]) -> Result<Self, String> {
        let index = Index::new(patterns);
        let (mut list, mut bytes) = (Vec::new(), 0);
        for &pattern in patterns {
            let (zones, orders) = (index.zones_of(pattern.tiles()), ORDERS[pattern.tiles()]);
            let origin = (8 * bytes as u32).wrapping_sub((zones.start * orders) as u32);
            list.push(Database { pattern, span: Span { origin, orders: orders as u32 } });
            bytes += (zones.len() * orders).div_ceil(8);
        }
        let padded = bytes.next_multiple_of(size_of::<u32>());
        let mut bits = archive::decompress(frame, padded)?;
        if bits.len() != bytes {
            return Err("it is cut short".into());
        }
        bits.resize(padded, 0);
        Ok(Self { index, bits, list })
    }

    pub fn of(&self, pattern: Pattern) -> Database {
        let found = self.list.iter().find(|database| database.pattern == pattern);
        *found.expect("the build makes the patterns of every partition")
    }

    #[inline]
    pub fn is_odd(&self, database: Database, placement: Placement) -> bool {
        bit(&self.bits, database.span.entry(placement)) & 1 == 1
    }

    /// The distance of the tiles in `cells`, found by following the bits down to the goal.
    pub fn distance(&self, database: Database, cells: &[usize], blank: usize) -> u32 {
        let Pattern { grid, homes, .. } = database.pattern;
        let mut home_of = [0; MOST_CELLS];
        for (&cell, home) in cells.iter().zip(members(homes)) {
            home_of[cell] = home;
        }
        let mut here = self.index.locate(cells, blank);
        let mut distance = 0;
        loop {
            let odd = self.is_odd(database, here);
            let closer = self.index.slides(here.zone.into()).find(|&(edge, from, to)| {
                let strays = grid.steps(to, home_of[from]) > grid.steps(from, home_of[from]);
                let flips = self.is_odd(database, self.index.slide(here, edge)) != odd;
                strays == flips
            });
            let Some((edge, from, to)) = closer else {
                return distance;
            };
            here = self.index.slide(here, edge);
            home_of[to] = home_of[from];
            distance += 1;
        }
    }
}

/// The entry's bit is the lowest, and the others are to be ignored.
#[inline]
pub fn bit(bits: &[u8], entry: u32) -> u32 {
    u32::from_le_bytes(bits.as_chunks().0[entry as usize / 32]) >> (entry % 32)
}
