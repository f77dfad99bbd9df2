//! The arguments that set a question up: the board, the goal, the search and the effort.

use std::ffi::{c_char, c_void};
use std::ops::ControlFlow;
use std::time::Duration;

use tables::slide::{Limits, Notation};
use tables::{Answers, Position, Quick, Request, Setup, Target};

use crate::boundary::{Failure, read_text};
use crate::types::{PUZZLEBASE_ANY_DISTANCE, Search};

pub unsafe fn read_goal(text: *const c_char) -> Result<Target, Failure> {
    if text.is_null() {
        return Ok(Target::BLANK_LAST);
    }
    Ok(unsafe { read_text(text, "goal") }?.parse()?)
}

/// NULL means where the blank goes.
pub unsafe fn read_notation(text: *const c_char) -> Result<Notation, Failure> {
    if text.is_null() {
        return Ok(Notation::Blank);
    }
    Ok(unsafe { read_text(text, "notation") }?.parse()?)
}

/// A board as text, and what answers for it.
pub unsafe fn read_board(
    setup: &Setup,
    board: *const c_char,
) -> Result<(Answers, Position), Failure> {
    let text = unsafe { read_text(board, "board") }?;
    // The goal's size shapes a flat list, and otherwise a difference in size is its own status.
    let board = match text.parse() {
        Ok(board) if !setup.goal().has_labels() => board,
        _ => setup.parse(&text)?,
    };
    Ok((setup.answers(board.shape())?, board))
}

/// From `least` to `most` moves from the goal.
pub fn random_board(
    answers: &Answers,
    least: u32,
    most: u32,
    seed: u64,
) -> Result<Position, Failure> {
    let request = match (least, most) {
        (0, PUZZLEBASE_ANY_DISTANCE) => Request::new(seed),
        _ => Request::new(seed).distance(least..=most),
    };
    Ok(answers.generate(&request)?.next().expect("one board was asked for")?)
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
        // A watcher must be `Send`, though it is only called on the thread that asks.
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
