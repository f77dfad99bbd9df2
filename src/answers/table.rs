//! The solvers for the ring and for boards of up to nine cells: the embedded tables.

use super::solution::Solution;
use super::solver::{Lazy, Solver, general_moves};
use crate::error::Error;
use crate::generate::request::Request;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::{ring::Board as RingBoard, slide::Board as SlideBoard};
use crate::tables::{ring, slide};

fn sliding(table: &slide::Table, board: &Position) -> Result<SlideBoard, Error> {
    board.as_slide().ok_or_else(|| board.shape().mismatch(table.goal().shape()))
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
        Ok(Solution::shortest(general_moves(self.solve(sliding(self, board)?)?)))
    }

    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        Ok(general_moves(self.best_moves(sliding(self, board)?)?))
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
        Ok(Solution::shortest(general_moves(self.solve(ring(board)?))))
    }

    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        Ok(general_moves(self.best_moves(ring(board)?)))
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
