//! A lower bound on a board's distance. Moves up and down are counted apart from moves sideways.

use super::rest::{Rest, Shape};

/// No solution is shorter, and every solution has this parity.
pub fn lower_bound(columns: usize, tiles: &[u16], goal: &[u16]) -> u32 {
    let mut board = Rest::new(columns, tiles, goal);
    let vertical = vertical_moves(&board);
    board.transpose();
    (vertical + vertical_moves(&board)) as u32
}

fn vertical_moves(board: &Rest) -> usize {
    let Shape { rows, columns } = board.shape;
    let blank = board.blank_home();
    let (mut steps, mut detours) = (0, 0);
    for (row, tiles) in (0..rows).zip(board.tiles.chunks(columns)) {
        let tiles = tiles.iter().filter(|&&tile| tile != blank);
        steps += tiles.clone().map(|tile| tile.row().abs_diff(row)).sum::<usize>();
        // Tiles cannot pass each other in their home row, so some must leave it and come back.
        detours += out_of_order(tiles.filter(|tile| tile.row() == row).map(|tile| tile.column()));
    }
    // In reading order, a tile that moves up or down passes one tile fewer than a row has, and a
    // tile that moves sideways passes none. On a thin board, this gives the better bound.
    let tiles = board.tiles.iter().filter(|&&tile| tile != blank);
    let homes = tiles.map(|&tile| board.shape.cell(tile));
    let passes = inversions(homes, board.shape.cells()).div_ceil(columns - 1);
    steps + 2 * detours.max(passes.saturating_sub(steps).div_ceil(2))
}

/// The fewest items to take out, so that the others rise.
fn out_of_order(items: impl Iterator<Item = usize>) -> usize {
    // The least item that ends a rising choice of each length.
    let (mut ends, mut taken_out) = (Vec::new(), 0);
    for item in items {
        let length = ends.partition_point(|&end| end < item);
        match ends.get_mut(length) {
            Some(end) => (*end, taken_out) = (item, taken_out + 1),
            None => ends.push(item),
        }
    }
    taken_out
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
