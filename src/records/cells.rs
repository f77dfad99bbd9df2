//! Boards that take a column for each cell: found by the columns' names, or by their values.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::fields::{Columns, Fields, MOST_SEARCHED_COLUMNS};
use super::names::folded;
use super::values::{board, number};
use crate::model::shape::Shape;

/// Columns whose names count up: `c0` to `c8`, `r1c1` to `r3c3`, `a` to `i`, or `move1` to `move5`.
pub struct Family {
    /// The names without their numbers.
    pub stem: String,
    /// In the order of the names, wherever the columns stand.
    pub columns: Columns,
    /// If the names count rows and columns.
    pub size: Option<Shape>,
    /// `x1y2` does not say which is the row, so the columns keep the file's order.
    pub may_be_transposed: bool,
}

pub fn families(fields: &Fields) -> Vec<Family> {
    const COLUMN_FIRST: [&str; 3] = ["cr", "colrow", "columnrow"];
    // Single letters have no stem.
    let mut families = BTreeMap::<Option<String>, Vec<(Vec<u64>, usize)>>::new();
    for (index, name) in fields.names.iter().enumerate().take(MOST_SEARCHED_COLUMNS) {
        let stem = folded(&name.replace(char::is_numeric, ""));
        let mut place =
            Vec::from_iter(name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse));
        if COLUMN_FIRST.contains(&stem.as_str()) {
            place.reverse();
        }
        match (stem.as_bytes(), place.is_empty()) {
            (_, false) => families.entry(Some(stem)).or_default().push((place, index)),
            (&[letter], _) => families.entry(None).or_default().push((vec![letter.into()], index)),
            _ => {}
        }
    }
    let family = |(stem, mut cells): (Option<String>, Vec<(Vec<u64>, usize)>)| {
        let is_xy = stem.as_deref() == Some("xy");
        let is_by_rows = cells.is_sorted_by(|(a, _), (b, _)| a.iter().rev().le(b.iter().rev()));
        cells.sort();
        if stem.is_none() {
            // `a` to `i`, but not a `y` beside them.
            let run =
                cells.iter().zip(cells[0].0[0]..).take_while(|((place, _), n)| place[0] == *n);
            cells.truncate(run.count());
        }
        let mut columns = Vec::from_iter(cells.iter().map(|&(_, index)| index));
        if is_xy {
            columns.sort();
        }
        let rows = cells.chunk_by(|(a, _), (b, _)| a[0] == b[0]).count();
        let size = Shape::sliding(rows, cells.len() / rows).ok();
        (cells.len() > 1 && cells.windows(2).all(|pair| pair[0].0 != pair[1].0)).then(|| Family {
            stem: stem.unwrap_or_default(),
            size: size.filter(|size| size.cells() == cells.len() && !is_xy),
            may_be_transposed: is_xy && !is_by_rows,
            columns,
        })
    };
    families.into_iter().filter_map(family).collect()
}

/// The first few runs of fields that make a board, of the largest size that has any.
pub fn runs(fields: &Fields, size: Option<Shape>) -> Vec<Range<usize>> {
    const MOST_RUNS: usize = 4;
    const NINE: usize = 9;
    const COLOR: u64 = u64::MAX;
    let count = fields.values.len().min(MOST_SEARCHED_COLUMNS);
    let squares = (Shape::EIGHT.columns()..=Shape::LONGEST_SIDE).rev().map(|side| side * side);
    let mut widths = Vec::from_iter(squares.chain([Shape::RING.cells()]));
    widths.sort_by(|a, b| b.cmp(a));
    widths = size.map_or(widths, |size| vec![size.cells()]);
    widths.retain(|&width| width <= count);
    if widths.is_empty() {
        return Vec::new();
    }
    // A sum of hashes does not depend on the order, so one subtraction tells whether a run may
    // hold each tile once. Only such a run goes to the reader.
    let hash =
        |cell: u64| u64::from((cell.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 48) as u16).pow(2);
    let sums = |cells: &mut dyn Iterator<Item = u64>| {
        cells.fold(vec![0], |mut sums, cell| {
            sums.push(sums[sums.len() - 1] + hash(cell));
            sums
        })
    };
    let cell = |index| match fields.text(index).trim().trim_matches(['[', ']', '(', ')', '\'', '"'])
    {
        "W" | "G" | "B" | "w" | "g" | "b" => COLOR,
        text => tile(text).unwrap_or(0) as u64,
    };
    let (seen, tiles) = (sums(&mut (0..count).map(cell)), sums(&mut (0..widths[0] as u64)));
    let runs_of = |width: usize| {
        // The blank may be a `b`, and on a 3x3 a 9.
        let fits = |sum| {
            [0, hash(COLOR)].map(|blank| tiles[width] + blank).contains(&sum)
                || (width == NINE && sum == tiles[NINE] + hash(NINE as u64))
                || (width == Shape::RING.cells() && sum == width as u64 * hash(COLOR))
        };
        let runs = (width..=count).map(|end| end - width..end);
        let runs = runs.filter(|run| fits(seen[run.end] - seen[run.start])).take(MOST_RUNS);
        let is_board =
            |run: &Range<usize>| board(&fields.joined(&Vec::from_iter(run.clone())), size);
        Vec::from_iter(runs.filter(|run| is_board(run).is_some()))
    };
    widths.into_iter().map(runs_of).find(|runs| !runs.is_empty()).unwrap_or_default()
}

/// Whether tiles that a larger board would add stand right beside a run.
pub fn is_part_of_larger(fields: &Fields, run: &Range<usize>) -> bool {
    const FEWEST_TILES: usize = 3;
    let larger =
        |index| tile(fields.text(index)).filter(|n| (run.len()..=fields.len()).contains(n));
    let before = (0..run.start).rev().map_while(larger);
    let after = (run.end..fields.len()).map_while(larger);
    BTreeSet::from_iter(before.chain(after)).len() >= FEWEST_TILES
}

/// `8`, `8.0` or `8.000e+00`.
pub fn tile(text: &str) -> Option<usize> {
    let is_whole = |number: &f64| number.fract() == 0.0 && *number >= 0.0;
    text.parse().ok().or_else(|| number(text).filter(is_whole).map(|number| number as usize))
}
