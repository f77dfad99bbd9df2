//! Auditing a heuristic on whatever boards one has.

use std::collections::HashMap;
use std::sync::Arc;

use super::verbs::Answers;
use crate::grading::audit::{Audit, Tally};
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;

/// Audits a heuristic on the boards that you have. Unless they are a whole table, it can find
/// faults but prove nothing. Consistency is judged on the neighbours among them, so add each board
/// with its [neighbours](Answers::neighbors). It takes memory for each different board.
#[derive(Clone, Debug)]
pub struct Sample {
    tally: Tally<Position, usize>,
    /// Boards are neighbours only under one goal and metric. These are the tally's groups.
    numbers: HashMap<(Option<Arc<Goal>>, Metric), usize>,
    groups: Vec<Answers>,
}

impl Default for Sample {
    fn default() -> Self {
        Self { tally: Tally::new(), numbers: HashMap::new(), groups: Vec::new() }
    }
}

impl Sample {
    /// Adds an estimate for a board that is `distance` from the goal of these answers. A board counts
    /// once, but all its estimates are judged.
    pub fn add(&mut self, answers: &Answers, board: &Position, distance: u32, estimate: f64) {
        let group =
            self.numbers.entry((answers.goal.clone(), answers.metric())).or_insert_with(|| {
                self.groups.push(answers.clone());
                self.groups.len() - 1
            });
        self.tally.add(*group, board.clone(), distance, estimate);
    }

    /// The audit of all that was added.
    pub fn finish(self) -> Audit<Position> {
        // Nobody lists all the ring's boards.
        let solvable = |answers: &Answers| answers.goal.as_ref()?.solvable_boards();
        let all = self.groups.iter().try_fold(0u64, |sum, group| sum.checked_add(solvable(group)?));
        let audit = self
            .tally
            .finish(|group, board| self.groups[group].neighbors(&board).map(|(_, next)| next));
        let is_whole = all.is_some_and(|all| all > 0 && all == audit.boards());
        audit.covering(is_whole)
    }
}
