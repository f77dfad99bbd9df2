//! From a ring board to its moves: the plain descent, and the quicker ways held against it.
//!
//! A move changes a colour's distance by at most one, so only the colours that are nearest the
//! goal, the leaders, are on a shortest solution. The inner cells take one colour, so no solution
//! serves two. A board's shortest solutions are thus those of each leader's mask, put together.

use std::hint::select_unpredictable;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use crate::error::Error;
use crate::model::ring::{Board, Mask, Move};
use crate::rules::ring::{MASKS, TURNS, rank};
use crate::tables::descent::Descent;
use crate::tables::store::{RING, RING_MOVES, Store};

/// Of a board. One mask may need 12.
pub const LONGEST_SOLUTION: usize = 9;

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

    #[inline]
    fn moves(&self) -> &[Move] {
        &Move::ALL
    }

    #[inline(always)]
    fn closer(&self, masks: &[u32; 3], left: u32, step: Move) -> Option<[u32; 3]> {
        let next = masks.map(|mask| match step.turn().apply(mask) {
            moved if mask != 0 && distance(moved) < left => moved,
            _ => 0,
        });
        (next != [0; 3]).then_some(next)
    }
}

/// Writes the first shortest solution at the start of `moves`, and returns its length.
///
/// The leader whose move sorts first wins, which seldom takes more than a move to tell. A colour
/// that is out repeats a leader, which saves a branch.
#[inline]
pub fn first_solution(board: Board, moves: &mut [Move]) -> usize {
    let (leaders @ [white, black, grey], length) = Leaders::of(board);
    let a_leader = white.max(black).max(grey);
    let mut masks = leaders.map(|mask| if mask == 0 { a_leader } else { mask });
    let mut steps = moves[..length as usize].iter_mut();
    for step in steps.by_ref() {
        let move_of = |color: usize| first_move(&RING_MOVES, masks[color]);
        let own = [move_of(0), move_of(1), move_of(2)];
        let index = own[0].min(own[1]).min(own[2]);
        let unless_out =
            |color: usize, other| select_unpredictable(own[color] == index, masks[color], other);
        let winner = unless_out(0, unless_out(1, masks[2]));
        let next = |color| TURNS[index].apply(unless_out(color, winner));
        masks = [next(0), next(1), next(2)];
        *step = Move::ALL[index];
        if (masks[0] == masks[1]) & (masks[1] == masks[2]) {
            break;
        }
    }
    let mut winner = masks[0];
    for step in steps {
        let index = first_move(&RING_MOVES, winner);
        winner = TURNS[index].apply(winner);
        *step = Move::ALL[index];
    }
    length as usize
}

#[inline(always)]
fn first_move(moves: &Store, mask: u32) -> usize {
    moves.entry(rank(mask)) as usize - 1
}

/// Every move that starts a shortest solution, in order.
pub fn best_moves(board: Board) -> Vec<Move> {
    let (masks, left) = Leaders::of(board);
    let set = leading(masks).fold(0, |set, mask| set | closer_moves(mask, left));
    // Each move is written, and kept only if it is in the set, which saves a branch.
    let (mut moves, mut kept) = (Move::ALL.to_vec(), 0);
    for (index, step) in Move::ALL.into_iter().enumerate() {
        moves[kept] = step;
        kept += (set >> index & 1) as usize;
    }
    moves.truncate(kept);
    moves
}

/// A bit for each move that leads closer. All are tried, since which do is not predictable.
#[inline]
fn closer_moves(mask: u32, left: u32) -> u32 {
    let mut ranks = [0; TURNS.len()];
    for (next, turn) in ranks.iter_mut().zip(&TURNS) {
        *next = rank(turn.apply(mask)) as u32;
    }
    let distances = RING.nibbles(&ranks);
    (0..TURNS.len()).fold(0, |set, index| set | u32::from(distances[index] < left) << index)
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
        let first = Leaders.next_step((&[mask, 0, 0], distance(mask)), 0);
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
            let mut moves = Move::ALL;
            let length = first_solution(board, &mut moves);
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
