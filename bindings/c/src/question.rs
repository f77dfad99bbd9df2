//! The arguments that set up a resolver: the goal, and the search.

use std::ffi::{c_char, c_void};
use std::ops::ControlFlow;
use std::time::Duration;

use tables::any::{Puzzle, Resolver};
use tables::slide::{Goal, Limits};

use crate::boundary::{Failure, read_text};
use crate::types::{Search, Status};

pub unsafe fn read_goal(text: *const c_char) -> Result<Goal, Failure> {
    match text.is_null() {
        true => Ok(Goal::BlankLast),
        false => Ok(unsafe { read_text(text, "goal") }?.parse()?),
    }
}

/// For the functions whose callers count on `PUZZLEBASE_TEXT_SIZE`, and know no newer status.
pub fn only_looked_up(puzzle: Puzzle, resolver: &Resolver) -> Result<(), Failure> {
    for puzzle in [puzzle, resolver.puzzle()] {
        if matches!(puzzle, Puzzle::Slide(size) if !size.has_table()) {
            let cause = format!(
                "a {puzzle} board has more than nine cells: use a function that takes a search"
            );
            return Err(Failure::new(Status::PuzzlebaseInvalidInput, cause));
        }
    }
    Ok(())
}

pub unsafe fn allowing(resolver: Resolver, search: *const Search) -> Result<Resolver, Failure> {
    let Some(&Search { timeout, threads, keep_going, context }) = (unsafe { search.as_ref() })
    else {
        return Ok(resolver);
    };
    let mut limits = Limits::new().threads(threads as usize);
    if timeout.is_nan() || timeout < 0.0 {
        let cause = "the timeout must be a number of seconds, or 0 for none";
        return Err(Failure::new(Status::PuzzlebaseInvalidInput, cause));
    } else if timeout > 0.0 {
        limits = limits.timeout(Duration::try_from_secs_f64(timeout).unwrap_or(Duration::MAX));
    }
    if let Some(keep_going) = keep_going {
        // A watcher must be `Send`, though it is only called on this thread, and during this call.
        let address = context.expose_provenance();
        limits = limits.watch(move |progress| {
            let context: *mut c_void = std::ptr::with_exposed_provenance_mut(address);
            match unsafe { keep_going(context, progress.bound(), progress.nodes()) } {
                true => ControlFlow::Continue(()),
                false => ControlFlow::Break(()),
            }
        });
    }
    Ok(resolver.with_search(limits))
}
