//! The quick solver: a short solution for any board, soon, and a proven bound on the shortest.
//! docs/search.md explains the method.
//!
//! From the bottom up: `rest` is the unsolved part of the board, `score` says how far it looks from
//! an aim, `beam` and `fetch` search, and `stages` strings their searches into a solution.
//!
//! Tiles are given row by row, with 0 for the blank, and the board must be able to reach the goal.

mod beam;
mod bound;
mod fetch;
mod rest;
mod score;
mod stages;

pub use bound::lower_bound;

use crate::engine::search::Meter;
use crate::error::Error;
use crate::model::slide::Move;

/// `effort` is from 1 to 9. It fails only if the meter stops it.
pub fn solve(
    columns: usize,
    tiles: &[u16],
    goal: &[u16],
    effort: u8,
    meter: &mut Meter,
) -> Result<Vec<Move>, Error> {
    stages::solve(rest::Rest::new(columns, tiles, goal), effort, meter)
}
