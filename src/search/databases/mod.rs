//! The walk for ordinary goals of 10 to 16 cells, steered by the embedded pattern databases.
//!
//! From the bottom up: `decoded` and `node` hold the data, an `estimator` fits them to a goal, and
//! `embedded` decodes them on first use. `batch` expands boards, and `batched` strings batches into
//! a walk.

mod batch;
pub mod batched;
mod decoded;
pub mod embedded;
mod estimator;
mod node;
pub mod verify;
