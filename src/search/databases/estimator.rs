//! All that a search knows about one size and one cell for the goal's blank.
//!
//! A *view* is one partition of the tiles into patterns, its *parts*. The sum of their distances is
//! the view's estimate, and a lower bound on the board's distance.

use super::decoded::{Database, Databases, Span};
use super::node::{Key, Start, Views};
use crate::rules::pattern::Pattern;
use crate::rules::pattern::grid::{Cells, DIRECTIONS, Grid, MOST_CELLS, Symmetry, members};
use crate::rules::pattern::partitions::{MOST_PARTS, Partition, VIEWS};

/// A move of the blank is an *exit*: its cell times [`DIRECTIONS`], plus its direction.
pub const EXITS: usize = MOST_CELLS * DIRECTIONS;

pub struct Estimator {
    pub databases: &'static Databases,
    parts: Vec<Part>,
    /// By cell: a bit for each direction in which the blank can go.
    pub open: [u8; MOST_CELLS],
    /// By exit: the cell that the blank goes to.
    pub targets: [u8; EXITS],
    pub tiles: [Tile; MOST_CELLS],
    /// By tile and exit.
    pub slides: [[Views<Slide>; EXITS]; MOST_CELLS],
}

/// A pattern, and the way from the user's board to its database.
struct Part {
    view: usize,
    number: usize,
    database: Database,
    way: Symmetry,
    /// In the database's order.
    tiles: Vec<usize>,
}

/// The part that a tile has in each view.
#[derive(Clone, Copy, Default)]
pub struct Tile {
    /// By part and view: all ones if the part has this tile, and otherwise 0.
    pub masks: [Views<u32>; MOST_PARTS],
    pub spans: Views<Span>,
}

/// One tile's move through one exit, in one view.
#[derive(Clone, Copy, Default)]
pub struct Slide(u32);

impl Slide {
    fn new(edge: usize, strays: bool) -> Self {
        Self((edge as u32) << 1 | u32::from(strays))
    }

    /// As the database of the tile's part numbers them.
    #[inline]
    pub fn edge(self) -> u32 {
        self.0 >> 1
    }

    /// 1 if it takes the tile away from its home.
    #[inline]
    pub fn strays(self) -> u32 {
        self.0 & 1
    }
}

impl Estimator {
    /// The vector code always consults [`VIEWS`] partitions. If a goal has fewer, some are used twice.
    pub fn new(
        grid: Grid,
        blank: usize,
        views: &[Partition],
        databases: &'static Databases,
    ) -> Self {
        let mut estimator = Self {
            databases,
            parts: Vec::new(),
            open: Default::default(),
            targets: [0; EXITS],
            tiles: Default::default(),
            slides: [[Views::default(); EXITS]; MOST_CELLS],
        };
        for (exit, cell, target) in exits(grid) {
            estimator.open[cell] |= 1 << (exit % DIRECTIONS);
            estimator.targets[exit] = target as u8;
        }
        for (view, partition) in views.iter().cycle().take(VIEWS).enumerate() {
            for (number, &homes) in partition.iter().enumerate() {
                let (pattern, way) = Pattern::stored(grid, homes, blank);
                let (database, tiles) = (databases.of(pattern), in_stored_order(homes, way));
                estimator.add(grid, Part { view, number, database, way, tiles });
            }
        }
        estimator
    }

    fn add(&mut self, grid: Grid, part: Part) {
        for &tile in &part.tiles {
            self.tiles[tile].masks[part.number][part.view] = u32::MAX;
            self.tiles[tile].spans[part.view] = part.database.span;
        }
        for (exit, cell, target) in exits(grid) {
            let edge = self.databases.index.edge(part.way.cell(cell), part.way.cell(target));
            for &tile in &part.tiles {
                let strays = grid.steps(cell, tile) > grid.steps(target, tile);
                self.slides[tile][exit][part.view] = Slide::new(edge, strays);
            }
        }
        self.parts.push(part);
    }

    /// `homes` gives the home of each cell's tile.
    pub fn start(&self, homes: impl Iterator<Item = usize>, blank: usize) -> Start {
        let mut start = Start::default();
        start.node.blank = blank as u8;
        let mut cell_of = [0; MOST_CELLS];
        for (cell, home) in homes.enumerate().filter(|&(cell, _)| cell != blank) {
            start.node.cells |= (home as u64) << (4 * cell);
            cell_of[home] = cell;
        }
        for &Part { view, number, database, way, ref tiles } in &self.parts {
            let cells: Vec<usize> = tiles.iter().map(|&tile| way.cell(cell_of[tile])).collect();
            let placement = self.databases.index.locate(&cells, way.cell(blank));
            let odd = self.databases.is_odd(database, placement);
            start.node.keys[number][view] = Key::new(placement).with_odd(odd.into());
            start.estimates[view] += self.databases.distance(database, &cells, way.cell(blank));
        }
        start
    }
}

fn in_stored_order(homes: Cells, way: Symmetry) -> Vec<usize> {
    let mut tiles: Vec<usize> = members(homes).collect();
    tiles.sort_by_key(|&home| way.cell(home));
    tiles
}

/// Each exit, with the cell that the blank leaves and the cell that it enters.
fn exits(grid: Grid) -> impl Iterator<Item = (usize, usize, usize)> {
    (0..grid.cells() * DIRECTIONS).filter_map(move |exit| {
        let cell = exit / DIRECTIONS;
        Some((exit, cell, grid.neighbour(cell, exit % DIRECTIONS)?))
    })
}
