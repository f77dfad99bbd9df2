//! `stress`.

pub use crate::stress::{Args, run};
