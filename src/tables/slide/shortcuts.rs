//! Quicker ways to what the descent finds on a 3x3, which the tests hold them against.
//!
//! A solution is a chain of dependent lookups, so it is followed six moves at a time. Ties break
//! differently for each cell of the goal's blank, and only the usual goal's routes are embedded.
//! The others, and the counts of solutions, are remembered as they are first found.

use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::lookup::Lookup;
use crate::model::slide::Move;
use crate::rules::routes::{WALK_MOVES, walk_number, walks_from};
use crate::rules::slide::{CORNER_3X3, State};
use crate::tables::descent::Descent;
use crate::tables::store::Store;

const LONGEST_SOLUTION: usize = 31;

/// A solution, and then moves that mean nothing.
pub type Route = [Move; LONGEST_SOLUTION.next_multiple_of(WALK_MOVES)];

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

/// The first solution from each start, for a goal with its blank last.
#[inline]
pub fn embedded_routes<const N: usize>(routes: &Store, starts: [(State, u32); N]) -> [Route; N] {
    follow(starts, Move::ALL, |rank, _| routes.entry(rank) as u8)
}

/// The first solution from each start, for a goal with its blank in the cell `home`.
#[inline]
pub fn remembered_routes<const N: usize>(
    lookup: &Lookup,
    home: usize,
    starts: [(State, u32); N],
) -> [Route; N] {
    let memo = &ROUTES[home];
    follow(starts, lookup.frame.moves(), |rank, state| {
        memo.get(rank, || opening(lookup, memo, state))
    })
}

/// `walk_at` gives the number of the walk that opens a state's solution, by its rank. The starts
/// take turns, so that their lookups overlap, and one that is solved early just wanders on.
#[inline(always)]
fn follow<const N: usize>(
    starts: [(State, u32); N],
    move_of: [Move; 4],
    walk_at: impl Fn(usize, State) -> u8,
) -> [Route; N] {
    let mut routes: [Route; N] = [[Move::Up; _]; N];
    let mut states = starts.map(|(state, _)| state);
    let longest = starts.iter().fold(0, |longest, &(_, distance)| distance.max(longest));
    for leg in 0..(longest as usize).div_ceil(WALK_MOVES) {
        for (state, route) in states.iter_mut().zip(&mut routes) {
            let number = walk_at(CORNER_3X3.rank(*state).0, *state);
            let walk = &walks_from(state.blank)[usize::from(number) - 1];
            route.as_chunks_mut().0[leg] = walk.directions.map(|d| move_of[usize::from(d & 3)]);
            *state = walk.apply(*state);
        }
    }
    routes
}

/// A state's walk is its first move, and then the start of the next state's.
#[cold]
fn opening(lookup: &Lookup, memo: &Memo, state: State) -> u8 {
    let distance = lookup.stored.distance(state);
    let first = (distance > 0).then(|| lookup.next_step((&state, distance), 0)).flatten();
    let Some((step, next)) = first else {
        return walk_number(state.blank, &[]);
    };
    let number = memo.get(CORNER_3X3.rank(next).0, || opening(lookup, memo, next));
    let mut directions = walks_from(next.blank)[usize::from(number) - 1].directions;
    directions.rotate_right(1);
    directions[0] = lookup.frame.direction(Move::ALL[step]) as u8;
    walk_number(state.blank, &directions[..WALK_MOVES.min(distance as usize)])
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
