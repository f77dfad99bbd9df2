//! Auditing a heuristic on whatever boards one has.

use std::collections::HashMap;

use crate::grading::audit::{Audit, Tally};
use crate::model::position::Position;

/// Audits a heuristic on the boards that you have. Unless they are a whole table, it can find
/// faults but prove nothing. Consistency is judged on the neighbours among them, so add each board
/// with its [neighbours](Position::neighbors). It takes memory for each different board.
#[derive(Clone, Debug)]
pub struct Sample {
    tally: Tally<Position, u32>,
    goals: HashMap<Option<Position>, u32>,
}

impl Default for Sample {
    fn default() -> Self {
        Self { tally: Tally::new(), goals: HashMap::new() }
    }
}

impl Sample {
    /// Adds an estimate for a board that is `distance` from `goal`, which is the answers'
    /// [`goal_board`](crate::Answers::goal_board). A board counts once, but all its estimates are judged.
    pub fn add(&mut self, board: &Position, goal: Option<&Position>, distance: u32, estimate: f64) {
        let fresh = self.goals.len() as u32;
        let group = *self.goals.entry(goal.cloned()).or_insert(fresh);
        self.tally.add(group, board.clone(), distance, estimate);
    }

    /// The audit of all that was added.
    pub fn finish(self) -> Audit<Position> {
        // Half of the arrangements reach a sliding goal. Nobody lists all the ring's boards.
        let solvable = |goal: &Option<Position>| {
            let shape = goal.as_ref()?.shape();
            shape.has_table().then(|| (3..=shape.cells() as u64).product::<u64>())
        };
        let all: Option<u64> = self.goals.keys().map(solvable).sum();
        let audit = self.tally.finish(|board| board.neighbors().map(|(_, next)| next));
        let is_whole = all.is_some_and(|all| all > 0 && all == audit.boards());
        audit.covering(is_whole)
    }
}
