//! Sizes, boards, moves and goals: values that know nothing of tables, or of how text is read.

pub mod any;
mod display;
pub mod ring;
pub mod slide;
