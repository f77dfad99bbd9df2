//! The exact search, for boards that have no table. docs/search.md explains the method.
//!
//! From the bottom up: `databases` and `node` hold the data, `estimator` fits them to a goal, and
//! `embedded` decodes them. `batch` expands boards, and `batched` strings batches into a `walk`.
//! `plain` is a walk that needs none of that. A walk makes a `round`, `team` shares one among
//! threads, and `question` raises the bound until it has an answer.

mod batch;
mod batched;
mod climb;
mod databases;
mod embedded;
mod estimator;
mod node;
pub mod place;
pub mod plain;
mod question;
pub mod round;
mod team;
mod verify;
pub mod walk;

pub use climb::generate;
pub use question::Search;
pub use verify::verify_databases;
