//! Makes boards at an exact distance, by climbing away from the goal.
//!
//! The climb always goes on from the farthest board that it has found, and chooses among equals at
//! random. Only true distances steer it, so no database and no thread can change what a seed gives.
//! Users store seeds: a change here must leave every sequence as it is.

use std::collections::{BTreeSet, BinaryHeap, HashSet};

use super::question::Search;
use crate::error::Error;
use crate::generate::request::Request;
use crate::model::position::Position;
use crate::random::SplitMix64;
use crate::wording::counted;

/// To refuse a request for too many boards before making any, up to this many cells are counted.
const MOST_CELLS_COUNTED: usize = 3_200_000;

/// Near the goal, the boards up to a distance are never this many times those at it.
const WITHIN_PER_AT: u64 = 10;

/// Past 16 cells, random boards are out of reach. A climb this far is still quick.
const MOST_COMMON_ON_LARGE: u32 = 40;

/// The request must name distances. An error is the last item.
pub fn generate(
    search: &Search,
    request: &Request,
) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
    let distances = possible_distances(&search.goal, request)?;
    check_supply(&search.goal, request, &distances)?;
    Ok(Climber {
        search: search.clone(),
        distances,
        // Random boards lie at about two thirds of the greatest distance. Beyond, few are left.
        common: greatest_distance(&search.goal).map_or(MOST_COMMON_ON_LARGE, |most| most * 2 / 3),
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
    type Item = Result<Position, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        let left_after = self.left.checked_sub(1)?;
        let board = self.board();
        self.left = if board.is_ok() { left_after } else { 0 };
        Some(board)
    }
}

impl<F: FnMut(Position) -> bool> Climber<F> {
    fn board(&mut self) -> Result<Position, Error> {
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
    fn climb(&mut self, target: u32) -> Result<Option<Position>, Error> {
        let mut question = self.search.ask(None);
        let mut boards = vec![self.search.goal.clone()];
        let mut seen = HashSet::from([self.search.goal.clone()]);
        let mut open = BinaryHeap::from([(0, 0, 0)]);
        while let Some((distance, _, number)) = open.pop() {
            let board = boards[number].clone();
            if distance == target {
                if (self.admits)(board.clone()) {
                    return Ok(Some(board));
                }
                continue;
            }
            for (_, next) in board.neighbors() {
                if seen.insert(next.clone()) {
                    let closer = distance > 0 && question.is_at(&next, distance - 1)?;
                    let distance = if closer { distance - 1 } else { distance + 1 };
                    open.push((distance, self.random.next(), boards.len()));
                    boards.push(next);
                }
            }
        }
        Ok(None)
    }
}

fn possible_distances(goal: &Position, request: &Request) -> Result<BTreeSet<u32>, Error> {
    // The greatest distance is known only for a blank in a corner. Any goal is near such a one.
    let (greatest, margin) = (greatest_distance(goal), steps_to_a_corner(goal));
    let ceiling = greatest.unwrap_or(moves_tile_by_tile(goal)) + margin;
    let is_known = greatest == Some(ceiling);
    let mut starts = request.distances.iter().flatten().map(|range| *range.start());
    if let Some(least) = starts.find(|&least| !is_known && least > ceiling) {
        let cause = format!("no board is at distance {least}: none is beyond {ceiling}");
        return Err(Error::impossible(cause));
    }
    request.check_distances(ceiling)?;
    Ok((0..=ceiling).filter(|&distance| request.allows_distance(distance)).collect())
}

/// Refuses a request for more boards than there are, if that is quick to see.
fn check_supply(
    goal: &Position,
    request: &Request,
    distances: &BTreeSet<u32>,
) -> Result<(), Error> {
    let wanted = if request.unique { request.count } else { 1 };
    let enough = wanted.saturating_add(request.excluded.len() as u64);
    let most = (MOST_CELLS_COUNTED / goal.shape().cells()) as u64;
    let counted = enough.saturating_mul(WITHIN_PER_AT).min(most);
    let (mut seen, mut boards) = (HashSet::from([goal.clone()]), HashSet::new());
    let mut layer = vec![goal.clone()];
    for distance in 0..=distances.last().copied().unwrap_or(0) {
        if distance > 0 {
            let next = layer.iter().flat_map(Position::neighbors).map(|(_, board)| board);
            layer = next.filter(|board| seen.insert(board.clone())).collect();
        }
        if seen.len() as u64 > counted {
            return Ok(());
        }
        if distances.contains(&distance) {
            boards.extend(layer.iter().cloned());
        }
    }
    request.check_supply(boards.len() as u64, |board| boards.contains(board))
}

/// With the goal's blank in a corner (OEIS A151944). It is not known for larger boards.
fn greatest_distance(goal: &Position) -> Option<u32> {
    let (rows, columns) = (goal.shape().rows(), goal.shape().columns());
    match (rows.min(columns), rows.max(columns)) {
        (2, 5) => Some(55),
        (3, 4) => Some(53),
        (2, 6) | (4, 4) => Some(80),
        (3, 5) => Some(84),
        (2, 7) => Some(108),
        (2, 8) => Some(140),
        _ => None,
    }
}

/// More than it takes to fetch each tile across the whole board, at five moves for each step.
fn moves_tile_by_tile(goal: &Position) -> u32 {
    let shape = goal.shape();
    (8 * shape.cells() * (shape.rows() + shape.columns())) as u32
}

fn steps_to_a_corner(goal: &Position) -> u32 {
    let (rows, columns) = (goal.shape().rows(), goal.shape().columns());
    let blank = goal.blank().expect("only sliding boards are searched");
    let (row, column) = (blank / columns, blank % columns);
    (row.min(rows - 1 - row) + column.min(columns - 1 - column)) as u32
}
