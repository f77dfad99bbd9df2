//! Rules for a list of tiles, row by row with 0 for the blank, that hold at every size.
//!
//! A tile is its number. Letters come after all the numbers, and [`ANY`] stands in a goal for `?`.

use std::fmt::Display;

use crate::error::Error;

/// Numbered tiles are below this.
pub const MOST_TILES: usize = 2500;
pub const BLANK: u16 = 0;
pub const ANY: u16 = u16::MAX;

/// The tile that a letter stands for, in either case.
pub fn of_letter(letter: char) -> Option<u16> {
    let small = letter.to_lowercase().next().filter(|small| small.is_alphabetic())?;
    u16::try_from(small as usize + MOST_TILES).ok().filter(|&tile| tile != ANY)
}

fn letter(tile: u16) -> Option<char> {
    char::from_u32(u32::from(tile).checked_sub(MOST_TILES as u32)?).filter(|_| tile != ANY)
}

/// A tile as it is written.
pub fn label(tile: u16) -> String {
    match letter(tile) {
        Some(letter) => letter.into(),
        None if tile == ANY => "?".into(),
        None => name(tile).into(),
    }
}

/// Each cell as it is written. Among letters the blank is `_`, since 0 would look like one of them.
pub fn labels(tiles: &[u16]) -> Vec<String> {
    let has_letters = tiles.iter().any(|&tile| letter(tile).is_some());
    tiles
        .iter()
        .map(|&tile| if tile == BLANK && has_letters { "_".into() } else { label(tile) })
        .collect()
}

/// As in `rate/your/mind/pal_`. Cells stand apart if any has more than one character.
pub fn labelled_text(tiles: &[u16], columns: usize) -> String {
    let labels = labels(tiles);
    let gap = if labels.iter().all(|label| label.chars().count() == 1) { "" } else { " " };
    Vec::from_iter(labels.chunks(columns).map(|row| row.join(gap))).join("/")
}

/// Puts the items in their next order, as a dictionary has them. False after the last.
pub fn next_order<T: Ord>(items: &mut [T]) -> bool {
    let Some(rise) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        return false;
    };
    items[rise + 1..].reverse();
    let larger = rise + 1 + items[rise + 1..].partition_point(|item| *item <= items[rise]);
    items.swap(rise, larger);
    true
}

/// In how many orders these numbers of equal items can stand, unless that is past counting.
pub fn orders(counts: impl IntoIterator<Item = usize>) -> Option<u128> {
    let (mut orders, mut placed) = (1u128, 0);
    for count in counts {
        for copy in 1..=count as u128 {
            placed += 1;
            orders = orders.checked_mul(placed)? / copy;
        }
    }
    Some(orders)
}

/// The same for a list of tiles.
pub fn orders_of(tiles: &[u16]) -> Option<u128> {
    orders(sorted(tiles).chunk_by(PartialEq::eq).map(<[_]>::len))
}

pub fn sorted(tiles: &[u16]) -> Vec<u16> {
    let mut sorted = tiles.to_vec();
    sorted.sort_unstable();
    sorted
}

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
