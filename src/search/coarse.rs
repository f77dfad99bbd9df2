//! Chooses coarser goals, whose tables bound a goal's distances from below.
//!
//! A goal gets coarser when tiles that it tells apart become one kind: `1234/5678/9abc/def0` may
//! become `1122/3322/3344/3440`. Whatever solves the first solves the second. A search looks at the
//! board from two sides, as it stands and transposed, and groups the tiles afresh for each.

use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::shape::Shape;
use crate::model::tiles::{ANY, BLANK};
use crate::tables::custom::packed::bits_per_tile;
use crate::tables::custom::puzzle::{Puzzle, Want};

/// With two bits for each tile, the order of up to 32 tiles fits a word.
const KINDS: usize = 4;
pub const MOST_CELLS: usize = 33;

/// Tiles are lined up by their homes, and the line is cut into kinds. This order of the 4x4's cells
/// gives Tomas Rokicki's goal, shown above. Other sizes go row by row.
const ORDER_4X4: [usize; 16] = [0, 1, 2, 3, 6, 7, 10, 11, 13, 14, 15, 4, 5, 8, 9, 12];

/// A board and its goal, as they stand or transposed.
pub struct Side {
    pub shape: Shape,
    wanted: Vec<u16>,
    tiles: Vec<u16>,
}

/// A coarser goal, and the board as its table sees it.
pub struct Coarse {
    pub puzzle: Puzzle,
    /// Each tile's kind, packed as [`bits_per_tile`] says.
    pub order: u64,
}

impl Side {
    /// By the axis whose runs keep the order of the tiles, as sideways ones do in reading order.
    pub fn both(goal: &Goal, tiles: &[u16]) -> [Self; 2] {
        let shape = goal.shape();
        let transposed = |cells: &[u16]| {
            Vec::from_iter((0..shape.cells()).map(|cell| cells[shape.transposed().flip(cell)]))
        };
        let (wanted, turned) = (transposed(goal.wanted()), transposed(tiles));
        [
            Self { shape: shape.transposed(), wanted, tiles: turned },
            Self { shape, wanted: goal.wanted().into(), tiles: tiles.into() },
        ]
    }

    /// The coarser goal that has the most states, up to `most_states`.
    pub fn coarse(&self, metric: Metric, most_states: u64) -> Coarse {
        let line = self.line_of_tiles();
        let place = |tile| line.iter().position(|&named| named == tile).unwrap_or(line.len());
        let mut sizes = vec![0; line.len() + 1];
        self.board_tiles().for_each(|tile| sizes[place(tile)] += 1);
        let cuts = best_cuts(&sizes, most_states / self.shape.cells() as u64);
        self.grouped(metric, |tile| cuts.partition_point(|&cut| cut <= place(tile)))
    }

    /// The same board for a table that the user gave, if that is a coarser goal's.
    pub fn under(&self, puzzle: &Puzzle) -> Option<Coarse> {
        let bits = (self.shape.cells() - 1) * bits_per_tile(puzzle.counts.len());
        if puzzle.shape != self.shape || bits > 64 {
            return None;
        }
        // A tile that has no home there is spare, and those are the last kind.
        let kind_of = |tile| {
            let homes = self
                .wanted
                .iter()
                .zip(&puzzle.wanted)
                .filter(|&(&own, _)| own == tile && own != ANY);
            let mut kinds = homes.filter_map(|(_, &want)| want.kind());
            kinds.next().unwrap_or(puzzle.counts.len() - 1)
        };
        let Coarse { puzzle: own, order } = self.grouped(puzzle.metric, kind_of);
        let is_implied = |(own, want): (&Want, &Want)| own == want || *want == Want::Any;
        (own.counts == puzzle.counts && own.wanted.iter().zip(&puzzle.wanted).all(is_implied))
            .then(|| Coarse { puzzle: puzzle.clone(), order })
    }

    fn board_tiles(&self) -> impl DoubleEndedIterator<Item = u16> {
        self.tiles.iter().copied().filter(|&tile| tile != BLANK)
    }

    fn grouped(&self, metric: Metric, kind_of: impl Fn(u16) -> usize) -> Coarse {
        let mut counts = vec![0; self.board_tiles().map(&kind_of).max().unwrap_or(0) + 1];
        self.board_tiles().for_each(|tile| counts[kind_of(tile)] += 1);
        let bits = bits_per_tile(counts.len());
        let order = self.board_tiles().rfold(0, |order, tile| order << bits | kind_of(tile) as u64);
        let wanted = Puzzle::wants(&self.wanted, kind_of);
        Coarse { puzzle: Puzzle { shape: self.shape, metric, counts, wanted }, order }
    }

    /// The goal's different tiles. The line starts in the corner that is farthest from the blank.
    fn line_of_tiles(&self) -> Vec<u16> {
        let (rows, columns) = (self.shape.rows(), self.shape.columns());
        let blank =
            self.wanted.iter().position(|&tile| tile == BLANK).unwrap_or(rows * columns - 1);
        let away = |index: usize, blank: usize, count: usize| {
            if 2 * blank + 1 < count { count - 1 - index } else { index }
        };
        let mut line = Vec::new();
        for number in 0..rows * columns {
            let cell = ORDER_4X4.get(number).filter(|_| self.shape == Shape::FIFTEEN);
            let cell = cell.unwrap_or(&number);
            let row = away(cell / columns, blank / columns, rows);
            let tile = self.wanted[row * columns + away(cell % columns, blank % columns, columns)];
            if tile != BLANK && tile != ANY && !line.contains(&tile) {
                line.push(tile);
            }
        }
        line
    }
}

/// Where to cut a line of these numbers of equal tiles into kinds, so that they have the most
/// orders, up to `most_orders`. Of equally good cuts, the earliest win.
fn best_cuts(sizes: &[usize], most_orders: u64) -> Vec<usize> {
    /// `orders` counts the ways to place the kinds that `cuts` ends among all the tiles.
    fn extend(
        sizes: &[usize],
        most: u64,
        cuts: &mut Vec<usize>,
        orders: u64,
        best: &mut (u64, Vec<usize>),
    ) {
        if orders > best.0 {
            *best = (orders, cuts.clone());
        }
        if cuts.len() + 1 == KINDS {
            return;
        }
        let start = cuts.last().copied().unwrap_or(0);
        let left = sizes[start..].iter().sum::<usize>() as u64;
        let (mut taken, mut ways) = (0, 1);
        for cut in start + 1..sizes.len() {
            for _ in 0..sizes[cut - 1] {
                taken += 1;
                ways = ways * (left + 1 - taken) / taken;
            }
            if taken < left && orders * ways <= most {
                cuts.push(cut);
                extend(sizes, most, cuts, orders * ways, best);
                cuts.pop();
            }
        }
    }
    let mut best = (0, Vec::new());
    extend(sizes, most_orders, &mut Vec::new(), 1, &mut best);
    best.1
}
