//! One move on each of many sliding boards, as a training loop takes them.

use numpy::prelude::*;
use numpy::{PyArray2, PyArrayDyn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::Shape;
use tables::slide::Move;

use crate::batch::Batch;
use crate::convert::Argument;
use crate::errors::bad_board;
use crate::integers::{Array, Integer, array_of_boards, board_of, with_integers};
use crate::patience::room_for;

const ACTIONS: usize = Move::ALL.len();

/// A new array of the boards, each after its action. Actions 0 to 3 move the blank up, down, left
/// and right, and an illegal one leaves its board unchanged. The boards are as for `distances`.
///
/// For speed, a board is checked only by its blank and its sum, which shows any one wrong tile.
#[pyfunction]
#[pyo3(signature = (boards, actions, *, size=None))]
pub fn step<'py>(
    boards: Argument<'py>,
    actions: Argument<'py>,
    size: Option<&str>,
) -> PyResult<Argument<'py>> {
    let (boards, shape) = tiles_of(boards, size)?;
    let given: Array =
        boards.py().import("numpy")?.call_method1("asarray", (actions,))?.cast_into()?;
    if given.shape() != &boards.shape()[..1] {
        let (found, count) = (given.shape(), boards.shape()[0]);
        let cause =
            format!("the actions' shape is {found:?}, not [{count}]: give one for each board");
        return Err(PyValueError::new_err(cause));
    }
    let actions = match given.is_empty() {
        true => Vec::new(),
        false => with_integers!(&given, |given| actions_of(given.try_readonly()?.as_slice()?))?,
    };
    with_integers!(&boards, |boards| stepped(boards, shape, &actions))
}

/// For each sliding board, whether its blank can move up, down, left or right: booleans of shape
/// (n, 4). See `step`.
#[pyfunction]
#[pyo3(signature = (boards, *, size=None))]
pub fn legal<'py>(
    boards: Argument<'py>,
    size: Option<&str>,
) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let (boards, shape) = tiles_of(boards, size)?;
    let blanks = with_integers!(&boards, |array| blanks(shape, array.try_readonly()?.as_slice()?))?;
    let (by_cell, mut labels) = (by_cell(shape, |_, to| to.is_some()), room_for(blanks.len())?);
    labels.extend(blanks.iter().map(|&blank| by_cell[usize::from(blank)]));
    labels.into_flattened().into_pyarray(boards.py()).reshape([blanks.len(), ACTIONS])
}

/// Text becomes an array too.
fn tiles_of<'py>(boards: Argument<'py>, size: Option<&str>) -> PyResult<(Array<'py>, Shape)> {
    let (batch, choice) = Batch::new(boards, None, size)?;
    let texts = batch.shape.is_none().then(|| batch.read_each(&choice)).transpose()?;
    let first = texts.iter().flatten().next().map(|board| board.shape());
    let shape = batch.shape.or(first).unwrap_or(choice.0.shape());
    if shape == Shape::RING {
        let cause = "this takes sliding boards, not the ring; flat ones of 24 cells need size=...";
        return Err(PyValueError::new_err(cause));
    }
    let Some(boards) = texts else {
        return Ok((batch.array, shape));
    };
    if let Some(index) = boards.iter().position(|board| board.shape() != shape) {
        return Err(bad_board(index, format!("it is no {shape}, as the first is")));
    }
    let array = array_of_boards(batch.array.py(), shape, batch.length, boards.into_iter().map(Ok))?;
    Ok((array.cast_into()?, shape))
}

fn actions_of<T: Integer>(values: &[T]) -> PyResult<Vec<u8>> {
    // Two passes that do not branch are faster than one that does.
    let is_action = |&value: &T| (0..ACTIONS as i128).contains(&value.into());
    if !values.iter().fold(true, |all, value| all & is_action(value))
        && let Some(index) = values.iter().position(|value| !is_action(value))
    {
        return Err(bad_board(index, format!("an action is 0 to 3, not {}", values[index])));
    }
    let mut actions = room_for(values.len())?;
    actions.extend(values.iter().map(|&value| value.into() as u8));
    Ok(actions)
}

fn stepped<'py, T: Integer>(
    boards: &Bound<'py, PyArrayDyn<T>>,
    shape: Shape,
    actions: &[u8],
) -> PyResult<Argument<'py>> {
    let next: Bound<PyArrayDyn<T>> = boards.call_method0("copy")?.cast_into()?;
    let mut view = next.try_readwrite()?;
    let tiles = view.as_slice_mut()?;
    let (blanks, targets) = (blanks(shape, tiles)?, by_cell(shape, |from, to| to.unwrap_or(from)));
    for ((board, blank), &action) in tiles.chunks_exact_mut(shape.cells()).zip(blanks).zip(actions)
    {
        board.swap(blank.into(), targets[usize::from(blank)][usize::from(action)]);
    }
    drop(view);
    Ok(next.into_any())
}

/// For each cell and action, something made of that cell and the one that the blank goes to.
fn by_cell<T>(shape: Shape, make: impl Fn(usize, Option<usize>) -> T) -> Vec<[T; ACTIONS]> {
    (0..shape.cells())
        .map(|cell| Move::ALL.map(|step| make(cell, shape.step(cell, step))))
        .collect()
}

/// The cell of each board's blank.
fn blanks<T: Integer>(shape: Shape, tiles: &[T]) -> PyResult<Vec<u16>> {
    let mut blanks = room_for(tiles.len() / shape.cells())?;
    // The same call twice: with a constant size, its loops are unrolled.
    let seem_valid = match shape.cells() {
        9 => add_blanks(9, tiles, &mut blanks),
        cells => add_blanks(cells, tiles, &mut blanks),
    };
    if !seem_valid {
        for (index, board) in tiles.chunks(shape.cells()).enumerate() {
            board_of(shape, index, board)?;
        }
    }
    Ok(blanks)
}

/// False if a board's sum or blank is wrong. Sums do not branch, so they run on vector registers.
#[inline(always)]
fn add_blanks<T: Integer>(cells: usize, tiles: &[T], blanks: &mut Vec<u16>) -> bool {
    let (right_sum, mut seem_valid) = ((cells * (cells - 1) / 2) as u16, true);
    blanks.extend(tiles.chunks_exact(cells).map(|board| {
        // With no blank, this stays -1. With one, it comes to that one's cell.
        let (mut blank, mut sum, mut bits) = (u16::MAX, 0u16, 0);
        for (&tile, cell_from_1) in board.iter().zip(1u16..) {
            let tile = tile.into() as u64;
            blank = blank.wrapping_add(if tile as u16 == 0 { cell_from_1 } else { 0 });
            (sum, bits) = (sum.wrapping_add(tile as u16), bits | tile);
        }
        seem_valid &= (sum == right_sum) & (usize::from(blank) < cells) & (bits <= u16::MAX.into());
        blank
    }));
    seem_valid
}
