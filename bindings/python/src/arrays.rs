//! Labels for many boards at once, as NumPy arrays.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::slide::Move;
use tables::{Answers, Error, Position, ring};

use crate::batch::Batch;
use crate::choice::{Choice, Rules};
use crate::convert::Argument;
use crate::errors::OrRaise;
use crate::exit::Call;
use crate::patience::room_for;
use crate::runs::Run;

const UNSOLVABLE: i32 = -1;

/// The distance of each board, with -1 if it is unsolvable. The boards are a list of texts, or an
/// integer array of shape (n, cells) or (n, rows, columns) with 0 for the blank.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, search=false, timeout=None, metric=None, table=None))]
pub fn distances<'py>(
    boards: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    let _call = Call::begin()?;
    let (batch, choice) = Batch::new(boards, size, Rules { goal, metric, table })?;
    let searched = |answers: &Answers, board: &Position| answers.distance(board).map(signed);
    let labels = measure(&batch, &choice.with_search(search, timeout)?, signed, searched)?;
    Ok(labels.into_pyarray(batch.py()))
}

/// The bounds of each board, in shape (n, 2).
pub fn bounds<'py>(batch: &Batch<'py>, choice: &Choice) -> PyResult<Bound<'py, PyArray2<i32>>> {
    let solved = |answers: &Answers, board: &Position| {
        let bounds = answers.bounds(board)?;
        Ok([signed(bounds.map(|b| b.at_least())), signed(bounds.map(|b| b.at_most()))])
    };
    let labels = measure(batch, choice, |distance| [signed(distance); 2], solved)?;
    labels.into_flattened().into_pyarray(batch.py()).reshape([batch.length, 2])
}

fn signed(distance: Option<u32>) -> i32 {
    distance.map_or(UNSOLVABLE, |distance| distance as i32)
}

/// Labels each board by its distance if a table has that, and else by asking.
fn measure<T: Send>(
    batch: &Batch,
    choice: &Choice,
    label: impl Fn(Option<u32>) -> T + Sync,
    ask: impl Fn(&Answers, &Position) -> Result<T, Error> + Sync,
) -> PyResult<Vec<T>> {
    let mut labels = room_for(batch.length)?;
    let (mut sliding, mut rings) = (Vec::new(), Vec::new());
    batch.for_each(choice, &mut |run| {
        match run {
            Run::Slide(table, boards) => {
                table.distances(boards, &mut sliding).or_raise()?;
                labels.extend(sliding.iter().copied().map(&label));
            }
            Run::Ring(boards) => {
                ring::Table::new().distances(boards, &mut rings);
                labels.extend(rings.iter().map(|&distance| label(Some(distance))));
            }
            Run::Mask(mask) => labels.push(label(Some(ring::Table::new().mask_distance(mask)))),
            Run::Other(answers, board) => {
                labels.push(ask(answers, board).or_raise_about(labels.len())?);
            }
        }
        Ok(())
    })?;
    Ok(labels)
}

/// For each sliding board, whether moving the blank up, down, left or right starts a shortest
/// solution: booleans of shape (n, 4). A solved or unsolvable board has none. See `distances`.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, search=false, timeout=None, metric=None, table=None))]
pub fn hints<'py>(
    boards: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let _call = Call::begin()?;
    let py = boards.py();
    let (batch, choice) = Batch::new(boards, size, Rules { goal, metric, table })?;
    let choice = choice.with_search(search, timeout)?;
    let mut labels = room_for(batch.length)?;
    batch.for_each(&choice, &mut |run| {
        match run {
            Run::Slide(table, boards) => {
                // The table is for the boards' size, so only an unsolvable board fails.
                let sets = boards.iter().map(|&b| table.best_move_set(b).unwrap_or_default());
                labels.extend(sets.map(|best| Move::ALL.map(|step| best.contains(step))));
            }
            Run::Other(answers, board) => {
                let best = answers.best_moves(board);
                let best = best.or_raise_about(labels.len())?.unwrap_or_default();
                labels.push(Move::ALL.map(|step| best.contains(&step.into())));
            }
            Run::Ring(_) | Run::Mask(_) => {
                let cause = "hints takes sliding boards: use hint for the ring";
                return Err(PyValueError::new_err(cause));
            }
        }
        Ok(())
    })?;
    labels.into_flattened().into_pyarray(py).reshape([batch.length, Move::ALL.len()])
}
