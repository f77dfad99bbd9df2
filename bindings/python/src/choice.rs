//! From the keywords that choose a puzzle, a goal and a search to whatever answers for them.

use pyo3::prelude::*;
use tables::Error;
use tables::any::{Board, Oracle, Puzzle, Resolver};

use crate::convert::{Argument, read};
use crate::errors::OrRaise;
use crate::patience::{duration, search_limits};

pub struct Choice(pub Resolver);

impl Choice {
    pub fn new(puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Self> {
        Self::of(puzzle.map(str::parse).transpose().or_raise()?, goal)
    }

    pub fn of(puzzle: Option<Puzzle>, goal: Option<Argument>) -> PyResult<Self> {
        match goal {
            Some(goal) => read(&goal, |text| Resolver::new(puzzle, Some(text))),
            None => Resolver::new(puzzle, None).or_raise(),
        }
        .map(Self)
    }

    pub fn with_search(self, search: bool, timeout: Option<f64>) -> PyResult<Self> {
        let timeout = timeout.map(duration).transpose()?;
        match search {
            true => Ok(Self(self.0.with_search(search_limits(timeout)))),
            false => Ok(self),
        }
    }

    pub fn board(&self, value: &Argument) -> PyResult<Board> {
        read(value, |text| self.0.parse(text))
    }

    /// A lookup keeps the GIL, since letting go would take longer. A search does not.
    pub fn ask<T: Send>(
        &self,
        value: &Argument,
        question: impl FnOnce(&Oracle, Board) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let board = self.board(value)?;
        let oracle = self.0.oracle(board.puzzle()).or_raise()?;
        match oracle.table() {
            Some(_) => question(&oracle, board),
            None => value.py().detach(|| question(&oracle, board)),
        }
        .or_raise()
    }
}
