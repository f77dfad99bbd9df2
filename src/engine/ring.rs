//! From a ring board to its moves: the plain descent, and the quicker ways held against it.
//!
//! A move changes a colour's distance by at most one, so only the colours that are nearest the
//! goal, the leaders, are on a shortest solution. The inner cells take one colour, so no solution
//! serves two. A board's shortest solutions are thus those of each leader's mask, put together.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::descent::Descent;
use crate::error::Error;
use crate::model::ring::{Board, Mask, Move};
use crate::rules::ring::{MASKS, TURNS, rank};
use crate::store::{RING, RING_MOVES, Store};

/// Of a board. One mask may need 12.
const LONGEST_SOLUTION: usize = 9;
/// Enough for a move's place in [`Move::ALL`].
const MOVE_BITS: usize = 5;

/// A mask's distance.
#[inline(always)]
pub fn distance(mask: u32) -> u32 {
    RING.entry(rank(mask))
}

/// The descent of the leaders. A colour that falls behind is dropped: its mask is 0.
#[derive(Clone, Copy)]
pub struct Leaders;

impl Leaders {
    /// The leaders' masks, and their distance.
    #[inline(always)]
    pub fn of(board: Board) -> ([u32; 3], u32) {
        let masks @ [white, black, grey] = board.masks();
        let distances = [distance(white), distance(black), distance(grey)];
        let least = distances[0].min(distances[1]).min(distances[2]);
        let if_leading = |color: usize| masks[color] * u32::from(distances[color] == least);
        ([if_leading(0), if_leading(1), if_leading(2)], least)
    }
}

impl Descent for Leaders {
    type Node = [u32; 3];
    type Move = Move;

    const MOVES: &'static [Move] = &Move::ALL;

    #[inline(always)]
    fn closer(&self, masks: [u32; 3], left: u32, step: Move) -> Option<[u32; 3]> {
        let next = masks.map(|mask| match step.turn().apply(mask) {
            moved if mask != 0 && distance(moved) < left => moved,
            _ => 0,
        });
        (next != [0; 3]).then_some(next)
    }
}

/// The first shortest solution, then moves that mean nothing, and its length.
///
/// Each leader follows the table of moves, and the path that sorts first wins. Three masks take
/// turns, so that their lookups overlap. A dropped colour repeats a leader, which saves a branch.
pub fn first_solution(board: Board) -> ([Move; LONGEST_SOLUTION], usize) {
    let (leaders @ [white, black, grey], length) = Leaders::of(board);
    let a_leader = white.max(black).max(grey);
    let mut masks = leaders.map(|mask| if mask == 0 { a_leader } else { mask });
    // A path is a number with its first move highest, so the least number sorts first.
    let mut paths = [0u64; 3];
    let shift = |played: usize| MOVE_BITS * (LONGEST_SOLUTION - 1 - played);
    for played in 0..length as usize {
        for (mask, path) in masks.iter_mut().zip(&mut paths) {
            let index = first_move(&RING_MOVES, *mask);
            *mask = TURNS[index].apply(*mask);
            *path |= (index as u64) << shift(played);
        }
    }
    let first = paths[0].min(paths[1]).min(paths[2]);
    let step = |played| Move::ALL[(first >> shift(played)) as usize % (1 << MOVE_BITS)];
    (std::array::from_fn(step), length as usize)
}

#[inline(always)]
fn first_move(moves: &Store, mask: u32) -> usize {
    moves.entry(rank(mask)) as usize - 1
}

/// Every move that starts a shortest solution, in order.
pub fn best_moves(board: Board) -> Vec<Move> {
    let (masks, left) = Leaders::of(board);
    let set = leading(masks).fold(0, |set, mask| set | closer_moves(mask, left));
    let mut moves = Vec::with_capacity(Move::ALL.len());
    moves.extend(members(set).map(|index| Move::ALL[index]));
    moves
}

/// A bit for each move that leads closer. All are tried, since which do is not predictable.
#[inline]
fn closer_moves(mask: u32, left: u32) -> u32 {
    let mut set = 0;
    for (index, turn) in TURNS.iter().enumerate() {
        set |= u32::from(distance(turn.apply(mask)) < left) << index;
    }
    set
}

