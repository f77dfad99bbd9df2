//! The functions that keep a solution while somebody plays.

use std::panic::AssertUnwindSafe;

use crate::boundary::{Failure, guard, not_null, write_value};
use crate::grid::quick_question;
use crate::types::{Bounds, Status};

/// A way from a game's board to its goal, for hints. Separate quick solutions can send a player in
/// circles, but a plan's hints always reach the goal. Only one thread at a time may use a plan.
pub struct Plan(tables::Plan);

/// Stores a new plan for the tiles, to be freed with `puzzlebase_plan_free`. `effort` is as for
/// `puzzlebase_grid_bounds`, and is spent again on the first hint after the player strays.
///
/// # Safety
/// Each pointer is null or valid. `tiles` and `goal` hold `rows * columns` numbers.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_plan_new(
    tiles: *const u16,
    goal: *const u16,
    rows: usize,
    columns: usize,
    effort: u32,
    plan: *mut *mut Plan,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_value(plan, || {
            let no_search = std::ptr::null();
            let (answers, board) = quick_question(tiles, goal, rows, columns, effort, no_search)?;
            Ok(Box::into_raw(Box::new(Plan(tables::Plan::new(&answers, &board)?))))
        })
    }))
}

/// Tells the plan that the player slid the tile in `cell`, whether or not that was the hint. If it
/// is not beside the blank, the status is `PUZZLEBASE_INVALID_INPUT`, and nothing changes.
///
/// # Safety
/// `plan` is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_plan_play(plan: *mut Plan, cell: usize) -> Status {
    guard(AssertUnwindSafe(|| {
        not_null(plan, "plan")?;
        let Plan(plan) = unsafe { &mut *plan };
        match plan.board().move_at(cell).is_some_and(|step| plan.play(step)) {
            true => Ok(()),
            false => Err(Failure::invalid(format!("cell {cell} is not beside the blank"))),
        }
    }))
}

/// Stores the cell to tap next, or -1 if the board is solved.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_plan_hint(plan: *mut Plan, cell: *mut i32) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_value(cell, || {
            not_null(plan, "plan")?;
            let Plan(plan) = &mut *plan;
            let hint = plan.hint()?;
            Ok(plan.board().taps(hint.as_slice()).next().map_or(-1, |cell| cell as i32))
        })
    }))
}

/// Stores the bounds of the board as it now stands, at once. `at_most` is the number of moves left
/// in the plan, which at the start makes a level's par.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_plan_bounds(plan: *const Plan, bounds: *mut Bounds) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_value(bounds, || not_null(plan, "plan").map(|()| (*plan).0.bounds().into()))
    }))
}

/// Frees a plan. NULL is ignored.
///
/// # Safety
/// `plan` is null, or came from `puzzlebase_plan_new` and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_plan_free(plan: *mut Plan) {
    if !plan.is_null() {
        drop(unsafe { Box::from_raw(plan) });
    }
}
