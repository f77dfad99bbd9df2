//! The means that is exact, however long it takes.

use super::means::{Lazy, Means};
use super::solution::{Bounds, Solution};
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::engine::search::{self, Search};
use crate::error::Error;
use crate::model::any::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide;

fn any_moves(moves: Vec<slide::Move>) -> Vec<Move> {
    moves.into_iter().map(Move::Slide).collect()
}

impl Means for Search {
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.ask(Some(board)).distance(board)
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        self.ask(Some(board)).solve(board).map(any_moves).map(Solution::shortest)
    }

    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        self.distance(board).map(Bounds::exact)
    }

    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        self.ask(Some(board)).best_moves(board).map(any_moves)
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        Ok(Box::new(self.ask(Some(board)).solutions(board)?.map(|moves| moves.map(any_moves))))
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
