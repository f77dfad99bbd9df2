//! Makes boards at an exact distance, by climbing away from the goal.
//!
//! The climb always goes on from the farthest board that it has found, and chooses among equals at
//! random. Only true distances steer it, so no database and no thread can change what a seed gives.
//! Users store seeds: a change here must leave every sequence as it is.

use std::collections::{BTreeSet, BinaryHeap, HashSet};

use super::question::Search;
use crate::engine::generate::Request;
use crate::error::Error;
use crate::live;
use crate::model::position::Position;
use crate::model::slide::{Board, Move};
use crate::random::SplitMix64;
use crate::wording::counted;

/// To refuse a request for too many boards before making any, up to this many are counted.
const MOST_COUNTED: u64 = 200_000;

/// Near the goal, the boards up to a distance are never this many times those at it.
const WITHIN_PER_AT: u64 = 10;

/// The request must name distances. An error is the last item.
pub fn generate(
    search: &Search,
    request: &Request,
) -> Result<impl Iterator<Item = Result<Board, Error>> + use<>, Error> {
    let distances = possible_distances(search.goal, request)?;
    check_supply(search.goal, request, &distances)?;
    Ok(Climber {
        search: search.clone(),
        distances,
        // Random boards lie at about two thirds of the greatest distance. Beyond, few are left.
        common: greatest_distance(search.goal) * 2 / 3,
        random: SplitMix64(request.seed),
        admits: request.gate(),
        asked: request.count,
        left: request.count,
    })
}

struct Climber<F> {
    search: Search,
    /// Those that may have boards left.
    distances: BTreeSet<u32>,
    common: u32,
    random: SplitMix64,
    admits: F,
    asked: u64,
    left: u64,
}

impl<F: FnMut(Position) -> bool> Iterator for Climber<F> {
    type Item = Result<Board, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let left_after = self.left.checked_sub(1)?;
        let board = self.board();
        self.left = if board.is_ok() { left_after } else { 0 };
        Some(board)
    }
}

impl<F: FnMut(Position) -> bool> Climber<F> {
    fn board(&mut self) -> Result<Board, Error> {
        while let Some(&least) = self.distances.first() {
            let choices = Vec::from_iter(self.distances.range(..=self.common.max(least)).copied());
            let target = self.random.pick(&choices);
            if let Some(board) = self.climb(target)? {
                return Ok(board);
            }
            self.distances.remove(&target);
        }
        let asked = counted(self.asked, "board");
        let supply = counted(self.asked - self.left, "such board");
        Err(Error::impossible(format!("cannot make {asked}: the puzzle has only {supply}")))
    }

    /// It gives `None` only after it has been offered every board at that distance.
    fn climb(&mut self, target: u32) -> Result<Option<Board>, Error> {
        let goal = self.search.goal;
        let mut question = self.search.begin(None)?;
        let mut seen = HashSet::from([goal]);
        let mut open = BinaryHeap::from([(0, 0, goal.nibbles())]);
        while let Some((distance, _, nibbles)) = open.pop() {
            let board = Board::from_nibbles(goal.size(), nibbles);
            if distance == target {
                if (self.admits)(board.into()) {
                    return Ok(Some(board));
                }
                continue;
            }
            for next in Move::ALL.into_iter().filter_map(|step| board.play(step)) {
                if seen.insert(next) {
                    let closer = distance > 0 && question.is_within(next, distance - 1)?;
                    let distance = if closer { distance - 1 } else { distance + 1 };
                    open.push((distance, self.random.next(), next.nibbles()));
                }
            }
        }
        Ok(None)
    }
}

fn possible_distances(goal: Board, request: &Request) -> Result<BTreeSet<u32>, Error> {
    // The greatest distance is known only for a blank in a corner. Any goal is near such a one.
    let margin = steps_to_a_corner(goal);
    let ceiling = greatest_distance(goal) + margin;
    let mut starts = request.distances.iter().flatten().map(|range| *range.start());
    if let Some(least) = starts.find(|&least| margin > 0 && least > ceiling) {
        let cause = format!("no board is at distance {least}: none is beyond {ceiling}");
        return Err(Error::impossible(cause));
    }
    request.check_distances(ceiling)?;
    Ok((0..=ceiling).filter(|&distance| request.allows_distance(distance)).collect())
}

/// Refuses a request for more boards than there are, if that is quick to see.
fn check_supply(goal: Board, request: &Request, distances: &BTreeSet<u32>) -> Result<(), Error> {
    let wanted = if request.unique { request.count } else { 1 };
    let enough = wanted.saturating_add(request.excluded.len() as u64);
    let counted = enough.saturating_mul(WITHIN_PER_AT).min(MOST_COUNTED);
    let mut boards = HashSet::new();
    for (board, distance) in live::slide_distances(goal).take(counted as usize) {
        if distances.last().is_none_or(|&farthest| distance > farthest) {
            return request.check_supply(boards.len() as u64, |board| boards.contains(board));
        }
        boards.extend(distances.contains(&distance).then_some(Position::from(board)));
    }
    Ok(())
}

/// With the goal's blank in a corner (OEIS A151944).
fn greatest_distance(goal: Board) -> u32 {
    let (rows, columns) = (goal.size().rows(), goal.size().columns());
    match (rows.min(columns), rows.max(columns)) {
        (2, 5) => 55,
        (3, 4) => 53,
        (2, 6) | (4, 4) => 80,
        (3, 5) => 84,
        (2, 7) => 108,
        _ => 140,
    }
}

fn steps_to_a_corner(goal: Board) -> u32 {
    let (rows, columns) = (goal.size().rows(), goal.size().columns());
    let (row, column) = (goal.blank() / columns, goal.blank() % columns);
    (row.min(rows - 1 - row) + column.min(columns - 1 - column)) as u32
}
