//! Tables for goals of your own: with any tile, equal tiles or letters, in either metric.
//!
//! ```
//! use puzzlebase::{Setup, custom::Table, slide::Limits};
//!
//! let table = Setup::new(None, Some("111/222/330"))?.make_table(&Limits::new())?;
//! let mut saved = Vec::new();
//! table.save(&mut saved, &Limits::new())?;
//!
//! let answers = Table::from_bytes(saved)?.answers();
//! assert_eq!(answers.distance(&answers.parse("332/221/110")?)?, Some(24));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub use crate::tables::custom::Table;
