//! Questions about a whole table.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::{Answers, ring};

use crate::choice::{Choice, Rules};
use crate::convert::Argument;
use crate::errors::OrRaise;
use crate::exit::Call;

/// The number of boards at each distance, from 0. Only the ring and sizes of up to nine cells.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None))]
pub fn stats(py: Python, puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Vec<u64>> {
    let _call = Call::begin()?;
    let answers = looked_up(&Choice::new(puzzle, Rules { goal })?, "")?;
    py.detach(|| answers.stats()).or_raise()
}

type States<'py> = (Bound<'py, PyArray2<u8>>, Bound<'py, PyArray1<i32>>);

/// A whole table, sorted by the states' text: an array of shape (n, cells), and its distances. The
/// ring's states are masks, with 1 for the cells of one colour.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None))]
pub fn table<'py>(
    py: Python<'py>,
    puzzle: Option<&str>,
    goal: Option<Argument>,
) -> PyResult<States<'py>> {
    let _call = Call::begin()?;
    // A missing NumPy is then an ImportError.
    py.import("numpy")?;
    let answers = looked_up(&Choice::new(puzzle, Rules { goal })?, "")?;
    let (cells, distances) = py.detach(|| states(&answers));
    let shape = [distances.len(), answers.shape().cells()];
    Ok((cells.into_pyarray(py).reshape(shape)?, distances.into_pyarray(py)))
}

/// The cells of every state in a row, and each state's distance.
pub fn states(answers: &Answers) -> (Vec<u8>, Vec<i32>) {
    let (mut cells, mut distances) = (Vec::new(), Vec::new());
    let mut add = |state: &mut dyn Iterator<Item = u8>, distance: u32| {
        cells.extend(state);
        distances.push(distance as i32);
    };
    match answers.slide_table() {
        Some(table) => table.entries().for_each(|(board, d)| add(&mut board.tiles(), d)),
        None => ring::Table::new()
            .entries()
            .for_each(|(mask, d)| add(&mut mask.cells().into_iter().map(u8::from), d)),
    }
    (cells, distances)
}

/// No search can stand in for a whole table, so the error does not suggest one.
pub fn looked_up(choice: &Choice, advice: &str) -> PyResult<Answers> {
    let answers = choice.answers()?;
    if !answers.is_lookup() {
        let cause = format!("this needs a whole table, and a {} has none{advice}", answers.shape());
        return Err(PyValueError::new_err(cause));
    }
    Ok(answers)
}
