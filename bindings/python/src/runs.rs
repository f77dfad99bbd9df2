//! Cuts a batch into runs of boards that an embedded table can look up together.

use numpy::PyArrayDyn;
use numpy::prelude::*;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::ring::{self, Mask};
use tables::{Answers, Position, Setup, Shape, slide};

use crate::errors::{OrRaise, bad_board};
use crate::integers::{Integer, board_of};
use crate::patience::{check_signals, without_gil};

/// Few enough to stay in the cache between being checked and being looked up.
pub const BOARDS_AT_ONCE: usize = 1024;
/// Each copy takes the GIL, so it should be large, but it too should stay in the cache.
const BYTES_A_COPY: usize = 1 << 19;
const RING_CELLS: usize = 24;

/// Some boards of a batch, all of one shape.
pub enum Run<'a> {
    Slide(&'a slide::Table, &'a [slide::Board]),
    Ring(&'a [ring::Board]),
    Mask(Mask),
    /// A board that no embedded table holds.
    Other(&'a Answers, &'a Position),
}

pub type Visit<'a> = dyn FnMut(Run) -> PyResult<()> + Send + 'a;

pub fn for_each_run(boards: &[Position], setup: &Setup, visit: &mut Visit) -> PyResult<()> {
    for alike in boards.chunk_by(|a, b| a.shape() == b.shape()) {
        let answers = setup.answers(alike[0].shape()).or_raise()?;
        for run in alike.chunks(BOARDS_AT_ONCE) {
            check_signals()?;
            if let Some(table) = answers.slide_table() {
                visit(Run::Slide(
                    table,
                    &Vec::from_iter(run.iter().filter_map(Position::as_slide)),
                ))?;
            } else if answers.shape() == Shape::RING {
                visit(Run::Ring(&Vec::from_iter(run.iter().filter_map(Position::as_ring))))?;
            } else {
                for board in run {
                    visit(Run::Other(&answers, board))?;
                    check_signals()?;
                }
            }
        }
    }
    Ok(())
}

/// Once the GIL is released, another thread may write to the array. So each part of it is copied
/// first, and only the copy is checked and looked up.
pub fn for_each_row<T: Integer>(
    array: &Bound<PyArrayDyn<T>>,
    shape: Shape,
    setup: &Setup,
    visit: &mut Visit,
) -> PyResult<()> {
    let (answers, cells, length) = (setup.answers(shape).or_raise()?, shape.cells(), array.len());
    let values_a_copy = BYTES_A_COPY / size_of::<T>() / cells * cells;
    let mut copy = Vec::new();
    for start in (0..length).step_by(values_a_copy) {
        let view = array.try_readonly()?;
        let part = view.as_slice()?.get(start..length.min(start + values_a_copy));
        let part =
            part.ok_or_else(|| PyValueError::new_err("the array shrank while it was read"))?;
        part.clone_into(&mut copy);
        drop(view);
        without_gil(array.py(), || match answers.slide_table() {
            Some(table) => for_each_small(&copy, start / cells, table, visit),
            None => copy.chunks(cells).zip(start / cells..).try_for_each(|(values, index)| {
                check_signals()?;
                if shape == Shape::RING {
                    return visit(Run::Mask(mask_of(index, values)?));
                }
                visit(Run::Other(&answers, &board_of(setup, shape, index, values)?))
            }),
        })?;
    }
    Ok(())
}

/// `first` is the index of the first of these boards in the whole batch.
fn for_each_small<T: Integer>(
    values: &[T],
    first: usize,
    table: &slide::Table,
    visit: &mut Visit,
) -> PyResult<()> {
    let (shape, mut tiles, mut boards) = (table.goal().shape(), Vec::new(), Vec::new());
    let starts = (first..).step_by(BOARDS_AT_ONCE);
    for (values, start) in values.chunks(BOARDS_AT_ONCE * shape.cells()).zip(starts) {
        check_signals()?;
        tiles.clear();
        tiles.extend(values.iter().map(|&value| value.try_into().unwrap_or(u8::MAX)));
        boards.clear();
        // The same call twice: with a constant size, its loops are unrolled.
        match shape {
            Shape::EIGHT => add_boards(Shape::EIGHT, &tiles, &mut boards),
            _ => add_boards(shape, &tiles, &mut boards),
        }
        if let Some(bad) = values.chunks(shape.cells()).nth(boards.len()) {
            board_of(&Setup::default(), shape, start + boards.len(), bad)?;
        }
        visit(Run::Slide(table, &boards))?;
    }
    Ok(())
}

/// It stops at the first bad board. Inlined, so that a constant size reaches its loops.
#[inline(always)]
fn add_boards(shape: Shape, tiles: &[u8], boards: &mut Vec<slide::Board>) {
    for tiles in tiles.chunks_exact(shape.cells()) {
        let Ok(board) = slide::Board::new(shape, tiles) else { return };
        boards.push(board);
    }
}

fn mask_of<T: Integer>(index: usize, values: &[T]) -> PyResult<Mask> {
    let mut cells = [false; RING_CELLS];
    for (cell, &value) in cells.iter_mut().zip(values) {
        *cell = match value.into() {
            0 => false,
            1 => true,
            _ => {
                let advice = "flat sliding boards of 24 cells need size=...";
                let cause = format!("a ring's mask has 0 or 1, not {value}; {advice}");
                return Err(bad_board(index, cause));
            }
        };
    }
    Mask::new(cells).or_raise_about(index)
}
