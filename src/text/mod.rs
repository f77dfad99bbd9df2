//! Reading boards and moves as people write them. `docs/input-rules.md` states every rule.
//!
//! Boards pass through four stages, none of which calls an earlier one: `source` turns bytes into
//! lines, `lex` gives each line a kind, `group` gathers the rows of one board, and `interpret`
//! makes the board or words the error. `group` keeps its rows in a `block`, and what it finishes in
//! `items` and `titles`. `reader` drives the stages, and takes the spellings that programs write
//! straight from bytes, by `fast`.

mod block;
mod characters;
mod fast;
mod first_row;
mod goal;
mod group;
mod instance;
mod interpret;
mod items;
pub mod labels;
mod lex;
pub mod moves;
mod notes;
mod one_board;
mod reader;
mod row;
mod source;
mod titles;
mod values;
#[doc(hidden)]
pub mod vocabulary;

pub use instance::Instance;
pub use lex::{is_comment, resembles_board};
pub use notes::Note;
pub use reader::PositionReader;
pub use source::Source;
