//! Many boards, as a caller gave them: an integer array, or a list of anything that is a board.

use std::fmt::Display;

use numpy::{Element, PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyList, PySlice, PyTuple};
use tables::Error;
use tables::any::{self, Puzzle};
use tables::ring::Mask;
use tables::slide::{Board, Size};

use crate::choice::Choice;
use crate::convert::{Argument, listed};
use crate::errors::{OrRaise, about_board, exception};
use crate::patience::{check_signals, room_for};

/// Few enough to stay in the cache between being checked and being looked up.
const BOARDS_AT_ONCE: usize = 1024;
const RING_SHAPE: [usize; 2] = [4, 6];
const RING_CELLS: usize = 24;

/// Some boards of a batch, all of one kind.
pub enum Run<'a> {
    Slide(&'a [Board]),
    Ring(any::Board),
    Mask(Mask),
}

type Visit<'a> = dyn FnMut(Run) -> PyResult<()> + Send + 'a;

pub struct Batch<'py> {
    array: Argument<'py>,
    pub length: usize,
    /// The puzzle of an array of numbers. Text tells its own.
    puzzle: Option<Puzzle>,
}

impl<'py> Batch<'py> {
    /// Also resolves the goal, since the array's shape may be what shapes it.
    pub fn new(
        boards: Argument<'py>,
        goal: Option<Argument>,
        size: Option<&str>,
    ) -> PyResult<(Self, Choice)> {
        let array = array_of(&listed(boards, "boards")?)?;
        let shape: Vec<usize> = array.getattr("shape")?.extract()?;
        let kind: char = array.getattr("dtype")?.getattr("kind")?.extract()?;
        let is_text = matches!(kind, 'U' | 'T' | 'O') || shape == [0];
        let asked: Option<Puzzle> = size.map(str::parse).transpose().or_raise()?;
        let shaped = match shape[..] {
            [_, rows, columns] if [rows, columns] == RING_SHAPE => Some(Puzzle::Ring),
            [_, rows, columns] => Some(Puzzle::Slide(Size::new(rows, columns).or_raise()?)),
            [_, RING_CELLS] => Some(Puzzle::Ring),
            _ => None,
        };
        let choice = Choice::of(asked.or(shaped), goal)?;
        let puzzle = match shape[..] {
            [_, ..] if is_text => {
                return Ok((Self { array, length: shape[0], puzzle: None }, choice));
            }
            [_, cells] if shaped.is_none() => {
                let square = || Size::new(cells.isqrt(), cells.isqrt()).ok();
                choice
                    .0
                    .size()
                    .or_else(square)
                    .filter(|size| size.cells() == cells)
                    .map(Puzzle::Slide)
            }
            _ => shaped,
        };
        if puzzle.is_none() || asked.is_some_and(|asked| puzzle != Some(asked)) {
            let wanted = choice.0.size().map_or(
                "(n, 9), (n, 16) or (n, rows, columns); other flat boards need size=...".into(),
                |size| format!("(n, {}) or (n, {}, {})", size.cells(), size.rows(), size.columns()),
            );
            return Err(PyValueError::new_err(format!(
                "the array's shape is {shape:?}, not {wanted}"
            )));
        }
        Ok((Self { array, length: shape[0], puzzle }, choice))
    }

    /// Calls `visit` with the boards in order, without the GIL.
    pub fn for_each(&self, choice: &Choice, visit: &mut Visit) -> PyResult<()> {
        let Some(puzzle) = self.puzzle else {
            return self.for_each_text(choice, visit);
        };
        // Copies only an array that is strided, unaligned or in the other byte order.
        let numpy = self.array.py().import("numpy")?;
        let native = self.array.getattr("dtype")?.call_method1("newbyteorder", ("=",))?;
        let array = numpy.call_method1("require", (&self.array, &native, "CA"))?;
        macro_rules! for_each_type {
            ($($integer:ty),*) => {$(
                if let Ok(array) = array.cast::<PyArrayDyn<$integer>>() {
                    return for_each_row(array, puzzle, visit);
                }
            )*};
        }
        for_each_type!(u8, i8, u16, i16, u32, i32, u64, i64);
        Err(PyValueError::new_err(format!("the array's type is {native}, not an integer type")))
    }

