//! States, moves, ranks and the table format: all that `build.rs` and the library must agree on.

pub mod format;
#[cfg(feature = "search")]
pub mod pattern;
pub mod ring;
pub mod routes;
pub mod slide;
