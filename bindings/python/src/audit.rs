//! Holding a heuristic against a whole table, or against a sample.

use std::collections::HashSet;
use std::fmt::Display;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::PyTuple;
use tables::{Answers, Audit, Estimate, Request, Sample, Shape, ring};

use crate::choice::{Choice, Rules};
use crate::convert::{Argument, is_list_or_array, whole};
use crate::errors::OrRaise;
use crate::exit::Call;
use crate::integers::add_tiles;
use crate::patience::{check_signals_now, interruptible, without_gil};
use crate::puzzles::{looked_up, states};

/// Long enough to come near the distance of a shuffled 4x4.
const LONGEST_WALK: u32 = 100;

/// Holds a heuristic against the true distance of every state of `table(puzzle, goal=goal)`. It is
/// a function of a flat tuple of tiles, with 0 for the blank, or an array in the table's order.
///
/// With `samples`, a function is held against that many sliding boards and their neighbours, which
/// can show a fault but proves nothing. They end random walks, whose lengths are spread evenly up
/// to `walk` (100), since some faults show only near the goal. A `seed` (0) chooses them.
#[pyfunction]
#[pyo3(signature = (heuristic, goal=None, *, puzzle=None, samples=None, walk=None, seed=None, search=false, timeout=None, metric=None, table=None))]
pub fn audit<'py>(
    heuristic: Argument<'py>,
    goal: Option<Argument>,
    puzzle: Option<&str>,
    samples: Option<Argument>,
    walk: Option<Argument>,
    seed: Option<Argument>,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Argument<'py>> {
    let _call = Call::begin()?;
    let choice =
        Choice::new(puzzle, Rules { goal, metric, table })?.with_search(search, timeout)?;
    let Some(samples) = samples else {
        if walk.is_some() || seed.is_some() {
            return Err(PyValueError::new_err("walk and seed choose a sample: pass samples=..."));
        }
        return audit_table(heuristic, &looked_up(&choice, ": pass samples=... and search=True")?);
    };
    let walk = walk.map_or(Ok(LONGEST_WALK), |walk| whole(&walk, "walk"))?;
    let seed = seed.map_or(Ok(0), |seed| whole(&seed, "seed"))?;
    audit_sample(heuristic, &choice.answers()?, whole(&samples, "samples")?, walk, seed)
}

fn audit_sample<'py>(
    heuristic: Argument<'py>,
    answers: &Answers,
    samples: u32,
    longest_walk: u32,
    seed: u64,
) -> PyResult<Argument<'py>> {
    if !heuristic.is_callable() || samples == 0 {
        return Err(PyValueError::new_err("a sample takes a function, and at least one board"));
    }
    let (py, mut sample, mut seen) = (heuristic.py(), Sample::default(), HashSet::new());
    for place in 1..=u64::from(samples) {
        let moves = (place * u64::from(longest_walk)).div_ceil(samples.into()) as u32;
        let request = Request::new(seed.rotate_left(u32::BITS) ^ place);
        for end in answers.walks(&request, moves).or_raise()? {
            let end = end.or_raise()?;
            let boards = answers.neighbors(&end).map(|(_, next)| next).chain([end]);
            for board in boards.filter(|board| seen.insert(board.clone())) {
                let mut tiles: Vec<u16> = Vec::new();
                add_tiles(&board, &mut tiles)?;
                let estimate = number(heuristic.call1((PyTuple::new(py, tiles)?,))?)?;
                if let Some(distance) = without_gil(py, || answers.distance(&board).or_raise())? {
                    sample.add(answers, &board, distance, estimate);
                }
            }
        }
        check_signals_now(py)?;
    }
    to_python(py, &sample.finish())
}

fn audit_table<'py>(heuristic: Argument<'py>, answers: &Answers) -> PyResult<Argument<'py>> {
    let py = heuristic.py();
    let (cells, distances) = without_gil(py, || states(answers))?;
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
    if answers.shape() == Shape::RING {
        return to_python(py, &py.detach(|| ring::Table::new().audit(|_| next())));
    } else if let Some(table) = answers.slide_table() {
        return to_python(py, &py.detach(|| table.audit(|_| next())));
    }
    let audit = without_gil(py, || {
        let mut all = Sample::default();
        for entry in interruptible(answers.entries().or_raise()?) {
            let (board, distance) = entry?;
            all.add(answers, &board, distance, next());
        }
        Ok(all.finish())
    })?;
    to_python(py, &audit)
}

fn number(estimate: Argument) -> PyResult<f64> {
    check_signals_now(estimate.py())?;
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
        audit.pairs(),
        audit.is_proof(),
    );
    package.call_method1("Audit", fields)
}
