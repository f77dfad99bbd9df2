//! The algorithms, each written once for both puzzles where it can be.

pub mod audit;
pub mod descent;
pub mod frame;
pub mod generate;
pub mod grade;
pub mod lanes;
pub mod lookup;
#[cfg(feature = "search")]
pub mod quick;
pub mod recent;
pub mod replay;
pub mod ring;
pub mod sample;
pub mod scramble;
#[cfg(feature = "search")]
pub mod search;
pub mod shortcuts;
pub mod verify;
