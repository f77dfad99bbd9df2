//! The functions that take a sliding board as an array, and give cells.

use tables::Request;
use tables::any::{self, Oracle, Puzzle, Resolver};
use tables::slide::{Goal, Move, Size, Table};

use crate::boundary::{Failure, guard, read_tiles, write_bytes, write_value};
use crate::question::{allowing, only_looked_up};
use crate::types::{PUZZLEBASE_ANY_DISTANCE, Search, Status};

/// Stores the fewest moves that solve the tiles. It reads no text, so it is the fastest call.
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
        write_value(distance, || {
            let size = Size::new(rows, columns)?;
            // Resolving a goal would cost several times the lookup.
            if goal.is_null() && size == Size::EIGHT {
                return Ok(Table::eight().distance(read_tiles(tiles, size)?)?);
            }
            only_looked_up(Puzzle::Slide(size), &Resolver::default())?;
            let (oracle, board) = question(tiles, goal, size, std::ptr::null())?;
            Ok(oracle.distance(board)?)
        })
    })
}

/// Stores whether tiles of any size can reach the goal. This never takes a search.
///
/// # Safety
/// `tiles` and `goal` are null or hold `rows * columns` bytes. `solvable` is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_is_solvable_of_tiles(
    tiles: *const u8,
    goal: *const u8,
    rows: usize,
    columns: usize,
    solvable: *mut bool,
) -> Status {
    guard(|| unsafe {
        write_value(solvable, || {
            let (oracle, board) =
                question(tiles, goal, Size::new(rows, columns)?, std::ptr::null())?;
            Ok(oracle.is_solvable(board)?)
        })
    })
}

/// Writes a shortest solution as the cells to tap in turn: each holds the tile that slides next.
/// It stores their number, which is the distance, in `count`.
///
/// # Safety
/// Each pointer is null or valid. `tiles` and `goal` hold `rows * columns` bytes, and `cells` has
/// room for `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solve_of_tiles(
    tiles: *const u8,
    goal: *const u8,
    rows: usize,
    columns: usize,
    search: *const Search,
    cells: *mut u8,
    size: usize,
    count: *mut usize,
) -> Status {
    guard(|| unsafe {
        let answer = || {
            let (oracle, board) = question(tiles, goal, Size::new(rows, columns)?, search)?;
            let boards = oracle.solve(board)?.into_iter().scan(board, |board, step| {
                *board = board.play(step)?;
                Some(*board)
            });
            Ok(blanks(boards))
        };
        write_value(count, || write_bytes(cells, size, answer))
    })
}

/// Writes the cell of each tile whose slide starts a shortest solution, and stores their number in
/// `count`: at most 4, and 0 if the tiles are solved.
///
/// # Safety
/// Each pointer is null or valid. `tiles` and `goal` hold `rows * columns` bytes, and `cells` has
/// room for 4.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_hint_of_tiles(
    tiles: *const u8,
    goal: *const u8,
    rows: usize,
    columns: usize,
    search: *const Search,
    cells: *mut u8,
    count: *mut usize,
) -> Status {
    guard(|| unsafe {
        let answer = || {
            let (oracle, board) = question(tiles, goal, Size::new(rows, columns)?, search)?;
            Ok(blanks(oracle.best_moves(board)?.into_iter().filter_map(|step| board.play(step))))
        };
        write_value(count, || write_bytes(cells, Move::ALL.len(), answer))
    })
}

/// Writes random tiles, from `least` to `most` moves from the goal. They are uniform among such
/// boards, unless it takes a search. A seed gives the same board as it does in the command.
///
/// # Safety
/// Each pointer is null or valid. `goal` and `tiles` hold `rows * columns` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_generate_of_tiles(
    goal: *const u8,
    rows: usize,
    columns: usize,
    least: u32,
    most: u32,
    seed: u64,
    search: *const Search,
    tiles: *mut u8,
) -> Status {
    guard(|| unsafe {
        let size = Size::new(rows, columns)?;
        let request = match (least, most) {
            (0, PUZZLEBASE_ANY_DISTANCE) => Request::new(seed),
            _ => Request::new(seed).distance(least..=most),
        };
        let answer = || {
            let boards: Result<Vec<_>, _> =
                oracle(goal, size, search)?.generate(&request)?.collect();
            Ok(boards?.into_iter().filter_map(sliding).flat_map(|board| board.tiles()).collect())
        };
        write_bytes(tiles, size.cells(), answer).map(drop)
    })
}

unsafe fn oracle(goal: *const u8, size: Size, search: *const Search) -> Result<Oracle, Failure> {
    let goal = match goal.is_null() {
        true => Goal::BlankLast,
        false => Goal::Board(unsafe { read_tiles(goal, size) }?),
    };
    let resolver = unsafe { allowing(Resolver::default().with_goal(goal), search) }?;
    Ok(resolver.oracle(Puzzle::Slide(size))?)
}

unsafe fn question(
    tiles: *const u8,
    goal: *const u8,
    size: Size,
    search: *const Search,
) -> Result<(Oracle, any::Board), Failure> {
    unsafe { Ok((oracle(goal, size, search)?, any::Board::Slide(read_tiles(tiles, size)?))) }
}

/// After a move, the blank is where the tile was.
fn blanks(boards: impl Iterator<Item = any::Board>) -> Vec<u8> {
    boards.filter_map(sliding).map(|board| board.blank() as u8).collect()
}

fn sliding(board: any::Board) -> Option<tables::slide::Board> {
    match board {
        any::Board::Slide(board) => Some(board),
        any::Board::Ring(_) => None,
    }
}
