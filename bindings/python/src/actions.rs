//! One move on each of many sliding boards, as a training loop takes them.

use numpy::prelude::*;
use numpy::{PyArray2, PyArrayDyn};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::slide::Move;
use tables::{Setup, Shape};

use crate::batch::{Batch, Boards, read_each};
use crate::choice::Rules;
use crate::convert::Argument;
use crate::errors::bad_board;
use crate::exit::Call;
use crate::integers::{Array, Integer, array_of_boards, board_of, with_integers};
use crate::patience::room_for;

const ACTIONS: usize = Move::ALL.len();

/// A new array of the boards, each after its action. Actions 0 to 3 move the blank up, down, left
/// and right, and an illegal one leaves its board unchanged. The boards are as for `distances`.
/// Their tiles may repeat only if those of the `goal` do.
#[pyfunction]
#[pyo3(signature = (boards, actions, *, size=None, goal=None))]
pub fn step<'py>(
    boards: Argument<'py>,
    actions: Argument<'py>,
    size: Option<&str>,
    goal: Option<Argument>,
) -> PyResult<Argument<'py>> {
    let _call = Call::begin()?;
    let (boards, shape, setup) = tiles_of(boards, size, goal)?;
    let given: Array =
        boards.py().import("numpy")?.call_method1("asarray", (actions,))?.cast_into()?;
    if given.shape() != &boards.shape()[..1] {
        let (found, count) = (given.shape(), boards.shape()[0]);
        let cause =
            format!("the actions' shape is {found:?}, not [{count}]: give one for each board");
        return Err(PyValueError::new_err(cause));
    }
    let actions = if given.is_empty() {
        Vec::new()
    } else {
        with_integers!(&given, |given| actions_of(given.try_readonly()?.as_slice()?))?
    };
    with_integers!(&boards, |boards| stepped(boards, shape, &setup, &actions))
}

/// For each sliding board, whether its blank can move up, down, left or right: booleans of shape
/// (n, 4). See `step`.
#[pyfunction]
#[pyo3(signature = (boards, *, size=None, goal=None))]
pub fn legal<'py>(
    boards: Argument<'py>,
    size: Option<&str>,
    goal: Option<Argument>,
) -> PyResult<Bound<'py, PyArray2<bool>>> {
    let _call = Call::begin()?;
    let (boards, shape, setup) = tiles_of(boards, size, goal)?;
    let blanks =
        with_integers!(&boards, |array| blanks(shape, &setup, array.try_readonly()?.as_slice()?))?;
    let (by_cell, mut labels) = (by_cell(shape, |_, to| to.is_some()), room_for(blanks.len())?);
    labels.extend(blanks.iter().map(|&blank| by_cell[usize::from(blank)]));
    labels.into_flattened().into_pyarray(boards.py()).reshape([blanks.len(), ACTIONS])
}

/// Text becomes an array too.
fn tiles_of<'py>(
    boards: Argument<'py>,
    size: Option<&str>,
    goal: Option<Argument>,
) -> PyResult<(Array<'py>, Shape, Setup)> {
    let (batch, choice) = Batch::new(boards, size, Rules { goal, ..Rules::default() })?;
    let sliding = |shape: Shape| {
        let cause = "this takes sliding boards, not the ring; flat ones of 24 cells need size=...";
        if shape == Shape::RING { Err(PyValueError::new_err(cause)) } else { Ok(shape) }
    };
    let items = match batch.boards {
        Boards::Tiles(array, shape) => return Ok((array, sliding(shape)?, choice.setup)),
        Boards::Items(items) => items,
    };
    let boards = read_each(&items, batch.length, &choice)?;
    let shape = sliding(boards.first().map_or(choice.setup.shape(), |board| board.shape()))?;
    if let Some(index) = boards.iter().position(|board| board.shape() != shape) {
        return Err(bad_board(index, format!("it is no {shape}, as the first is")));
    }
    let array = array_of_boards(items.py(), shape, batch.length, boards.into_iter().map(Ok))?;
    Ok((array.cast_into()?, shape, choice.setup))
}

/// Each value is read once, since NumPy can write to an array from another thread at any time.
fn actions_of<T: Integer>(values: &[T]) -> PyResult<Vec<u8>> {
    let mut actions: Vec<u8> = room_for(values.len())?;
    actions.extend(values.iter().map(|&value| value.try_into().unwrap_or(u8::MAX)));
    match actions.iter().position(|&action| usize::from(action) >= ACTIONS) {
        Some(index) => Err(bad_board(index, format!("an action is 0 to 3, not {}", values[index]))),
        None => Ok(actions),
    }
}

fn stepped<'py, T: Integer>(
    boards: &Bound<'py, PyArrayDyn<T>>,
    shape: Shape,
    setup: &Setup,
    actions: &[u8],
) -> PyResult<Argument<'py>> {
    let next: Bound<PyArrayDyn<T>> = boards.call_method0("copy")?.cast_into()?;
    let mut view = next.try_readwrite()?;
    let tiles = view.as_slice_mut()?;
    if tiles.len() != actions.len() * shape.cells() {
        return Err(PyValueError::new_err("the array changed its size while it was read"));
    }
    let (blanks, targets) =
        (blanks(shape, setup, tiles)?, by_cell(shape, |from, to| to.unwrap_or(from)));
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
fn blanks<T: Integer>(shape: Shape, setup: &Setup, tiles: &[T]) -> PyResult<Vec<u16>> {
    let mut blanks = room_for(tiles.len() / shape.cells())?;
    if setup.goal().has_labels() {
        for (index, values) in tiles.chunks(shape.cells()).enumerate() {
            blanks.extend(board_of(setup, shape, index, values)?.blank().map(|cell| cell as u16));
        }
        return Ok(blanks);
    }
    // The same call twice: with a constant size, its loop is unrolled.
    match shape.cells() {
        9 => blanks.extend(tiles.chunks_exact(9).map_while(small_boards_blank)),
        cells @ ..64 => blanks.extend(tiles.chunks_exact(cells).map_while(small_boards_blank)),
        cells => add_blanks(cells, tiles, &mut blanks),
    }
    let index = blanks.len();
    if let Some(bad) = tiles.chunks(shape.cells()).nth(index) {
        board_of(setup, shape, index, bad)?;
        return Err(bad_board(index, "another thread changed it while it was read"));
    }
    Ok(blanks)
}

/// `None` for a bad board. Each tile sets a bit, and any number that is too large sets the last.
#[inline]
fn small_boards_blank<T: Integer>(board: &[T]) -> Option<u16> {
    let (mut seen, mut blank) = (0u64, 0);
    for (&tile, cell) in board.iter().zip(0..) {
        let tile = (tile.into() as u64).min(63);
        seen |= 1 << tile;
        blank = if tile == 0 { cell } else { blank };
    }
    (seen == (1 << board.len()) - 1).then_some(blank)
}

/// It stops at the first bad board. A board is good if every tile is found in some cell.
fn add_blanks<T: Integer>(cells: usize, tiles: &[T], blanks: &mut Vec<u16>) {
    const NOWHERE: u16 = u16::MAX;
    // The last place takes every number that is no tile, so that the loop does not branch.
    let mut cell_of = vec![NOWHERE; cells + 1];
    for board in tiles.chunks_exact(cells) {
        cell_of[..cells].fill(NOWHERE);
        for (&tile, cell) in board.iter().zip(0..) {
            cell_of[(tile.into() as u64).min(cells as u64) as usize] = cell;
        }
        if cell_of[..cells].contains(&NOWHERE) {
            return;
        }
        blanks.push(cell_of[0]);
    }
}
