//! What a column's name says of it. Letter case, spaces and punctuation never matter.

use std::ops::Range;

use csv::StringRecord;

const BOARDS: [&str; 10] = [
    "board", "puzzle", "state", "start", "initial", "init", "grid", "tiles", "position", "scramble",
];
const GOALS: [&str; 3] = ["goal", "target", "final"];
/// These may follow one of the above, as in `goal_state`.
const SUFFIXES: [&str; 7] = ["", "state", "board", "grid", "position", "config", "configuration"];
const MOVES: [&str; 5] = ["moves", "solution", "answer", "path", "response"];
const ESTIMATES: [&str; 3] = ["estimate", "heuristic", "h"];
/// These hold numbers that are no moves and no estimates.
const BOOKKEEPING: [&str; 6] = ["", "id", "index", "distance", "pbdistance", "line"];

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

/// Whether only a header would have this field.
pub fn is_known(name: &str) -> bool {
    is_board(name) || is_goal(name) || is_moves(name) || (is_bookkeeping(name) && !name.is_empty())
}

/// Runs of names that count the cells of a board: `c0` to `c8`, `r1c1` to `r3c3`, or `a` to `i`.
pub fn families(names: &StringRecord) -> Vec<Range<usize>> {
    const CELLS: Range<usize> = 4..25;
    let names: Vec<String> = names.iter().map(folded).collect();
    let are_related = |a: &String, b: &String| match (a.as_bytes(), b.as_bytes()) {
        ([a @ b'a'..=b'z'], [b]) => a + 1 == *b,
        _ => {
            a != b
                && stem(a) == stem(b)
                && [a, b].iter().all(|name| name.contains(char::is_numeric))
        }
    };
    let runs = names.chunk_by(are_related).scan(0, |start, run| {
        *start += run.len();
        Some(*start - run.len()..*start)
    });
    runs.filter(|run| CELLS.contains(&run.len())).collect()
}

/// A name without its numbers.
pub fn stem(name: &str) -> String {
    name.replace(char::is_numeric, "")
}
