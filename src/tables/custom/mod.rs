//! Tables for any goal and metric: made once, kept in memory or saved, and then looked up.
//!
//! From the bottom up: a `puzzle` is a goal as a table sees it, with kinds for tiles, and its
//! `ranking` numbers the states. The `maker` finds their `distances`, with the help of `window`s
//! and `jobs`. The `file` saves and opens them, and the `cache` keeps those that were made on the
//! way to an answer. A `lookup` takes real boards to their entries, and `states` goes the other
//! way. A `table` holds all this for users, and finds its `moves`.

pub mod cache;
pub mod distances;
mod file;
mod jobs;
mod lookup;
mod maker;
mod memory;
mod moves;
#[cfg(feature = "search")]
pub mod packed;
pub mod puzzle;
pub mod ranking;
mod states;
mod table;
mod window;

pub use table::Table;
