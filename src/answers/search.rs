//! The solver that is exact, however long it takes.

use super::solution::{Bounds, Solution};
use super::solver::{Lazy, Solver};
use crate::error::Error;
use crate::generate::request::Request;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::limits::{Meter, Purpose};
use crate::model::metric::Run;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::search::{self, Question, Search};

/// Looks the answer up if the goal's own table is worth making, and searches for it if not.
fn ask<T>(
    search: &Search,
    board: &Position,
    look_up: impl FnOnce(&dyn Solver) -> Result<T, Error>,
    find: impl FnOnce(Question) -> Result<T, Error>,
) -> Result<T, Error> {
    let mut question = Question::new(search, Some(board));
    match question.table_for(board)? {
        Some(table) => look_up(table),
        None => find(question),
    }
}

impl Solver for Search {
    fn stats(&self, _: Shape) -> Result<Vec<u64>, Error> {
        Ok(self.own_table(&mut Meter::new(&self.limits, Purpose::Table))?.stats())
    }

    fn distance(&self, board: &Position) -> Result<u32, Error> {
        ask(self, board, |table| table.distance(board), |mut question| question.distance(board))
    }

    fn solve(&self, board: &Position) -> Result<Solution, Error> {
        let find = |question: Question| Ok(Solution::shortest(question.solve(board)?, self.metric));
        ask(self, board, |table| table.solve(board), find)
    }

    fn bounds(&self, board: &Position) -> Result<Bounds, Error> {
        self.distance(board).map(Bounds::exact)
    }

    fn best_runs(&self, board: &Position) -> Result<Vec<Run>, Error> {
        ask(self, board, |table| table.best_runs(board), |question| question.best_runs(board))
    }

    fn solutions(&self, board: &Position) -> Result<Lazy<Vec<Move>>, Error> {
        let find = |question: Question| Ok(Box::new(question.solutions(board)?) as Lazy<_>);
        ask(self, board, |table| table.solutions(board), find)
    }

    fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        let find = |question: Question| question.count_solutions(board);
        ask(self, board, |table| table.count_solutions(board), find)
    }

    fn grade(&self, replay: &Replay) -> Result<Grade, Error> {
        let look_up = |table: &dyn Solver| {
            Grade::exact(replay, self.metric, |board| table.distance(board).map(Some))
        };
        ask(self, replay.start(), look_up, |question| question.grade(replay))
    }

    fn generate(&self, shape: Shape, request: &Request) -> Result<Lazy<Position>, Error> {
        if !self.can_have_own_table() {
            return Ok(Box::new(search::generate(self, request)?));
        }
        // This refuses a goal that does not tell its tiles, before the wait for its table.
        self.goal.all_tiles()?;
        let table = self.own_table(&mut Meter::new(&self.limits, Purpose::NewBoard))?;
        Solver::generate(table, shape, request)
    }
}
