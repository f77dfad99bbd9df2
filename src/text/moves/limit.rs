//! The most moves that a list may have.

use crate::error::Error;

pub const MOST_MOVES: usize = 1_000_000;

pub fn within_limit(moves: usize) -> Result<(), Error> {
    match moves <= MOST_MOVES {
        true => Ok(()),
        false => Err(Error::invalid("the list is too long: the limit is a million moves")),
    }
}
