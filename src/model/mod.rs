//! Sizes, boards, moves and goals: values that know nothing of tables, or of how text is read.

pub mod any;
mod display;
pub mod position;
pub mod ring;
pub mod shape;
pub mod slide;
pub mod target;
pub mod tiles;
