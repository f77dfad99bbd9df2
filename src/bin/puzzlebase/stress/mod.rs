//! Testing somebody's solver: `process` runs it, `tester` finds its easiest
//! fault, `score` counts all of them, and `report` words the result.

mod process;
mod report;
mod score;
mod tester;

pub use process::Program;
pub use report::{Report, write_csv};
pub use score::score;
pub use tester::Tester;
