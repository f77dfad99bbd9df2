//! States, moves, ranks and the table format: all that `build.rs` and the library must agree on.

pub mod format;
pub mod ring;
pub mod routes;
pub mod slide;
