//! Either puzzle, up to 16 cells, as types that are `Copy`. [`Position`](crate::Position) and
//! [`Answers`](crate::Answers) take every size.
//!
//! ```
//! use puzzlebase::{any, slide::Goal};
//!
//! let input = "8 1 3\n4 0 2\n7 6 5\nGWGGWW/BBBBBW/GBBBGW/WGGGWW\n";
//! let mut distances = Vec::new();
//! for board in any::Reader::new(input.as_bytes()) {
//!     let board = board?;
//!     distances.push(any::Table::new(board.puzzle(), Goal::BlankLast)?.distance(board)?);
//! }
//! assert_eq!(distances, [14, 2]);
//! # Ok::<(), puzzlebase::Error>(())
//! ```

mod table;

pub use crate::model::any::{Board, Move, Puzzle};
pub use crate::released::{Auditor, Case, Oracle, Reader, Resolver};
pub use crate::text::Note;
// Only the command needs these.
#[doc(hidden)]
pub use crate::text::{Source, resembles_board};
pub use table::Table;
