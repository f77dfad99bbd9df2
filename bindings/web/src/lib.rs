//! The WebAssembly exports, private to `module/wasm.js`.
//!
//! JavaScript pushes a call's arguments as text, runs it, and reads the reply: an answer or a
//! failure, as JSON.

mod choices;
mod plans;
mod replies;
#[cfg(feature = "search")]
mod search;
mod verbs;

use std::cell::RefCell;

thread_local! {
    static ARGUMENTS: RefCell<Vec<Vec<u8>>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Makes room for the next argument.
#[unsafe(no_mangle)]
pub extern "C" fn push_argument(length: usize) -> *mut u8 {
    let mut argument = vec![0; length];
    let room = argument.as_mut_ptr();
    ARGUMENTS.with_borrow_mut(|arguments| arguments.push(argument));
    room
}

/// Frees a plan that JavaScript no longer holds.
#[unsafe(no_mangle)]
pub extern "C" fn forget_plan(id: u32) {
    plans::forget(id);
}

/// Returns whether the reply is an answer.
#[unsafe(no_mangle)]
pub extern "C" fn run() -> bool {
    let arguments = ARGUMENTS.take();
    let texts: Vec<&str> = arguments.iter().map(|a| str::from_utf8(a).unwrap_or("?")).collect();
    let answer = verbs::answer(&texts);
    let is_answer = answer.is_ok();
    REPLY.set(answer.unwrap_or_else(|failure| replies::json(&failure)));
    is_answer
}

#[unsafe(no_mangle)]
pub extern "C" fn reply_start() -> *const u8 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn reply_length() -> usize {
    REPLY.with_borrow(String::len)
}
