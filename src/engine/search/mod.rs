//! The search for boards of 10 to 16 cells. docs/search.md explains the method.
//!
//! Each module uses only those above it.

mod databases;
mod node;

mod guide;

mod batch;
mod embedded;
mod limits;

mod walk;

mod round;

mod team;

mod question;

mod climb;
mod verify;

pub use climb::generate;
pub use embedded::tables;
pub use limits::{Limits, Progress};
pub use question::Search;
pub use verify::verify_all;
