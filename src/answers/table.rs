//! The solvers that look every answer up: the embedded tables, and those of other goals.

use super::solution::Solution;
use super::solver::{Lazy, Solver};
use crate::error::Error;
use crate::generate::request::Request;
use crate::model::metric::{Metric, Run};
use crate::model::moves::{Move, general_moves};
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::{ring::Board as RingBoard, slide::Board as SlideBoard};
use crate::tables::{custom, ring, slide};

fn sliding(table: &slide::Table, board: &Position) -> Result<SlideBoard, Error> {
    board.as_slide().ok_or_else(|| {
        let mismatch = board.shape().must_be(table.goal().shape()).err();
        mismatch.unwrap_or_else(|| {
            Error::invalid("the board has letters or equal tiles, and the goal has none")
        })
    })
}

fn ring(board: &Position) -> Result<RingBoard, Error> {
    board.as_ring().ok_or_else(|| board.shape().mismatch(Shape::RING))
}

impl Solver for slide::Table {
    fn is_lookup(&self) -> bool {
        true
    }

    fn slide_table(&self) -> Option<&slide::Table> {
        Some(self)
    }

    fn stats(&self, _: Shape) -> Result<Vec<u64>, Error> {
        Ok(self.stats())
    }

    fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.distance(sliding(self, board)?)
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        Ok(Solution::shortest(general_moves(self.solve(sliding(self, board)?)?), Metric::Single))
    }

    fn best_runs(&self, board: &Position) -> Result<Vec<Run>, Error> {
        let moves = self.best_move_set(sliding(self, board)?)?;
        Ok(moves.iter().map(|step| Move::Slide(step).into()).collect())
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        Ok(Box::new(self.solutions(sliding(self, board)?)?.map(general_moves).map(Ok)))
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        self.count_solutions(sliding(self, board)?)
    }

    fn generate(&self, _: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        Ok(Box::new(self.generate(request)?.map(|board| Ok(board.into()))))
    }
}

impl Solver for ring::Table {
    fn is_lookup(&self) -> bool {
        true
    }

    fn stats(&self, _: Shape) -> Result<Vec<u64>, Error> {
        Ok(self.stats())
    }

    fn distance(&self, board: &Position) -> Result<u32, Error> {
        Ok(self.distance(ring(board)?))
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        Ok(Solution::shortest(general_moves(self.solve(ring(board)?)), Metric::Single))
    }

    fn best_runs(&self, board: &Position) -> Result<Vec<Run>, Error> {
        Ok(self.best_moves(ring(board)?).into_iter().map(|step| Move::Ring(step).into()).collect())
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        Ok(Box::new(self.solutions(ring(board)?).map(general_moves).map(Ok)))
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        Ok(self.count_solutions(ring(board)?))
    }

    fn generate(&self, _: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        Ok(Box::new(self.generate(request)?.map(|board| Ok(board.into()))))
    }
}

fn steps(runs: Vec<Run>) -> Vec<Move> {
    runs.into_iter().flat_map(Run::moves).collect()
}

impl Solver for custom::Table {
    fn is_lookup(&self) -> bool {
        true
    }

    fn stats(&self, _: Shape) -> Result<Vec<u64>, Error> {
        Ok(self.stats())
    }

    fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.distance(board)
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        Ok(Solution::shortest(steps(self.solve(board)?), self.metric()))
    }

    fn best_runs(&self, board: &Position) -> Result<Vec<Run>, Error> {
        self.best_runs(board)
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        Ok(Box::new(self.solutions(board)?.map(|runs| runs.map(steps))))
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        self.count_solutions(board)
    }

    fn generate(&self, _: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        Ok(Box::new(self.generate(request)?))
    }
}
