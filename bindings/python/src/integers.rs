//! NumPy's integer arrays, of any type, in and out.

use std::fmt::Display;

use numpy::prelude::*;
use numpy::{Element, PyUntypedArray};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use tables::{Error, Position, Setup, Shape};

use crate::convert::Argument;
use crate::errors::{OrRaise, bad_board};
use crate::patience::{interruptible, room_for, without_gil};

pub type Array<'py> = Bound<'py, PyUntypedArray>;

pub trait Integer: Element + Copy + Display + Into<i128> + TryInto<u8> + TryInto<u16> {}

impl<T: Element + Copy + Display + Into<i128> + TryInto<u8> + TryInto<u16>> Integer for T {}

/// Evaluates `$work` with `$typed` as the array, of its own integer type and in C order.
macro_rules! with_integers {
    ($array:expr, |$typed:ident| $work:expr) => {
        with_integers!($array, |$typed| $work, u8 i64 i32 u16 i8 i16 u32 u64)
    };
    ($array:expr, |$typed:ident| $work:expr, $($integer:ty)*) => {{
        let array = crate::integers::plain($array)?;
        $(if let Ok($typed) = array.cast::<numpy::PyArrayDyn<$integer>>() {
            $work
        } else)* {
            Err(crate::integers::not_integers(&array))
        }
    }};
}
pub(crate) use with_integers;

/// Copies only an array that is strided, unaligned or in the other byte order.
pub fn plain<'py>(array: &Array<'py>) -> PyResult<Array<'py>> {
    let is_native = array.dtype().is_native_byteorder() != Some(false);
    if is_native && array.is_c_contiguous() && array.is_aligned() {
        return Ok(array.clone());
    }
    let native = array.dtype().call_method1("newbyteorder", ("=",))?;
    Ok(array.py().import("numpy")?.call_method1("require", (array, native, "CA"))?.cast_into()?)
}

pub fn not_integers(array: &Array) -> PyErr {
    PyValueError::new_err(format!("the array's type is {}, not an integer type", array.dtype()))
}

/// One row of an array as a sliding board.
pub fn board_of<T: Integer>(
    setup: &Setup,
    shape: Shape,
    index: usize,
    values: &[T],
) -> PyResult<Position> {
    let tile = |&value: &T| {
        let fits = |&tile: &u16| usize::from(tile) < shape.cells() || setup.goal().has_labels();
        let tile = value.try_into().ok().filter(fits);
        tile.ok_or_else(|| bad_board(index, format!("{value} is not a tile of a {shape} board")))
    };
    let tiles: Vec<u16> = values.iter().map(tile).collect::<PyResult<_>>()?;
    setup.position(shape, &tiles).or_raise_about(index)
}

/// The tiles of `count` boards, in shape (n, cells), as `uint8` if that holds them.
pub fn array_of_boards<'py>(
    py: Python<'py>,
    shape: Shape,
    count: usize,
    boards: impl Iterator<Item = Result<Position, Error>> + Send,
) -> PyResult<Argument<'py>> {
    if shape == Shape::RING {
        return Err(PyValueError::new_err("a ring board has colours, so it is no array of tiles"));
    }
    // A missing NumPy is then an ImportError.
    py.import("numpy")?;
    match u8::try_from(shape.cells() - 1) {
        Ok(_) => filled::<u8>(py, [count, shape.cells()], boards),
        Err(_) => filled::<u16>(py, [count, shape.cells()], boards),
    }
}

fn filled<'py, T: Element + TryFrom<u16>>(
    py: Python<'py>,
    [count, cells]: [usize; 2],
    boards: impl Iterator<Item = Result<Position, Error>> + Send,
) -> PyResult<Argument<'py>> {
    let mut tiles: Vec<T> = room_for(count.saturating_mul(cells))?;
    without_gil(py, || interruptible(boards).try_for_each(|board| add_tiles(&board?, &mut tiles)))?;
    Ok(tiles.into_pyarray(py).reshape([count, cells])?.into_any())
}

/// It refuses letters, and equal tiles whose numbers are too large for the type.
pub fn add_tiles<T: TryFrom<u16>>(board: &Position, tiles: &mut Vec<T>) -> PyResult<()> {
    let refusal =
        || PyValueError::new_err(format!("the tiles of {board} do not fit in an array of numbers"));
    if !board.is_numbered() && board.to_string().contains(char::is_alphabetic) {
        return Err(refusal());
    }
    for &tile in board.tiles().iter() {
        tiles.push(tile.try_into().map_err(|_| refusal())?);
    }
    Ok(())
}
