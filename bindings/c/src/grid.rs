//! The functions for sliding boards of any size, whose tiles and cells are 16 bits.

use tables::{Answers, Error, Position, Replay, Request, Setup, Shape};

use crate::boundary::{Failure, guard, read_items, solvable, write_items, write_value};
use crate::question::{allowing, quickly, towards};
use crate::types::{Bool, Bounds, Grade, Search, Status};

/// Stores whether the tiles can reach the goal. This never takes a search.
///
/// # Safety
/// Each pointer is null or valid. `tiles` and `goal` hold `rows * columns` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_grid_is_solvable(
    tiles: *const u16,
    goal: *const u16,
    rows: usize,
    columns: usize,
    solvable: *mut Bool,
) -> Status {
    guard(|| unsafe {
        write_value(solvable, || {
            let (setup, board) = question(tiles, goal, rows, columns)?;
            Ok(setup.answers(board.shape())?.is_solvable(&board)?)
        })
    })
}

/// Writes random tiles that can reach the goal. If `walk` is 0, all such boards are equally likely.
/// Otherwise they are made by that many random moves from the goal, which suits an easy level. A
/// seed gives the same board as it does in the command.
///
/// # Safety
/// Each pointer is null or valid. `goal` holds `rows * columns` numbers, and `tiles` has room for
/// `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_grid_shuffle(
    goal: *const u16,
    rows: usize,
    columns: usize,
    walk: u32,
    seed: u64,
    tiles: *mut u16,
    size: usize,
) -> Status {
    guard(|| unsafe {
        let answer = || {
            let (shape, request) = (Shape::sliding(rows, columns)?, Request::new(seed));
            let answers = setup_for(goal, shape)?.answers(shape)?;
            let boards: Result<Vec<Position>, Error> = match walk {
                0 => answers.generate(&request)?.collect(),
                _ => answers.walks(&request, walk)?.collect(),
            };
            Ok(boards?.iter().flat_map(|board| board.tiles().into_owned()).collect())
        };
        write_items(tiles, size, answer).map(drop)
    })
}

/// Stores proven bounds on the distance, soon. `effort` is from 1 to 9, or 0 for the default, 5.
/// Each step up takes about three times as long, and tends to narrow the bounds.
///
/// If `search` is not NULL, it goes first, and the bounds meet unless it is stopped.
///
/// # Safety
/// Each pointer is null or valid. `tiles` and `goal` hold `rows * columns` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_grid_bounds(
    tiles: *const u16,
    goal: *const u16,
    rows: usize,
    columns: usize,
    effort: u32,
    search: *const Search,
    bounds: *mut Bounds,
) -> Status {
    guard(|| unsafe {
        write_value(bounds, || {
            let (answers, board) = quick_question(tiles, goal, rows, columns, effort, search)?;
            Ok(solvable(answers.bounds(&board)?)?.into())
        })
    })
}

/// Writes a short solution as the cells to tap in turn, and stores its bounds as
/// `puzzlebase_grid_bounds` does. The number of cells is `bounds->at_most`. That is stored after
/// `PUZZLEBASE_BUFFER_TOO_SMALL` too, so that you can call again with enough room.
///
/// # Safety
/// Each pointer is null or valid. `tiles` and `goal` hold `rows * columns` numbers, and `cells` has
/// room for `size`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_grid_solve(
    tiles: *const u16,
    goal: *const u16,
    rows: usize,
    columns: usize,
    effort: u32,
    search: *const Search,
    cells: *mut u16,
    size: usize,
    bounds: *mut Bounds,
) -> Status {
    guard(|| unsafe {
        let answer = || {
            let mut taps = Vec::new();
            write_value(bounds, || {
                let (answers, board) = quick_question(tiles, goal, rows, columns, effort, search)?;
                let solution = solvable(answers.solve(&board)?)?;
                taps.extend(board.taps(solution.moves()).map(|cell| cell as u16));
                Ok(solution.bounds().into())
            })?;
            Ok(taps)
        };
        write_items(cells, size, answer).map(drop)
    })
}

/// Grades `count` taps on cells. A tap that is not beside the blank is illegal. If `search` is NULL
/// or is stopped, a large board may get `PUZZLEBASE_VERDICT_SOLVED`, and -1 for what is unknown.
///
/// # Safety
/// Each pointer is null or valid. `tiles` and `goal` hold `rows * columns` numbers, and `cells`
/// holds `count`. It may be NULL if that is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_grid_check(
    tiles: *const u16,
    goal: *const u16,
    rows: usize,
    columns: usize,
    cells: *const u16,
    count: usize,
    search: *const Search,
    grade: *mut Grade,
) -> Status {
    guard(|| unsafe {
        write_value(grade, || {
            let (answers, board) = quick_question(tiles, goal, rows, columns, 0, search)?;
            let taps = read_items(cells, count, "cells")?.iter().map(|&cell| cell.into());
            Ok(answers.grade(&Replay::of_taps(&board, taps))?.into())
        })
    })
}

unsafe fn read_grid(tiles: *const u16, shape: Shape) -> Result<Position, Failure> {
    Ok(Position::new(shape, unsafe { read_items(tiles, shape.cells(), "tiles") }?)?)
}

unsafe fn setup_for(goal: *const u16, shape: Shape) -> Result<Setup, Failure> {
    towards((!goal.is_null()).then(|| unsafe { read_grid(goal, shape) }).transpose()?)
}

unsafe fn question(
    tiles: *const u16,
    goal: *const u16,
    rows: usize,
    columns: usize,
) -> Result<(Setup, Position), Failure> {
    let shape = Shape::sliding(rows, columns)?;
    unsafe { Ok((setup_for(goal, shape)?, read_grid(tiles, shape)?)) }
}

pub(crate) unsafe fn quick_question(
    tiles: *const u16,
    goal: *const u16,
    rows: usize,
    columns: usize,
    effort: u32,
    search: *const Search,
) -> Result<(Answers, Position), Failure> {
    let (setup, board) = unsafe { question(tiles, goal, rows, columns) }?;
    let setup = unsafe { allowing(quickly(setup, effort)?, search) }?;
    Ok((setup.answers(board.shape())?, board))
}
