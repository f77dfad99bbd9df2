//! A lower bound on an ordinary board's distance. Moves up and down are counted apart from moves sideways.

use crate::search::place::{Area, Homes, Line, Place};

/// No solution is shorter, and every solution has this parity.
pub fn lower_bound(board: &Homes) -> u32 {
    let Area { rows, columns } = board.area;
    let vertical = moves_across(board, Line::row, (rows, columns), |p| (p.row(), p.column()));
    vertical + moves_across(board, Line::column, (columns, rows), |p| (p.column(), p.row()))
}

/// The moves from one row to another, or from one column to another. There are `count` such lines
/// of `length` cells, and `split` gives a place's line, and its position in that.
fn moves_across(
    board: &Homes,
    line: fn(usize) -> Line,
    (count, length): (usize, usize),
    split: fn(Place) -> (usize, usize),
) -> u32 {
    let (mut steps, mut homes) = (0, vec![None; count * length]);
    for place in board.area.places().filter(|&place| place != board.blank) {
        let (here, home) = (split(place), split(board.at(place)));
        steps += here.0.abs_diff(home.0);
        homes[here.0 * length + here.1] = Some(home.0 * length + home.1);
    }
    let conflicts: usize = (0..count).map(|n| usize::from(board.conflicts(line(n)))).sum();
    // Read line by line, a tile that changes its line passes one tile fewer than a line has, and
    // any other passes none. On a thin board, this gives the better bound.
    let passes = inversions(homes.into_iter().flatten(), count * length).div_ceil(length - 1);
    (steps + 2 * conflicts.max(passes.saturating_sub(steps).div_ceil(2))) as u32
}

/// The pairs that are in falling order, among distinct items below `limit`.
fn inversions(items: impl Iterator<Item = usize>, limit: usize) -> usize {
    let (mut seen, mut pairs) = (vec![0u64; limit.div_ceil(64)], 0);
    for item in items {
        let (word, bit) = (item / 64, item % 64);
        let in_later_words: u32 = seen[word + 1..].iter().map(|word| word.count_ones()).sum();
        pairs += ((seen[word] >> bit).count_ones() + in_later_words) as usize;
        seen[word] |= 1 << bit;
    }
    pairs
}
