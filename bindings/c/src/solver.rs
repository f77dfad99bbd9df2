//! The functions that ask a solver, which holds a goal, a metric and perhaps a saved table.

use std::ffi::c_char;
use std::panic::AssertUnwindSafe;

use tables::custom::Table;
use tables::{Answers, Position, Setup, Target};

use crate::boundary::{
    Failure, guard, not_null, read_items, read_text, solvable, write_text, write_value,
};
use crate::plan::Plan;
use crate::question::{allowing, quickly, random_board, read_board, read_notation};
use crate::text::{hints, solution};
use crate::types::{Bounds, Grade, Search, Status};

/// What a solver is for, and how it may answer. All zeros means lookups towards "blank-last".
#[repr(C)]
pub struct Options {
    /// NULL, or a size such as "2x3". It shapes a flat list, and it is what a solver generates.
    pub puzzle: *const c_char,
    /// NULL, or a goal.
    pub goal: *const c_char,
    /// NULL or "single", or "multi" to count tiles that slide together as one move.
    pub metric: *const c_char,
    /// NULL, or the bytes of a file that `puzzlebase table` made. They are copied. The table gives
    /// the puzzle, the goal and the metric, and its boards are looked up.
    pub table: *const u8,
    pub table_size: usize,
    /// NULL, or the limits of a search. Its `context` must last as long as the solver and its plans.
    pub search: *const Search,
    /// 0, or from 1 to 9 to allow quick answers. A search goes first, if there is one.
    pub effort: u32,
}

/// A choice of options, ready to answer. Any number of threads may use it at once.
pub struct Solver(Setup);

/// Stores a new solver, to be freed with `puzzlebase_solver_free`.
///
/// # Safety
/// Each pointer is null or valid, and so is each one in the options.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_new(
    options: *const Options,
    solver: *mut *mut Solver,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_value(solver, || {
            not_null(options, "options")?;
            Ok(Box::into_raw(Box::new(Solver(setup_of(&*options)?))))
        })
    }))
}

/// Stores proven bounds on the distance. Unless the answer is a quick one, both are the distance.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_bounds(
    solver: *const Solver,
    board: *const c_char,
    bounds: *mut Bounds,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_value(bounds, || {
            let (answers, board) = question(solver, board)?;
            Ok(solvable(answers.bounds(&board)?)?.into())
        })
    }))
}

/// Writes a solution as `puzzlebase_solve` does. In the multi-tile metric, "ddrr" is two moves.
///
/// # Safety
/// Each pointer is null or valid, and `moves` has room for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_solve(
    solver: *const Solver,
    board: *const c_char,
    moves: *mut c_char,
    size: usize,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_text(moves, size, || {
            let (answers, board) = question(solver, board)?;
            solution(&answers, &board)
        })
    }))
}

/// Writes every move that starts a shortest solution, such as "dd r". It takes a table or a search.
///
/// # Safety
/// Each pointer is null or valid, and `moves` has room for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_hint(
    solver: *const Solver,
    board: *const c_char,
    moves: *mut c_char,
    size: usize,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_text(moves, size, || {
            let (answers, board) = question(solver, board)?;
            hints(&answers, &board)
        })
    }))
}

/// Grades moves as `puzzlebase_check` does.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_check(
    solver: *const Solver,
    board: *const c_char,
    moves: *const c_char,
    notation: *const c_char,
    grade: *mut Grade,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_value(grade, || {
            let (answers, board) = question(solver, board)?;
            let (moves, notation) = (read_text(moves, "moves")?, read_notation(notation)?);
            Ok(answers.grade_text(&board, &moves, notation)?.into())
        })
    }))
}

/// Writes a random board, from `least` to `most` moves from the goal.
///
/// # Safety
/// Each pointer is null or valid, and `board` has room for `size` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_generate(
    solver: *const Solver,
    least: u32,
    most: u32,
    seed: u64,
    board: *mut c_char,
    size: usize,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_text(board, size, || {
            not_null(solver, "solver")?;
            let Solver(setup) = &*solver;
            random_board(&setup.answers(setup.shape())?, least, most, seed)
                .map(|board| board.to_string())
        })
    }))
}

/// Stores a new plan for a sliding board, to be freed with `puzzlebase_plan_free`. It may outlive
/// the solver.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_plan(
    solver: *const Solver,
    board: *const c_char,
    plan: *mut *mut Plan,
) -> Status {
    guard(AssertUnwindSafe(|| unsafe {
        write_value(plan, || {
            let (answers, board) = question(solver, board)?;
            Plan::boxed(answers, &board)
        })
    }))
}

/// Frees a solver. NULL is ignored.
///
/// # Safety
/// `solver` is null, or came from `puzzlebase_solver_new` and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn puzzlebase_solver_free(solver: *mut Solver) {
    if !solver.is_null() {
        drop(unsafe { Box::from_raw(solver) });
    }
}

unsafe fn setup_of(options: &Options) -> Result<Setup, Failure> {
    let given = |text: *const c_char| {
        (!text.is_null()).then(|| unsafe { read_text(text, "option") }).transpose()
    };
    let puzzle = given(options.puzzle)?.map(|puzzle| puzzle.parse()).transpose()?;
    let mut setup = Setup::new(puzzle, None)?;
    if !options.table.is_null() {
        let bytes = unsafe { read_items(options.table, options.table_size, "table") }?;
        setup = setup.with_table(Table::from_bytes(bytes.to_vec())?);
    }
    if let Some(text) = given(options.goal)? {
        let goal = Target::parse(&text, setup.size())?;
        setup = setup.with_goal(goal);
    }
    if let Some(metric) = given(options.metric)? {
        setup = setup.with_metric(metric.parse()?);
    }
    if options.effort > 0 {
        setup = quickly(setup, options.effort)?;
    }
    unsafe { allowing(setup, options.search) }
}

unsafe fn question(
    solver: *const Solver,
    board: *const c_char,
) -> Result<(Answers, Position), Failure> {
    not_null(solver, "solver")?;
    unsafe { read_board(&(*solver).0, board) }
}
