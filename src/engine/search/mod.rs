//! The search for boards of 10 to 16 cells. docs/search.md explains the method.
//!
//! From the bottom up: `databases` and `node` hold the data, `guide` fits them to a goal, and
//! `embedded` decodes them. `batch` expands boards, `walk` strings batches into a `round`, `team`
//! shares one among threads, and `question` raises the bound until it has an answer.

mod batch;
mod climb;
mod databases;
mod embedded;
mod guide;
mod limits;
mod node;
mod question;
mod round;
mod team;
mod verify;
mod walk;

pub use climb::generate;
pub use embedded::tables;
pub use limits::{Limits, Meter, Progress};
pub use question::Search;
pub use verify::verify_all;
