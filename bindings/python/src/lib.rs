//! The Python module. `puzzlebase.pyi` has its types.

mod arrays;
mod convert;

use std::hash::{BuildHasher, RandomState};

use convert::{Argument, OrRaise, board_and_table, moves_text, table_of, unless_unsolvable, whole};
use pyo3::prelude::*;
use tables::Request;
use tables::any::Move;

/// The fewest moves that solve the board, or None if it is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None))]
fn distance(board: Argument, goal: Option<Argument>, size: Option<&str>) -> PyResult<Option<u32>> {
    let (board, table) = board_and_table(&board, goal, size)?;
    unless_unsolvable(table.distance(board))
}

/// The moves of a shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None))]
fn solve(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
) -> PyResult<Option<Vec<String>>> {
    let (board, table) = board_and_table(&board, goal, size)?;
    unless_unsolvable(table.solve(board).map(names))
}

/// Every move that starts a shortest solution, or None if the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None))]
fn hint(
    board: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
) -> PyResult<Option<Vec<String>>> {
    let (board, table) = board_and_table(&board, goal, size)?;
    unless_unsolvable(table.best_moves(board).map(names))
}

fn names(moves: Vec<Move>) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// The number of shortest solutions: 1 if solved, 0 if unsolvable.
#[pyfunction]
#[pyo3(signature = (board, goal=None, *, size=None))]
fn count(board: Argument, goal: Option<Argument>, size: Option<&str>) -> PyResult<u64> {
    let (board, table) = board_and_table(&board, goal, size)?;
    table.count_solutions(board).or_raise()
}

/// Grades moves, given as text or as a list. None claims that the board is unsolvable.
#[pyfunction]
#[pyo3(signature = (board, moves, goal=None, *, size=None, notation="blank"))]
fn check(
    board: Argument,
    moves: Argument,
    goal: Option<Argument>,
    size: Option<&str>,
    notation: &str,
) -> PyResult<Grade> {
    let (board, table) = board_and_table(&board, goal, size)?;
    table
        .grade_text(board, &moves_text(&moves)?, notation.parse().or_raise()?)
        .map(Grade)
        .or_raise()
}

/// The grade of a list of moves. It is true if it passed, and str() gives the details.
#[pyclass(frozen, module = "puzzlebase")]
struct Grade(tables::Grade);

#[pymethods]
impl Grade {
    /// "optimal", "longer", "unsolved", "illegal" or "unsolvable".
    #[getter]
    fn verdict(&self) -> String {
        self.0.verdict().to_string()
    }

    /// The number of moves in the list.
    #[getter]
    fn length(&self) -> usize {
        self.0.length()
    }

    /// The fewest moves that solve the board.
    #[getter]
    fn distance(&self) -> Option<u32> {
        self.0.distance()
    }

    /// The distance left after the last move that could be played.
    #[getter]
    fn remaining(&self) -> Option<u32> {
        self.0.remaining()
    }

    /// The first wasted or illegal move, from 1.
    #[getter]
    fn first_mistake(&self) -> Option<usize> {
        self.0.first_mistake()
    }

    fn __bool__(&self) -> bool {
        self.0.passed()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("<Grade {}>", self.0)
    }
}

/// A list of n random boards, uniform at a distance or in a pair (least, most) of them.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, distance=None, n=None, seed=None, goal=None, unique=false, unsolvable=false))]
#[expect(clippy::too_many_arguments, reason = "Python's keyword arguments")]
fn generate(
    py: Python,
    puzzle: Option<&str>,
    distance: Option<Argument>,
    n: Option<Argument>,
    seed: Option<Argument>,
    goal: Option<Argument>,
    unique: bool,
    unsolvable: bool,
) -> PyResult<Vec<String>> {
    let seed = seed.map_or_else(|| Ok(RandomState::new().hash_one(())), |s| whole(&s, "seed"))?;
    let mut request = Request::new(seed).count(n.map_or(Ok(1), |n| whole(&n, "n"))?);
    if let Some(distance) = distance {
        let [least, most] = distance.extract().unwrap_or_else(|_| [distance.clone(), distance]);
        request = request.distance(whole(&least, "distance")?..=whole(&most, "distance")?);
    }
    let request = request.unique(unique).unsolvable(unsolvable);
    // Pushed one by one: a huge n must not size an allocation, and Ctrl-C must work.
    let mut boards = Vec::new();
    for board in table_of(puzzle, goal)?.generate(&request).or_raise()? {
        py.check_signals()?;
        boards.push(board.to_string());
    }
    Ok(boards)
}

/// The number of boards at each distance, from 0.
#[pyfunction]
#[pyo3(signature = (puzzle=None, *, goal=None))]
fn stats(puzzle: Option<&str>, goal: Option<Argument>) -> PyResult<Vec<u64>> {
    Ok(table_of(puzzle, goal)?.stats())
}

/// Instant, exact answers for the 8-puzzle and the ring puzzle.
#[pymodule]
mod puzzlebase {
    #[pymodule_export]
    use super::arrays::{distances, table};
    #[pymodule_export]
    use super::{Grade, check, count, distance, generate, hint, solve, stats};
}
