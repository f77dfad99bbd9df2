//! Numbers the placements of a few tiles, so that a move changes the number in two lookups.
//!
//! A placement is a *zone* and an *order*. The zone says which cells the tiles occupy, and which
//! region of the other cells holds the blank. The order says which tile is where, as a
//! permutation of the tiles in reading order.

use std::collections::BTreeSet;
use std::ops::Range;

use super::Pattern;
use super::grid::{Cells, MOST_EDGES, count_before, members};

/// With seven, one database for the 4x4 would have ten times the entries.
pub const MOST_TILES: usize = 6;

/// How many orders a zone has, by its number of tiles.
pub const ORDERS: [usize; MOST_TILES + 1] = [1, 1, 2, 6, 24, 120, 720];
const MOST_ORDERS: usize = ORDERS[MOST_TILES];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Placement {
    pub zone: u16,
    pub order: u16,
}

#[derive(Clone, Copy)]
pub struct Zone {
    pub occupied: Cells,
    pub region: Cells,
}

/// What sliding a tile along one edge does to any placement in one zone.
#[derive(Clone, Copy, Default)]
pub struct Link {
    pub zone: u16,
    /// Where the new orders start in [`Index::reorders`].
    pub reorder: u16,
}

pub struct Index {
    /// Those with the fewest tiles first.
    pub zones: Vec<Zone>,
    /// By occupied cells.
    first_zones: Vec<u16>,
    pub edges: Vec<[usize; 2]>,
    /// By zone and edge.
    pub links: Vec<[Link; MOST_EDGES]>,
    /// By a tile's old and new place in reading order, and then by the old order. It has room
    /// for any 16 bits, so that a lookup needs no check.
    pub reorders: Box<[u16; 1 << u16::BITS]>,
}

impl Index {
    /// The index that these patterns share. They are all of one size.
    pub fn new(patterns: &[Pattern]) -> Self {
        let grid = patterns[0].grid;
        let tile_counts: BTreeSet<usize> = patterns.iter().map(|pattern| pattern.tiles()).collect();
        let mut zones = Vec::new();
        let mut first_zones = vec![0; usize::from(grid.all()) + 1];
        for tiles in tile_counts {
            for occupied in (0..=grid.all()).filter(|cells| cells.count_ones() as usize == tiles) {
                first_zones[usize::from(occupied)] = zones.len() as u16;
                let mut free = grid.all() & !occupied;
                while let Some(cell) = members(free).next() {
                    let region = grid.region(occupied, cell);
                    zones.push(Zone { occupied, region });
                    free &= !region;
                }
            }
        }
        assert!(zones.len() <= 1 << 15, "the search keeps a zone in 15 bits");
        let edges = grid.edges();
        let mut index = Self { zones, first_zones, edges, links: Vec::new(), reorders: reorders() };
        index.links = (0..index.zones.len()).map(|zone| index.links_from(zone)).collect();
        index
    }

    /// The zones that have this many tiles.
    pub fn zones_of(&self, tiles: usize) -> Range<usize> {
        let below = |count| {
            self.zones.partition_point(|zone| (zone.occupied.count_ones() as usize) < count)
        };
        below(tiles)..below(tiles + 1)
    }

    pub fn edge(&self, one: usize, other: usize) -> usize {
        let ends = [one.min(other), one.max(other)];
        self.edges.iter().position(|&edge| edge == ends).expect("the cells are neighbours")
    }

    /// The placement that has each tile in its one of `cells`.
    pub fn locate(&self, cells: &[usize], blank: usize) -> Placement {
        let occupied = cells.iter().fold(0, |occupied, cell| occupied | 1 << cell);
        let mut reading = [0; MOST_TILES];
        for (tile, &cell) in cells.iter().enumerate() {
            reading[count_before(occupied, cell)] = tile;
        }
        Placement { zone: self.zone(occupied, blank), order: order_of(&reading[..cells.len()]) }
    }

    /// The placement after a tile slides along `edge`, which must be one of [`Self::slides`].
    #[inline]
    pub fn slide(&self, from: Placement, edge: usize) -> Placement {
        let link = self.links[usize::from(from.zone)][edge];
        let order = self.reorders[usize::from(link.reorder) + usize::from(from.order)];
        Placement { zone: link.zone, order }
    }

    /// The moves in a zone: the edge, the cell that a tile leaves, and the cell that it enters.
    pub fn slides(&self, zone: usize) -> impl Iterator<Item = (usize, usize, usize)> {
        let Zone { occupied, region } = self.zones[zone];
        self.edges.iter().enumerate().filter_map(move |(edge, &[low, high])| {
            let ends = 1 << low | 1 << high;
            let (from, to) = (occupied & ends, region & ends);
            (from != 0 && to != 0)
                .then(|| (edge, from.trailing_zeros() as usize, to.trailing_zeros() as usize))
        })
    }

    fn zone(&self, occupied: Cells, blank: usize) -> u16 {
        let mut zone = self.first_zones[usize::from(occupied)];
        while self.zones[usize::from(zone)].region & 1 << blank == 0 {
            zone += 1;
        }
        zone
    }

    fn links_from(&self, zone: usize) -> [Link; MOST_EDGES] {
        let mut links = [Link::default(); MOST_EDGES];
        let before = self.zones[zone].occupied;
        for (edge, from, to) in self.slides(zone) {
            let after = before ^ (1 << from | 1 << to);
            let (old, new) = (count_before(before, from), count_before(after, to));
            // Most moves keep the order. They share one row, which then stays in the cache.
            let row = if old == new { 0 } else { old * MOST_TILES + new };
            links[edge] =
                Link { zone: self.zone(after, from), reorder: (row * MOST_ORDERS) as u16 };
        }
        links
    }
}

/// Each place gives a digit: how many earlier tiles are greater. So `0 1 2` is 0 and `2 1 0` is 5.
fn order_of(reading: &[usize]) -> u16 {
    let digit = |place: usize| reading[..place].iter().filter(|&&t| t > reading[place]).count();
    (1..reading.len()).map(|place| digit(place) * ORDERS[place]).sum::<usize>() as u16
}

/// The tiles in reading order: the inverse of [`order_of`].
pub fn reading_of(order: usize, tiles: usize) -> Vec<usize> {
    let mut left: Vec<usize> = (0..tiles).rev().collect();
    let take = |place: usize| left.remove(order / ORDERS[place] % (place + 1));
    let mut reading: Vec<usize> = (0..tiles).rev().map(take).collect();
    reading.reverse();
    reading
}

/// Fewer tiles have the first of these orders: those that leave the last tiles in their places.
fn reorders() -> Box<[u16; 1 << u16::BITS]> {
    let (tiles, orders) = (MOST_TILES, MOST_ORDERS);
    let mut reorders = vec![0; 1 << u16::BITS];
    for order in 0..orders {
        let mut reading = reading_of(order, tiles);
        reorders[order] = order as u16;
        for old in 0..tiles {
            for new in old + 1..tiles {
                reading[old..=new].rotate_left(1);
                let moved = order_of(&reading);
                reading[old..=new].rotate_right(1);
                reorders[(old * tiles + new) * orders + order] = moved;
                reorders[(new * tiles + old) * orders + usize::from(moved)] = order as u16;
            }
        }
    }
    reorders.try_into().expect("it has that length")
}
