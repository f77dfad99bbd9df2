//! The solver that is exact, however long it takes.

use super::solution::{Bounds, Solution};
use super::solver::{Lazy, Solver, general_moves};
use crate::error::Error;
use crate::generate::request::Request;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::search::{self, Search};

impl Solver for Search {
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.ask(Some(board)).distance(board)
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        self.ask(Some(board)).solve(board).map(general_moves).map(Solution::shortest)
    }

    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        self.distance(board).map(Bounds::exact)
    }

    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        self.ask(Some(board)).best_moves(board).map(general_moves)
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        Ok(Box::new(self.ask(Some(board)).solutions(board)?.map(|moves| moves.map(general_moves))))
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        self.ask(Some(board)).count_solutions(board)
    }

    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        self.ask(Some(replay.start())).grade(replay)
    }

    fn generate(&self, _: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        Ok(Box::new(search::generate(self, request)?))
    }
}
