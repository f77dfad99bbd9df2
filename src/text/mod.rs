//! Reading boards and moves as people write them. `docs/input.md` gives the rules.
//!
//! Bytes become lines (`decode`), a line becomes tokens (`tokens`) and then rows (`rows`), `line`
//! tells rows from comments and titles, `assemble` gathers the rows of one board, and `board`
//! checks them. `fast` takes the commonest spellings straight from bytes to a board.

mod assemble;
mod board;
#[allow(dead_code)]
mod characters;
pub mod decode;
pub mod fast;
mod line;
pub mod moves;
mod reader;
mod rows;
#[allow(dead_code)]
mod source;
pub mod title;
mod tokens;
mod values;

pub use reader::{Reader, one_board};
pub use source::Source;
pub use title::resembles_board;
