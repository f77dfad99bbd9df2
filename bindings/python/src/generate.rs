//! Random boards.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::ops::RangeInclusive;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyFrozenSet, PyRange, PySet, PyString};
use tables::{Error, Position, Request, Shape};

use crate::choice::{Choice, Rules};
use crate::convert::{Argument, listed, whole};
use crate::errors::OrRaise;
use crate::exit::Call;
use crate::integers::array_of_boards;
use crate::patience::{check_signals_now, gather, room_for, without_gil};

/// A board's text as an object, and its place in a list, besides its cells.
const BYTES_A_BOARD: usize = 100;
/// Its place in the set of boards so far, while that set grows.
const BYTES_TO_BE_UNIQUE: usize = 60;
/// More than a search could reach.
const MOST_DISTANCES: usize = 1000;

/// A list of n random boards, or with `array` their tiles, in shape (n, cells).
///
/// `distance` is a number, a pair (least, most), a set or a range. The boards are uniform among
/// those asked for, except that a search gives exact but uneven ones. With `walk`, each is made by
/// that many random moves from the goal instead, which takes no search.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, distance=None, n=None, seed=None, goal=None, unique=false, unsolvable=false, exclude=None, search=false, timeout=None, walk=None, array=false, metric=None, table=None))]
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
    walk: Option<Argument>,
    array: bool,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Argument<'py>> {
    let _call = Call::begin()?;
    let choice =
        Choice::new(puzzle, Rules { goal, metric, table })?.with_search(search, timeout)?;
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
            check_signals_now(py)?;
            boards.push(choice.board_at(index, &board?)?);
        }
        request = request.exclude(boards);
    }
    let (answers, walk) = (choice.answers()?, walk.map(|k| whole(&k, "walk")).transpose()?);
    let boards: Box<dyn Iterator<Item = Result<Position, Error>> + Send> = match walk {
        Some(moves) => Box::new(answers.walks(&request, moves).or_raise()?),
        None => Box::new(without_gil(py, || answers.generate(&request).or_raise())?),
    };
    // Asked for at once and given back, so that too large a request fails before it fills memory.
    let bytes = count.saturating_mul(bytes_a_board(answers.shape(), array, unique));
    drop(black_box(room_for::<u8>(bytes)?));
    if array {
        return array_of_boards(py, answers.shape(), count, boards);
    }
    let texts = boards.map(|board| board.map(|board| board.to_string()));
    Ok(gather(py, texts, |text| PyString::from_bytes(py, text.as_bytes()))?.into_any())
}

fn bytes_a_board(shape: Shape, array: bool, unique: bool) -> usize {
    let (cells, digits) = (shape.cells(), shape.cells().ilog10() as usize + 1);
    let own = if array { cells } else { BYTES_A_BOARD + cells * digits };
    own + if unique { BYTES_TO_BE_UNIQUE + cells * size_of::<u16>() } else { 0 }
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
