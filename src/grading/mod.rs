//! Judging other people's work: a list of moves, or a heuristic.

pub mod audit;
pub mod grade;
pub mod replay;
