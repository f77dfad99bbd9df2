//! Holding a heuristic against a whole table.

use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tables::any::Table;
use tables::{Audit, Estimate};

use crate::convert::{Argument, is_list_or_array};
use crate::puzzles::{states, table_of};

/// Holds a heuristic against the true distance of every state of `table(puzzle, goal=goal)`. It is
/// a function of a flat tuple of tiles, with 0 for the blank, or an array in the table's order.
#[pyfunction]
#[pyo3(signature = (heuristic, goal=None, *, puzzle=None))]
pub fn audit<'py>(
    heuristic: Argument<'py>,
    goal: Option<Argument>,
    puzzle: Option<&str>,
) -> PyResult<Argument<'py>> {
    let (py, table) = (heuristic.py(), table_of(puzzle, goal)?);
    let (cells, distances) = py.detach(|| states(table));
    let count = distances.len();
    // A dict would give its keys, and a set has no order.
    let is_in_order = is_list_or_array(&heuristic)?;
    let estimates: PyResult<Vec<f64>> = if heuristic.is_callable() {
        let estimate = |state| number(heuristic.call1((PyTuple::new(py, state)?,))?);
        cells.chunks(cells.len() / count).map(estimate).collect()
    } else if is_in_order && heuristic.len().is_ok_and(|length| length == count) {
        heuristic.try_iter()?.map(|estimate| number(estimate?)).collect()
    } else {
        Err(PyValueError::new_err(format!(
            "the heuristic must be a function, or {count} estimates in the order of table()"
        )))
    };
    let mut estimates = estimates?.into_iter();
    let mut next = move || estimates.next().unwrap_or(f64::NAN);
    match table {
        Table::Slide(table) => to_python(py, &py.detach(|| table.audit(|_| next()))),
        Table::Ring(table) => to_python(py, &py.detach(|| table.audit(|_| next()))),
    }
}

fn number(estimate: Argument) -> PyResult<f64> {
    estimate.py().check_signals()?;
    match estimate.extract::<f64>() {
        Ok(number) if !number.is_nan() => Ok(number),
        _ => {
            let shown = estimate.repr()?.to_string();
            Err(PyValueError::new_err(format!("an estimate must be a number, not {shown:.40}")))
        }
    }
}

fn to_python<'py, B: Display>(py: Python<'py>, audit: &Audit<B>) -> PyResult<Argument<'py>> {
    let package = py.import("puzzlebase")?;
    let examples = |examples: &[Estimate<B>]| {
        let fields = examples.iter().map(|one| (one.board.to_string(), one.distance, one.estimate));
        let made = fields.map(|fields| package.call_method1("Estimate", fields));
        PyTuple::new(py, made.collect::<PyResult<Vec<_>>>()?)
    };
    let pairs = audit.easiest_inconsistencies().iter().map(|pair| examples(pair));
    let fields = (
        audit.boards(),
        audit.admissible(),
        audit.overestimates(),
        audit.consistent(),
        audit.inconsistencies(),
        audit.mean_ratio(),
        examples(audit.easiest_overestimates())?,
        PyTuple::new(py, pairs.collect::<PyResult<Vec<_>>>()?)?,
        audit.to_string(),
    );
    package.call_method1("Audit", fields)
}
