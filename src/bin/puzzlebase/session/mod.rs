//! One run of a verb over boards: from the inputs, through the oracles, to the report.

mod advice;
mod answering;
mod batch;
mod csv_table;
mod feed;
mod options;
mod oracles;
mod place;
mod report;
mod verb;

pub use answering::Session;
pub use csv_table::as_text;
pub use feed::{answer_all, answer_one};
pub use options::{BoardOptions, ReadingOptions, SourceOptions};
pub use report::{Answer, Reply, Report, RunReply, Style};
pub use verb::{Verb, unless_unsolvable};
