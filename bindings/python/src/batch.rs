//! Many boards, as a caller gave them: an integer array, or a list of anything that is a board.

use numpy::PyArrayDyn;
use numpy::prelude::*;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple};
use tables::any::{self, Puzzle};
use tables::ring::{self, Mask};
use tables::slide::{self, Size};
use tables::{Position, Shape};

use crate::choice::Choice;
use crate::convert::{Argument, listed};
use crate::errors::{OrRaise, bad_board};
use crate::integers::{Array, Integer, board_of, with_integers};
use crate::patience::{check_signals, room_for, without_gil};

/// Few enough to stay in the cache between being checked and being looked up.
const BOARDS_AT_ONCE: usize = 1024;
const RING_CELLS: usize = 24;

/// Some boards of a batch, all of one shape.
pub enum Run<'a> {
    /// Never empty, and of a size that has a table.
    Slide(&'a [slide::Board]),
    Ring(&'a [ring::Board]),
    Mask(Mask),
    /// A board that has no table.
    Large(&'a Position),
}

type Visit<'a> = dyn FnMut(Run) -> PyResult<()> + Send + 'a;

pub struct Batch<'py> {
    pub array: Array<'py>,
    pub length: usize,
    /// The puzzle of an array of numbers. Text tells its own.
    pub shape: Option<Shape>,
}

impl<'py> Batch<'py> {
    /// Also resolves the goal, since the array's shape may be what shapes it.
    pub fn new(
        boards: Argument<'py>,
        goal: Option<Argument>,
        size: Option<&str>,
    ) -> PyResult<(Self, Choice)> {
        let array: Array = array_of(&listed(boards, "boards")?)?.cast_into()?;
        let axes = array.shape().to_vec();
        let is_text = b"UTO".contains(&array.dtype().kind()) || axes == [0];
        let asked: Option<Shape> = size.map(str::parse).transpose().or_raise()?;
        let own = match axes[..] {
            [_, 4, 6] if asked.map_or_else(|| may_be_ring(&array), |s| s == Shape::RING) => {
                Some(Shape::RING)
            }
            [_, rows, columns] => Some(Shape::sliding(rows, columns).or_raise()?),
            _ => None,
        };
        let choice = Choice::of(asked.or(own), goal)?;
        let shape = match axes[..] {
            [length, ..] if is_text => return Ok((Self { array, length, shape: None }, choice)),
            [_, cells] => {
                let usual = || match cells {
                    RING_CELLS => Some(Shape::RING),
                    _ => Shape::sliding(cells.isqrt(), cells.isqrt()).ok(),
                };
                asked.or(choice.0.size()).or_else(usual).filter(|shape| shape.cells() == cells)
            }
            _ => own.filter(|&own| asked.is_none_or(|asked| asked == own)),
        };
        if shape.is_none() {
            let wanted = choice.0.size().map_or(
                "(n, rows, columns), or (n, cells) for a square; other flat boards need size=..."
                    .into(),
                |size| format!("(n, {}) or (n, {}, {})", size.cells(), size.rows(), size.columns()),
            );
            return Err(PyValueError::new_err(format!(
                "the array's shape is {axes:?}, not {wanted}"
            )));
        }
        Ok((Self { array, length: axes[0], shape }, choice))
    }

    /// Calls `visit` with the boards in order, without the GIL.
    pub fn for_each(&self, choice: &Choice, visit: &mut Visit) -> PyResult<()> {
        match self.shape {
            Some(shape) => with_integers!(&self.array, |array| for_each_row(array, shape, visit)),
            None => {
                let boards = self.read_each(choice)?;
                without_gil(self.array.py(), || for_each_run(&boards, visit))
            }
        }
    }

    /// Reads the boards one by one, as text must be.
    pub fn read_each(&self, choice: &Choice) -> PyResult<Vec<Position>> {
        let (py, mut boards) = (self.array.py(), room_for(self.length)?);
        // In slices, so that other threads get their turn while the text is read.
        for slice in slices(py, self.length) {
            let items = self.array.get_item(slice)?.call_method0("tolist")?;
            for (index, item) in (boards.len()..).zip(items.try_iter()?) {
                boards.push(choice.board_at(index, &item?)?);
            }
            without_gil(py, check_signals)?;
        }
        Ok(boards)
    }
}

/// The ring is 4x6 too, but its arrays hold colours, or masks of 0 and 1.
fn may_be_ring(array: &Array) -> bool {
    let largest = array.get_item(0).and_then(|first| first.call_method0("max")?.extract::<i64>());
    !array.is_empty() && !largest.is_ok_and(|largest| largest > 1)
}

/// NumPy holds the GIL while it reads a list, so it gets one slice at a time.
fn array_of<'py>(boards: &Argument<'py>) -> PyResult<Argument<'py>> {
    let (py, numpy) = (boards.py(), boards.py().import("numpy")?);
    let is_list = boards.is_instance_of::<PyList>() || boards.is_instance_of::<PyTuple>();
    if !is_list || boards.is_empty()? {
        return numpy.call_method1("asarray", (boards,));
    }
    let parts = slices(py, boards.len()?).map(|slice| {
        without_gil(py, check_signals)?;
        numpy.call_method1("asarray", (boards.get_item(slice)?,))
    });
    let parts: PyResult<Vec<_>> = parts.collect();
    match parts.and_then(|parts| numpy.call_method1("concatenate", (parts,))) {
        // The boards differ in shape, so each is read by itself.
        Err(error) if error.is_instance_of::<PyValueError>(py) => {
            numpy.call_method1("fromiter", (boards, "object"))
        }
        array => array,
    }
}

