//! The arguments that set a question up: the goal, the search and the effort.

use std::ffi::{c_char, c_void};
use std::ops::ControlFlow;
use std::time::Duration;

use tables::slide::Limits;
use tables::{Position, Quick, Setup, Target};

use crate::boundary::{Failure, read_text};
use crate::types::Search;

pub unsafe fn read_goal(text: *const c_char) -> Result<Target, Failure> {
    if text.is_null() {
        return Ok(Target::BLANK_LAST);
    }
    Ok(unsafe { read_text(text, "goal") }?.parse()?)
}

/// For a goal that is given as tiles, if at all.
pub fn towards(goal: Option<Position>) -> Result<Setup, Failure> {
    Ok(Setup::default().with_goal(goal.map(Target::try_from).transpose()?.unwrap_or_default()))
}

/// An effort of 0 is the default one.
pub fn quickly(setup: Setup, effort: u32) -> Result<Setup, Failure> {
    Ok(setup.with_quick(if effort == 0 { Quick::new() } else { Quick::new().effort(effort)? }))
}

pub unsafe fn allowing(setup: Setup, search: *const Search) -> Result<Setup, Failure> {
    let Some(&Search { timeout, threads, keep_going, context }) = (unsafe { search.as_ref() })
    else {
        return Ok(setup);
    };
    let mut limits = Limits::new().threads(threads as usize);
    if timeout.is_nan() || timeout < 0.0 {
        return Err(Failure::invalid("the timeout must be a number of seconds, or 0 for none"));
    } else if timeout > 0.0 {
        limits = limits.timeout(Duration::try_from_secs_f64(timeout).unwrap_or(Duration::MAX));
    }
    if let Some(keep_going) = keep_going {
        // A watcher must be `Send`, though it is only called on this thread, and during this call.
        let address = context.expose_provenance();
        limits = limits.watch(move |progress| {
            let context: *mut c_void = std::ptr::with_exposed_provenance_mut(address);
            if unsafe { keep_going(context, progress.bound(), progress.nodes()) } {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
    }
    Ok(setup.with_search(limits))
}
