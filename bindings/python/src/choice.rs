//! From the keywords that choose a puzzle, a goal and a means to whatever answers for them.

use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::slide::Limits;
use tables::{Answers, Error, Position, Quick, Setup, Shape};

use crate::convert::{Argument, read, whole};
use crate::errors::{OrRaise, bad_board, cause_of};
use crate::patience::{unless_interrupted, without_gil};

pub struct Choice(pub Setup);

impl Choice {
    pub fn new(puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Self> {
        Self::of(puzzle.map(str::parse).transpose().or_raise()?, goal)
    }

    pub fn of(shape: Option<Shape>, goal: Option<Argument>) -> PyResult<Self> {
        match goal {
            Some(goal) => read(&goal, |text| Setup::new(shape, Some(text))),
            None => Setup::new(shape, None).or_raise(),
        }
        .map(Self)
    }

    pub fn with_search(self, search: bool, timeout: Option<f64>) -> PyResult<Self> {
        let timeout = timeout.map(duration).transpose()?;
        if !search {
            return Ok(self);
        }
        let limits = Limits::new().watch(|_| unless_interrupted());
        Ok(Self(self.0.with_search(timeout.into_iter().fold(limits, Limits::timeout))))
    }

    /// An effort implies `quick`.
    pub fn with_quick(self, quick: bool, effort: Option<Argument>) -> PyResult<Self> {
        let options = match effort {
            Some(effort) => Quick::new().effort(whole(&effort, "effort")?).or_raise()?,
            None if quick => Quick::new(),
            None => return Ok(self),
        };
        Ok(Self(self.0.with_quick(options.watch(unless_interrupted))))
    }

    /// For the puzzle, where no board tells.
    pub fn answers(&self) -> PyResult<Answers> {
        self.0.answers(self.0.shape()).or_raise()
    }

    pub fn board(&self, value: &Argument) -> PyResult<Position> {
        read(value, |text| self.0.parse(text))
    }

    /// One of many, which an error names by its index.
    pub fn board_at(&self, index: usize, value: &Argument) -> PyResult<Position> {
        self.board(value).or_else(|error| Err(bad_board(index, cause_of(value.py(), error)?)))
    }

    /// Reads a board, and asks about it.
    pub fn ask<T: Send>(
        &self,
        value: &Argument,
        question: impl FnOnce(&Answers, &Position) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        self.ask_about(value.py(), &self.board(value)?, question)
    }

    /// A lookup keeps the GIL, since letting go would take longer. A solver does not.
    pub fn ask_about<T: Send>(
        &self,
        py: Python,
        board: &Position,
        question: impl FnOnce(&Answers, &Position) -> Result<T, Error> + Send,
    ) -> PyResult<T> {
        let answers = self.0.answers(board.shape()).or_raise()?;
        match answers.table() {
            Some(_) => question(&answers, board).or_raise(),
            None => without_gil(py, || question(&answers, board).or_raise()),
        }
    }
}

fn duration(seconds: f64) -> PyResult<Duration> {
    match seconds {
        0.0.. => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(PyValueError::new_err("timeout must be a number of seconds, 0 or more")),
    }
}
