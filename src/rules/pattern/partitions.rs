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
/// its mirror images, which count among a goal's [`VIEWS`]. A line has one cell for the blank.
#[rustfmt::skip]
const PICTURES: &[&str] = &[
    "_bbcc/abbcc", "_abbc/aabbc", "_abcc/aabcc", "_abcc/bbbcc",
    "a_bcc/bbbcc", "a_bbc/aabbc", "a_bcc/aabcc",
    "ab_cc/abbcc", "aa_cc/aabcc",

    "_abbcc/abbccc", "_aabcc/aabbbc", "_abbbc/aaabcc", "_bbccc/aabbcc",
    "a_bbcc/abbccc", "a_bccc/aabbcc", "a_accc/aabbcc", "a_abcc/aabbbc",
    "aa_ccc/aaabcc", "bb_acc/bbbccc", "aa_bbc/aaabcc", "ab_bcc/aabccc",

    "_aabbcc/aaabbcc", "_aabbcc/aabbccc", "_aabbbc/aaabccc", "_abbccc/aaabbcc",
    "a_abccc/aabbbcc", "a_abbcc/aabbccc", "a_bbccc/aaabbcc", "a_bbbcc/aaabccc",
    "aa_bbcc/aaabbcc", "aa_bbcc/aabbccc", "aa_bccc/aabbbcc", "aa_bccc/aaabbbc",
    "aab_bcc/aabbccc", "aaa_bcc/aabbccc",

    "_aabbccc/aaabbbcc", "_aabbbcc/aaabbccc", "_aaabccc/aabbbbcc",
    "a_abbccc/aaabbbcc", "a_abbbcc/aaabbccc",
    "aa_bbccc/aaabbbcc", "aa_bbbcc/aaabbccc",
    "aab_bbcc/aaabbccc",

    "_abc/aabc/abbc", "_abc/abbc/abcc", "_abb/aabb/cccc", "_bcc/abbc/aabc",
    "a_bc/abbc/abcc", "a_bb/aabb/cccc", "a_cc/abbc/aabc", "a_aa/bbcc/bbcc",
    "aabc/_bbc/abcc", "aaaa/_bcc/bbcc",
    "aabc/a_bc/abbc", "aaaa/b_cc/bbcc",

    "_abbc/aabcc/abbcc", "_baaa/bbaac/bcccc", "_bbcc/aabcc/aabbc", "_aaac/abbcc/bbbcc",
    "a_bbc/aabcc/abbcc", "b_aaa/bbcca/bbccc", "b_aaa/bbaac/bbccc", "a_acc/baacc/bbbbc",
    "aa_bc/aabcc/abbcc", "aa_ac/abbcc/bbbcc",
    "aabbc/_abcc/abbcc", "bbaaa/_baac/bcccc",
    "aabbc/a_bcc/abbcc", "bbaaa/b_aac/bcccc",
    "aaaac/ab_cc/bbbcc",

    "_aaa/bbcc/bbcc/bbcc", "_aaa/aaac/bbbc/bbbc",
    "a_ac/aaac/bbbc/bbbc", "a_aa/bbcc/bbcc/bbcc", "a_bb/aabb/aabb/cccc", "b_aa/baaa/bccc/bccc",
    "aaac/a_ac/bbbc/bbbc", "aaaa/b_cc/bbcc/bbcc",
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
