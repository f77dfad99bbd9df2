//! The baseline for the quick solver: a beam search as a textbook has it. It copies whole boards,
//! ranks them by their Manhattan distance, and remembers every board that it has kept.

use std::collections::HashSet;

/// It gives up after this many times the first board's Manhattan distance.
const PATIENCE: usize = 5;

/// The length of its solution for a square board, to the goal that has its blank last.
pub fn solve(tiles: &[u16], width: usize) -> Option<usize> {
    let side = tiles.len().isqrt();
    let steps = |tile: u16, cell: usize| {
        let home = usize::from(tile) - 1;
        (home / side).abs_diff(cell / side) + (home % side).abs_diff(cell % side)
    };
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let cells = (0..tiles.len()).filter(|&cell| cell != blank);
    let first: usize = cells.map(|cell| steps(tiles[cell], cell)).sum();
    let mut beam = vec![(first, blank, tiles.to_vec())];
    let mut seen = HashSet::from([tiles.to_vec()]);
    for depth in 0..=PATIENCE * first {
        if beam.first()?.0 == 0 {
            return Some(depth);
        }
        let mut children = Vec::new();
        for &(distance, blank, ref tiles) in &beam {
            let (row, column) = (blank / side, blank % side);
            let open = [row > 0, row + 1 < side, column > 0, column + 1 < side];
            let cells = [blank.wrapping_sub(side), blank + side, blank.wrapping_sub(1), blank + 1];
            for (cell, _) in cells.into_iter().zip(open).filter(|&(_, open)| open) {
                let (tile, mut child) = (tiles[cell], tiles.clone());
                child.swap(blank, cell);
                children.push((distance + steps(tile, blank) - steps(tile, cell), cell, child));
            }
        }
        children.sort_by_key(|child| child.0);
        let new = children.into_iter().filter(|child| seen.insert(child.2.clone()));
        beam = new.take(width).collect();
    }
    None
}
