//! The fronts for boards of up to 16 cells, which programs already use. Each is a thin wrapper
//! around the one for every size, or around its means. `any` and `slide` export them.

mod auditor;
mod oracle;
mod play;
mod reader;
mod resolver;
#[cfg(feature = "search")]
mod solver;

pub use auditor::Auditor;
pub use oracle::Oracle;
pub use reader::{Case, Reader};
pub use resolver::Resolver;
#[cfg(feature = "search")]
pub use solver::Solver;
