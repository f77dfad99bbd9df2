//! Boards from text, as people write them. `docs/input-rules.md` states every rule.
//!
//! [`Position::parse`](crate::Position::parse) reads one board, and
//! [`Instance::parse`](crate::Instance::parse) a board with its goal. This module is for a program
//! that reads many: a [`Parser`] takes them from text that may come in pieces, and the functions
//! tell what a name or a value in a table is. Nothing here reads a file or decodes bytes.

// Boards pass through these stages, none of which calls a later one:
// 1. `lex` gives each line a kind, and `lines` keeps those that are not yet part of a board.
// 2. `gather` finds the rows that belong together, `block` chooses among a line's readings, and
//    `strays` adds what a mistake has split off.
// 3. `interpret` makes the board of those rows, or words the error.
// 4. `pairing` gives a start its goal.
// `parser` drives them, and first offers the text to `fast`, which knows what programs write.
mod block;
mod characters;
mod fast;
mod gather;
mod goal;
pub(crate) mod instance;
mod interpret;
pub(crate) mod labels;
mod lex;
mod lines;
pub(crate) mod moves;
mod pairing;
mod parser;
mod row;
mod strays;
mod values;
mod vocabulary;

pub use characters::must_be_decoded;
pub use lex::{is_comment, resembles_board};
pub use parser::{Found, Parser, Rest};
pub use vocabulary::{Part, is_missing_value, words_of};
