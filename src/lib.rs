//! Instant, exact answers for the 8-puzzle ([`slide`]) and the ring puzzle ([`ring`]).
//!
//! The build searches every state once and embeds the distances. A query is a lookup: it never
//! searches, and never touches a file or the network.
//!
//! ```
//! use puzzlebase::{ring, slide};
//!
//! let board: slide::Board = "867254301".parse()?;
//! assert_eq!(slide::Table::eight().distance(board)?, 31);
//!
//! let board: ring::Board = "GWGGWW/BBBBBW/GBBBGW/WGGGWW".parse()?;
//! assert_eq!(ring::Table::new().solve(board).len(), 2);
//! # Ok::<(), puzzlebase::Error>(())
//! ```
//!
//! A [`Position`] is a board of either puzzle, up to 50x50, and a [`Setup`] gives the [`Answers`] for
//! it. They are lookups where there is a table. A larger board takes an exact search, or gets a
//! quick solution with proven [`Bounds`], only if the setup allows that.
//!
//! A [`Target`] may have `?` for any tile, equal tiles or letters, and a [`Metric`] may count runs of
//! tiles. [`custom`] makes, saves and embeds the tables of such puzzles.
//!
//! [`live`] is the plain search that checks the tables.
//!
//! # Features
//! `cli` (on by default) builds the `puzzlebase` command, and implies `search`. A library user can
//! turn it off with `default-features = false`.
//!
//! `search` (on by default) adds `Setup::with_search` and `Setup::with_quick`. It
//! makes the build longer, and adds about 3 MB to a program that searches.
//!
//! # Panics
//! No input causes a panic. A lookup panics only if the program's own file is corrupt, so that a
//! block fails its checksum. A table's `verify` reports the same damage as an [`Error`].

#![deny(unsafe_code)]
#![warn(missing_docs)]

pub mod custom;
pub mod live;
pub mod ring;
pub mod slide;
pub mod text;

mod answers;
mod error;
mod generate;
mod grading;
mod guide;
mod limits;
mod model;
#[cfg(feature = "search")]
mod quick;
mod random;
mod rules;
#[cfg(feature = "search")]
mod search;
mod tables;
mod wording;

#[cfg(feature = "search")]
pub use answers::Quick;
pub use answers::{Answers, Bounds, Plan, Sample, Setup, Solution, Step};
pub use error::{Error, ErrorKind, Remedy};
pub use generate::request::Request;
pub use grading::audit::{Audit, Estimate};
pub use grading::grade::{Grade, Verdict};
pub use grading::replay::Replay;
pub use guide::Stage;
pub use model::metric::{Metric, Run};
pub use model::moves::Move;
pub use model::position::Position;
pub use model::shape::Shape;
pub use model::target::Target;
#[cfg(feature = "search")]
pub use search::verify_databases;
pub use text::instance::Instance;
pub use text::moves::extract_answer;

#[cfg(all(doctest, feature = "search"))]
#[doc = include_str!("../docs/embedding.md")]
struct EmbeddingExample;

#[cfg(all(doctest, feature = "search"))]
#[doc = include_str!("../docs/search.md")]
struct SearchExample;
