//! [`Sample`], for boards of up to 16 cells.

use crate::engine::audit::Audit;
use crate::engine::sample::Sample;
use crate::model::position::Position;
use crate::model::{any, slide};

/// Audits a heuristic on the boards that you have, as [`Sample`] does.
#[derive(Clone, Debug, Default)]
pub struct Auditor(Sample);

impl Auditor {
    /// Adds an estimate for a board that is `distance` from `goal`, which is `None` for the ring.
    pub fn add(
        &mut self,
        board: any::Board,
        goal: Option<slide::Board>,
        distance: u32,
        estimate: f64,
    ) {
        self.0.add(&board.into(), goal.map(Position::from).as_ref(), distance, estimate);
    }

    /// The audit of all that was added.
    pub fn finish(self) -> Audit<any::Board> {
        self.0.finish().filter_map(Position::small)
    }
}
