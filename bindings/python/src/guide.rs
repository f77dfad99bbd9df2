//! A solution in the stages that people learn.

use pyo3::prelude::*;
use pyo3::types::PyTuple;

use crate::choice::{Choice, Rules};
use crate::convert::Argument;
use crate::errors::OrRaise;
use crate::exit::Call;

/// A solution in stages, the way that people learn one, or None if the board is unsolvable. It takes
/// no search, and serves every ordinary goal up to 10x10.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, notation="blank"))]
pub fn guide<'py>(
    board: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
) -> PyResult<Option<Argument<'py>>> {
    let _call = Call::begin()?;
    let (py, notation) = (board.py(), notation.parse().or_raise()?);
    let choice = Choice::new(size, Rules { goal, ..Rules::default() })?;
    let mut before = choice.board(&board)?;
    let Some(stages) = choice.ask_about(py, &before, |answers, board| answers.guide(board))? else {
        return Ok(None);
    };
    let package = py.import("puzzlebase")?;
    let (mut all_moves, mut made) = (Vec::new(), Vec::new());
    for stage in stages {
        let moves = Vec::from_iter(before.name_moves(&stage.moves, notation));
        let fields = (
            stage.aim,
            PyTuple::new(py, stage.tiles)?,
            PyTuple::new(py, &moves)?,
            PyTuple::new(py, before.word_moves(&stage.moves))?,
            stage.board.to_string(),
        );
        made.push(package.call_method1("Stage", fields)?);
        all_moves.extend(moves);
        before = stage.board;
    }
    let fields = (PyTuple::new(py, all_moves)?, PyTuple::new(py, made)?);
    package.call_method1("Guide", fields).map(Some)
}
