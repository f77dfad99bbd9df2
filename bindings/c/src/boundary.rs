//! Pointers, buffers, messages and panics: all that crosses between C and Rust.
//!
//! Every `unsafe fn` here needs its pointer to be null or valid, as the caller in C promised.

use std::cell::Cell;
use std::ffi::{CStr, c_char};
use std::panic::{UnwindSafe, catch_unwind};

use tables::slide::{Board, Goal, Size};
use tables::{Error, ErrorKind};

use crate::Status;

const MESSAGE_BYTES: usize = 512;

// An array, so that a thread leaves nothing to free.
thread_local!(static MESSAGE: Cell<[u8; MESSAGE_BYTES]> = const { Cell::new([0; MESSAGE_BYTES]) });

pub struct Failure(Status, String);

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let status = match error.kind() {
            ErrorKind::Unsolvable => Status::PuzzlebaseUnsolvable,
            ErrorKind::InvalidInput => Status::PuzzlebaseInvalidInput,
            ErrorKind::SizeMismatch => Status::PuzzlebaseSizeMismatch,
            ErrorKind::Impossible => Status::PuzzlebaseImpossible,
            _ => Status::PuzzlebaseInternalError,
        };
        Self(status, error.to_string())
    }
}

pub fn message() -> *const c_char {
    MESSAGE.with(|message| message.as_ptr().cast())
}

pub fn guard(call: impl FnOnce() -> Result<(), Failure> + UnwindSafe) -> Status {
    let Failure(status, cause) = match catch_unwind(call) {
        Ok(Ok(())) => return Status::PuzzlebaseOk,
        Ok(Err(failure)) => failure,
        Err(panic) => {
            let cause = panic.downcast::<String>().map_or("internal error".into(), |text| *text);
            Failure(Status::PuzzlebaseInternalError, cause)
        }
    };
    let (mut bytes, length) = ([0; MESSAGE_BYTES], cause.floor_char_boundary(MESSAGE_BYTES - 1));
    bytes[..length].copy_from_slice(&cause.as_bytes()[..length]);
    MESSAGE.set(bytes);
    status
}

fn not_null<T>(pointer: *const T, name: &str) -> Result<(), Failure> {
    match pointer.is_null() {
        true => Err(Failure(
            Status::PuzzlebaseNullPointer,
            format!("the pointer to the {name} is null"),
        )),
        false => Ok(()),
    }
}

pub unsafe fn read_text(text: *const c_char, name: &str) -> Result<String, Failure> {
    not_null(text, name)?;
    Ok(unsafe { CStr::from_ptr(text) }.to_string_lossy().into_owned())
}

pub unsafe fn read_goal(text: *const c_char) -> Result<Goal, Failure> {
    match text.is_null() {
        true => Ok(Goal::BlankLast),
        false => Ok(unsafe { read_text(text, "goal") }?.parse()?),
    }
}

pub unsafe fn read_tiles(tiles: *const u8, size: Size) -> Result<Board, Failure> {
    not_null(tiles, "tiles")?;
    Ok(Board::new(size, unsafe { std::slice::from_raw_parts(tiles, size.cells()) })?)
}

pub unsafe fn write_number(
    out: *mut u32,
    answer: impl FnOnce() -> Result<u32, Failure>,
) -> Result<(), Failure> {
    not_null(out, "result")?;
    answer().map(|number| unsafe { out.write(number) })
}

/// Writes only after the answer is made, so the buffer may also be the input.
pub unsafe fn write_text(
    out: *mut c_char,
    size: usize,
    answer: impl FnOnce() -> Result<String, Failure>,
) -> Result<(), Failure> {
    not_null(out, "buffer")?;
    let text = answer().and_then(|text| match text.len() + 1 {
        needed if needed > size => {
            let cause = format!("the buffer has {size} bytes, but the answer needs {needed}");
            Err(Failure(Status::PuzzlebaseBufferTooSmall, cause))
        }
        _ => Ok(text),
    });
    let bytes = text.as_deref().unwrap_or_default().as_bytes();
    if size > 0 {
        unsafe {
            out.copy_from_nonoverlapping(bytes.as_ptr().cast(), bytes.len());
            out.add(bytes.len()).write(0);
        }
    }
    text.map(drop)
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
