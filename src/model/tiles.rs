//! Rules for a list of tiles, row by row with 0 for the blank, that hold at every size.

use std::fmt::Display;

use crate::error::Error;

/// Tiles are below this.
pub const MOST_TILES: usize = 2500;

/// Whether each of the tiles from 0 is there once.
pub fn is_arrangement(tiles: &[u16]) -> bool {
    // A bit for each tile, so that a small board does not pay for clearing a large array.
    let mut seen = [0u64; MOST_TILES.div_ceil(64)];
    let mut is_new = |tile: usize| {
        let (word, bit) = (&mut seen[tile / 64], 1 << (tile % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let cells = tiles.len().min(MOST_TILES);
    tiles.iter().map(|&tile| usize::from(tile)).all(|tile| tile < cells && is_new(tile))
}

/// What no move changes: each swaps two cells, and takes the blank one step. An arrangement of n
/// cells that has c cycles takes n - c swaps, so this is linear.
pub fn parity(tiles: &[u16], columns: usize, blank: usize) -> bool {
    let mut seen = [false; MOST_TILES];
    let mut cycles = 0;
    for mut cell in 0..tiles.len() {
        cycles += usize::from(!seen[cell]);
        while !std::mem::replace(&mut seen[cell], true) {
            cell = tiles[cell].into();
        }
    }
    (tiles.len() - cycles + blank / columns + blank % columns) % 2 == 1
}

/// Says why these tiles are not a board of this size.
#[cold]
pub fn explain(size: impl Display, cells: usize, tiles: impl Iterator<Item = u32>) -> Error {
    let (mut counts, mut too_large, mut length) = (vec![0usize; cells], None, 0);
    for tile in tiles {
        length += 1;
        match counts.get_mut(tile as usize) {
            Some(count) => *count += 1,
            None => too_large = too_large.or(Some(tile)),
        }
    }
    let name = |tile| match tile {
        0 => "the blank (0)".to_owned(),
        _ => format!("tile {tile}"),
    };
    let faults = [
        (length != cells).then(|| format!("a {size} board has {cells} cells, not {length}")),
        too_large.map(|tile| format!("tile {tile} is too large for a {size} board")),
        counts.iter().position(|&count| count > 1).map(|tile| format!("{} repeats", name(tile))),
        counts.iter().position(|&count| count == 0).map(|t| format!("{} is missing", name(t))),
    ];
    Error::invalid(faults.into_iter().flatten().collect::<Vec<_>>().join("; "))
}

/// A tile's number as text, cut from one string that holds `0000`, `0001` and so on.
#[inline]
pub fn name(tile: u16) -> &'static str {
    static DIGITS: [u8; 4 * MOST_TILES] = {
        let (mut digits, mut place) = ([0; 4 * MOST_TILES], 0);
        while place < digits.len() {
            digits[place] = b'0' + (place / 4 / [1000, 100, 10, 1][place % 4] % 10) as u8;
            place += 1;
        }
        digits
    };
    const NUMBERS: &str = match str::from_utf8(&DIGITS) {
        Ok(numbers) => numbers,
        Err(_) => unreachable!(),
    };
    let (end, length) = (4 * usize::from(tile) + 4, tile.max(1).ilog10() as usize + 1);
    &NUMBERS[end - length..end]
}

/// As in `1 2 3 4/5 6 7 8/9 10 11 0`.
pub fn spaced(tiles: impl Iterator<Item = u16>, columns: usize) -> String {
    let mut text = String::new();
    for (tile, count) in tiles.zip(1usize..) {
        text.extend([name(tile), if count.is_multiple_of(columns) { "/" } else { " " }]);
    }
    text.pop();
    text
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_tile_has_its_number_for_a_name() {
        for tile in 0..super::MOST_TILES as u16 {
            assert_eq!(super::name(tile), tile.to_string());
        }
    }
}
