//! A path as straight runs of the blank, which turn from one axis to the other.
//!
//! No shortest path goes back along its axis, so every one is such a path. The metric only says
//! what a run costs: one move, or one for each step.

use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::shape::Shape;
use crate::model::slide::Move;

pub const VERTICAL: usize = 0;
pub const HORIZONTAL: usize = 1;

/// A code has the direction above six bits for the length.
const LENGTHS: u8 = 64;

#[derive(Clone, Copy)]
pub struct Straight {
    pub step: Move,
    pub length: usize,
    pub cost: u32,
    pub code: u8,
}

/// The runs along an axis that the blank can make from a cell, in the order that breaks ties.
pub fn from_cell(shape: Shape, metric: Metric, cell: usize, axis: usize) -> Vec<Straight> {
    let mut runs = Vec::new();
    for &step in &Move::ALL[2 * axis..][..2] {
        let cells = std::iter::successors(shape.step(cell, step), |&at| shape.step(at, step));
        for length in 1..=cells.count() {
            let cost = if metric == Metric::Multi { 1 } else { length as u32 };
            let code = step as u8 * LENGTHS + sorting(metric, step, length as u8);
            runs.push(Straight { step, length, cost, code });
        }
    }
    runs.sort_by_key(|run| run.code);
    runs
}

/// From a length to its place among a direction's runs, and back. Single moves sort letter by
/// letter, so `dd` comes before `dl`, and a longer vertical run is first. Otherwise a shorter one is.
fn sorting(metric: Metric, step: Move, length: u8) -> u8 {
    let is_longer_first = metric == Metric::Single && matches!(step, Move::Up | Move::Down);
    if is_longer_first { LENGTHS - length } else { length }
}

pub fn moves(metric: Metric, path: &[u8]) -> Vec<Move> {
    let steps = path.iter().flat_map(|&code| {
        let step = Move::ALL[usize::from(code / LENGTHS)];
        std::iter::repeat_n(step, sorting(metric, step, code % LENGTHS).into())
    });
    steps.collect()
}

/// See [`Root::stride`](super::walk::Root::stride).
pub fn stride(goal: &Goal, metric: Metric) -> u32 {
    if metric == Metric::Single && goal.blank().is_some() { 2 } else { 1 }
}

/// How many runs a walk's paths have at most. The bound as a length asks for whole solutions.
pub fn depth_limit(length: u32, bound: u32) -> usize {
    if length < bound { length as usize } else { usize::MAX }
}
