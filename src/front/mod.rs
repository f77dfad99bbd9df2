//! One front for every puzzle and size.
//!
//! A `setup` holds the user's choices, and makes the `answers` for a shape. Those check what every
//! verb must, and leave the rest to one of the `means`: a `table`, parity alone, a `search`, a
//! `quick` solver, or a search with a `fallback`. `review` and `plan` are built on the verbs.

mod answers;
#[cfg(feature = "search")]
mod fallback;
mod means;
mod plan;
#[cfg(feature = "search")]
mod quick;
mod review;
#[cfg(feature = "search")]
mod search;
mod setup;
mod solution;
mod table;

pub use answers::Answers;
#[cfg(feature = "search")]
pub use means::Lazy;
pub use plan::Plan;
#[cfg(feature = "search")]
pub use quick::Quick;
pub use review::Step;
pub use setup::Setup;
pub use solution::{Bounds, Solution};
