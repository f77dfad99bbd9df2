//! From the keywords that choose a puzzle, a goal and a solver to whatever answers for them.

use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::slide::Limits;
use tables::{Answers, Error, Position, Quick, Setup, Shape, Target};

use crate::convert::{Argument, Given, whole};
use crate::errors::{OrRaise, bad_board, cause_of};
use crate::patience::{unless_interrupted, without_gil};
use crate::saved;

/// The keywords that say what solves a board.
#[derive(Clone, Default)]
pub struct Rules<'py> {
    pub goal: Option<Argument<'py>>,
    pub metric: Option<&'py str>,
    pub table: Option<Argument<'py>>,
}

pub struct Choice {
    pub setup: Setup,
}

impl Choice {
    pub fn new(puzzle: Option<&str>, rules: Rules) -> PyResult<Self> {
        Self::of(puzzle.map(str::parse).transpose().or_raise()?, rules)
    }

    pub fn of(shape: Option<Shape>, rules: Rules) -> PyResult<Self> {
        let mut setup = Setup::new(shape, None).or_raise()?;
        if let Some(table) = &rules.table {
            setup = setup.with_table(saved::open(table)?);
        }
        if let Some(metric) = rules.metric {
            setup = setup.with_metric(metric.parse().or_raise()?);
        }
        let setup = match rules.goal.as_ref().map(Given::of).transpose()? {
            None => Ok(setup),
            Some(Given::Text(text)) => {
                Target::parse(&text, setup.size()).map(|goal| setup.with_goal(goal))
            }
            Some(Given::Numbers(rows)) => setup.with_goal_of_rows(&rows),
        };
        Ok(Self { setup: setup.or_raise()? })
    }

    pub fn with_search(self, search: bool, timeout: Option<f64>) -> PyResult<Self> {
        let timeout = timeout.map(duration).transpose()?;
        if !search {
            return Ok(self);
        }
        let mut limits = Limits::new().watch(|_| unless_interrupted());
        if let Some(timeout) = timeout {
            limits = limits.timeout(timeout);
        }
        Ok(Self { setup: self.setup.with_search(limits) })
    }

    /// An effort implies `quick`.
    pub fn with_quick(self, quick: bool, effort: Option<Argument>) -> PyResult<Self> {
        let options = match effort {
            Some(effort) => Quick::new().effort(whole(&effort, "effort")?).or_raise()?,
            None if quick => Quick::new(),
            None => return Ok(self),
        };
        Ok(Self { setup: self.setup.with_quick(options.watch(unless_interrupted)) })
    }

    /// For the puzzle, where no board tells.
    pub fn answers(&self) -> PyResult<Answers> {
        self.setup.answers(self.setup.shape()).or_raise()
    }

    pub fn board(&self, value: &Argument) -> PyResult<Position> {
        match Given::of(value)? {
            Given::Text(text) => self.setup.parse(&text).or_raise(),
            Given::Numbers(rows) => self.setup.board_of_rows(&rows).or_raise(),
        }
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
        let answers = self.setup.answers(board.shape()).or_raise()?;
        if answers.is_lookup() {
            return question(&answers, board).or_raise();
        }
        without_gil(py, || question(&answers, board).or_raise())
    }
}

fn duration(seconds: f64) -> PyResult<Duration> {
    match seconds {
        0.0.. => Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)),
        _ => Err(PyValueError::new_err("timeout must be a number of seconds, 0 or more")),
    }
}
