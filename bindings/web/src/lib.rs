//! The WebAssembly exports, private to `module/wasm.js`.
//!
//! JavaScript writes a call as JSON, runs it, and reads the reply: an answer or a failure, as JSON.
//! Both are UTF-16, as JavaScript's own text is.

mod calls;
mod choices;
mod kept;
mod replies;
#[cfg(feature = "search")]
mod search;
mod verbs;

use std::cell::RefCell;

use calls::Call;
use puzzlebase::custom::Table;
use replies::{Failure, Reply, json};

thread_local! {
    static CALL: RefCell<Vec<u16>> = const { RefCell::new(Vec::new()) };
    static TABLE: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
    static REPLY: RefCell<Vec<u16>> = const { RefCell::new(Vec::new()) };
}

/// Makes room for the next call.
#[unsafe(no_mangle)]
pub extern "C" fn room_for_call(length: usize) -> *mut u16 {
    CALL.set(vec![0; length]);
    CALL.with_borrow_mut(|call| call.as_mut_ptr())
}

/// Makes room for the bytes of a saved table, or returns null if there is too little.
#[unsafe(no_mangle)]
pub extern "C" fn room_for_table(length: usize) -> *mut u8 {
    let mut bytes = Vec::new();
    if bytes.try_reserve_exact(length).is_err() {
        return std::ptr::null_mut();
    }
    bytes.resize(length, 0);
    TABLE.set(bytes);
    TABLE.with_borrow_mut(|table| table.as_mut_ptr())
}

/// Frees a plan or a table that JavaScript no longer holds.
#[unsafe(no_mangle)]
pub extern "C" fn forget(id: u32) {
    kept::forget(id);
}

/// Returns whether the reply is an answer.
#[unsafe(no_mangle)]
pub extern "C" fn run() -> bool {
    let call = serde_json::from_str(&String::from_utf16_lossy(&CALL.take()));
    let answer = call.map_err(|error| Failure::new(error.to_string())).and_then(answer);
    let is_answer = answer.is_ok();
    REPLY.set(answer.unwrap_or_else(|failure| json(&failure)).encode_utf16().collect());
    is_answer
}

fn answer(call: Call) -> Reply {
    match call {
        Call::Ask(choices, subject) => verbs::about(&choices, subject),
        Call::Plan(id, question) => kept::with_plan(id, |plan| verbs::about_plan(plan, question)),
        Call::OpenTable(id) => {
            kept::keep_table(id, Table::from_bytes(TABLE.take())?);
            Ok(json(&()))
        }
    }
}

#[unsafe(no_mangle)]
pub extern "C" fn reply_start() -> *const u16 {
    REPLY.with_borrow(|reply| reply.as_ptr())
}

#[unsafe(no_mangle)]
pub extern "C" fn reply_length() -> usize {
    REPLY.with_borrow(Vec::len)
}
