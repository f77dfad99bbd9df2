//! The route table: for each board of the usual 8-puzzle, the next six moves of its solution.
//!
//! Solving is a chain of dependent lookups, so its time is their number. Few six-move walks never
//! step straight back, so a byte names one, and its effect on the order is worked out beforehand.

use super::format::Layout;
use super::slide::{CORNER_3X3, SOLVED_ORDER, State};

/// Eight would make the routes much larger, and four a solution half again as slow.
pub const WALK_MOVES: usize = 6;
/// An entry is the number of a walk among those from the blank's cell, from 1.
pub const LAYOUT: Layout = Layout { entries: CORNER_3X3.layout.entries, entry_bits: 8 };

#[derive(Clone, Copy)]
pub struct Walk {
    /// At `n`, the places in the order whose key comes from `n` places further on, cyclically.
    masks: [u32; 8],
    pub directions: [u8; WALK_MOVES],
    end: u8,
}

impl Walk {
    #[inline(always)]
    pub fn apply(&self, state: State) -> State {
        let twice = u64::from(state.order) << 24 | u64::from(state.order);
        let order = (0..8).fold(0, |order, n| order | (twice >> (3 * n)) as u32 & self.masks[n]);
        State { order, blank: self.end.into() }
    }
}

/// The walks that start at a cell.
#[inline(always)]
pub fn walks_from(cell: u32) -> &'static [Walk] {
    let (walks, starts) = &WALKS;
    &walks[starts[cell as usize]..starts[cell as usize + 1]]
}

/// The entry for a solution that opens with these directions. Near the goal the moves run out, and
/// any walk that starts with them will do.
pub fn walk_number(cell: u32, directions: &[u8]) -> u8 {
    let number = |directions: &[u8]| {
        (0..WALK_MOVES).fold(0, |n, index| 4 * n + u32::from(*directions.get(index).unwrap_or(&0)))
    };
    let wanted = number(directions);
    1 + walks_from(cell).partition_point(|walk| number(&walk.directions) < wanted) as u8
}

const WALK_COUNT: usize = 400;

/// Sorted by their first cell, with where each cell's begin.
static WALKS: ([Walk; WALK_COUNT], [usize; 10]) = {
    let blank = Walk { masks: [0; 8], directions: [0; WALK_MOVES], end: 0 };
    let (mut walks, mut starts, mut cell) = ([blank; WALK_COUNT], [0; 10], 0);
    while cell < 9 {
        let state = State { order: SOLVED_ORDER, blank: cell as u32 };
        starts[cell + 1] = extend(&mut walks, starts[cell], blank, 0, state);
        cell += 1;
    }
    assert!(starts[9] == WALK_COUNT);
    (walks, starts)
};

/// Adds every completion of a walk that has reached `state`, and returns the new count. The walk
/// began in the solved order, so each key is the place that it came from.
const fn extend(
    walks: &mut [Walk],
    mut count: usize,
    mut walk: Walk,
    played: usize,
    state: State,
) -> usize {
    let mut index = 0;
    if played == WALK_MOVES {
        while index < 8 {
            let source = (state.order >> (3 * index) & 7) as usize;
            walk.masks[(source + 8 - index) % 8] |= 7 << (3 * index);
            index += 1;
        }
        walks[count] = Walk { end: state.blank as u8, ..walk };
        return count + 1;
    }
    while index < 4 {
        let steps_back = played > 0 && walk.directions[played - 1] as usize == index ^ 1;
        if let (false, Some(next)) = (steps_back, CORNER_3X3.step(state, index)) {
            walk.directions[played] = index as u8;
            count = extend(walks, count, walk, played + 1, next);
        }
        index += 1;
    }
    count
}
