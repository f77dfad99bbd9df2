//! Sliding puzzles. Up to nine cells, as in the 8-puzzle, a [`Table`] holds every answer.
//!
//! ```
//! use puzzlebase::slide::{Board, Move, Table};
//!
//! let board: Board = "413/726/580".parse()?;
//! let table = Table::eight();
//! assert_eq!(table.distance(board)?, 8);
//! assert_eq!(table.solve(board)?[0], Move::Left);
//!
//! let spiral = Table::for_goal("123/804/765".parse()?)?;
//! assert_eq!(spiral.distance("283/104/765".parse()?)?, 4);
//! # Ok::<(), puzzlebase::Error>(())
//! ```

pub use crate::limits::{Limits, Progress};
pub use crate::model::slide::{Board, Move, MoveSet, Notation};
pub use crate::tables::slide::Table;
