//! Questions about one board.

use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyBool, PyDict, PyList};
use tables::any::{Move, Oracle};

use crate::choice::Choice;
use crate::convert::{Argument, moves_text, whole};
use crate::errors::{OrRaise, unless_unsolvable};
use crate::patience::gather;

type Names = Vec<&'static str>;

/// The board's usual text, such as "867/254/301".
#[pyfunction]
#[pyo3(signature = (board, *, size=None))]
pub fn parse(board: Argument, size: Option<&str>) -> PyResult<String> {
    Ok(Choice::new(size, None)?.board(&board)?.to_string())
}

/// The board after one move or several, or None if one cannot be played. A number is a tile.
#[pyfunction]
#[pyo3(signature = (board, moves, *, size=None, notation="blank"))]
pub fn play(
    board: Argument,
    moves: Argument,
    size: Option<&str>,
    notation: &str,
) -> PyResult<Option<String>> {
    let (board, notation) = (Choice::new(size, None)?.board(&board)?, notation.parse().or_raise()?);
    let is_one_tile = moves.extract::<i64>().is_ok() && !moves.is_instance_of::<PyBool>();
    let next = match is_one_tile {
        true => board.play_text(&whole::<u8>(&moves, "a tile")?.to_string()),
        false => board.play_moves(&moves_text(&moves)?, notation),
    };
    Ok(next.or_raise()?.map(|board| board.to_string()))
}

/// A dict from each move that can be played to the board that it gives.
#[pyfunction]
#[pyo3(signature = (board, *, size=None, notation="blank"))]
pub fn neighbors<'py>(
    board: Argument<'py>,
    size: Option<&str>,
    notation: &str,
) -> PyResult<Bound<'py, PyDict>> {
    let (start, notation) = (Choice::new(size, None)?.board(&board)?, notation.parse().or_raise()?);
    let named =
        start.neighbors().map(|(step, next)| (step.name(start, notation), next.to_string()));
    named.into_py_dict(board.py())
}

/// Whether the board can reach the goal. No size needs a search for this.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None))]
pub fn is_solvable(board: Argument, goal: Option<Argument>, size: Option<&str>) -> PyResult<bool> {
    Choice::new(size, goal)?.ask(&board, Oracle::is_solvable)
}

/// The fewest moves that solve the board, or None if it is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, search=false, timeout=None))]
pub fn distance(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Option<u32>> {
    let choice = Choice::new(size, goal)?.with_search(search, timeout)?;
    choice.ask(&board, |oracle, board| unless_unsolvable(oracle.distance(board)))
}

/// The moves of a shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, notation="blank", search=false, timeout=None))]
pub fn solve(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Option<Names>> {
    Choice::new(size, goal)?.with_search(search, timeout)?.ask(&board, |oracle, board| {
        let notation = notation.parse()?;
        let moves = unless_unsolvable(oracle.solve(board))?;
        Ok(moves.map(|moves| board.name_moves(&moves, notation).collect()))
    })
}

/// Every move that starts a shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, notation="blank", search=false, timeout=None))]
pub fn hint(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Option<Names>> {
    Choice::new(size, goal)?.with_search(search, timeout)?.ask(&board, |oracle, board| {
        let notation = notation.parse()?;
        let moves = unless_unsolvable(oracle.best_moves(board))?;
        Ok(moves.map(|moves| moves.iter().filter_map(|step| step.name(board, notation)).collect()))
    })
}

/// The number of shortest solutions: 1 if solved, 0 if unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, search=false, timeout=None))]
pub fn count(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<u64> {
    Choice::new(size, goal)?.with_search(search, timeout)?.ask(&board, Oracle::count_solutions)
}

/// A list of every shortest solution in order, or of the first `limit`. Empty if unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None, notation="blank", limit=None, search=false, timeout=None))]
pub fn solutions<'py>(
    board: Argument<'py>,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    limit: Option<Argument>,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Bound<'py, PyList>> {
    let limit = limit.map_or(Ok(usize::MAX), |limit| whole(&limit, "limit"))?;
    let notation = notation.parse().or_raise()?;
    let choice = Choice::new(size, goal)?.with_search(search, timeout)?;
    let (start, all) = choice
        .ask(&board, |oracle, board| Ok((board, unless_unsolvable(oracle.solutions(board))?)))?;
    gather(board.py(), all.into_iter().flatten().take(limit), |moves: Vec<Move>| {
        Ok(start.name_moves(&moves, notation).collect::<Names>())
    })
}

/// Grades moves, given as text or as a list. None claims that the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, moves, goal=None, *, size=None, notation="blank", search=false, timeout=None))]
pub fn check<'py>(
    board: Argument<'py>,
    moves: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
    search: bool,
    timeout: Option<f64>,
) -> PyResult<Argument<'py>> {
    let choice = Choice::new(size, goal)?.with_search(search, timeout)?;
    let text = moves_text(&moves)?;
    let grade =
        choice.ask(&board, |oracle, board| oracle.grade_text(board, &text, notation.parse()?))?;
    let fields = (
        grade.verdict().to_string(),
        grade.length(),
        grade.distance(),
        grade.remaining(),
        grade.first_mistake(),
        grade.solved_in().map(|notation| notation.to_string()),
        grade.reaches().map(|goal| goal.to_string()),
        grade.to_string(),
    );
    board.py().import("puzzlebase")?.call_method1("Grade", fields)
}
