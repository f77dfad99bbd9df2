//! The words that plain text, CSV and JSON share: for a start, a goal and moves, for a missing
//! value, and for a comment. All are in lower case.

pub const START_WORDS: [&str; 11] = [
    "board", "puzzle", "state", "start", "initial", "init", "grid", "tiles", "position",
    "scramble", "problem",
];
pub const GOAL_WORDS: [&str; 2] = ["goal", "target"];
/// These have other uses, as in `final int[] start`, `Final exam` or `end_time`.
pub const WEAK_GOAL_WORDS: [&str; 6] =
    ["final", "end", "ending", "desired", "destination", "solved"];
pub const MOVES_WORDS: [&str; 5] = ["moves", "solution", "answer", "path", "response"];
/// These suggest moves too, but less surely.
pub const REPLY_WORDS: [&str; 6] =
    ["reply", "output", "completion", "prediction", "attempt", "guess"];
/// Before a number, each names a column with one move, as in `move1`.
pub const STEP_WORDS: [&str; 4] = ["move", "step", "action", "m"];
/// With one of these, moves are the key and not the answer to grade. `pb` starts our own columns.
pub const KEY_WORDS: [&str; 13] = [
    "correct",
    "right",
    "expected",
    "optimal",
    "best",
    "shortest",
    "reference",
    "true",
    "truth",
    "gold",
    "key",
    "teacher",
    "pb",
];
/// With one of these, a name is about the moves, as in `num_moves`.
pub const MEASURE_WORDS: [&str; 7] = ["n", "num", "number", "count", "length", "len", "file"];
/// With one of these, a name suggests no part at all, as in `puzzle_id` or `end_time`.
pub const TAG_WORDS: [&str; 3] = ["id", "time", "date"];
/// With one of these, a column holds what was asked, which may show an answer's marks too.
pub const QUESTION_WORDS: [&str; 5] =
    ["prompt", "question", "instruction", "instructions", "input"];
pub const SIZE_NAMES: [&str; 7] = ["size", "shape", "rows", "columns", "cols", "width", "height"];
pub const ESTIMATE_WORDS: [&str; 3] = ["estimate", "heuristic", "h"];
/// Columns of numbers that are no moves and no estimates, without their punctuation.
pub const BOOKKEEPING_NAMES: [&str; 6] =
    ["id", "index", "unnamed0", "distance", "pbdistance", "line"];
/// These add nothing to a word for a start or a goal, as in `goal_state`.
pub const FILLERS: [&str; 19] = [
    "state",
    "board",
    "grid",
    "matrix",
    "array",
    "position",
    "config",
    "configuration",
    "arrangement",
    "layout",
    "pattern",
    "node",
    "tiles",
    "the",
    "is",
    "given",
    "below",
    "enter",
    "please",
];
pub const MISSING_VALUES: [&str; 9] =
    ["n/a", "na", "<na>", "nan", "none", "null", "nil", "undefined", "[]"];
/// Each comes after a `#`, and so looks like a comment.
pub const SPREADSHEET_ERRORS: [&str; 10] =
    ["N/A", "CALC!", "DIV/0!", "ERROR!", "NAME?", "NULL!", "NUM!", "REF!", "SPILL!", "VALUE!"];

pub fn is_goal_word(word: &str) -> bool {
    GOAL_WORDS.contains(&word) || WEAK_GOAL_WORDS.contains(&word)
}

/// What a program or a spreadsheet writes where it has no value.
pub fn is_missing_value(text: &str) -> bool {
    let value = text.trim_matches([' ', '"', '\'', ',', ';', '\t']);
    let is_in = |list: &[&str], value| list.iter().any(|word| word.eq_ignore_ascii_case(value));
    is_in(&MISSING_VALUES, value)
        || value.strip_prefix('#').is_some_and(|error| is_in(&SPREADSHEET_ERRORS, error))
        || matches!(text.trim(), "\"\"" | "''")
}

/// Whether a line starts as a comment does. A `#` may yet prove to be the blank of a board.
pub fn starts_comment(line: &str) -> bool {
    let line = line.trim_start();
    let is_error = |rest: &str| SPREADSHEET_ERRORS.iter().any(|error| rest.starts_with(error));
    line.starts_with("//") || line.strip_prefix('#').is_some_and(|rest| !is_error(rest))
}

/// The words of a title or a name, in lower case. `goalState` and `goalstate` are two each.
pub fn words_of(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let words = letters.chunk_by(|a, b| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    });
    let words = words.filter(|word| word[0].is_alphabetic());
    let words = words.map(|word| word.iter().map(char::to_ascii_lowercase).collect::<String>());
    let parted = |word: String| {
        let mut firsts = GOAL_WORDS.iter().chain(&WEAK_GOAL_WORDS).chain(&START_WORDS);
        let is_glued =
            |first: &&&str| word.strip_prefix(**first).is_some_and(|rest| FILLERS.contains(&rest));
        match firsts.find(is_glued) {
            Some(first) => vec![word[..first.len()].into(), word[first.len()..].into()],
            None => vec![word],
        }
    };
    words.flat_map(parted).collect()
}
