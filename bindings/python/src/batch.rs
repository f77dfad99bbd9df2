//! Many boards, as a caller gave them: an integer array, or a list of anything that is a board.

use numpy::prelude::*;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyString};
use tables::{Position, Shape};

use crate::choice::{Choice, Rules};
use crate::convert::{Argument, listed};
use crate::errors::OrRaise;
use crate::integers::{Array, with_integers};
use crate::patience::{check_signals, room_for, without_gil};
use crate::runs::{BOARDS_AT_ONCE, Visit, for_each_row, for_each_run};

pub struct Batch<'py> {
    pub boards: Boards<'py>,
    pub length: usize,
}

pub enum Boards<'py> {
    /// Numbers, all for one puzzle.
    Tiles(Array<'py>, Shape),
    /// A list or an array of items that each tell their own puzzle, as text does.
    Items(Argument<'py>),
}

impl<'py> Batch<'py> {
    /// Also resolves the goal, since the array's shape may be what shapes it.
    pub fn new(
        boards: Argument<'py>,
        size: Option<&str>,
        rules: Rules,
    ) -> PyResult<(Self, Choice)> {
        let boards = listed(boards, "boards")?;
        let asked: Option<Shape> = size.map(str::parse).transpose().or_raise()?;
        let Some(array) = numbers_of(&boards)? else {
            let batch = Self { length: boards.len()?, boards: Boards::Items(boards) };
            return Ok((batch, Choice::of(asked, rules)?));
        };
        let axes = array.shape().to_vec();
        let own = match axes[..] {
            [_, 4, 6] if asked.map_or_else(|| may_be_ring(&array), |s| s == Shape::RING) => {
                Some(Shape::RING)
            }
            [_, rows, columns] => Some(Shape::sliding(rows, columns).or_raise()?),
            _ => None,
        };
        let choice = Choice::of(asked.or(own), rules)?;
        let shape = match axes[..] {
            [_, cells] => {
                let shape = asked.or(choice.setup.size()).or_else(|| usual_shape(cells));
                shape.filter(|shape| shape.cells() == cells)
            }
            _ => own.filter(|&own| asked.is_none_or(|asked| asked == own)),
        };
        let shape = shape.ok_or_else(|| wrong_axes(&axes, choice.setup.size()))?;
        Ok((Self { length: axes[0], boards: Boards::Tiles(array, shape) }, choice))
    }

    pub fn py(&self) -> Python<'py> {
        match &self.boards {
            Boards::Tiles(array, _) => array.py(),
            Boards::Items(items) => items.py(),
        }
    }

    /// Calls `visit` with the boards in order, without the GIL.
    pub fn for_each(&self, choice: &Choice, visit: &mut Visit) -> PyResult<()> {
        match &self.boards {
            Boards::Tiles(array, shape) => {
                with_integers!(array, |array| for_each_row(array, *shape, &choice.setup, visit))
            }
            Boards::Items(items) => {
                let boards = read_each(items, self.length, choice)?;
                without_gil(self.py(), || for_each_run(&boards, &choice.setup, visit))
            }
        }
    }
}

/// Reads the boards one by one, as text must be.
pub fn read_each(items: &Argument, length: usize, choice: &Choice) -> PyResult<Vec<Position>> {
    let (py, mut boards) = (items.py(), room_for(length)?);
    // In slices, so that other threads get their turn while the text is read.
    for slice in slices(py, length) {
        for (index, item) in (boards.len()..length).zip(items.get_item(slice)?.try_iter()?) {
            boards.push(choice.board_at(index, &item?)?);
        }
        without_gil(py, check_signals)?;
    }
    if boards.len() < length {
        return Err(PyValueError::new_err("the list of boards got shorter while it was read"));
    }
    Ok(boards)
}

fn usual_shape(cells: usize) -> Option<Shape> {
    if cells == Shape::RING.cells() {
        return Some(Shape::RING);
    }
    Shape::sliding(cells.isqrt(), cells.isqrt()).ok()
}

fn wrong_axes(axes: &[usize], size: Option<Shape>) -> PyErr {
    let wanted = match size {
        Some(size) => format!("(n, {}) or (n, {}, {})", size.cells(), size.rows(), size.columns()),
        None => {
            "(n, rows, columns), or (n, cells) for a square; other flat boards need size=...".into()
        }
    };
    PyValueError::new_err(format!("the array's shape is {axes:?}, not {wanted}"))
}

/// The ring is 4x6 too, but its arrays hold colours, or masks of 0 and 1.
fn may_be_ring(array: &Array) -> bool {
    let largest = array.get_item(0).and_then(|first| first.call_method0("max")?.extract::<i64>());
    !array.is_empty() && !largest.is_ok_and(|largest| largest > 1)
}

/// The boards as one array, if they are all numbers and have one shape. Text never goes into an
/// array, where each item would take as much room as the longest.
fn numbers_of<'py>(boards: &Argument<'py>) -> PyResult<Option<Array<'py>>> {
    let (py, numpy) = (boards.py(), boards.py().import("numpy")?);
    let unless_text = |array: Argument<'py>| {
        let array: Array = array.cast_into()?;
        Ok((!b"UTO".contains(&array.dtype().kind()) && array.shape() != [0]).then_some(array))
    };
    if !boards.is_instance_of::<PyList>() {
        return unless_text(boards.clone());
    }
    // NumPy refuses boards that differ in shape.
    let if_even = |array: PyResult<Argument<'py>>| match array {
        Err(error) if error.is_instance_of::<PyValueError>(py) => Ok(None),
        array => unless_text(array?),
    };
    // NumPy holds the GIL while it reads a list, so it gets one slice at a time.
    let mut parts = Vec::new();
    for slice in slices(py, boards.len()?) {
        without_gil(py, check_signals)?;
        let part = boards.get_item(slice)?;
        if part.try_iter()?.flatten().any(|board| board.is_instance_of::<PyString>()) {
            return Ok(None);
        }
        let Some(part) = if_even(numpy.call_method1("asarray", (part,)))? else {
            return Ok(None);
        };
        parts.push(part);
    }
    if_even(numpy.call_method1("concatenate", (parts,)))
}

fn slices(py: Python, length: usize) -> impl Iterator<Item = Bound<PySlice>> {
    let slice = move |start| PySlice::new(py, start, start + BOARDS_AT_ONCE as isize, 1);
    (0..length as isize).step_by(BOARDS_AT_ONCE).map(slice)
}
