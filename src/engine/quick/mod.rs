//! The quick solver: a short solution for any board, soon, and a proven bound on the shortest.
//! docs/search.md explains the method.
//!
//! From the bottom up: `rest` is the unsolved part of the board, `score` says how far it looks from
//! an aim, `beam` and `fetch` search, and `stages` strings their searches into a solution.
//!
//! Every board here can reach its goal.

mod beam;
mod bound;
mod easy;
mod fetch;
mod rest;
mod score;
mod stages;

pub use bound::lower_bound;
pub use stages::solve;
