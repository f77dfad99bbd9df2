//! Many boards at once, as NumPy arrays. Only these functions need NumPy.

use std::fmt::Display;

use numpy::{Element, IntoPyArray, PyArray1, PyArray2, PyArrayDyn, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::any::Table;
use tables::slide::{self, Board, Size};

use crate::convert::{Argument, OrRaise, goal_of, table_of};

type Distances<'py> = Bound<'py, PyArray1<i32>>;

/// The distance of each sliding board in an integer array of shape (n, 9) or (n, rows, columns),
/// with 0 for the blank. An unsolvable board gives -1.
#[pyfunction]
#[pyo3(signature = (boards, goal=None))]
pub fn distances<'py>(boards: Argument<'py>, goal: Option<Argument>) -> PyResult<Distances<'py>> {
    let py = boards.py();
    let numpy = py.import("numpy")?;
    let array = numpy.call_method1("asarray", (boards,))?;
    let shape: Vec<usize> = array.getattr("shape")?.extract()?;
    let size = match shape[..] {
        [_, rows, columns] => Size::new(rows, columns).or_raise()?,
        [_, 9] => Size::EIGHT,
        _ => {
            let cause = format!("the array's shape is {shape:?}, not (n, 9) or (n, rows, columns)");
            return Err(PyValueError::new_err(cause));
        }
    };
    let table =
        goal_of(goal, Some(size))?.board(size).and_then(slide::Table::for_goal).or_raise()?;

    // Copies only an array that is strided, unaligned or in the other byte order.
    let native = array.getattr("dtype")?.call_method1("newbyteorder", ("=",))?;
    let array = numpy.call_method1("require", (array, &native, "CA"))?;
    macro_rules! for_each_type {
        ($($integer:ty),*) => {$(
            if let Ok(array) = array.cast::<PyArrayDyn<$integer>>() {
                return look_up(array, &table);
            }
        )*};
    }
    for_each_type!(u8, i8, u16, i16, u32, i32, u64, i64);
    Err(PyValueError::new_err(format!("the array's type is {native}, not an integer type")))
}

fn look_up<'py, T>(
    array: &Bound<'py, PyArrayDyn<T>>,
    table: &slide::Table,
) -> PyResult<Distances<'py>>
where
    T: Element + Copy + Display + TryInto<u8>,
{
    let (size, view) = (table.goal().size(), array.try_readonly()?);
    let boards = view.as_slice()?.chunks_exact(size.cells());
    let distances = array.py().detach(|| {
        let (mut distances, tiles) =
            (Vec::with_capacity(boards.len()), &mut [0; 9][..size.cells()]);
        for (index, values) in boards.enumerate() {
            for (tile, &value) in tiles.iter_mut().zip(values) {
                *tile = value
                    .try_into()
                    .map_err(|_| format!("board {index}: {value} is not a tile"))?;
            }
            let board =
                Board::new(size, tiles).map_err(|error| format!("board {index}: {error}"))?;
            distances.push(table.distance(board).map_or(-1, |distance| distance as i32));
        }
        Ok::<_, String>(distances)
    });
    Ok(distances.map_err(PyValueError::new_err)?.into_pyarray(array.py()))
}

/// A whole table, sorted by the states' text: an array of shape (n, cells), and its distances. The
/// ring's states are masks, with 1 for the cells of one colour.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None))]
pub fn table<'py>(
    py: Python<'py>,
    puzzle: Option<&str>,
    goal: Option<Argument>,
) -> PyResult<(Bound<'py, PyArray2<u8>>, Distances<'py>)> {
    // A missing NumPy is then an ImportError.
    py.import("numpy")?;
    let (mut cells, mut distances) = (Vec::new(), Vec::new());
    let mut add = |state: &mut dyn Iterator<Item = u8>, distance: u32| {
        cells.extend(state);
        distances.push(distance as i32);
    };
    match table_of(puzzle, goal)? {
        Table::Slide(table) => table.entries().for_each(|(board, d)| add(&mut board.tiles(), d)),
        Table::Ring(table) => table
            .entries()
            .for_each(|(mask, d)| add(&mut mask.cells().into_iter().map(u8::from), d)),
    }
    let shape = [distances.len(), cells.len() / distances.len()];
    Ok((cells.into_pyarray(py).reshape(shape)?, distances.into_pyarray(py)))
}
