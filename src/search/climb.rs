//! Makes boards at an exact distance, by climbing away from the goal.
//!
//! The climb always goes on from the farthest board that it has found, and chooses among equals at
//! random. Only true distances steer it, so no database and no thread can change what a seed gives.
//! Users store seeds: a change here must leave every sequence as it is.

use std::collections::{BTreeSet, BinaryHeap, HashSet};

use super::bound::lower_bound;
use super::place::Homes;
use super::question::Question;
use super::settings::Search;
use crate::error::Error;
use crate::generate::request::Request;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::random::SplitMix64;
use crate::wording::counted;

/// To refuse a request for too many boards before making any, up to this many cells are counted.
const MOST_CELLS_COUNTED: usize = 3_200_000;

/// Near the goal, the boards up to a distance are never this many times those at it.
const WITHIN_PER_AT: u64 = 10;

/// Up to this many cells, a table can be made to tell the greatest distance.
const MOST_CELLS_TABLED: usize = 12;

/// Past 16 cells, random boards are out of reach. A climb this far is still quick.
const MOST_COMMON_ON_LARGE: u32 = 40;

/// Nobody knows the greatest distance for other goals and metrics. There a climb gives up when it
/// has tried this many boards without getting farther, and it never aims beyond so many moves.
const PATIENCE: usize = 1000;
const HIGHEST_AIM: u32 = 10_000;

/// The request must name distances. An error is the last item.
pub fn generate(
    search: &Search,
    request: &Request,
) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
    search.goal.all_tiles()?;
    let distances = match search.goal.board().filter(|_| search.is_ordinary()) {
        Some(goal) => {
            let distances = possible_distances(search, goal, request)?;
            check_supply(goal, request, &distances)?;
            distances
        }
        None => (0..=HIGHEST_AIM).filter(|&distance| request.allows_distance(distance)).collect(),
    };
    // Random boards lie at about two thirds of the greatest distance, and take three runs for every
    // five steps. Beyond that, few are left.
    let common =
        greatest_distance(search.goal.shape()).map_or(MOST_COMMON_ON_LARGE, |most| most * 2 / 3);
    Ok(Climber {
        search: search.clone(),
        distances,
        common: if search.metric == Metric::Multi { common * 3 / 5 } else { common },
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
            if !self.search.is_ordinary() {
                self.distances.retain(|&distance| distance < target);
            }
        }
        let asked = counted(self.asked, "board");
        let supply = counted(self.asked - self.left, "such board");
        let who = if self.search.is_ordinary() { "the puzzle has" } else { "the search found" };
        Err(Error::impossible(format!("cannot make {asked}: {who} only {supply}")))
    }

    /// For an ordinary goal, it gives `None` only after it has been offered every board at that
    /// distance.
    fn climb(&mut self, target: u32) -> Result<Option<Position>, Error> {
        let (mut question, is_ordinary) =
            (Question::new(&self.search, None), self.search.is_ordinary());
        let start = self.search.goal.random_match(&mut self.random)?;
        let (mut boards, mut seen) = (vec![start.clone()], HashSet::from([start]));
        let mut open = BinaryHeap::from([(0, 0, 0)]);
        // The greatest distance so far, and how many boards there were then.
        let mut record = (0, 0);
        while let Some((distance, _, number)) = open.pop() {
            let board = boards[number].clone();
            if distance > record.0 {
                record = (distance, boards.len());
            } else if !is_ordinary && boards.len() > record.1 + PATIENCE {
                break;
            }
            if distance == target {
                if (self.admits)(board.clone()) {
                    return Ok(Some(board));
                }
                continue;
            }
            for (_, next) in board.neighbors_in(self.search.metric) {
                if seen.insert(next.clone()) {
                    // Only for an ordinary goal does every move change the distance.
                    let distance = if distance > 0 && question.is_at(&next, distance - 1)? {
                        distance - 1
                    } else if !is_ordinary && question.is_at(&next, distance)? {
                        distance
                    } else {
                        distance + 1
                    };
                    open.push((distance, self.random.next(), boards.len()));
                    boards.push(next);
                }
            }
        }
        Ok(None)
    }
}

/// The distances asked for that some board is known to have. A climb to any other may never end.
fn possible_distances(
    search: &Search,
    goal: &Position,
    request: &Request,
) -> Result<BTreeSet<u32>, Error> {
    // The greatest distance is published only for a blank in a corner. Any goal is near such a one.
    let (published, margin) = (greatest_distance(goal.shape()), steps_to_a_corner(goal));
    let mut known = published.map_or_else(|| distance_upside_down(goal), |most| most - margin);
    let least = request.distances.iter().flatten().map(|range| *range.start()).max().unwrap_or(0);
    if least > known && published != Some(known) {
        if let Some(ceiling) = published.map(|most| most + margin).filter(|&most| least > most) {
            let cause = format!("no board is at distance {least}: none is beyond {ceiling}");
            return Err(Error::impossible(cause));
        } else if goal.shape().cells() > MOST_CELLS_TABLED {
            let cause =
                format!("no board is known to be at distance {least}: ask for at most {known}");
            return Err(Error::impossible(cause));
        }
        known = search.own_table(&mut Question::new(search, None).meter)?.stats().len() as u32 - 1;
    }
    request.check_distances(known)?;
    Ok((0..=known).filter(|&distance| request.allows_distance(distance)).collect())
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
fn greatest_distance(shape: Shape) -> Option<u32> {
    let (rows, columns) = (shape.rows(), shape.columns());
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

/// A distance that some board has: a lower bound for the goal upside down, with two tiles swapped if
/// that is unsolvable.
fn distance_upside_down(goal: &Position) -> u32 {
    let mut tiles = Vec::from_iter(goal.tiles().iter().rev().copied());
    if !Position::pack(goal.shape(), &tiles).can_reach(goal) {
        let first = if tiles[..2].contains(&0) { 2 } else { 0 };
        tiles.swap(first, first + 1);
    }
    lower_bound(&Homes::new(goal.shape().columns(), &tiles, &goal.tiles()))
}

fn steps_to_a_corner(goal: &Position) -> u32 {
    let (rows, columns) = (goal.shape().rows(), goal.shape().columns());
    let blank = goal.blank().expect("only sliding boards are searched");
    let (row, column) = (blank / columns, blank % columns);
    (row.min(rows - 1 - row) + column.min(columns - 1 - column)) as u32
}
