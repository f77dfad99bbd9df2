//! Labels for many boards at once, as NumPy arrays.

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::Error;
use tables::any::{self, Oracle, Puzzle, Resolver, Table};
use tables::ring;
use tables::slide::Move;

use crate::batch::{Batch, Run};
use crate::convert::Argument;
use crate::errors::{OrRaise, about_board, exception, unless_unsolvable};
use crate::patience::{check_signals, room_for};

/// The distance of each board, with -1 if it is unsolvable. The boards are a list of texts, or an
/// integer array of shape (n, cells) or (n, rows, columns) with 0 for the blank.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, search=false, timeout=None))]
pub fn distances<'py>(
    boards: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyArray1<i32>>> {
    let py = boards.py();
    let (batch, choice) = Batch::new(boards, goal, size)?;
    let choice = choice.with_search(search, timeout)?;
    let (mut oracles, mut labels) = (Oracles::new(&choice.0)?, room_for(batch.length)?);
    let label = |distance: Option<u32>| distance.map_or(-1, |distance| distance as i32);
    let one_by_one = |oracle: &Oracle, board| unless_unsolvable(oracle.distance(board)).map(label);
    let mut found = Vec::new();
    batch.for_each(&choice, &mut |run| match run {
        Run::Slide(boards) => {
            let oracle = oracles.of(Puzzle::Slide(boards[0].size()))?;
            let Some(Table::Slide(table)) = oracle.table() else {
                let mut boards = boards.iter().map(|&board| any::Board::Slide(board));
                return boards.try_for_each(|board| add(&mut labels, one_by_one(oracle, board)));
            };
            table.distances(boards, &mut found).or_raise()?;
            labels.extend(found.iter().copied().map(label));
            Ok(())
        }
        Run::Ring(board) => add(&mut labels, one_by_one(oracles.of(Puzzle::Ring)?, board)),
        Run::Mask(mask) => {
            oracles.of(Puzzle::Ring)?;
            labels.push(label(Some(ring::Table::new().mask_distance(mask))));
            Ok(())
        }
    })?;
    Ok(labels.into_pyarray(py))
}

/// For each sliding board, whether moving the blank up, down, left or right starts a shortest
/// solution: booleans of shape (n, 4). A solved or unsolvable board has none. See `distances`.
#[pyfunction]
#[pyo3(signature = (boards, goal=None, *, size=None, search=false, timeout=None))]
pub fn hints<'py>(
    boards: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let py = boards.py();
    let (batch, choice) = Batch::new(boards, goal, size)?;
    let choice = choice.with_search(search, timeout)?;
    let (mut oracles, mut labels) = (Oracles::new(&choice.0)?, room_for(batch.length)?);
    batch.for_each(&choice, &mut |run| {
        let Run::Slide(boards) = run else {
            return Err(PyValueError::new_err("hints takes sliding boards: use hint for the ring"));
        };
        let oracle = oracles.of(Puzzle::Slide(boards[0].size()))?;
        if let Some(Table::Slide(table)) = oracle.table() {
            // The table is for the boards' size, so only an unsolvable board fails.
            let sets = boards.iter().map(|&board| table.best_move_set(board).unwrap_or_default());
            labels.extend(sets.map(|best| Move::ALL.map(|step| best.contains(step))));
            return Ok(());
        }
        boards.iter().try_for_each(|&board| {
            let best = unless_unsolvable(oracle.best_moves(any::Board::Slide(board)));
            let best = best.map(Option::unwrap_or_default);
            add(
                &mut labels,
                best.map(|best| Move::ALL.map(|m| best.contains(&any::Move::Slide(m)))),
            )
        })
    })?;
    labels.into_flattened().into_pyarray(py).reshape([batch.length, Move::ALL.len()])
}

/// For a label that may have taken a search.
fn add<T>(labels: &mut Vec<T>, label: Result<T, Error>) -> PyResult<()> {
    labels.push(label.map_err(|error| about_board(labels.len(), exception(&error)))?);
    check_signals()
}

/// Keeps the last oracle, since a batch seldom mixes puzzles.
struct Oracles<'a> {
    resolver: &'a Resolver,
    last: Oracle,
}

impl<'a> Oracles<'a> {
    fn new(resolver: &'a Resolver) -> PyResult<Self> {
        Ok(Self { resolver, last: resolver.oracle(resolver.puzzle()).or_raise()? })
    }

    fn of(&mut self, puzzle: Puzzle) -> PyResult<&Oracle> {
        if self.last.puzzle() != puzzle {
            self.last = self.resolver.oracle(puzzle).or_raise()?;
        }
        Ok(&self.last)
    }
}
