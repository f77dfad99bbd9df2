//! The values of the ring puzzle.

mod board;
pub mod mask;
mod moves;

pub use board::{Board, Color};
pub use mask::Mask;
pub use moves::{Direction, Move};

pub const ROWS: usize = 4;
pub const COLUMNS: usize = 6;
pub const CELLS: usize = ROWS * COLUMNS;
