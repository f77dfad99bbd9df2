//! Boards that take a column for each cell: found by the columns' names, or by their values.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use csv::StringRecord;
use puzzlebase::{Setup, Shape};

use super::fields::joined;
use super::names::folded;
use super::values::{board, number};

/// Columns whose names count up: `c0` to `c8`, `r1c1` to `r3c3`, `a` to `i`, or `move1` to `move5`.
pub struct Family {
    /// The names without their numbers.
    pub stem: String,
    /// In the order of the names, wherever the columns stand.
    pub places: Vec<usize>,
    /// If the names count rows and columns.
    pub shape: Option<Shape>,
}

pub fn families(names: &[String]) -> Vec<Family> {
    const COLUMN_FIRST: [&str; 3] = ["cr", "colrow", "columnrow"];
    // Single letters have no stem.
    let mut families = BTreeMap::<Option<String>, Vec<(Vec<u64>, usize)>>::new();
    for (index, name) in names.iter().enumerate() {
        let stem = folded(&name.replace(char::is_numeric, ""));
        let mut numbers =
            Vec::from_iter(name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse));
        if COLUMN_FIRST.contains(&stem.as_str()) {
            numbers.reverse();
        }
        match (stem.as_bytes(), numbers.is_empty()) {
            (_, false) => families.entry(Some(stem)).or_default().push((numbers, index)),
            (&[letter], _) => families.entry(None).or_default().push((vec![letter.into()], index)),
            _ => {}
        }
    }
    let family = |(stem, mut cells): (Option<String>, Vec<(Vec<u64>, usize)>)| {
        cells.sort();
        if stem.is_none() {
            // `a` to `i`, but not a `y` beside them.
            let run =
                cells.iter().zip(cells[0].0[0]..).take_while(|((letter, _), n)| letter[0] == *n);
            cells.truncate(run.count());
        }
        let rows = cells.chunk_by(|(a, _), (b, _)| a[0] == b[0]).count();
        let shape = Shape::sliding(rows, cells.len() / rows).ok();
        (cells.len() > 1 && cells.windows(2).all(|pair| pair[0].0 != pair[1].0)).then(|| Family {
            stem: stem.unwrap_or_default(),
            shape: shape.filter(|shape| shape.cells() == cells.len()),
            places: cells.iter().map(|&(_, index)| index).collect(),
        })
    };
    families.into_iter().filter_map(family).collect()
}

/// The first few runs of fields that make a board, of the largest size that has any.
pub fn runs(fields: &StringRecord, setup: &Setup) -> Vec<Range<usize>> {
    const MOST_RUNS: usize = 4;
    let squares = (3..).map_while(|side| Shape::sliding(side, side).ok()).chain([Shape::RING]);
    let mut shapes = setup.size().map_or_else(|| squares.collect(), |size| vec![size]);
    shapes.retain(|shape| shape.cells() <= fields.len());
    shapes.sort_by_key(|shape| shape.cells());
    // One subtraction tells the sum of the cubes of a run's tiles. Only a run with the right sum
    // goes to the parser. A blank or a colour counts as 0.
    let cube = |text: &str| {
        (tile(text.trim_matches(['[', ']', '(', ')', '\'', '"', ' '])).unwrap_or(0) as u64)
            .wrapping_pow(3)
    };
    let mut sums = vec![0u64];
    for text in fields.iter().filter(|_| !shapes.is_empty()) {
        sums.push(sums[sums.len() - 1].wrapping_add(cube(text)));
    }
    let runs_of = |shape: Shape| {
        let cells = shape.cells();
        let up_to = |last: usize| (last * (last + 1) / 2).pow(2) as u64;
        // The blank may be the number of cells.
        let right_sums =
            if shape == Shape::RING { [0, 0] } else { [up_to(cells - 1), up_to(cells)] };
        let runs = (cells..=fields.len()).map(|end| end - cells..end);
        let runs = runs.filter(|run| {
            setup.goal().has_labels()
                || right_sums.contains(&sums[run.end].wrapping_sub(sums[run.start]))
        });
        let is_board = |run: &Range<usize>| {
            board(&joined(run.clone().map(|index| &fields[index])), setup).is_some()
        };
        Vec::from_iter(runs.take(MOST_RUNS).filter(is_board))
    };
    shapes.into_iter().rev().map(runs_of).find(|runs| !runs.is_empty()).unwrap_or_default()
}

/// Whether tiles that a larger board would add stand right beside a run.
pub fn is_part_of_larger(fields: &StringRecord, run: &Range<usize>) -> bool {
    const FEWEST_TILES: usize = 3;
    let larger =
        |index| tile(fields.get(index)?).filter(|n| (run.len()..=fields.len()).contains(n));
    let before = (0..run.start).rev().map_while(larger);
    let after = (run.end..fields.len()).map_while(larger);
    BTreeSet::from_iter(before.chain(after)).len() >= FEWEST_TILES
}

/// Whether two rows have only tiles, and none twice but for a typo, as two rows of one board do.
pub fn are_rows_of_one_board(row: &StringRecord, other: &StringRecord) -> bool {
    let tiles = BTreeSet::from_iter(row.iter().chain(other).filter_map(|cell| tile(cell.trim())));
    row.len() >= Shape::EIGHT.cells()
        && row.len().abs_diff(other.len()) <= 1
        && tiles.len() + 3 >= 2 * row.len()
}

/// `8`, `8.0` or `8.000e+00`.
pub fn tile(text: &str) -> Option<usize> {
    let is_whole = |number: &f64| number.fract() == 0.0 && *number >= 0.0;
    text.parse().ok().or_else(|| number(text).filter(is_whole).map(|number| number as usize))
}
