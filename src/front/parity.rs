//! The means for a board that has no table, when nothing may search.

use super::means::{Means, needs_search_or_quick};
use crate::error::Error;
use crate::model::position::Position;

/// It knows nothing itself: the front tells solvability by parity, and makes the shuffles.
#[derive(Debug)]
pub struct Parity;

impl Means for Parity {
    fn distance(&self, board: &Position) -> Result<u32, Error> {
        Err(needs_search_or_quick(board.shape()))
    }
}
