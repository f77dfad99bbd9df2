//! The one place that answers, for every puzzle and size.
//!
//! A `setup` holds the user's choices, and makes the answers for a shape. Their `verbs` check what
//! every question must, and leave the rest to one `solver`: a `table`, a `search`, the `quick`
//! solver, or a search with a `fallback`. `boards`, `review` and `teaching` have more verbs, and a
//! `plan` and a `sample` are built on them.

mod boards;
#[cfg(feature = "search")]
mod fallback;
mod numbers;
mod plan;
#[cfg(feature = "search")]
mod quick;
mod review;
mod sample;
#[cfg(feature = "search")]
mod search;
mod setup;
mod solution;
mod solver;
mod table;
mod teaching;
mod verbs;

pub use plan::Plan;
#[cfg(feature = "search")]
pub use quick::Quick;
pub use review::Step;
pub use sample::Sample;
pub use setup::Setup;
pub use solution::{Bounds, Solution};
pub use verbs::Answers;
