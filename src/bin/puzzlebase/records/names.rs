//! What a column's name says of it. Letter case, spaces and punctuation never matter.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use csv::StringRecord;

const BOARDS: [&str; 11] = [
    "board", "puzzle", "state", "start", "initial", "init", "grid", "tiles", "position",
    "scramble", "problem",
];
const GOALS: [&str; 3] = ["goal", "target", "final"];
/// These may follow one of the above, as in `goal_state`.
const SUFFIXES: [&str; 7] = ["", "state", "board", "grid", "position", "config", "configuration"];
const MOVES: [&str; 5] = ["moves", "solution", "answer", "path", "response"];
const ESTIMATES: [&str; 3] = ["estimate", "heuristic", "h"];
/// These hold numbers that are no moves and no estimates.
const BOOKKEEPING: [&str; 7] = ["", "id", "index", "unnamed0", "distance", "pbdistance", "line"];

fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn same_name(one: &str, other: &str) -> bool {
    one == other || (folded(one) == folded(other) && !folded(one).is_empty())
}

fn has_stem(name: &str, stems: &[&str]) -> bool {
    let name = folded(name);
    stems.iter().filter_map(|stem| name.strip_prefix(stem)).any(|rest| SUFFIXES.contains(&rest))
}

pub fn is_board(name: &str) -> bool {
    has_stem(name, &BOARDS)
}

pub fn is_goal(name: &str) -> bool {
    has_stem(name, &GOALS)
}

pub fn is_moves(name: &str) -> bool {
    MOVES.contains(&folded(name).as_str())
}

pub fn is_estimate(name: &str) -> bool {
    ESTIMATES.contains(&folded(name).as_str())
}

pub fn is_bookkeeping(name: &str) -> bool {
    BOOKKEEPING.contains(&folded(name).as_str())
}

/// Whether one of the name's words, as in `Your board`, `response_1` or `endState`, is among these.
fn mentions(name: &str, words: &[&str]) -> bool {
    let letters: Vec<char> = name.chars().collect();
    letters
        .chunk_by(|one, next| {
            one.is_alphabetic() && next.is_alphabetic() && !starts_word(one, next)
        })
        .any(|word| words.contains(&folded(&String::from_iter(word)).as_str()))
}

fn starts_word(before: &char, letter: &char) -> bool {
    before.is_lowercase() && letter.is_uppercase()
}

pub fn may_be_board(name: &str) -> bool {
    mentions(name, &BOARDS) && !is_id(name)
}

pub fn may_be_goal(name: &str) -> bool {
    mentions(name, &GOALS) || mentions(name, &["end", "desired", "solved"])
}

/// Not the teacher's key, and not a figure about the moves.
pub fn may_be_moves(name: &str) -> bool {
    const OTHERS: [&str; 16] = [
        "correct",
        "right",
        "expected",
        "optimal",
        "best",
        "reference",
        "true",
        "gold",
        "n",
        "num",
        "number",
        "count",
        "length",
        "len",
        "time",
        "file",
    ];
    mentions(name, &MOVES) && !mentions(name, &OTHERS) && !is_id(name)
}

pub fn is_id(name: &str) -> bool {
    mentions(name, &["id"])
}

/// Whether only a header would have this field.
pub fn is_known(name: &str) -> bool {
    is_board(name)
        || is_goal(name)
        || is_moves(name)
        || (is_bookkeeping(name) && !folded(name).is_empty())
}

/// Columns whose names count the cells of a board: `c0` to `c8`, `r1c1` to `r3c3`, or `a` to `i`.
/// Each family is in the order of its cells, wherever its columns stand.
pub fn families(names: &StringRecord) -> Vec<Vec<usize>> {
    const CELLS: RangeInclusive<usize> = 4..=24;
    let mut families: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (index, name) in names.iter().enumerate() {
        if let Some((family, place)) = place_in_family(name) {
            families.entry(family).or_default().push((place, index));
        }
    }
    let in_order = |(family, mut cells): (Family, Vec<(Vec<u64>, usize)>)| {
        cells.sort();
        if family == Family::Letters {
            // `a` to `i`, but not a `y` beside them.
            let first = cells[0].0[0];
            let run = cells.iter().zip(first..).take_while(|((place, _), n)| place[0] == *n);
            cells.truncate(run.count());
        }
        let has_repeat = cells.windows(2).any(|pair| pair[0].0 == pair[1].0);
        let columns = Vec::from_iter(cells.into_iter().map(|(_, index)| index));
        (CELLS.contains(&columns.len()) && !has_repeat).then_some(columns)
    };
    families.into_iter().filter_map(in_order).collect()
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Family {
    Letters,
    /// With the name's stem.
    Numbered(String),
}

/// A cell's place is its number, or its row and then its column.
fn place_in_family(name: &str) -> Option<(Family, Vec<u64>)> {
    const COLUMN_FIRST: [&str; 4] = ["xy", "cr", "colrow", "columnrow"];
    let stem = folded(&stem(name));
    let numbers = name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse);
    let mut place: Vec<u64> = numbers.collect();
    if COLUMN_FIRST.contains(&stem.as_str()) {
        place.reverse();
    }
    match (stem.as_bytes(), place.is_empty()) {
        (_, false) => Some((Family::Numbered(stem), place)),
        (&[letter], true) => Some((Family::Letters, vec![letter.into()])),
        _ => None,
    }
}

/// A name without its numbers.
pub fn stem(name: &str) -> String {
    name.replace(char::is_numeric, "")
}
