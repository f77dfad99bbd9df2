//! The ring puzzle (HDU 3278): four rows of six cells, eight each of white, black and grey. A move
//! rotates a row or a column by one cell. The board is solved when its eight inner cells match.
//!
//! ```
//! use puzzlebase::ring::{Board, Table};
//!
//! let board: Board = "GWGGWW/BBBBBW/GBBBGW/WGGGWW".parse()?;
//! let moves = Table::new().solve(board);
//! assert_eq!(moves.len(), 2);
//! assert_eq!(Table::new().distance(board.play(moves[0])), 1);
//! # Ok::<(), puzzlebase::Error>(())
//! ```

pub use crate::model::ring::{Board, Color, Direction, Mask, Move};
pub use crate::tables::ring::Table;
