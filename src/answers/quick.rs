//! The solver that always answers soon, with proven bounds.

use std::ops::ControlFlow;
use std::sync::Arc;

use super::solution::{Bounds, Solution};
use super::solver::Solver;
use crate::error::Error;
use crate::grading::grade::{Grade, Verdict};
use crate::grading::replay::Replay;
use crate::limits::{Limits, Meter, Purpose};
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::moves::general_moves;
use crate::model::position::Position;
use crate::quick;

/// How hard to try for a short solution, in [`Setup::with_quick`](super::Setup::with_quick).
///
/// The same release, board and effort always give the same moves. Later releases may give others.
#[derive(Clone, Debug)]
#[must_use]
pub struct Quick {
    effort: u8,
    limits: Limits,
}

impl Quick {
    /// The default effort, 5.
    pub fn new() -> Self {
        Self { effort: 5, limits: Limits::new() }
    }

    /// Another effort. Each step up takes about three times as long.
    ///
    /// # Errors
    /// Unless it is from 1 to 9.
    pub fn effort(self, effort: u32) -> Result<Self, Error> {
        match effort {
            1..=9 => Ok(Self { effort: effort as u8, ..self }),
            _ => Err(Error::invalid(format!("the effort is from 1 to 9, not {effort}"))),
        }
    }

    /// Calls `watcher` after every few milliseconds of work. If that returns `Break`, the question fails with
    /// [`Stopped`](crate::ErrorKind::Stopped).
    pub fn watch(self, watcher: impl Fn() -> ControlFlow<()> + Send + Sync + 'static) -> Self {
        Self { limits: self.limits.watch(move |_| watcher()), ..self }
    }
}

impl Default for Quick {
    fn default() -> Self {
        Self::new()
    }
}

#[derive(Debug)]
pub struct QuickSolver {
    pub goal: Arc<Goal>,
    pub metric: Metric,
    pub options: Quick,
}

impl QuickSolver {
    /// `proven` is a lower bound that is known from elsewhere.
    pub fn solve_above(&self, board: &Position, proven: u32) -> Result<Solution, Error> {
        let mut meter = Meter::new(&self.options.limits, Purpose::Answer);
        let (moves, bound) =
            quick::solve(&self.goal, self.metric, board, self.options.effort, &mut meter)?;
        let moves = general_moves(moves);
        let bounds =
            Bounds { at_least: bound.max(proven), at_most: self.metric.length(&moves) as u32 };
        Ok(Solution { moves, bounds })
    }

    /// Only a list that solves the board in more moves than the bound takes a quick solution, which
    /// may prove what the distance is.
    pub fn grade_above(&self, replay: &Replay, proven: u32) -> Result<Grade, Error> {
        let bounded = |at_least, is_exact| {
            Grade::bounded(replay, self.metric, &self.goal, at_least, is_exact)
        };
        let grade = bounded(proven.max(self.lower_bound(replay.start())), false);
        if grade.verdict() != Verdict::Solved {
            return Ok(grade);
        }
        let bounds = self.solve_above(replay.start(), proven)?.bounds;
        if bounds.distance().is_none() {
            return Ok(bounded(bounds.at_least, false));
        }
        // The first wasted move is found too, if the boards on the way have known distances.
        let distance = |board: &Position| {
            let bounds =
                if board == replay.start() { bounds } else { self.bounds(board).map_err(Some)? };
            bounds.distance().map(Some).ok_or(None)
        };
        Grade::exact(replay, self.metric, distance)
            .or_else(|stop| stop.map_or(Ok(bounded(bounds.at_least, true)), Err))
    }
}

impl Solver for QuickSolver {
    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        self.solve_above(board, 0)
    }

    fn lower_bound(&self, board: &Position) -> u32 {
        quick::lower_bound(&self.goal, self.metric, board)
    }

    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        self.grade_above(replay, 0)
    }
}
