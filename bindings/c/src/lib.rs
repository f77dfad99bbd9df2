//! The C interface. `cbindgen.toml` states the conventions that every function shares.

mod boundary;
pub mod grid;
pub mod guide;
pub mod plan;
mod question;
pub mod solver;
pub mod text;
pub mod tiles;
pub mod types;

use std::ffi::c_char;

/// Why this thread's last failed call failed. The text is valid until the thread's next call.
#[unsafe(no_mangle)]
pub extern "C" fn puzzlebase_message() -> *const c_char {
    boundary::message()
}

/// After `PUZZLEBASE_STOPPED` on this thread: no solution of that board is shorter than this.
#[unsafe(no_mangle)]
pub extern "C" fn puzzlebase_lower_bound() -> u32 {
    boundary::lower_bound()
}
