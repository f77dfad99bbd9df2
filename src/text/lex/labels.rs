//! Labels before a board's cells, and the words that mark a goal.

use super::prose::resembles_board;
use super::rows::rows_of;
use super::tokens::Tokens;
use crate::text::row::{Row, cell_count, first_repeat};

/// The fewest cells of a board. A label with this many may be one.
const FEWEST_BOARD_CELLS: usize = 4;

/// A label such as `Start:`, `b =` or `int b[3][3]`, which may be empty, and the tokens after it.
pub fn split_label(line: &str) -> (&str, Tokens) {
    let labelled = || {
        let declaration = line.find('{').map(|brace| line.split_at(brace));
        let labels = ["=", "<-", ":"].into_iter().map(|mark| line.split_once(mark));
        let mut splits = std::iter::once(declaration).chain(labels).flatten();
        splits.find_map(|(label, rest)| Some((label, after_label(label, rest, line)?)))
    };
    let may_have_label = line.bytes().any(|byte| matches!(byte, b'{' | b'=' | b'<' | b':'));
    may_have_label.then(labelled).flatten().unwrap_or_else(|| ("", Tokens::of(line)))
}

fn after_label(label: &str, rest: &str, line: &str) -> Option<Tokens> {
    let is_name = label.contains(char::is_alphabetic) || label.trim().is_empty();
    let holds_cells = label.matches(char::is_numeric).count() > FEWEST_BOARD_CELLS
        || rows_of(&Tokens::of(label)).is_ok_and(|rows| cell_count(&rows) >= FEWEST_BOARD_CELLS);
    let rest = Tokens::of(rest);
    // `Year: 2026` and `Moves: 14` stay titles.
    let is_row = |rows: Vec<Row>| {
        cell_count(&rows) > "14".len() && (first_repeat(&rows).is_none() || labels_goal(label))
    };
    let has_cells = rest.depth > 0 || rows_of(&rest).is_ok_and(is_row) || resembles_board(line);
    (is_name && !holds_cells && !rest.has_stray_close && has_cells).then_some(rest)
}

const GOAL_WORDS: [&str; 2] = ["goal", "target"];
/// These have other uses, as in `final int[] start` or `Final exam`.
const WEAK_GOAL_WORDS: [&str; 3] = ["final", "end", "desired"];
const BOARD_WORDS: [&str; 10] = [
    "the",
    "state",
    "board",
    "grid",
    "matrix",
    "position",
    "config",
    "configuration",
    "tiles",
    "is",
];
/// With one of these, a title speaks of a goal and is not one.
const OTHER_TOPICS: [&str; 9] =
    ["start", "initial", "to", "from", "for", "with", "spiral", "snail", "blank"];

/// Whether a label or a title says that its board is a goal: `Goal:`, `goalState =`, `final`.
pub fn labels_goal(text: &str) -> bool {
    if text.is_empty() {
        return false;
    }
    let words = words_of(text.split('(').next().unwrap_or_default());
    let has_any = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
    let last = words.iter().rfind(|word| !BOARD_WORDS.contains(&word.as_str()));
    let ends_with_goal = last.is_some_and(|word| WEAK_GOAL_WORDS.contains(&word.as_str()));
    (has_any(&GOAL_WORDS) || ends_with_goal) && !has_any(&OTHER_TOPICS)
}

/// `Target: 20 moves` has its value with it, so it labels nothing below.
pub fn title_labels_goal(title: &str) -> bool {
    let has_value =
        |(label, value): (&str, &str)| labels_goal(label) && value.contains(char::is_alphanumeric);
    labels_goal(title) && !title.split_once([':', '=']).is_some_and(has_value)
}

/// A comment may speak of anything, so it must say this and nothing else. `# end` does not count.
pub fn comment_labels_goal(comment: &str) -> bool {
    let mut words = words_of(comment);
    words.retain(|word| !BOARD_WORDS.contains(&word.as_str()));
    matches!(&words[..], [word] if GOAL_WORDS.contains(&word.as_str())) && !resembles_board(comment)
}

/// In lower case; `goalState` is two.
fn words_of(text: &str) -> Vec<String> {
    let letters: Vec<char> = text.chars().collect();
    let words = letters.chunk_by(|a, b| {
        a.is_alphabetic() && b.is_alphabetic() && !(a.is_lowercase() && b.is_uppercase())
    });
    let words = words.filter(|word| word[0].is_alphabetic());
    words.map(|word| word.iter().map(char::to_ascii_lowercase).collect()).collect()
}
