//! Questions about a whole puzzle.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::ops::RangeInclusive;

use numpy::{IntoPyArray, PyArray1, PyArray2, PyArrayMethods};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyList, PyRange, PySet, PyString};
use tables::Request;
use tables::any::Table;

use crate::choice::Choice;
use crate::convert::{Argument, listed, whole};
use crate::errors::{OrRaise, about_board};
use crate::patience::{gather, room_for};

/// A board's text as an object, and its place in a list.
const BYTES_A_BOARD: usize = 100;
/// Its place in the set of boards so far, while that set grows.
const BYTES_TO_BE_UNIQUE: usize = 60;
/// More than any puzzle has.
const MOST_DISTANCES: usize = 1000;

/// A list of n random boards. `distance` is a number, a pair (least, most), a set or a range.
/// They are uniform among those asked for, except that a search gives exact but uneven ones.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, distance=None, n=None, seed=None, goal=None, unique=false, unsolvable=false, exclude=None, search=false, timeout=None))]
#[expect(clippy::too_many_arguments, reason = "Python's keyword arguments")]
pub fn generate<'py>(
    py: Python<'py>,
    puzzle: Option<&str>,
    distance: Option<Argument>,
    n: Option<Argument>,
    seed: Option<Argument>,
    goal: Option<Argument>,
    unique: bool,
    unsolvable: bool,
    exclude: Option<Argument>,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyList>> {
    let choice = Choice::new(puzzle, goal)?.with_search(search, timeout)?;
    let seed = seed.map_or_else(|| Ok(RandomState::new().hash_one(())), |s| whole(&s, "seed"))?;
    let count: usize = n.map_or(Ok(1), |n| whole(&n, "n"))?;
    let mut request = Request::new(seed).count(count as u64).unique(unique).unsolvable(unsolvable);
    if let Some(distance) = distance {
        request = request.distances(ranges_of(distance)?);
    }
    if let Some(exclude) = exclude {
        let exclude = listed(exclude, "exclude")?;
        let mut boards = room_for(exclude.len()?)?;
        for (index, board) in exclude.try_iter()?.enumerate() {
            py.check_signals()?;
            boards.push(choice.board(&board?).map_err(|error| about_board(index, error))?);
        }
        request = request.exclude(boards);
    }
    let oracle = choice.0.oracle(choice.0.puzzle()).or_raise()?;
    let boards = py.detach(|| oracle.generate(&request)).or_raise()?;
    // Asked for at once and given back, so that too large a request fails before it fills memory.
    let bytes_each = BYTES_A_BOARD + if unique { BYTES_TO_BE_UNIQUE } else { 0 };
    drop(black_box(room_for::<u8>(count.saturating_mul(bytes_each))?));
    let texts = boards.map(|board| board.map(|board| board.to_string()));
    gather(py, texts, |text| PyString::from_bytes(py, text.as_bytes()))
}

fn ranges_of(distance: Argument) -> PyResult<Vec<RangeInclusive<u32>>> {
    let is_many = distance.is_instance_of::<PySet>()
        || distance.is_instance_of::<PyFrozenSet>()
        || distance.is_instance_of::<PyRange>();
    if is_many {
        let each = distance.try_iter()?.take(MOST_DISTANCES);
        return each.map(|one| whole(&one?, "distance").map(|one| one..=one)).collect();
    } else if distance.len().is_ok_and(|length| length != ["least", "most"].len()) {
        let cause = "distance must be a number, a pair (least, most), a set or a range";
        return Err(PyValueError::new_err(cause));
    }
    let [least, most] = distance.extract().unwrap_or_else(|_| [distance.clone(), distance]);
    Ok(vec![whole(&least, "distance")?..=whole(&most, "distance")?])
}

/// The number of boards at each distance, from 0. Only the ring and sizes of up to nine cells.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None))]
pub fn stats(py: Python, puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Vec<u64>> {
    let table = table_of(puzzle, goal)?;
    Ok(py.detach(|| table.stats()))
}

type States<'py> = (Bound<'py, PyArray2<u8>>, Bound<'py, PyArray1<i32>>);

/// A whole table, sorted by the states' text: an array of shape (n, cells), and its distances. The
/// ring's states are masks, with 1 for the cells of one colour.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None))]
pub fn table<'py>(
    py: Python<'py>,
    puzzle: Option<&str>,
    goal: Option<Argument>,
) -> PyResult<States<'py>> {
    // A missing NumPy is then an ImportError.
    py.import("numpy")?;
    let table = table_of(puzzle, goal)?;
    let (cells, distances) = py.detach(|| states(table));
    let shape = [distances.len(), cells.len() / distances.len()];
    Ok((cells.into_pyarray(py).reshape(shape)?, distances.into_pyarray(py)))
}

/// The cells of every state in a row, and each state's distance.
pub fn states(table: Table) -> (Vec<u8>, Vec<i32>) {
    let (mut cells, mut distances) = (Vec::new(), Vec::new());
    let mut add = |state: &mut dyn Iterator<Item = u8>, distance: u32| {
        cells.extend(state);
        distances.push(distance as i32);
    };
    match table {
        Table::Slide(table) => table.entries().for_each(|(board, d)| add(&mut board.tiles(), d)),
        Table::Ring(table) => table
            .entries()
            .for_each(|(mask, d)| add(&mut mask.cells().into_iter().map(u8::from), d)),
    }
    (cells, distances)
}

/// No search can stand in for a whole table, so the error does not suggest one.
pub fn table_of(puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Table> {
    let resolver = Choice::new(puzzle, goal)?.0;
    let oracle = resolver.oracle(resolver.puzzle()).or_raise()?;
    oracle.table().copied().ok_or_else(|| {
        let puzzle = oracle.puzzle();
        PyValueError::new_err(format!(
            "this needs a whole table, and a {puzzle} is too large for one"
        ))
    })
}
