//! The values of the sliding puzzles.

mod board;
mod moves;
mod notation;

pub use board::Board;
pub use moves::{Move, MoveSet};
pub use notation::Notation;
