//! The 8-puzzle, and the smaller sliding boards: 2x2, 2x3, 3x2, 2x4 and 4x2.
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

mod board;
mod frame;
mod goal;
mod lookup;
mod moves;
mod size;
mod table;

pub use board::Board;
pub use goal::Goal;
pub use moves::{Move, Notation};
pub use size::Size;
pub use table::Table;
