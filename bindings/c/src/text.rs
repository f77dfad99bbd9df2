//! The functions that take boards as text.

use std::ffi::c_char;

use tables::Request;
use tables::any::{Board, Move, Oracle, Puzzle, Resolver};
use tables::slide::Notation;

use crate::boundary::{Failure, guard, read_text, write_text, write_value};
use crate::question::{allowing, only_looked_up, read_goal};
use crate::types::{Grade, Search, Status};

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
            let (oracle, board) = lookup(board, goal)?;
            Ok(oracle.distance(board)?)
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
            let (oracle, board) = lookup(board, goal)?;
            solution(&oracle, board)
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
            let (oracle, board) = lookup(board, goal)?;
            Ok(joined(&oracle.best_moves(board)?, " "))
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
            let puzzle = read_text(puzzle, "puzzle")?.parse()?;
            let resolver = Resolver::new(Some(puzzle), None)?.with_goal(read_goal(goal)?);
            only_looked_up(puzzle, &resolver)?;
            let boards = resolver.table()?.generate(&Request::new(seed).distance(least..=most))?;
            Ok(boards.map(|board| board.to_string()).collect())
        })
    })
}

/// Stores whether a board of any size can reach the goal. This never takes a search.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_is_solvable(
    board: *const c_char,
    goal: *const c_char,
    solvable: *mut bool,
) -> Status {
    guard(|| unsafe {
        write_value(solvable, || {
            let (resolver, board) = question(board, goal)?;
            Ok(resolver.oracle(board.puzzle())?.is_solvable(board)?)
        })
    })
}

/// The same as `puzzlebase_solve`, for a board of any size. A sliding board's distance is the
/// length of the text.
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
            let (resolver, board) = question(board, goal)?;
            solution(&allowing(resolver, search)?.oracle(board.puzzle())?, board)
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
            let (resolver, board) = question(board, goal)?;
            let notation = match notation.is_null() {
                true => Notation::Blank,
                false => read_text(notation, "notation")?.parse()?,
            };
            let oracle = allowing(resolver, search)?.oracle(board.puzzle())?;
            Ok(oracle.grade_text(board, &read_text(moves, "moves")?, notation)?.into())
        })
    })
}

unsafe fn question(
    board: *const c_char,
    goal: *const c_char,
) -> Result<(Resolver, Board), Failure> {
    let (board, goal) = unsafe { (read_text(board, "board")?, read_goal(goal)?) };
    let resolver = Resolver::default().with_goal(goal);
    // The goal's size shapes a flat list, and otherwise a difference in size is its own status.
    let board = board.parse().or_else(|_| resolver.parse(&board))?;
    Ok((resolver, board))
}

unsafe fn lookup(board: *const c_char, goal: *const c_char) -> Result<(Oracle, Board), Failure> {
    let (resolver, board) = unsafe { question(board, goal) }?;
    only_looked_up(board.puzzle(), &resolver)?;
    Ok((resolver.oracle(board.puzzle())?, board))
}

fn solution(oracle: &Oracle, board: Board) -> Result<String, Failure> {
    let between = if board.puzzle() == Puzzle::Ring { " " } else { "" };
    Ok(joined(&oracle.solve(board)?, between))
}

fn joined(moves: &[Move], between: &str) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(between)
}
