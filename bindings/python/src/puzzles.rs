//! Questions about a whole table.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::any::Table;

use crate::choice::Choice;
use crate::convert::Argument;

/// The number of boards at each distance, from 0. Only the ring and sizes of up to nine cells.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None))]
pub fn stats(py: Python, puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Vec<u64>> {
    let table = table_of(&Choice::new(puzzle, goal)?, "")?;
    Ok(py.detach(|| table.stats()))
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
    // A missing NumPy is then an ImportError.
    py.import("numpy")?;
    let table = table_of(&Choice::new(puzzle, goal)?, "")?;
    let (cells, distances) = py.detach(|| states(table));
    let shape = [distances.len(), cells.len() / distances.len()];
    Ok((cells.into_pyarray(py).reshape(shape)?, distances.into_pyarray(py)))
}

/// The cells of every state in a row, and each state's distance.
pub fn states(table: Table) -> (Vec<u8>, Vec<i32>) {
    let (mut cells, mut distances) = (Vec::new(), Vec::new());
    let mut add = |state: &mut dyn Iterator<Item = u8>, distance: u32| {
        cells.extend(state);
        distances.push(distance as i32);
    };
    match table {
        Table::Slide(table) => table.entries().for_each(|(board, d)| add(&mut board.tiles(), d)),
        Table::Ring(table) => table
            .entries()
            .for_each(|(mask, d)| add(&mut mask.cells().into_iter().map(u8::from), d)),
    }
    (cells, distances)
}

/// No search can stand in for a whole table, so the error does not suggest one.
pub fn table_of(choice: &Choice, advice: &str) -> PyResult<Table> {
    choice.answers()?.table().copied().ok_or_else(|| {
        let shape = choice.0.shape();
        PyValueError::new_err(format!(
            "this needs a whole table, and a {shape} is too large for one{advice}"
        ))
    })
}
