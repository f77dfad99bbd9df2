//! Pointers, buffers, messages and panics: all that crosses between C and Rust.
//!
//! Every `unsafe fn` here needs its pointer to be null or valid, as the caller in C promised.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::panic::{UnwindSafe, catch_unwind};

use tables::{Error, ErrorKind};

use crate::types::Status;

const MESSAGE_BYTES: usize = 512;

// An array, so that a thread leaves nothing to free.
thread_local!(static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) });
thread_local!(static LOWER_BOUND: Cell<u32> = const { Cell::new(0) });

pub struct Failure {
    status: Status,
    cause: String,
    lower_bound: u32,
}

impl Failure {
    pub fn new(status: Status, cause: impl Into<String>) -> Self {
        Self { status, cause: cause.into(), lower_bound: 0 }
    }

    pub fn invalid(cause: impl Into<String>) -> Self {
        Self::new(Status::PuzzlebaseInvalidInput, cause)
    }

    pub fn null(name: &str) -> Self {
        Self::new(Status::PuzzlebaseNullPointer, format!("the pointer to the {name} is null"))
    }
}

/// In C, an unsolvable board is a status.
pub fn solvable<T>(answer: Option<T>) -> Result<T, Failure> {
    let cause = "the board cannot reach the goal: its parity is wrong";
    answer.ok_or_else(|| Failure::new(Status::PuzzlebaseUnsolvable, cause))
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Unsolvable => Status::PuzzlebaseUnsolvable,
            ErrorKind::InvalidInput => Status::PuzzlebaseInvalidInput,
            ErrorKind::SizeMismatch => Status::PuzzlebaseSizeMismatch,
            ErrorKind::Impossible => Status::PuzzlebaseImpossible,
            ErrorKind::NeedsSearch => Status::PuzzlebaseNeedsSearch,
            ErrorKind::Stopped => Status::PuzzlebaseStopped,
            ErrorKind::Damaged => Status::PuzzlebaseDamagedTable,
            _ => Status::PuzzlebaseInternalError,
        };
        Self { status, cause: error.to_string(), lower_bound: error.lower_bound().unwrap_or(0) }
    }
}

pub fn message() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast())
}

pub fn lower_bound() -> u32 {
    LOWER_BOUND.get()
}

pub fn guard(call: impl FnOnce() -> Result<(), Failure> + UnwindSafe) -> Status {
    let Failure { status, cause, lower_bound } = match catch_unwind(call) {
        Ok(Ok(())) => return Status::PuzzlebaseOk,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let cause = panic.downcast::<String>().map_or("internal error".into(), |text| *text);
            Failure::new(Status::PuzzlebaseInternalError, cause)
        }
    };
    let (mut bytes, length) = ([0; MESSAGE_BYTES], cause.floor_char_boundary(MESSAGE_BYTES - 1));
    bytes[..length].copy_from_slice(&cause.as_bytes()[..length]);
    MESSAGE.set(bytes);
    LOWER_BOUND.set(lower_bound);
    status
}

pub fn not_null<T>(pointer: *const T, name: &str) -> Result<(), Failure> {
    if pointer.is_null() { Err(Failure::null(name)) } else { Ok(()) }
}

pub unsafe fn read_text(text: *const c_char, name: &str) -> Result<String, Failure> {
    not_null(text, name)?;
    Ok(unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

pub unsafe fn read_items<'a, T>(
    items: *const T,
    count: usize,
    name: &str,
) -> Result<&'a [T], Failure> {
    if count == 0 {
        return Ok(&[]);
    }
    not_null(items, name)?;
    Ok(unsafe { std::slice::from_raw_parts(items, count) })
}

pub unsafe fn write_value<T>(
    out: *mut T,
    answer: impl FnOnce() -> Result<T, Failure>,
) -> Result<(), Failure> {
    not_null(out, "result")?;
    answer().map(|value| unsafe { out.write(value) })
}

/// Writes only after the answer is made, so the buffer may also be the input.
pub unsafe fn write_text(
    out: *mut c_char,
    size: usize,
    answer: impl FnOnce() -> Result<String, Failure>,
) -> Result<(), Failure> {
    let terminated = || answer().map(|text| (text + "\0").into_bytes());
    let written = unsafe { write_items(out.cast::<u8>(), size, terminated) };
    if written.is_err() && !out.is_null() && size > 0 {
        unsafe { out.write(0) };
    }
    written.map(drop)
}

/// Returns how many it wrote.
pub unsafe fn write_items<T>(
    out: *mut T,
    size: usize,
    answer: impl FnOnce() -> Result<Vec<T>, Failure>,
) -> Result<usize, Failure> {
    not_null(out, "buffer")?;
    let items = answer()?;
    if items.len() > size {
        let cause = format!("the buffer has room for {size}, but the answer needs {}", items.len());
        return Err(Failure::new(Status::PuzzlebaseBufferTooSmall, cause));
    }
    unsafe { out.copy_from_nonoverlapping(items.as_ptr(), items.len()) };
    Ok(items.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_a_status_and_a_whole_message() {
        assert_eq!(guard(|| panic!("{}", "é".repeat(999))), Status::PuzzlebaseInternalError);
        assert_eq!(unsafe { CStr::from_ptr(message()) }.to_str(), Ok("é".repeat(255).as_str()));
    }
}
