//! Quicker ways to what the descent finds on a 3x3, which the tests hold them against.
//!
//! A solution is a chain of dependent lookups, so it is followed six moves at a time. Ties break
//! differently for each cell of the goal's blank, and only the usual goal's routes are embedded.
//! The others, and the counts of solutions, are remembered as they are first found.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::descent::Descent;
use super::lookup::Lookup;
use crate::model::slide::Move;
use crate::rules::routes::{WALK_MOVES, walk_number, walks_from};
use crate::rules::slide::{CORNER_3X3, State};
use crate::store::Store;

const LONGEST_SOLUTION: usize = 31;

/// A byte for each state, in zeroed memory that costs nothing until it is used. Zero means "not
/// found yet", and threads that race for an entry store the same value.
struct Memo([AtomicU8; CORNER_3X3.layout.entries]);

impl Memo {
    const fn new() -> Self {
        Self([const { AtomicU8::new(0) }; CORNER_3X3.layout.entries])
    }

    #[inline]
    fn get(&self, rank: usize, find: impl FnOnce() -> u8) -> u8 {
        match self.0[rank].load(Relaxed) {
            0 => {
                let found = find();
                self.0[rank].store(found, Relaxed);
                found
            }
            known => known,
        }
    }
}

// By the cell of the goal's blank, which decides both the stored table and the frame's turn.
static ROUTES: [Memo; 9] = [const { Memo::new() }; 9];
static COUNTS: [Memo; 9] = [const { Memo::new() }; 9];

/// The first solution, for a goal with its blank last.
#[inline]
pub fn embedded_route(routes: &Store, start: (State, u32)) -> Vec<Move> {
    follow(start, Move::ALL, |rank, _| routes.entry(rank) as u8)
}

/// The first solution, for a goal with its blank at any `home`.
pub fn remembered_route(lookup: &Lookup, home: usize, start: (State, u32)) -> Vec<Move> {
    let memo = &ROUTES[home];
    follow(start, lookup.frame.moves(), |rank, from| memo.get(rank, || opening(lookup, from)))
}

/// `walk_at` gives the number of the walk that opens a state's solution, by its rank.
#[inline]
fn follow(
    (mut state, distance): (State, u32),
    move_of: [Move; 4],
    walk_at: impl Fn(usize, (State, u32)) -> u8,
) -> Vec<Move> {
    let mut moves = Vec::with_capacity(LONGEST_SOLUTION.next_multiple_of(WALK_MOVES));
    while moves.len() < distance as usize {
        let number = walk_at(CORNER_3X3.rank(state).0, (state, distance - moves.len() as u32));
        let walk = &walks_from(state.blank)[usize::from(number) - 1];
        moves.extend_from_slice(&walk.directions.map(|d| move_of[usize::from(d & 3)]));
        state = walk.apply(state);
    }
    moves.truncate(distance as usize);
    moves
}

#[cold]
fn opening(lookup: &Lookup, start: (State, u32)) -> u8 {
    let mut directions = [0; WALK_MOVES];
    let steps = directions.iter_mut().zip(lookup.first_path(start));
    let length =
        steps.map(|(direction, step)| *direction = lookup.frame.direction(step) as u8).count();
    walk_number(start.0.blank, &directions[..length])
}

/// The number of shortest solutions, which for a 3x3 is at most 86.
pub fn remembered_count(lookup: &Lookup, home: usize, (state, distance): (State, u32)) -> u8 {
    COUNTS[home].get(CORNER_3X3.rank(state).0, || {
        let steps = lookup.optimal_steps((state, distance));
        steps
            .map(|(_, next)| remembered_count(lookup, home, (next, distance - 1)))
            .sum::<u8>()
            .max(1)
    })
}
