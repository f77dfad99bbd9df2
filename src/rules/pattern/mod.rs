//! What the build and the search must agree on: which pattern databases there are, and how they
//! are numbered and packed. docs/search.md explains the method.

pub mod archive;
pub mod grid;
pub mod index;
pub mod partitions;

use std::fmt;

use grid::{Cells, Grid, Symmetry};

/// The tiles that one database follows. It holds the moves of these tiles that it takes to bring
/// them home, when the other tiles move for free.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pattern {
    pub grid: Grid,
    /// The tiles' cells in the goal.
    pub homes: Cells,
    /// The region of the other cells that holds the goal's blank.
    pub region: Cells,
}

impl Pattern {
    /// The stored pattern for these tiles, and the way onto it. Mirror images share a database.
    pub fn stored(grid: Grid, homes: Cells, blank: usize) -> (Self, Symmetry) {
        let region = grid.region(homes, blank);
        let images = grid.symmetries().map(|way| {
            (Self { grid: grid.lying(), homes: way.cells(homes), region: way.cells(region) }, way)
        });
        images.min_by_key(|&(pattern, _)| pattern).expect("every grid can lie")
    }

    pub fn tiles(self) -> usize {
        self.homes.count_ones() as usize
    }

    /// A cell in which the goal's blank may be.
    pub fn blank(self) -> usize {
        self.region.trailing_zeros() as usize
    }
}

/// A picture such as `xx../xx..`, with `x` for a tile, `.` for the blank's region, and `-` for
/// a cell that the tiles cut off from it.
impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (0..self.grid.cells()).try_for_each(|cell| {
            let slash = if cell > 0 && cell % self.grid.columns == 0 { "/" } else { "" };
            let mark = match [self.homes, self.region].map(|cells| cells & 1 << cell != 0) {
                [true, _] => 'x',
                [_, true] => '.',
                _ => '-',
            };
            write!(f, "{slash}{mark}")
        })
    }
}
