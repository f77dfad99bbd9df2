//! Test cases, spread evenly from the easiest boards to the hardest.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use puzzlebase::slide::{self, Limits};
use puzzlebase::{Answers, Error, Move, Position, Request, Setup, Shape, Solution, Target};

use crate::random::SplitMix64;

pub const EVERY_DISTANCE: RangeInclusive<u32> = 0..=u32::MAX;

#[derive(Clone)]
pub struct TestCase {
    pub board: Position,
    pub distance: Option<u32>,
    /// For the case's goal.
    pub answers: Answers,
}

impl TestCase {
    pub fn solution(&self) -> Result<Option<Vec<Move>>, Error> {
        Ok(self.answers.solve(&self.board)?.map(Solution::into_moves))
    }
}

pub fn sliding_moves(moves: Vec<Move>) -> Vec<slide::Move> {
    moves.into_iter().filter_map(Move::sliding).collect()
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
    pub fn answers(&self, size: Shape, goal: Target) -> Result<Answers, Error> {
        let setup = Setup::default().with_goal(goal).with_search(self.limits.clone());
        setup.answers(size)
    }

    /// Distinct boards, with the unsolvable last. Fewer than asked for only if there are no more.
    pub fn spread(
        &self,
        answers: &Answers,
        distances: &[RangeInclusive<u32>],
        with_unsolvable: bool,
    ) -> Result<Vec<TestCase>, Error> {
        let mut levels = self.levels(answers, distances)?;
        if with_unsolvable {
            // As many boards are unsolvable as are solvable.
            let boards =
                if answers.is_lookup() { answers.stats()?.iter().sum() } else { self.total };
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
            for board in answers.generate(&request)? {
                cases.push(TestCase { board: board?, distance, answers: answers.clone() });
            }
        }
        Ok(cases)
    }

    /// Deals the total evenly over the levels, as far as their boards last. If there are fewer cases
    /// than levels, they are spaced out from the first level to the last.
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

    fn levels(
        &self,
        answers: &Answers,
        wanted: &[RangeInclusive<u32>],
    ) -> Result<Vec<Level>, Error> {
        // A request is checked at once, and its boards are made only when they are taken.
        let check = |distances: &[_]| {
            answers.generate(&Request::new(self.seed).distances(distances.to_vec())).map(drop)
        };
        check(wanted)?;
        let counts = if answers.is_lookup() {
            answers.stats()?
        } else {
            let near = answers.goal_board().map(|goal| self.counts_near(goal, answers));
            let mut counts = near.unwrap_or_default();
            let farthest = wanted.iter().map(|range| *range.end()).max().unwrap_or(0);
            let farther = (counts.len() as u32..=farthest).take_while(|&d| check(&[d..=d]).is_ok());
            counts.extend(farther.map(|_| self.total));
            counts
        };
        let is_wanted = |(distance, _): &_| wanted.iter().any(|range| range.contains(distance));
        let levels = (0..).zip(counts).filter(is_wanted);
        Ok(levels.map(|(distance, boards)| Level { distance: Some(distance), boards }).collect())
    }

    /// The number of boards at each distance, up to the first distance that has `total` boards.
    fn counts_near(&self, goal: &Position, answers: &Answers) -> Vec<u64> {
        let (mut nearer, mut level) = (HashSet::new(), HashSet::from([goal.clone()]));
        let mut counts = vec![1];
        while (1..self.total).contains(&(level.len() as u64)) {
            let next =
                level.iter().flat_map(|board| answers.neighbors(board)).map(|(_, board)| board);
            let next =
                next.filter(|board| !nearer.contains(board) && !level.contains(board)).collect();
            nearer = std::mem::replace(&mut level, next);
            counts.extend((!level.is_empty()).then_some(level.len() as u64));
        }
        counts
    }
}