/// The number of shortest solutions.
pub fn count_solutions(board: Board) -> u64 {
    let (masks, left) = Leaders::of(board);
    leading(masks).map(|mask| u64::from(count(mask, left))).sum()
}

/// Each mask's number of shortest solutions, at most 6,986,160, or zero for "not found yet".
/// Embedding them would more than double the small tables, and zeroed memory costs nothing until
/// it is used. Threads that race for an entry store the same value.
static COUNTS: [AtomicU32; MASKS] = [const { AtomicU32::new(0) }; MASKS];

#[inline(always)]
fn count(mask: u32, left: u32) -> u32 {
    match COUNTS[rank(mask)].load(Relaxed) {
        0 => first_count(mask, left),
        known => known,
    }
}

#[cold]
fn first_count(mask: u32, left: u32) -> u32 {
    let closer = members(closer_moves(mask, left)).map(|index| TURNS[index].apply(mask));
    let found = closer.map(|next| count(next, left - 1)).sum::<u32>().max(1);
    COUNTS[rank(mask)].store(found, Relaxed);
    found
}

/// The masks that are not dropped, with no branch on which those are.
#[inline(always)]
fn leading(masks: [u32; 3]) -> impl Iterator<Item = u32> {
    let colors = (0..3).fold(0, |set, color| set | u32::from(masks[color] != 0) << color);
    members(colors).map(move |color| masks[color])
}

/// The places of the set bits: 0b101 gives 0 and 2.
#[inline(always)]
fn members(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros())?;
        set &= set - 1;
        Some(lowest as usize)
    })
}

/// Holds the stored moves against the descent, whose distances the live search has confirmed.
pub fn verify_moves(moves: &Store) -> Result<(), Error> {
    moves.decode_all()?;
    let is_wrong = |&Mask(mask): &Mask| {
        let first = Leaders.next_step(([mask, 0, 0], distance(mask)), 0);
        first.is_some_and(|(index, _)| moves.entry(rank(mask)) as usize != index + 1)
    };
    match Mask::all().find(is_wrong) {
        Some(mask) => Err(moves.damaged(format!("its move for {mask} is wrong"))),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::SplitMix64;
    use crate::rules::ring::MOVES_LAYOUT;

    /// A count that is the sum of its closer neighbours' counts everywhere is right everywhere.
    #[test]
    fn every_mask_has_the_moves_and_the_count_of_the_descent() {
        assert_eq!(verify_moves(&RING_MOVES), Ok(()));
        let mut most = 0;
        for Mask(mask) in Mask::all() {
            let left = distance(mask);
            let steps: Vec<_> = Leaders.optimal_steps(([mask, 0, 0], left)).collect();
            assert!(members(closer_moves(mask, left)).eq(steps.iter().map(|step| step.0)));
            let below = steps.iter().map(|(_, next)| count(next[0], left - 1));
            assert_eq!(count(mask, left), if left == 0 { 1 } else { below.sum() });
            most = most.max(count(mask, left));
        }
        assert_eq!(most, 6_986_160);
    }

    #[test]
    fn boards_with_one_two_and_three_leaders_have_the_answers_of_the_descent() {
        let (mut random, mut seen) = (SplitMix64(1), [0; 3]);
        let mut board = Board { white: 0xff, black: 0xff00 };
        for _ in 0..20_000 {
            board = board.play(random.pick(&Move::ALL));
            let start = Leaders::of(board);
            seen[leading(start.0).count() - 1] += 1;
            let (moves, length) = first_solution(board);
            assert_eq!(moves[..length], Leaders.first_solution(start), "{board}");
            let steps = Leaders.optimal_steps(start).map(|(index, _)| Move::ALL[index]);
            assert!(steps.eq(best_moves(board)), "{board}");
            assert_eq!(count_solutions(board), Leaders.count_paths(start), "{board}");
        }
        assert!(seen.iter().all(|&boards| boards > 300), "{seen:?}");
    }

    #[test]
    fn verify_finds_a_wrong_move() {
        let error = verify_moves(RING_MOVES.with_wrong_entry(MOVES_LAYOUT, 100_000)).unwrap_err();
        assert!(error.to_string().contains("is wrong"), "{error}");
    }
}
