//! Records: CSV and JSON, whose fields go to the board reader one at a time.
//!
//! `recognise` tells the format, `csv` and `json` turn it into `fields`, and `chooser` finds the
//! board, the goal and the command's own column among them. `stream` drives them all.

mod board_columns;
mod chooser;
mod csv;
mod fields;
mod goal_columns;
mod heading;
mod json;
mod json_value;
mod line;
mod names;
mod recognise;
mod record;
mod stream;
mod tables;
mod value_columns;
mod wanted;

pub use fields::Fields;
pub use record::Record;
pub use stream::{Entry, Format, Reading, Stream};
pub use value_columns::number;
pub use wanted::{Value, Wanted};