    fn for_each_text(&self, choice: &Choice, visit: &mut Visit) -> PyResult<()> {
        let (py, mut boards) = (self.array.py(), room_for(self.length)?);
        // In slices, so that other threads get their turn while the text is read.
        for slice in slices(py, self.length) {
            let items = self.array.get_item(slice)?.call_method0("tolist")?;
            for (index, item) in (boards.len()..).zip(items.try_iter()?) {
                boards.push(choice.board(&item?).map_err(|error| about_board(index, error))?);
            }
            py.detach(check_signals)?;
        }
        py.detach(|| {
            boards.into_iter().try_for_each(|board| {
                check_signals()?;
                match board {
                    any::Board::Slide(board) => visit(Run::Slide(&[board])),
                    any::Board::Ring(_) => visit(Run::Ring(board)),
                }
            })
        })
    }
}

/// NumPy holds the GIL while it reads a list, so it gets one slice at a time.
fn array_of<'py>(boards: &Argument<'py>) -> PyResult<Argument<'py>> {
    let (py, numpy) = (boards.py(), boards.py().import("numpy")?);
    let is_list = boards.is_instance_of::<PyList>() || boards.is_instance_of::<PyTuple>();
    if !is_list || boards.is_empty()? {
        return numpy.call_method1("asarray", (boards,));
    }
    let parts = slices(py, boards.len()?).map(|slice| {
        py.detach(check_signals)?;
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

fn for_each_row<T>(array: &Bound<PyArrayDyn<T>>, puzzle: Puzzle, visit: &mut Visit) -> PyResult<()>
where
    T: Element + Copy + Display + TryInto<u8>,
{
    let view = array.try_readonly()?;
    let values = view.as_slice()?;
    array.py().detach(|| {
        let Puzzle::Slide(size) = puzzle else {
            return values.chunks(RING_CELLS).enumerate().try_for_each(|(index, cells)| {
                check_signals()?;
                visit(Run::Mask(mask_of(cells).map_err(|error| about_board(index, error))?))
            });
        };
        let (mut tiles, mut boards) = (Vec::new(), Vec::new());
        for (run, values) in values.chunks(BOARDS_AT_ONCE * size.cells()).enumerate() {
            check_signals()?;
            tiles.clear();
            tiles.extend(values.iter().map(|&value| value.try_into().unwrap_or(u8::MAX)));
            boards.clear();
            // The same call twice: with a constant size, its loops are unrolled.
            let added = match size {
                Size::EIGHT => add_boards(Size::EIGHT, &tiles, &mut boards),
                _ => add_boards(size, &tiles, &mut boards),
            };
            added.map_err(|error| {
                let values = &values[boards.len() * size.cells()..][..size.cells()];
                let stray = values.iter().find(|&&value| value.try_into().is_err());
                let error = stray.map_or_else(
                    || exception(&error),
                    |value| PyValueError::new_err(format!("{value} is not a tile")),
                );
                about_board(run * BOARDS_AT_ONCE + boards.len(), error)
            })?;
            visit(Run::Slide(&boards))?;
        }
        Ok(())
    })
}

// Inlined, so that a constant size reaches its loops.
#[inline(always)]
fn add_boards(size: Size, tiles: &[u8], boards: &mut Vec<Board>) -> Result<(), Error> {
    for tiles in tiles.chunks_exact(size.cells()) {
        boards.push(Board::new(size, tiles)?);
    }
    Ok(())
}

fn mask_of<T: Copy + Display + TryInto<u8>>(values: &[T]) -> PyResult<Mask> {
    let mut cells = [false; RING_CELLS];
    for (cell, &value) in cells.iter_mut().zip(values) {
        *cell = match value.try_into() {
            Ok(0) => false,
            Ok(1) => true,
            _ => {
                return Err(PyValueError::new_err(format!(
                    "a ring's mask has 0 or 1, not {value}"
                )));
            }
        };
    }
    Mask::new(cells).or_raise()
}
