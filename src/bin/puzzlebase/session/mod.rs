//! One run of a verb over boards: from the inputs, through the answers, to the report.

mod advice;
mod answering;
mod asking;
mod batch;
mod csv_table;
mod feed;
mod known;
mod options;
mod place;
mod report;
mod verb;

pub use csv_table::as_text;
pub use feed::{answer_all, answer_one};
pub use known::Known;
pub use options::{BoardOptions, FormatOptions, ReadingOptions};
pub use report::{Answer, Reply, RunReply, Style};
pub use verb::Verb;
