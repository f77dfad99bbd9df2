//! The means for the ring and for boards of up to nine cells: a lookup.

use super::means::{Lazy, Means};
use super::solution::{Bounds, Solution};
use crate::any::Table;
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::error::{Error, unless_unsolvable};
use crate::model::any::{Board, Move};
use crate::model::position::Position;
use crate::model::shape::Shape;

#[inline(always)]
fn small(table: &Table, board: &Position) -> Result<Board, Error> {
    board.small().ok_or_else(|| board.shape().mismatch(table.puzzle().into()))
}

impl Means for Table {
    #[inline(always)]
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.distance(small(self, board)?)
    }

    #[inline]
    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        self.solve(small(self, board)?).map(Solution::shortest)
    }

    #[inline(always)]
    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        Means::distance(self, board).map(Bounds::exact)
    }

    fn lower_bound(&self, board: &Position) -> u32 {
        Means::distance(self, board).unwrap_or(0)
    }

    #[inline]
    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        self.best_moves(small(self, board)?)
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        Ok(Box::new(self.solutions(small(self, board)?)?.map(Ok)))
    }

    #[inline]
    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        self.count_solutions(small(self, board)?)
    }

    #[inline]
    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        Grade::exact(replay, |board| unless_unsolvable(Means::distance(self, board)))
    }

    fn generate(&self, _: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        Ok(Box::new(self.generate(request)?.map(|board| Ok(board.into()))))
    }
}
