//! Test cases, spread evenly from the easiest boards to the hardest.

use std::ops::RangeInclusive;

use puzzlebase::any::{Board, Move, Oracle, Puzzle, Resolver};
use puzzlebase::slide::{self, Goal, Limits, Size};
use puzzlebase::{Error, Request, live};

use crate::random::SplitMix64;

pub const EVERY_DISTANCE: RangeInclusive<u32> = 0..=u32::MAX;

#[derive(Clone)]
pub struct Case {
    pub board: Board,
    pub distance: Option<u32>,
    /// What answers for the case's goal.
    pub oracle: Oracle,
}

impl Case {
    pub fn sliding_solution(&self) -> Result<Vec<slide::Move>, Error> {
        self.oracle.solve(self.board).map(sliding_moves)
    }
}

pub fn sliding_moves(moves: Vec<Move>) -> Vec<slide::Move> {
    let sliding = |step| match step {
        Move::Slide(step) => Some(step),
        Move::Ring(_) => None,
    };
    moves.into_iter().filter_map(sliding).collect()
}

/// The cases that a user asks for.
pub struct Order {
    pub total: u64,
    pub seed: u64,
    /// For a judge whose boards have no table.
    pub limits: Limits,
}

/// The boards at one distance, or the unsolvable ones.
pub struct Level {
    pub distance: Option<u32>,
    pub boards: u64,
}

impl Order {
    /// What answers for a judge's sliding boards.
    pub fn oracle(&self, size: Size, goal: Goal) -> Result<Oracle, Error> {
        let resolver = Resolver::default().with_goal(goal).with_search(self.limits.clone());
        resolver.oracle(Puzzle::Slide(size))
    }

    /// Distinct boards, with the unsolvable last. Fewer than asked for only if there are no more.
    pub fn spread(
        &self,
        oracle: &Oracle,
        distances: &[RangeInclusive<u32>],
        with_unsolvable: bool,
    ) -> Result<Vec<Case>, Error> {
        let mut levels = self.levels(oracle, distances)?;
        if with_unsolvable {
            // As many boards are unsolvable as are solvable.
            let boards = oracle.table().map_or(self.total, |table| table.stats().iter().sum());
            levels.push(Level { distance: None, boards });
        }
        let mut random = SplitMix64(self.seed);
        let mut cases = Vec::new();
        for (&Level { distance, .. }, count) in levels.iter().zip(self.shares(&levels)) {
            let request = Request::new(random.next()).count(count).unique(true);
            let request = match distance {
                _ if count == 0 => continue,
                Some(distance) => request.distance(distance..=distance),
                None => request.unsolvable(true),
            };
            for board in oracle.generate(&request)? {
                cases.push(Case { board: board?, distance, oracle: oracle.clone() });
            }
        }
        Ok(cases)
    }

    /// Deals the total evenly over the levels, as far as their boards last. Too few for every level
    /// are spread from the first to the last.
    pub fn shares(&self, levels: &[Level]) -> Vec<u64> {
        let mut shares = vec![0; levels.len()];
        let last = levels.len() as u64 - 1;
        if self.total <= last {
            let gaps = (self.total - 1).max(1);
            (0..self.total).for_each(|case| shares[(case * last / gaps) as usize] = 1);
            return shares;
        }
        let mut left = self.total.min(levels.iter().map(|level| level.boards).sum());
        while left > 0 {
            for (share, level) in shares.iter_mut().zip(levels).rev() {
                let more = u64::from(left > 0 && *share < level.boards);
                *share += more;
                left -= more;
            }
        }
        shares
    }

    fn levels(&self, oracle: &Oracle, wanted: &[RangeInclusive<u32>]) -> Result<Vec<Level>, Error> {
        // A request is checked at once, and its boards are made only when they are taken.
        let check = |distances: &[_]| {
            oracle.generate(&Request::new(self.seed).distances(distances.to_vec())).map(drop)
        };
        check(wanted)?;
        let counts = match (oracle.table(), oracle.goal()) {
            (None, Some(goal)) => {
                let mut counts = self.counts_near(goal);
                let farther = (counts.len() as u32..).take_while(|&d| check(&[d..=d]).is_ok());
                counts.extend(farther.map(|_| self.total));
                counts
            }
            (table, _) => table.map(|table| table.stats()).unwrap_or_default(),
        };
        let is_wanted = |(distance, _): &_| wanted.iter().any(|range| range.contains(distance));
        let levels = (0..).zip(counts).filter(is_wanted);
        Ok(levels.map(|(distance, boards)| Level { distance: Some(distance), boards }).collect())
    }

    /// The number of boards at each distance, up to the first that could fill the order by itself.
    fn counts_near(&self, goal: slide::Board) -> Vec<u64> {
        let mut counts = Vec::new();
        for (_, distance) in live::slide_distances(goal) {
            counts.resize(distance as usize + 1, 0);
            counts[distance as usize] += 1;
            if counts[distance as usize] >= self.total {
                break;
            }
        }
        counts
    }
}
