//! The C interface. `cbindgen.toml` states the conventions that every function shares.

mod boundary;

use std::ffi::c_char;

use boundary::{Failure, guard, read_goal, read_text, read_tiles, write_number, write_text};
use tables::any::{Board, Move, Puzzle, Table};
use tables::{Request, slide};

/// A buffer of this many bytes holds any solution, any hint, or any one board.
pub const PUZZLEBASE_TEXT_SIZE: usize = 64;

/// The result of a call. For any but `PUZZLEBASE_OK`, `puzzlebase_message` gives the cause.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    PuzzlebaseOk = 0,
    /// The board is valid, but cannot reach the goal.
    PuzzlebaseUnsolvable = 1,
    /// The text or the tiles do not make a board, a goal or a puzzle.
    PuzzlebaseInvalidInput = 2,
    /// The board and the goal differ in size.
    PuzzlebaseSizeMismatch = 3,
    /// No board is at the distances asked for.
    PuzzlebaseImpossible = 4,
    PuzzlebaseNullPointer = 5,
    PuzzlebaseBufferTooSmall = 6,
    /// The library's own file is damaged.
    PuzzlebaseInternalError = 7,
}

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
        write_number(distance, || {
            let (table, board) = question(board, goal)?;
            Ok(table.distance(board)?)
        })
    })
}

/// The same for a sliding board as numbers, row by row, with 0 for the blank. It reads no text, so
/// it is the fastest call. A null goal is ascending with the blank last.
///
/// # Safety
/// `tiles` and `goal` are null or hold `rows * columns` bytes. `distance` is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_distance_of_tiles(
    tiles: *const u8,
    goal: *const u8,
    rows: usize,
    columns: usize,
    distance: *mut u32,
) -> Status {
    guard(|| unsafe {
        write_number(distance, || {
            let size = slide::Size::new(rows, columns)?;
            let table = match goal.is_null() {
                true if size == slide::Size::EIGHT => slide::Table::eight(),
                true => slide::Table::for_goal(slide::Goal::BlankLast.board(size)?)?,
                false => slide::Table::for_goal(read_tiles(goal, size)?)?,
            };
            Ok(table.distance(read_tiles(tiles, size)?)?)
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
            let (table, board) = question(board, goal)?;
            let between = if board.puzzle() == Puzzle::Ring { " " } else { "" };
            Ok(joined(&table.solve(board)?, between))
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
            let (table, board) = question(board, goal)?;
            Ok(joined(&table.best_moves(board)?, " "))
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
            let table = Table::new(read_text(puzzle, "puzzle")?.parse()?, read_goal(goal)?)?;
            let boards = table.generate(&Request::new(seed).distance(least..=most))?;
            Ok(boards.map(|board| board.to_string()).collect())
        })
    })
}

/// Why this thread's last failed call failed. The text is valid until the thread's next call.
#[unsafe(no_mangle)]
pub extern "C" fn puzzlebase_message() -> *const c_char {
    boundary::message()
}

unsafe fn question(board: *const c_char, goal: *const c_char) -> Result<(Table, Board), Failure> {
    let (board, goal) = unsafe { (read_text(board, "board")?, read_goal(goal)?) };
    // The goal's size shapes a flat list, and otherwise a difference in size is its own status.
    let board = Board::parse(&board, None).or_else(|_| Board::parse(&board, goal.size()))?;
    Ok((Table::new(board.puzzle(), goal)?, board))
}

fn joined(moves: &[Move], between: &str) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(between)
}
