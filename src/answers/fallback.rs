//! The solver that searches, and gives a quick answer when the search is stopped.

use std::sync::Arc;

use super::solution::{Bounds, Solution};
use super::solver::{Lazy, Solver};
use crate::error::{Error, ErrorKind};
use crate::generate::request::Request;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;

#[derive(Debug)]
pub struct Fallback {
    pub goal: Position,
    pub search: Arc<dyn Solver>,
    pub quick: Arc<dyn Solver>,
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

impl Fallback {
    fn solve_quickly(&self, board: &Position, proven: u32) -> Result<Solution, Error> {
        let solution = self.quick.solve(board)?;
        Ok(Solution { at_least: solution.at_least.max(proven), ..solution })
    }
}

impl Solver for Fallback {
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.search.distance(board)
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        if_stopped(self.search.solve(board), |proven| self.solve_quickly(board, proven))
    }

    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        if_stopped(self.search.bounds(board), |proven| {
            Ok(self.solve_quickly(board, proven)?.bounds())
        })
    }

    fn lower_bound(&self, board: &Position) -> u32 {
        self.quick.lower_bound(board)
    }

    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        self.search.best_moves(board)
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        self.search.solutions(board)
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        self.search.count_solutions(board)
    }

    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        if_stopped(self.search.grade(replay), |proven| {
            Ok(Grade::bounded(replay, &self.goal, proven.max(self.lower_bound(replay.start()))))
        })
    }

    fn generate(&self, shape: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        self.search.generate(shape, request)
    }
}
