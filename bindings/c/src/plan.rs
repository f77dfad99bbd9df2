//! The functions that keep a solution while somebody plays.

use std::panic::AssertUnwindSafe;

use tables::{Answers, Position, Run};

use crate::boundary::{Failure, guard, not_null, write_value};
use crate::grid::quick_question;
use crate::types::{Bounds, Status};

/// A way from a game's board to its goal, for hints. Separate quick solutions can send a player in
/// circles, but a plan's hints always reach the goal. Only one thread at a time may use a plan.
pub struct Plan {
    kept: tables::Plan,
    answers: Answers,
}

impl Plan {
    pub(crate) fn boxed(answers: Answers, board: &Position) -> Result<*mut Self, Failure> {
        if board.blank().is_none() {
            return Err(Failure::invalid("a plan is for sliding boards, not the ring"));
        }
        Ok(Box::into_raw(Box::new(Self { kept: tables::Plan::new(&answers, board)?, answers })))
    }
}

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
            Plan::boxed(answers, &board)
        })
    }))
}

/// Tells the plan that the player slid the tile in `cell`, whether or not that was the hint. If it
/// is not beside the blank, the status is `PUZZLEBASE_INVALID_INPUT`, and nothing changes. In the
/// multi-tile metric, any tile in line with the blank slides, and pushes those before it.
///
/// # Safety
/// `plan` is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_plan_play(plan: *mut Plan, cell: usize) -> Status {
    guard(AssertUnwindSafe(|| {
        not_null(plan, "plan")?;
        let Plan { kept, answers } = unsafe { &mut *plan };
        let tapped = answers.neighbors(kept.board()).find(|(_, next)| next.blank() == Some(cell));
        let (run, _) = tapped
            .ok_or_else(|| Failure::invalid(format!("cell {cell} is not beside the blank")))?;
        for step in run.moves() {
            kept.play(step);
        }
        Ok(())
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
            let kept = &mut (*plan).kept;
            let steps = kept.hint_run()?.map(Run::moves).unwrap_or_default();
            Ok(kept.board().taps(&steps).last().map_or(-1, |cell| cell as i32))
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
        write_value(bounds, || not_null(plan, "plan").map(|()| (*plan).kept.bounds().into()))
    }))
}

/// Frees a plan. NULL is ignored.
///
/// # Safety
/// `plan` is null, or came from this library and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_plan_free(plan: *mut Plan) {
    if !plan.is_null() {
        drop(unsafe { Box::from_raw(plan) });
    }
}
