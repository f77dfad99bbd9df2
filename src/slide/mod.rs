//! Sliding puzzles. Up to nine cells, as in the 8-puzzle, a [`Table`] holds every answer.
//!
//! ```
//! use puzzlebase::slide::{Board, Notation, Table};
//!
//! let board: Board = "413/726/580".parse()?;
//! let table = Table::eight();
//! assert_eq!(table.distance(board)?, 8);
//! assert_eq!(Notation::Blank.write(board, &table.solve(board)?)?, "lluurddr");
//!
//! let spiral = Table::for_goal("123/804/765".parse()?)?;
//! assert_eq!(spiral.distance("283/104/765".parse()?)?, 4);
//! # Ok::<(), puzzlebase::Error>(())
//! ```

mod grading;
mod table;

pub use crate::model::slide::{Board, Goal, Move, MoveSet, Notation, Size};
pub use table::Table;
#[cfg(feature = "search")]
pub use {
    crate::engine::search::{Limits, Progress},
    crate::released::Solver,
};
