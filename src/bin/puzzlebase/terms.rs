//! What an answer depends on besides its board. Output names it, so that it keeps its meaning.

use puzzlebase::{Answers, Metric, Target};
use serde::Serialize;

/// A default needs no word, and is `None`.
#[derive(Clone, Serialize)]
pub struct Terms {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub metric: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub goal: Option<String>,
}

impl Terms {
    /// The columns in CSV, in the order of [`Self::values`].
    pub const NAMES: [&str; 2] = ["metric", "goal"];

    pub fn of(answers: &Answers) -> Self {
        let metric = (answers.metric() != Metric::Single).then(|| answers.metric().to_string());
        let is_usual = answers.shape() == puzzlebase::Shape::RING
            || *answers.goal() == Target::BLANK_LAST
            || answers.goal_board() == Target::BLANK_LAST.board(answers.shape()).as_ref().ok();
        Self { metric, goal: (!is_usual).then(|| goal_text(answers)) }
    }

    pub fn values(&self) -> [Option<&str>; 2] {
        [self.metric.as_deref(), self.goal.as_deref()]
    }
}

/// The solved board, or the goal as it was given if many boards match it.
pub fn goal_text(answers: &Answers) -> String {
    answers.goal_board().map_or_else(|| answers.goal().to_string(), ToString::to_string)
}
