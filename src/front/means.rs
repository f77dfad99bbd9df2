//! What each way of answering must provide.

use std::fmt::Debug;

use super::solution::{Bounds, Solution};
use crate::engine::generate::Request;
use crate::engine::grade::Grade;
use crate::engine::replay::Replay;
use crate::error::{Error, Remedy};
use crate::model::any::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;

/// Items that are made one at a time. An error is the last.
pub type Lazy<T> = Box<dyn Iterator<Item = Result<T, Error>> + Send + Sync>;

/// Answers for one goal. The front gives it only boards that can reach that goal; a table, whose
/// lookup tells anyway, gets the others too.
///
/// A verb that a means leaves out is refused, with the remedy.
pub trait Means: Debug + Send + Sync {
    /// The fewest moves.
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        Err(Error::needs_search(board.shape()))
    }

    /// A solution: the first of the shortest, unless the means is quick.
    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        Err(needs_search_or_quick(board.shape()))
    }

    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        self.solve(board).map(|solution| solution.bounds())
    }

    /// Proven, and found at once.
    fn lower_bound(&self, _: &Position) -> u32 {
        0
    }

    fn best_moves(&self, board: &Position) -> Result<Vec<Move>, Error> {
        Err(Error::needs_search(board.shape()))
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        Err(Error::needs_search(board.shape()))
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        Err(Error::needs_search(board.shape()))
    }

    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        Err(needs_search_or_quick(replay.start().shape()))
    }

    /// Random boards. The front shuffles by itself, unless there is a table or a distance.
    fn generate(&self, shape: Shape, _: &Request) -> Result<Lazy<Position>, Error> {
        Err(Error::needs_search(shape))
    }
}

/// The means for a board that has no table, when nothing may search. It refuses every verb: the
/// front itself tells solvability by parity, and makes the shuffles.
#[derive(Debug)]
pub struct Parity;

impl Means for Parity {}

fn needs_search_or_quick(shape: Shape) -> Error {
    Error::needs_search(shape).with_remedy(Remedy::SearchOrQuick)
}