fn slices(py: Python, length: usize) -> impl Iterator<Item = Bound<PySlice>> {
    let slice = move |start| PySlice::new(py, start, start + BOARDS_AT_ONCE as isize, 1);
    (0..length as isize).step_by(BOARDS_AT_ONCE).map(slice)
}

fn for_each_run(boards: &[Position], visit: &mut Visit) -> PyResult<()> {
    let (mut sliding, mut rings) = (Vec::new(), Vec::new());
    for run in boards.chunks(BOARDS_AT_ONCE).flat_map(|b| b.chunk_by(|a, b| a.shape() == b.shape()))
    {
        check_signals()?;
        sliding.clear();
        rings.clear();
        for board in run {
            match board.small().filter(|_| board.shape().has_table()) {
                Some(any::Board::Slide(board)) => sliding.push(board),
                Some(any::Board::Ring(board)) => rings.push(board),
                None => visit(Run::Large(board)).and_then(|()| check_signals())?,
            }
        }
        if !sliding.is_empty() {
            visit(Run::Slide(&sliding))?;
        } else if !rings.is_empty() {
            visit(Run::Ring(&rings))?;
        }
    }
    Ok(())
}

fn for_each_row<T: Integer>(
    array: &Bound<PyArrayDyn<T>>,
    shape: Shape,
    visit: &mut Visit,
) -> PyResult<()> {
    let view = array.try_readonly()?;
    let values = view.as_slice()?;
    without_gil(array.py(), || match Puzzle::try_from(shape) {
        Ok(Puzzle::Slide(size)) if size.has_table() => for_each_small(values, size, visit),
        _ => values.chunks(shape.cells()).enumerate().try_for_each(|(index, values)| {
            check_signals()?;
            match shape {
                Shape::RING => visit(Run::Mask(mask_of(index, values)?)),
                _ => visit(Run::Large(&board_of(shape, index, values)?)),
            }
        }),
    })
}

fn for_each_small<T: Integer>(values: &[T], size: Size, visit: &mut Visit) -> PyResult<()> {
    let (mut tiles, mut boards) = (Vec::new(), Vec::new());
    for (run, values) in values.chunks(BOARDS_AT_ONCE * size.cells()).enumerate() {
        check_signals()?;
        tiles.clear();
        tiles.extend(values.iter().map(|&value| value.try_into().unwrap_or(u8::MAX)));
        boards.clear();
        // The same call twice: with a constant size, its loops are unrolled.
        match size {
            Size::EIGHT => add_boards(Size::EIGHT, &tiles, &mut boards),
            _ => add_boards(size, &tiles, &mut boards),
        }
        if let Some(bad) = values.chunks(size.cells()).nth(boards.len()) {
            board_of(size.into(), run * BOARDS_AT_ONCE + boards.len(), bad)?;
        }
        visit(Run::Slide(&boards))?;
    }
    Ok(())
}

/// It stops at the first bad board. Inlined, so that a constant size reaches its loops.
#[inline(always)]
fn add_boards(size: Size, tiles: &[u8], boards: &mut Vec<slide::Board>) {
    for tiles in tiles.chunks_exact(size.cells()) {
        let Ok(board) = slide::Board::new(size, tiles) else { return };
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
