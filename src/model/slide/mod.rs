//! The values of the sliding puzzles.

mod board;
mod goal;
mod moves;
mod notation;
mod size;

pub use board::Board;
pub use goal::Goal;
pub use moves::{Move, MoveSet};
pub use notation::Notation;
pub use size::Size;
