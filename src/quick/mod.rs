//! The quick solver: a short solution for any board, soon, and a proven bound on the shortest.
//! docs/search.md explains the method.
//!
//! From the bottom up: `rest` is the unsolved part of the board. A `beam` search holds `boards` of
//! each tile's `way` home, ranks them by a `score`, and leaves a `trail`. `easy` and `fetch` are the
//! first and the last resort, and `stages` strings all these searches into a solution. A goal
//! with equal or spare tiles first becomes an ordinary one, by `assign`ing each tile a home.
//!
//! Every board here can reach its goal.

mod assign;
mod beam;
mod boards;
mod easy;
mod fetch;
mod rest;
mod score;
mod stages;
mod trail;
mod way;

pub use stages::{lower_bound, solve};
