//! The first stage: a short exact search, so that an easy board gets a shortest solution.

use crate::error::Error;
use crate::limits::Meter;
use crate::model::slide::Move;
use crate::search::walk::{Aim, Event, Root};

/// Raises the `bound` with each round that it completes, and gives up after so many nodes.
pub fn search(
    root: &dyn Root,
    bound: &mut u32,
    nodes: u64,
    meter: &mut Meter,
) -> Result<Option<Vec<Move>>, Error> {
    let end = meter.nodes() + nodes;
    loop {
        let mut walk = root.walk(*bound, Aim::Any);
        walk.begin(&[], *bound);
        loop {
            match walk.advance() {
                Event::Worked(_) if meter.nodes() > end => return Ok(None),
                Event::Worked(nodes) => meter.count(nodes)?,
                Event::Found(path) => return Ok(Some(root.moves(&path))),
                Event::Ended => break,
            }
        }
        *bound += root.stride();
    }
}
