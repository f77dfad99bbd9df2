//! The functions that take a board of either puzzle as text.

use std::ffi::c_char;

use tables::slide::Notation;
use tables::{Answers, Position, Setup};

use crate::boundary::{Failure, guard, read_text, solvable, write_text, write_value};
use crate::question::{allowing, random_board, read_board, read_goal, read_notation};
use crate::types::{Bool, Grade, Search, Status};

/// Stores the fewest moves that solve a board of either puzzle.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_distance(
    board: *const c_char,
    goal: *const c_char,
    distance: *mut u32,
) -> Status {
    guard(|| unsafe {
        write_value(distance, || {
            let (answers, board) = lookup(board, goal)?;
            solvable(answers.distance(&board)?)
        })
    })
}

/// Writes a shortest solution: "ullddr" (where the blank goes), or "L0 D5" for the ring.
///
/// # Safety
/// Each pointer is null or valid, and `moves` has room for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solve(
    board: *const c_char,
    goal: *const c_char,
    moves: *mut c_char,
    size: usize,
) -> Status {
    guard(|| unsafe {
        write_text(moves, size, || {
            let (answers, board) = lookup(board, goal)?;
            solution(&answers, &board)
        })
    })
}

/// Writes every move that starts a shortest solution, with spaces between.
///
/// # Safety
/// Each pointer is null or valid, and `moves` has room for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_hint(
    board: *const c_char,
    goal: *const c_char,
    moves: *mut c_char,
    size: usize,
) -> Status {
    guard(|| unsafe {
        write_text(moves, size, || {
            let (answers, board) = lookup(board, goal)?;
            hints(&answers, &board)
        })
    })
}

/// Writes a random board of a puzzle ("3x3", "2x4", "ring"...), uniform among those from `least`
/// to `most` moves from the goal. A seed gives the same board as it does in the command.
///
/// # Safety
/// Each pointer is null or valid, and `board` has room for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_generate(
    puzzle: *const c_char,
    goal: *const c_char,
    least: u32,
    most: u32,
    seed: u64,
    board: *mut c_char,
    size: usize,
) -> Status {
    guard(|| unsafe {
        write_text(board, size, || {
            let shape = read_text(puzzle, "puzzle")?.parse()?;
            let setup = Setup::default().with_goal(read_goal(goal)?);
            Ok(random_board(&setup.answers(shape)?, least, most, seed)?.to_string())
        })
    })
}

/// Stores whether a board can reach the goal. This never takes a search.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_is_solvable(
    board: *const c_char,
    goal: *const c_char,
    solvable: *mut Bool,
) -> Status {
    guard(|| unsafe {
        write_value(solvable, || {
            let (answers, board) = lookup(board, goal)?;
            Ok(answers.is_solvable(&board)?)
        })
    })
}

/// The same as `puzzlebase_solve`, with a search for a large board. A sliding board's distance is
/// the length of the text.
///
/// # Safety
/// Each pointer is null or valid, and `moves` has room for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_search(
    board: *const c_char,
    goal: *const c_char,
    search: *const Search,
    moves: *mut c_char,
    size: usize,
) -> Status {
    guard(|| unsafe {
        write_text(moves, size, || {
            let (answers, board) = question(board, goal, search)?;
            solution(&answers, &board)
        })
    })
}

/// Grades moves as people write them: "ullddr", "up, left", the tiles' numbers, or "unsolvable".
/// `notation` is "blank" (or NULL) if a direction is where the blank goes, "tile" or "numbers".
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_check(
    board: *const c_char,
    moves: *const c_char,
    goal: *const c_char,
    notation: *const c_char,
    search: *const Search,
    grade: *mut Grade,
) -> Status {
    guard(|| unsafe {
        write_value(grade, || {
            let (answers, board) = question(board, goal, search)?;
            let notation = read_notation(notation)?;
            Ok(answers.grade_text(&board, &read_text(moves, "moves")?, notation)?.into())
        })
    })
}

unsafe fn question(
    board: *const c_char,
    goal: *const c_char,
    search: *const Search,
) -> Result<(Answers, Position), Failure> {
    unsafe { read_board(&allowing(Setup::default().with_goal(read_goal(goal)?), search)?, board) }
}

pub(crate) unsafe fn lookup(
    board: *const c_char,
    goal: *const c_char,
) -> Result<(Answers, Position), Failure> {
    unsafe { question(board, goal, std::ptr::null()) }
}

/// Where the blank goes.
pub(crate) fn solution(answers: &Answers, board: &Position) -> Result<String, Failure> {
    Ok(board.write_moves(solvable(answers.solve(board)?)?.moves(), Notation::Blank)?)
}

pub(crate) fn hints(answers: &Answers, board: &Position) -> Result<String, Failure> {
    let best = solvable(answers.best_runs(board)?)?;
    let names = best.into_iter().map(|run| board.name_run(run, Notation::Blank));
    Ok(names.collect::<Result<Vec<_>, _>>()?.join(" "))
}
