//! The solver that always answers soon, with proven bounds.

use std::ops::ControlFlow;

use super::solution::Solution;
use super::solver::Solver;
use crate::error::Error;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::limits::{Limits, Meter};
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::quick;
use crate::search::place::Homes;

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
    pub goal: Position,
    pub options: Quick,
}

impl QuickSolver {
    fn homes(&self, board: &Position) -> Homes {
        Homes::new(board.shape().columns(), &board.tiles(), &self.goal.tiles())
    }
}

impl Solver for QuickSolver {
    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        let Quick { effort, limits } = &self.options;
        let (moves, at_least) =
            quick::solve(self.homes(board), *effort, &mut Meter::new(limits, true))?;
        Ok(Solution { moves: moves.into_iter().map(Move::Slide).collect(), at_least })
    }

    fn lower_bound(&self, board: &Position) -> u32 {
        quick::lower_bound(&self.homes(board))
    }

    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        Ok(Grade::bounded(replay, &self.goal, self.lower_bound(replay.start())))
    }
}
