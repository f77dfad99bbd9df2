//! Questions about one board.

use std::borrow::Cow;

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBool, PyDict, PyList};
use tables::{Answers, Move, Position, Replay, Run, Shape, Solution};

use crate::choice::{Choice, Rules};
use crate::convert::{Argument, whole};
use crate::errors::OrRaise;
use crate::exit::Call;
use crate::moves::moves_text;
use crate::patience::gather;

type Names = Vec<Cow<'static, str>>;

/// The board's usual text, such as "867/254/301".
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, size=None, metric=None, table=None))]
pub fn parse(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<String> {
    let _call = Call::begin()?;
    Ok(Choice::new(size, Rules { goal, metric, table })?.board(&board)?.to_string())
}

/// The board after one move or several, or None if one cannot be played. A number is a tile.
#[pyfunction]
#[pyo3(signature = (board, moves, *, goal=None, size=None, notation="blank", metric=None, table=None))]
pub fn play(
    board: Argument,
    moves: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Option<String>> {
    let _call = Call::begin()?;
    let (board, notation) = (
        Choice::new(size, Rules { goal, metric, table })?.board(&board)?,
        notation.parse().or_raise()?,
    );
    let is_one_tile = moves.extract::<i64>().is_ok() && !moves.is_instance_of::<PyBool>();
    if is_one_tile && board.shape() != Shape::RING && board.is_numbered() {
        let next = board.move_of(whole(&moves, "a tile")?).and_then(|step| board.play(step));
        return Ok(next.map(|board| board.to_string()));
    }
    let replay = Replay::read(&board, &moves_text(&moves, board.shape())?, notation).or_raise()?;
    Ok(replay.outcome().or_raise()?.map(|board| board.to_string()))
}

/// A dict from each move that can be played to the board that it gives.
#[pyfunction]
#[pyo3(signature = (board, *, goal=None, size=None, notation="blank", metric=None, table=None))]
pub fn neighbors<'py>(
    board: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Bound<'py, PyDict>> {
    let _call = Call::begin()?;
    let named =
        Choice::new(size, Rules { goal, metric, table })?.ask(&board, |answers, board| {
            let notation = notation.parse()?;
            let name =
                |(run, next): (_, Position)| Ok((board.name_run(run, notation)?, next.to_string()));
            answers.neighbors(board).map(name).collect::<Result<Vec<_>, _>>()
        })?;
    named.into_py_dict(board.py())
}

/// Whether the board can reach the goal. No size needs a search for this.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, metric=None, table=None))]
pub fn is_solvable(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<bool> {
    let _call = Call::begin()?;
    Choice::new(size, Rules { goal, metric, table })?.ask(&board, Answers::is_solvable)
}

/// The fewest moves that solve the board, or None if it is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, search=false, timeout=None, metric=None, table=None))]
pub fn distance(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Option<u32>> {
    let _call = Call::begin()?;
    let choice = Choice::new(size, Rules { goal, metric, table })?.with_search(search, timeout)?;
    choice.ask(&board, Answers::distance)
}

/// The moves of a shortest solution, or None if the board is unsolvable.
///
/// With `quick` or an `effort` (1 to 9), a large board soon gets a short solution, which may not be
/// the shortest. With `search` too, it gets that only if the `timeout` comes first.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, notation="blank", search=false, timeout=None, quick=false, effort=None, metric=None, table=None))]
pub fn solve(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    search: bool,
    timeout: Option<f64>,
    quick: bool,
    effort: Option<Argument>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Option<Names>> {
    let _call = Call::begin()?;
    let choice = Choice::new(size, Rules { goal, metric, table })?.with_search(search, timeout)?;
    choice.with_quick(quick, effort)?.ask(&board, |answers, board| {
        let notation = notation.parse()?;
        let name = |found: Solution| board.name_runs(found.moves(), answers.metric(), notation);
        answers.solve(board)?.map(name).transpose()
    })
}

/// Every move that starts a shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, notation="blank", search=false, timeout=None, metric=None, table=None))]
pub fn hint(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Option<Names>> {
    let _call = Call::begin()?;
    Choice::new(size, Rules { goal, metric, table })?.with_search(search, timeout)?.ask(
        &board,
        |answers, board| {
            let notation = notation.parse()?;
            let name = |runs: Vec<Run>| {
                runs.into_iter().map(|run| board.name_run(run, notation)).collect()
            };
            answers.best_runs(board)?.map(name).transpose()
        },
    )
}

/// The number of shortest solutions: 1 if solved, 0 if unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, search=false, timeout=None, metric=None, table=None))]
pub fn count(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<u64> {
    let _call = Call::begin()?;
    Choice::new(size, Rules { goal, metric, table })?
        .with_search(search, timeout)?
        .ask(&board, Answers::count_solutions)
}

/// A list of every shortest solution in order, or of the first `limit`. Empty if unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, notation="blank", limit=None, search=false, timeout=None, metric=None, table=None))]
pub fn solutions<'py>(
    board: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    limit: Option<Argument>,
    search: bool,
    timeout: Option<f64>,
    metric: Option<&str>,
    table: Option<Argument>,
) -> PyResult<Bound<'py, PyList>> {
    let _call = Call::begin()?;
    let limit = limit.map_or(Ok(usize::MAX), |limit| whole(&limit, "limit"))?;
    let notation = notation.parse().or_raise()?;
    let choice = Choice::new(size, Rules { goal, metric, table })?.with_search(search, timeout)?;
    let (start, all) =
        choice.ask(&board, |answers, board| Ok((board.clone(), answers.solutions(board)?)))?;
    gather(board.py(), all.into_iter().flatten().take(limit), |moves: Vec<Move>| {
        start.name_runs(&moves, choice.setup.metric(), notation).or_raise()
    })
}
