//! The exact search, for boards that have no table. docs/search.md explains the method.
//!
//! There is one search, IDA*. A `walk` lists the paths within a bound, which makes a `round`. A
//! `team` shares a round among threads, and a `question` raises the bound until it has an answer.
//!
//! Walks differ in how they estimate the moves that are left. For an ordinary goal in single moves,
//! that is by pattern `databases`, or `plain` counting where there are none. A goal with few equal
//! tiles is several ordinary ones, its `pairings`. Any other goal or metric goes by
//! `runs`: `steered` by the tables of `coarse` goals, or by counting `crossings`.

pub mod bound;
mod climb;
mod coarse;
pub mod crossings;
mod databases;
mod pairings;
pub mod place;
pub mod plain;
mod question;
pub mod round;
mod runs;
mod settings;
mod steered;
mod team;
pub mod walk;

pub use climb::generate;
pub use databases::verify::verify_databases;
pub use question::Question;
pub use settings::Search;
