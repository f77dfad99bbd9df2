//! Sizes, boards, moves and goals: values that know nothing of tables, or of how text is read.

mod display;
pub mod goal;
pub mod metric;
pub mod moves;
mod naming;
pub mod position;
pub mod ring;
pub mod shape;
pub mod slide;
pub mod target;
pub mod tiles;
