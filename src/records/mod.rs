//! Records: CSV and JSON, whose fields go to the board reader one at a time. `docs/records.md`
//! states the rules.
//!
//! `format` and `heading` find where the records start, and `csv` and `json` turn them into
//! `fields`. Then come three steps: `evidence` counts what each column holds, `plan` gives columns
//! their parts, and `reading` follows the plan. `stream` drives them all.

mod cells;
mod csv;
mod evidence;
mod fields;
mod format;
mod heading;
mod json;
mod json_value;
mod line;
mod names;
mod options;
mod plan;
mod reading;
mod record;
mod stream;
mod values;

pub use fields::Fields;
pub use options::{Format, Reading, Value, Wanted};
pub use record::Record;
pub use stream::{Entry, Stream};
pub use values::number;
