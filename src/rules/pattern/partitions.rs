//! How each size's tiles are split into patterns, for each cell of the goal's blank.

use super::Pattern;
use super::grid::{Cells, Grid};

/// The sizes of 10 to 16 cells, without their transposes.
pub const GRIDS: [Grid; 7] = [
    Grid { rows: 2, columns: 5 },
    Grid { rows: 2, columns: 6 },
    Grid { rows: 2, columns: 7 },
    Grid { rows: 2, columns: 8 },
    Grid { rows: 3, columns: 4 },
    Grid { rows: 3, columns: 5 },
    Grid { rows: 4, columns: 4 },
];

/// How many partitions a search consults.
pub const VIEWS: usize = 4;

/// A partition's letters.
const LETTERS: [u8; MOST_PARTS] = *b"abc";
pub const MOST_PARTS: usize = 3;

/// Each picture is a goal, with `_` for its blank and a letter for each pattern. It also stands for
/// its mirror images. A goal uses the first [`VIEWS`] that fit it.
#[rustfmt::skip]
const PICTURES: &[&str] = &[
    "_baaa/bbaaa", "b_aaa/bbaaa", "aa_bb/aaabb",

    "_bbaaa/bbbaaa", "b_baaa/bbbaaa", "bb_aaa/bbbaaa",

    "_aabbcc/aaabbcc", "a_abbcc/aaabbcc", "aa_bbcc/aaabbcc", "aab_bcc/aabbbcc",

    "_aabbbcc/aaabbccc", "a_abbbcc/aaabbccc", "aa_bbbcc/aaabbccc", "aab_bbcc/aaabbccc",

    "_baa/bbaa/bbaa", "b_aa/bbaa/bbaa", "bbaa/_baa/bbaa", "bbaa/b_aa/bbaa",

    "_abcc/aabcc/aabbc", "a_bcc/aabcc/aabbc", "aa_cc/aabcc/abbbc",
    "aabcc/_abcc/aabbc", "aabcc/a_bcc/aabbc", "aabcc/aa_cc/abbbc",

    "_caa/ccaa/bbaa/bbbb", "_aaa/caaa/cbbb/cbbb",
    "c_aa/ccaa/bbaa/bbbb",
    "ccaa/c_aa/bbaa/bbbb",
];

/// The home cells of each pattern. Every tile is in one of them, so their distances add up.
pub type Partition = Vec<Cells>;

/// The partitions for a goal.
pub fn for_goal(grid: Grid, blank: usize) -> Vec<Partition> {
    let mut partitions = Vec::new();
    for (_, marks) in pictures().filter(|(drawn, _)| *drawn == grid.lying()) {
        for way in grid.symmetries().filter(|way| marks[way.cell(blank)] == b'_') {
            let homes = |letter| {
                let cells = (0..grid.cells()).filter(|&cell| marks[way.cell(cell)] == letter);
                cells.fold(0, |homes, cell| homes | 1 << cell)
            };
            let mut partition: Partition = LETTERS.map(homes).into();
            partition.retain(|&homes| homes != 0);
            partition.sort_unstable();
            if !partitions.contains(&partition) {
                partitions.push(partition);
            }
        }
    }
    partitions.truncate(VIEWS);
    partitions
}

/// Every pattern that some goal of a stored size needs, once, in order.
pub fn patterns(grid: Grid) -> Vec<Pattern> {
    let mut patterns = Vec::new();
    for (_, marks) in pictures().filter(|(drawn, _)| *drawn == grid) {
        let blank = marks.iter().position(|&mark| mark == b'_').expect("a picture has a blank");
        let parts = for_goal(grid, blank).into_iter().flatten();
        patterns.extend(parts.map(|homes| Pattern::stored(grid, homes, blank).0));
    }
    patterns.sort_unstable();
    patterns.dedup();
    patterns
}

fn pictures() -> impl Iterator<Item = (Grid, Vec<u8>)> {
    PICTURES.iter().map(|picture| {
        let rows = picture.split('/').count();
        let marks = picture.replace('/', "").into_bytes();
        (Grid { rows, columns: marks.len() / rows }, marks)
    })
}
