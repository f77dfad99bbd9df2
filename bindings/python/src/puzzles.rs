//! Questions about a whole table.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::{Answers, Shape, ring};

use crate::choice::{Choice, Rules};
use crate::convert::Argument;
use crate::errors::OrRaise;
use crate::exit::Call;
use crate::integers::add_tiles;
use crate::patience::{interruptible, without_gil};

/// Enough for any puzzle of ten cells. An audit holds about 100 bytes for each board.
const MOST_LISTED: usize = 4_000_000;

/// The number of boards at each distance, from 0. It takes a table: the ring's, one of up to nine
/// cells, or a saved one.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None, metric=None, table=None))]
pub fn stats(
    py: Python,
    puzzle: Option<&str>,
    goal: Option<Argument>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Vec<u64>> {
    let _call = Call::begin()?;
    let answers = looked_up(&Choice::new(puzzle, Rules { goal, metric, table })?, "")?;
    py.detach(|| answers.stats()).or_raise()
}

type States<'py> = (Bound<'py, PyArray2<u8>>, Bound<'py, PyArray1<i32>>);

/// A whole table, sorted by the states' text: an array of shape (n, cells), and its distances. The
/// ring's states are masks, with 1 for the cells of one colour.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None, metric=None, table=None))]
pub fn table<'py>(
    py: Python<'py>,
    puzzle: Option<&str>,
    goal: Option<Argument>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<States<'py>> {
    let _call = Call::begin()?;
    // A missing NumPy is then an ImportError.
    py.import("numpy")?;
    let answers = looked_up(&Choice::new(puzzle, Rules { goal, metric, table })?, "")?;
    let (cells, distances) = without_gil(py, || states(&answers))?;
    let shape = [distances.len(), answers.shape().cells()];
    Ok((cells.into_pyarray(py).reshape(shape)?, distances.into_pyarray(py)))
}

/// The cells of every state in a row, and each state's distance.
pub fn states(answers: &Answers) -> PyResult<(Vec<u8>, Vec<i32>)> {
    let (mut cells, mut distances) = (Vec::new(), Vec::new());
    if answers.shape() == Shape::RING {
        for (mask, distance) in ring::Table::new().entries() {
            cells.extend(mask.cells().map(u8::from));
            distances.push(distance as i32);
        }
    } else if let Some(table) = answers.slide_table() {
        for (board, distance) in table.entries() {
            cells.extend(board.tiles());
            distances.push(distance as i32);
        }
    } else {
        for entry in interruptible(answers.entries().or_raise()?) {
            if distances.len() == MOST_LISTED {
                return Err(PyValueError::new_err(
                    "this puzzle has over 4 million boards: too many to list",
                ));
            }
            let (board, distance) = entry?;
            add_tiles(&board, &mut cells)?;
            distances.push(distance as i32);
        }
    }
    Ok((cells, distances))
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
