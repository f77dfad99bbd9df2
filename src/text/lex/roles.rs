//! What a label, a title or a comment says of the board that it stands before.
//!
//! A wrong role silently makes one case of two boards. So the further the words stand from the
//! cells, the less else they may say.

use super::prose::resembles_board;
use crate::text::vocabulary::{BOARD_WORDS, END_WORDS, FILLERS, GOAL_WORDS, START_WORDS, words_of};

/// `Puzzle 2 goal` is a goal, but `Final puzzle` is the last of several.
const CASE_WORDS: [&str; 5] = ["puzzle", "case", "test", "problem", "level"];
/// The title `Spiral goal:` may head a list of boards for that goal.
const GOAL_NAMES: [&str; 3] = ["spiral", "snail", "blank"];
/// What comes after one is not the subject: `Moves to goal`, `Goal for puzzle 2`.
const PREPOSITIONS: [&str; 4] = ["to", "from", "for", "with"];

/// From what says least to what says most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    #[default]
    Unlabelled,
    /// `Objective:`, which could mean anything.
    Unknown,
    /// `Puzzle 2`.
    Case,
    /// `board =`.
    Board,
    /// `goal positions:` or `Moves to goal:`, which may or may not be meant to mark one.
    MentionsGoal,
    Start,
    /// `Final:`, which is a goal only beside a start.
    End,
    Goal,
}

impl Role {
    /// The role of a board that has this one, and then another that is nearer to its cells.
    pub fn then(self, nearer: Self) -> Self {
        if nearer >= Self::Start { nearer } else { self.max(nearer) }
    }

    pub fn is_goal(self) -> bool {
        self >= Self::End
    }

    /// For the text before a line's cells: `Goal:`, `goal_2 =`, `let end: [u8; 9] =`.
    pub fn of_label(label: &str) -> Self {
        let parts = label.split('(').next().unwrap_or_default().split(':');
        let roles = parts.filter(|part| part.contains(char::is_alphabetic)).map(|part| {
            let subject = subject_of(part);
            if has_any(&subject, &START_WORDS) {
                Self::Start
            } else if has_any(&subject, &GOAL_WORDS) {
                Self::Goal
            } else {
                Self::of_last_word(&subject).unwrap_or_else(|| Self::of_other(part))
            }
        });
        roles.fold(Self::Unlabelled, Self::then)
    }

    /// For a line with no cells: `Target state`, `Now type your goal:`, but not `goal not found`.
    pub fn of_title(title: &str) -> Self {
        let is_ruled = title.trim_start().starts_with('=');
        let text = without_remark(if is_ruled { title.trim_matches([' ', '=']) } else { title });
        let (label, value) = text.split_once([':', '=']).unzip();
        let subject = subject_of(label.unwrap_or(&text));
        let is_label = match value {
            // `Target: 20 moves` has its value with it, so it labels nothing below.
            Some(value) => !value.contains(char::is_alphanumeric),
            None => is_one_word(&text),
        };
        let has_start = has_any(&subject, &START_WORDS);
        let role = Self::of_last_word(&subject).filter(|role| {
            is_label && !(role.is_goal() && (has_start || has_any(&subject, &GOAL_NAMES)))
        });
        role.unwrap_or_else(|| Self::of_other(title))
    }

    /// A comment may speak of anything. `# final state` marks a goal, and `# final` does not.
    pub fn of_comment(comment: &str) -> Self {
        let is_label = is_one_word(comment)
            && !words_of(comment).last().is_some_and(|last| END_WORDS.contains(&last.as_str()))
            && !resembles_board(comment);
        is_label.then(|| Self::of_last_word(&subject_of(comment))).flatten().unwrap_or_default()
    }

    fn of_last_word(subject: &[String]) -> Option<Self> {
        match subject.last()?.as_str() {
            last if START_WORDS.contains(&last) => Some(Self::Start),
            last if GOAL_WORDS.contains(&last) => Some(Self::Goal),
            // `Not solved` and `Puzzle solved` report on a board, and name none.
            "solved" if subject.len() > 1 => None,
            last => END_WORDS.contains(&last).then_some(Self::End),
        }
    }

    fn of_other(text: &str) -> Self {
        let words = words_of(text);
        let lists = [&BOARD_WORDS[..], &CASE_WORDS, &FILLERS];
        if has_any(&words, &GOAL_WORDS) {
            Self::MentionsGoal
        } else if !words.iter().all(|word| lists.iter().any(|list| list.contains(&word.as_str()))) {
            Self::Unknown
        } else if text.contains(char::is_numeric) {
            Self::Case
        } else {
            Self::Board
        }
    }
}

fn has_any(words: &[String], list: &[&str]) -> bool {
    words.iter().any(|word| list.contains(&word.as_str()))
}

fn is_one_word(text: &str) -> bool {
    without_fillers(words_of(text)).len() == 1
}

fn subject_of(text: &str) -> Vec<String> {
    let words = words_of(text).into_iter();
    without_fillers(words.take_while(|word| !PREPOSITIONS.contains(&word.as_str())).collect())
}

fn without_fillers(mut words: Vec<String>) -> Vec<String> {
    let is_sure = has_any(&words, &GOAL_WORDS) || has_any(&words, &START_WORDS);
    let is_filler = |word: &str| FILLERS.contains(&word) || (is_sure && CASE_WORDS.contains(&word));
    words.retain(|word| !is_filler(word));
    words
}

/// `Goal (blank = 0):` is `Goal :`.
fn without_remark(title: &str) -> String {
    let (before, rest) = title.split_once('(').unwrap_or((title, ""));
    [before, rest.rsplit_once(')').map_or("", |(_, after)| after)].concat()
}
