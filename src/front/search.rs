//! The means that is exact, however long it takes.

use super::means::{Lazy, Means};
use super::solution::{Bounds, Solution};
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::engine::search::{self, Limits};
use crate::error::Error;
use crate::model::any::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide;

#[derive(Debug)]
pub struct Search {
    goal: Position,
    limits: Limits,
}

impl Search {
    pub fn new(goal: &Position, limits: &Limits) -> Self {
        Self { goal: goal.clone(), limits: limits.clone() }
    }

    fn engine(&self) -> Result<search::Search, Error> {
        Ok(search::Search {
            goal: small(&self.goal)?,
            limits: self.limits.clone(),
            source: search::tables,
        })
    }
}

fn small(board: &Position) -> Result<slide::Board, Error> {
    let shape = board.shape();
    board.small_sliding().ok_or_else(|| slide::Size::refusal(shape.rows(), shape.columns()))
}

fn any_moves(moves: Vec<slide::Move>) -> Vec<Move> {
    moves.into_iter().map(Move::Slide).collect()
}

impl Means for Search {
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        let board = small(board)?;
        self.engine()?.ask(board)?.distance(board)
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        let board = small(board)?;
        self.engine()?.ask(board)?.solve(board).map(any_moves).map(Solution::shortest)
    }

    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        self.distance(board).map(Bounds::exact)
    }

    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        let board = small(board)?;
        self.engine()?.ask(board)?.best_moves(board).map(any_moves)
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        let board = small(board)?;
        Ok(Box::new(self.engine()?.ask(board)?.solutions(board)?.map(|moves| moves.map(any_moves))))
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        let board = small(board)?;
        self.engine()?.ask(board)?.count_solutions(board)
    }

    /// All its distances share one timeout.
    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        let mut question = self.engine()?.ask(small(replay.start())?)?;
        Grade::exact(replay, |board| question.distance(small(board)?).map(Some))
    }

    fn generate(&self, _: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        Ok(Box::new(
            search::generate(&self.engine()?, request)?.map(|board| board.map(Position::from)),
        ))
    }
}
