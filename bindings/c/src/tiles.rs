//! The functions that take a sliding board of up to 256 cells as bytes, and give cells.

use tables::slide::{Board, Move, Table};
use tables::{Answers, Position, Shape};

use crate::boundary::{Failure, guard, read_items, solvable, write_items, write_value};
use crate::question::{allowing, random_board, towards};
use crate::types::{Bool, Search, Status};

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
            let size = shape_of(rows, columns)?;
            // Resolving a goal would cost several times the lookup.
            if goal.is_null() && size == Shape::EIGHT {
                let board = Board::new(Shape::EIGHT, read_items(tiles, size.cells(), "tiles")?)?;
                return Ok(Table::eight().distance(board)?);
            }
            let (answers, board) = question(tiles, goal, size, std::ptr::null())?;
            solvable(answers.distance(&board)?)
        })
    })
}

/// Stores whether the tiles can reach the goal. This never takes a search.
///
/// # Safety
/// `tiles` and `goal` are null or hold `rows * columns` bytes. `solvable` is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_is_solvable_of_tiles(
    tiles: *const u8,
    goal: *const u8,
    rows: usize,
    columns: usize,
    solvable: *mut Bool,
) -> Status {
    guard(|| unsafe {
        write_value(solvable, || {
            let (answers, board) =
                question(tiles, goal, shape_of(rows, columns)?, std::ptr::null())?;
            Ok(answers.is_solvable(&board)?)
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
            let (answers, board) = question(tiles, goal, shape_of(rows, columns)?, search)?;
            let solution = solvable(answers.solve(&board)?)?;
            Ok(board.taps(solution.moves()).map(|cell| cell as u8).collect())
        };
        write_value(count, || write_items(cells, size, answer))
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
            let (answers, board) = question(tiles, goal, shape_of(rows, columns)?, search)?;
            let best = solvable(answers.best_moves(&board)?)?;
            Ok(best.chunks(1).flat_map(|step| board.taps(step)).map(|cell| cell as u8).collect())
        };
        write_value(count, || write_items(cells, Move::ALL.len(), answer))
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
        let size = shape_of(rows, columns)?;
        let answer = || {
            let board = random_board(&answers_for(goal, size, search)?, least, most, seed)?;
            Ok(board.tiles().iter().map(|&tile| tile as u8).collect())
        };
        write_items(tiles, size.cells(), answer).map(drop)
    })
}

/// A byte must hold every tile, and every cell's index.
fn shape_of(rows: usize, columns: usize) -> Result<Shape, Failure> {
    let shape = Shape::sliding(rows, columns)?;
    if u8::try_from(shape.cells() - 1).is_err() {
        return Err(Failure::invalid(format!(
            "a byte cannot hold a {shape} board's tiles: use a grid function"
        )));
    }
    Ok(shape)
}

unsafe fn read_tiles(tiles: *const u8, size: Shape) -> Result<Position, Failure> {
    let tiles = unsafe { read_items(tiles, size.cells(), "tiles") }?;
    Ok(Position::new(size, &Vec::from_iter(tiles.iter().map(|&tile| tile.into())))?)
}

unsafe fn answers_for(
    goal: *const u8,
    size: Shape,
    search: *const Search,
) -> Result<Answers, Failure> {
    let goal = (!goal.is_null()).then(|| unsafe { read_tiles(goal, size) }).transpose()?;
    Ok(unsafe { allowing(towards(goal)?, search) }?.answers(size)?)
}

unsafe fn question(
    tiles: *const u8,
    goal: *const u8,
    size: Shape,
    search: *const Search,
) -> Result<(Answers, Position), Failure> {
    unsafe { Ok((answers_for(goal, size, search)?, read_tiles(tiles, size)?)) }
}
