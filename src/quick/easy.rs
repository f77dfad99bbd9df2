//! The first stage: a short exact search, so that an easy board gets a shortest solution.

use crate::error::Error;
use crate::limits::Meter;
use crate::model::slide::Move;
use crate::search::place::Homes;
use crate::search::plain::PlainRoot;
use crate::search::round::moves_of;
use crate::search::walk::{Aim, Event, NO_UNDOING, Root};

/// Raises the `bound` with each round that it completes, and gives up after so many nodes.
pub fn search(
    board: &Homes,
    bound: &mut u32,
    nodes: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Move>>, Error> {
    let (root, end) = (PlainRoot::new(board.clone(), NO_UNDOING), meter.nodes() + nodes);
    loop {
        let mut walk = root.walk(*bound, Aim::Any);
        walk.begin(&[], *bound);
        loop {
            match walk.advance() {
                Event::Worked(_) if meter.nodes() > end => return Ok(None),
                Event::Worked(nodes) => meter.count(nodes)?,
                Event::Found(path) => return Ok(Some(moves_of(&path))),
                Event::Ended => break,
            }
        }
        *bound += 2;
    }
}
