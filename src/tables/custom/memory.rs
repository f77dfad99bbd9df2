//! The large blocks of memory that a table takes.

use crate::error::Error;

/// Fails in good order where `vec!` would end the program.
pub fn check_room(bytes: usize) -> Result<(), Error> {
    let mut room = Vec::<u8>::new();
    let is_there = room.try_reserve_exact(bytes).is_ok();
    // Otherwise the compiler may leave out an allocation that nothing uses.
    std::hint::black_box(&room);
    if is_there {
        return Ok(());
    }
    let megabytes = bytes.div_ceil(1_000_000);
    Err(Error::impossible(format!("there is too little memory: the table takes {megabytes} MB")))
}

/// Zeros for a table's entries. A search reads those at random, and takes a sixth longer
/// if it must translate the addresses of ordinary pages. So on Linux this asks for large ones.
pub fn zeros(length: usize) -> Vec<u8> {
    let bytes = vec![0; length];
    #[cfg(target_os = "linux")]
    #[allow(unsafe_code, reason = "the standard library cannot ask for large pages")]
    {
        use std::ffi::{c_int, c_void};
        unsafe extern "C" {
            fn madvise(start: *const c_void, length: usize, advice: c_int) -> c_int;
        }
        const MADV_HUGEPAGE: c_int = 14;
        const LARGE_PAGE: usize = 2 << 20;
        let skipped = bytes.as_ptr().align_offset(LARGE_PAGE);
        if let Some(pages) = bytes.get(skipped..).filter(|pages| pages.len() >= LARGE_PAGE) {
            // SAFETY: the range lies within `bytes`, and this advice changes none of its contents.
            unsafe {
                madvise(pages.as_ptr().cast(), pages.len() / LARGE_PAGE * LARGE_PAGE, MADV_HUGEPAGE)
            };
        }
    }
    bytes
}
