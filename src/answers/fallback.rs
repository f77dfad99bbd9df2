//! The solver that searches, and gives a quick answer when the search is stopped.

use std::sync::Arc;

use super::quick::QuickSolver;
use super::solution::{Bounds, Solution};
use super::solver::{Lazy, Solver};
use crate::error::{Error, ErrorKind};
use crate::generate::request::Request;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::model::metric::Run;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;

#[derive(Debug)]
pub struct Fallback {
    pub search: Arc<dyn Solver>,
    pub quick: QuickSolver,
}

/// `quick` gets the lower bound that the stopped search proved.
fn if_stopped<T>(
    exact: Result<T, Error>,
    quick: impl FnOnce(u32) -> Result<T, Error>,
) -> Result<T, Error> {
    match exact {
        Err(error) if error.kind() == ErrorKind::Stopped => quick(error.lower_bound().unwrap_or(0)),
        exact => exact,
    }
}

impl Solver for Fallback {
    fn stats(&self, shape: Shape) -> Result<Vec<u64>, Error> {
        self.search.stats(shape)
    }

    fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.search.distance(board)
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        if_stopped(self.search.solve(board), |proven| self.quick.solve_above(board, proven))
    }

    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        if_stopped(self.search.bounds(board), |proven| {
            Ok(self.quick.solve_above(board, proven)?.bounds())
        })
    }

    fn lower_bound(&self, board: &Position) -> u32 {
        self.quick.lower_bound(board)
    }

    fn best_runs(&self, board: &Position) -> Result<Vec<Run>, Error> {
        self.search.best_runs(board)
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        self.search.solutions(board)
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        self.search.count_solutions(board)
    }

    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        if_stopped(self.search.grade(replay), |proven| self.quick.grade_above(replay, proven))
    }

    fn generate(&self, shape: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        self.search.generate(shape, request)
    }
}
