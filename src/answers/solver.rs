//! What each way of answering must provide.

use std::fmt::Debug;

use super::solution::{Bounds, Solution};
use crate::error::{Error, Remedy};
use crate::generate::request::Request;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::model::metric::Run;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::tables::slide;

/// Items that are made one at a time. An error is the last.
pub type Lazy<T> = Box<dyn Iterator<Item = Result<T, Error>> + Send + Sync>;

/// Answers for one goal. It is given only boards that can reach that goal; a table, whose
/// lookup tells anyway, gets the others too.
///
/// A verb that a solver leaves out is refused, with the remedy.
pub trait Solver: Debug + Send + Sync {
    /// Whether it has a whole table.
    fn is_lookup(&self) -> bool {
        false
    }

    fn slide_table(&self) -> Option<&slide::Table> {
        None
    }

    /// The number of states at each distance.
    fn stats(&self, shape: Shape) -> Result<Vec<u64>, Error> {
        Err(Error::needs_search(shape))
    }

    /// The fewest moves.
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        Err(Error::needs_search(board.shape()))
    }

    /// A solution: the first of the shortest, unless the solver is quick.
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

    fn best_runs(&self, board: &Position) -> Result<Vec<Run>, Error> {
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

    /// Random boards. Only an embedded table is asked for boards at no particular distance.
    fn generate(&self, shape: Shape, _: &Request) -> Result<Lazy<Position>, Error> {
        Err(Error::needs_search(shape))
    }
}

/// The solver for a board that has no table, when nothing may search. It refuses every verb, since
/// solvability and shuffles need no solver.
#[derive(Debug)]
pub struct NoSolver;

impl Solver for NoSolver {}

fn needs_search_or_quick(shape: Shape) -> Error {
    Error::needs_search(shape).with_remedy(Remedy::SearchOrQuick)
}
