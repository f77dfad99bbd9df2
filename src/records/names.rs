//! What a column's name suggests. Letter case, spaces and punctuation never matter.

use crate::text::vocabulary::{
    BOOKKEEPING_NAMES, ESTIMATE_WORDS, FILLERS, GOAL_WORDS, KEY_WORDS, MEASURE_WORDS, MOVES_WORDS,
    QUESTION_WORDS, REPLY_WORDS, SIZE_NAMES, START_WORDS, STEP_WORDS, TAG_WORDS, WEAK_GOAL_WORDS,
    words_of,
};

/// How well a name suits a part: `Your board` is loose, and `initial_state` is exact.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    #[default]
    None,
    Loose,
    Exact,
}

#[derive(Clone, Copy, Default)]
pub struct Name {
    pub start: Fit,
    pub goal: Fit,
    /// As [`Self::goal`], for the words that have other uses, such as `end`.
    pub weak_goal: Fit,
    pub moves: Fit,
    /// `Correct answer`.
    pub is_key: bool,
    /// `move`, as in `move1`.
    pub is_step: bool,
    pub is_estimate: bool,
    pub is_question: bool,
    pub is_size: bool,
    pub is_id: bool,
    pub is_bookkeeping: bool,
    /// `board` itself, which goes before the other exact names.
    pub is_board: bool,
    /// Of the weak words for a goal, this one marks even an empty column.
    pub is_final: bool,
}

impl Name {
    pub fn of(name: &str) -> Self {
        let (words, folded) = (words_of(name), folded(name));
        let is_one_of = |list: &[&str]| list.contains(&folded.as_str());
        let mentions = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
        let fit = |list: &[&str]| {
            let mut rests = list.iter().filter_map(|word| folded.strip_prefix(word));
            match rests.any(|rest| rest.is_empty() || FILLERS.contains(&rest)) {
                true => Fit::Exact,
                false if mentions(list) && !mentions(&TAG_WORDS) => Fit::Loose,
                false => Fit::None,
            }
        };
        let moves = match fit(&MOVES_WORDS).max(fit(&REPLY_WORDS)) {
            _ if is_one_of(&MOVES_WORDS) => Fit::Exact,
            _ if mentions(&KEY_WORDS) || mentions(&MEASURE_WORDS) => Fit::None,
            fit => fit.min(Fit::Loose),
        };
        Self {
            start: fit(&START_WORDS),
            goal: fit(&GOAL_WORDS),
            weak_goal: fit(&WEAK_GOAL_WORDS),
            moves,
            is_key: mentions(&KEY_WORDS),
            is_step: is_one_of(&STEP_WORDS) || moves == Fit::Exact,
            is_estimate: is_one_of(&ESTIMATE_WORDS),
            is_question: mentions(&QUESTION_WORDS),
            is_size: is_one_of(&SIZE_NAMES),
            is_id: mentions(&["id"]),
            is_bookkeeping: is_one_of(&BOOKKEEPING_NAMES),
            is_board: folded == "board",
            is_final: folded.starts_with("final") && fit(&WEAK_GOAL_WORDS) == Fit::Exact,
        }
    }

    pub fn may_be_goal(self) -> bool {
        self.goal.max(self.weak_goal) > Fit::None
    }

    /// Whether a header is far likelier than a record to have this field.
    pub fn is_known(self) -> bool {
        self.start.max(self.goal).max(self.moves) == Fit::Exact || self.is_bookkeeping
    }
}

pub fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn same_name(one: &str, other: &str) -> bool {
    one == other || (folded(one) == folded(other) && !folded(one).is_empty())
}
