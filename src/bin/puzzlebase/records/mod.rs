//! Records: CSV and JSON, whose fields go to the board reader one at a time.
//!
//! `recognise` tells the format, `csv` and `json` turn it into `fields`, and `columns` finds the
//! board, the goal and the command's own column among them.

mod columns;
mod csv;
mod fields;
mod heading;
mod json;
mod names;
mod recognise;
mod stream;

pub use columns::{Record, Value, Wanted};
pub use fields::Fields;
pub use stream::{Entry, Format, Reading, Stream};
