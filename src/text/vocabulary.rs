//! The words that labels and the names of columns share. All are in lower case.

/// These say that a board is a start, so that the next one may be its goal.
pub const START_WORDS: [&str; 4] = ["start", "starting", "initial", "init"];
pub const BOARD_WORDS: [&str; 9] =
    ["board", "puzzle", "state", "grid", "tiles", "position", "scramble", "scrambled", "problem"];
pub const GOAL_WORDS: [&str; 2] = ["goal", "target"];
/// These have other uses, as in `final int[] start`, `Final exam` or `end_time`.
pub const END_WORDS: [&str; 6] = ["final", "end", "ending", "desired", "destination", "solved"];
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
const MISSING_VALUES: [&str; 9] =
    ["n/a", "na", "<na>", "nan", "none", "null", "nil", "undefined", "[]"];
/// Each comes after a `#`, and so looks like a comment.
const SPREADSHEET_ERRORS: [&str; 10] =
    ["N/A", "CALC!", "DIV/0!", "ERROR!", "NAME?", "NULL!", "NUM!", "REF!", "SPILL!", "VALUE!"];

/// The part that a name can give a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The board to solve: `start`, `board`, `puzzle`.
    Start,
    /// Its goal: `goal`, `target`.
    Goal,
    /// A goal, or just the last of some boards: `end`, `final`, `solved`.
    End,
}

impl Part {
    /// Whether the name says this and nothing else, as `initial_state` does. Letter case and
    /// punctuation do not matter.
    pub fn is_named_by(self, name: &str) -> bool {
        let name = name.to_lowercase().replace(|c: char| !c.is_alphanumeric(), "");
        let mut rests = self.words().filter_map(|word| name.strip_prefix(word));
        rests.any(|rest| rest.is_empty() || FILLERS.contains(&rest))
    }

    /// Whether one of the name's words says this, as in `Your board`.
    pub fn is_mentioned_by(self, name: &str) -> bool {
        words_of(name).iter().any(|word| self.words().any(|own| own == word))
    }

    fn words(self) -> impl Iterator<Item = &'static str> {
        let (first, second): (&[&str], &[&str]) = match self {
            Self::Start => (&START_WORDS, &BOARD_WORDS),
            Self::Goal => (&GOAL_WORDS, &[]),
            Self::End => (&END_WORDS, &[]),
        };
        first.iter().chain(second).copied()
    }
}

/// Whether this is what a program or a spreadsheet writes where it has no value, such as `N/A`.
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
    let runs = letters.chunk_by(|a, b| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    });
    let mut words = Vec::new();
    for run in runs.filter(|run| run[0].is_alphabetic()) {
        let word = String::from_iter(run).to_ascii_lowercase();
        let mut firsts = [Part::Goal, Part::End, Part::Start].into_iter().flat_map(Part::words);
        let is_glued =
            |first: &&str| word.strip_prefix(first).is_some_and(|w| FILLERS.contains(&w));
        match firsts.find(is_glued) {
            Some(first) => words.extend([first.into(), word[first.len()..].into()]),
            None => words.push(word),
        }
    }
    words
}
