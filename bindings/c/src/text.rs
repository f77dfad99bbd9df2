//! The functions that take a board of either puzzle as text.

use std::ffi::c_char;

use tables::slide::Notation;
use tables::{Answers, Move, Position, Request, Setup};

use crate::boundary::{Failure, guard, read_text, solvable, write_text, write_value};
use crate::question::{allowing, read_goal};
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
            let best = solvable(answers.best_moves(&board)?)?;
            Ok(best.iter().map(Move::to_string).collect::<Vec<_>>().join(" "))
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
            let boards =
                setup.answers(shape)?.generate(&Request::new(seed).distance(least..=most))?;
            boards.map(|board| Ok(board?.to_string())).collect()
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
            let (setup, board) = question(board, goal)?;
            Ok(setup.answers(board.shape())?.is_solvable(&board)?)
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
            let (setup, board) = question(board, goal)?;
            solution(&allowing(setup, search)?.answers(board.shape())?, &board)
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
            let (setup, board) = question(board, goal)?;
            let notation = match notation.is_null() {
                true => Notation::Blank,
                false => read_text(notation, "notation")?.parse()?,
            };
            let answers = allowing(setup, search)?.answers(board.shape())?;
            Ok(answers.grade_text(&board, &read_text(moves, "moves")?, notation)?.into())
        })
    })
}

unsafe fn question(
    board: *const c_char,
    goal: *const c_char,
) -> Result<(Setup, Position), Failure> {
    let (board, goal) = unsafe { (read_text(board, "board")?, read_goal(goal)?) };
    // The goal's size shapes a flat list, and otherwise a difference in size is its own status.
    let setup = Setup::default().with_goal(goal);
    let board = board.parse().or_else(|_| setup.parse(&board))?;
    Ok((setup, board))
}

unsafe fn lookup(
    board: *const c_char,
    goal: *const c_char,
) -> Result<(Answers, Position), Failure> {
    let (setup, board) = unsafe { question(board, goal) }?;
    Ok((setup.answers(board.shape())?, board))
}

/// Where the blank goes.
fn solution(answers: &Answers, board: &Position) -> Result<String, Failure> {
    Ok(board.write_moves(solvable(answers.solve(board)?)?.moves(), Notation::Blank)?)
}
