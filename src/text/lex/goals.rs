//! The words that mark a board as a goal.
//!
//! A wrong mark silently makes one case of two boards. So the further the words stand from the
//! cells, the less else they may say.

use super::prose::resembles_board;
use crate::text::vocabulary::{FILLERS, GOAL_WORDS, WEAK_GOAL_WORDS, is_goal_word, words_of};

/// `Puzzle 2 goal` is a goal, but `Final puzzle` is the last of several.
const CASE_WORDS: [&str; 4] = ["puzzle", "case", "test", "problem"];
/// A text with one of these words mentions a goal, but does not label one.
const OTHER_TOPICS: [&str; 5] = ["start", "initial", "spiral", "snail", "blank"];
/// What comes after one is not the subject: `Moves to goal`, `Goal for puzzle 2`.
const PREPOSITIONS: [&str; 4] = ["to", "from", "for", "with"];

/// For the text before a line's cells: `Goal:`, `goal_2 =`, `let end: [u8; 9] =`.
pub fn label_marks_goal(label: &str) -> bool {
    let marks_goal = |part: &str| {
        let words = subject_of(part);
        has_any(&words, &GOAL_WORDS) || ends_with_goal(&words)
    };
    let label = label.split('(').next().unwrap_or_default();
    !label.is_empty()
        && label.split(':').any(marks_goal)
        && !has_any(&subject_of(label), &OTHER_TOPICS)
}

/// For a line with no cells: `Target state`, `Now type your goal:`, but not `goal not found`.
pub fn title_marks_goal(title: &str) -> bool {
    let is_ruled = title.trim_start().starts_with('=');
    let title = without_remark(if is_ruled { title.trim_matches([' ', '=']) } else { title });
    match title.split_once([':', '=']) {
        // `Target: 20 moves` has its value with it, so it labels nothing below.
        Some((_, value)) if value.contains(char::is_alphanumeric) => false,
        Some((label, _)) => {
            let words = subject_of(label);
            ends_with_goal(&words) && !has_any(&words, &OTHER_TOPICS)
        }
        // A bare `END` or `Solved` closes what is above it.
        None => is_only_goal(&title) && !ends_with_any(&title, &["end", "solved"]),
    }
}

/// A comment may speak of anything. `# final state` marks a goal, and `# final` does not.
pub fn comment_marks_goal(comment: &str) -> bool {
    is_only_goal(comment) && !ends_with_any(comment, &WEAK_GOAL_WORDS) && !resembles_board(comment)
}

fn is_only_goal(text: &str) -> bool {
    let words = without_fillers(words_of(text));
    words.len() == 1 && ends_with_goal(&words)
}

/// `Not solved` and `Puzzle solved` report on a board, and name none.
fn ends_with_goal(words: &[String]) -> bool {
    words.last().is_some_and(|last| is_goal_word(last) && (last != "solved" || words.len() == 1))
}

fn ends_with_any(text: &str, list: &[&str]) -> bool {
    words_of(text).last().is_some_and(|last| is_in(last, list))
}

fn has_any(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| is_in(word, list))
}

fn is_in(word: &str, list: &[&str]) -> bool {
    list.contains(&word)
}

fn subject_of(text: &str) -> Vec<String> {
    let words = words_of(text).into_iter().take_while(|word| !is_in(word, &PREPOSITIONS));
    without_fillers(words.collect())
}

fn without_fillers(mut words: Vec<String>) -> Vec<String> {
    let is_sure = has_any(&words, &GOAL_WORDS);
    words.retain(|word| !(is_in(word, &FILLERS) || (is_sure && is_in(word, &CASE_WORDS))));
    words
}

/// `Goal (blank = 0):` is `Goal :`.
fn without_remark(title: &str) -> String {
    match title.split_once('(') {
        Some((before, rest)) => {
            [before, rest.rsplit_once(')').map_or("", |(_, after)| after)].concat()
        }
        None => title.into(),
    }
}
