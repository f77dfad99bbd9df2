//! IDA*: rounds with a rising bound, and the answers that come of them.

use std::ops::RangeInclusive;

use super::round::{Outcome, Round, next_solution};
use super::settings::Search;
use super::team;
use super::walk::{Aim, Backward, Root, Walk};
use crate::error::Error;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::limits::{Meter, Purpose};
use crate::model::metric::Run;
use crate::model::moves::{Move, general_moves};
use crate::model::position::Position;
use crate::tables::custom::Table;

/// A round is about six times the one before. After one of this size, threads pay for their start.
const NODES_BEFORE_SHARING: u64 = 10_000;

/// A round of this size tells well enough which way is cheaper, and costs little to run twice.
const NODES_BEFORE_TURNING: u64 = 300;

/// Finding a board's estimates takes as long as looking at this many nodes.
const NODES_TO_START: u64 = 200;

/// The searches for one answer, which share one timeout. Every board here can reach the goal.
pub struct Question<'a> {
    search: &'a Search,
    /// The board whose lower bound is reported, and what has been proved of that.
    subject: Option<&'a Position>,
    proven: u32,
    pub meter: Meter,
    /// In nodes.
    last_round: u64,
}

/// How a search within some lengths ends.
enum Ending<'a> {
    Solved(Vec<Move>),
    /// Every solution is longer.
    TooFar,
    /// It has cost so much that the goal's own table was made.
    Table(&'a Table),
}

impl<'a> Question<'a> {
    /// Starts the clock.
    pub fn new(search: &'a Search, subject: Option<&'a Position>) -> Self {
        let purpose = if subject.is_some() { Purpose::Answer } else { Purpose::NewBoard };
        Self {
            search,
            subject,
            proven: 0,
            meter: Meter::new(&search.limits, purpose),
            last_round: 0,
        }
    }

    /// The goal's own table, unless it is too large, or the board proves easy without it.
    pub fn table_for(&mut self, board: &Position) -> Result<Option<&'a Table>, Error> {
        let table = self.search.earned_table(&mut self.meter)?;
        if table.is_some() || !self.search.can_have_own_table() {
            return Ok(table);
        }
        Ok(match self.deepen(board, 0..=u32::MAX, Aim::Any, true)? {
            Ending::Table(table) => Some(table),
            _ => None,
        })
    }

    pub fn distance(&mut self, board: &Position) -> Result<u32, Error> {
        Ok(self.search.metric.length(&self.shortest(board, Aim::Any)?) as u32)
    }

    /// Whether a board that is known to take at least `moves` takes no more.
    pub fn is_at(&mut self, board: &Position, moves: u32) -> Result<bool, Error> {
        Ok(matches!(self.deepen(board, moves..=moves, Aim::Any, false)?, Ending::Solved(_)))
    }

    pub fn solve(mut self, board: &Position) -> Result<Vec<Move>, Error> {
        self.shortest(board, Aim::First)
    }

    pub fn best_runs(mut self, board: &Position) -> Result<Vec<Run>, Error> {
        let (solution, metric) = (self.shortest(board, Aim::Any)?, self.search.metric);
        let Some(known) = metric.runs(&solution).next() else {
            return Ok(Vec::new());
        };
        let (mut best, rest) = (Vec::new(), metric.length(&solution) as u32 - 1);
        for (run, next) in board.neighbors_in(metric) {
            if run == known || self.is_at(&next, rest)? {
                best.push(run);
            }
        }
        Ok(best)
    }

    pub fn grade(mut self, replay: &Replay) -> Result<Grade, Error> {
        Grade::exact(replay, self.search.metric, |board| self.distance(board).map(Some))
    }

    pub fn count_solutions(mut self, board: &Position) -> Result<u64, Error> {
        let (bound, (root, _)) = (self.distance(board)?, self.root(board)?);
        Ok(self.run(&Round { root: &*root, bound, aim: Aim::All })?.count)
    }

    pub fn solutions(mut self, board: &Position) -> Result<Solutions, Error> {
        let (bound, (root, _)) = (self.distance(board)?, self.root(board)?);
        let mut walk = root.walk(bound, Aim::All);
        walk.begin(&[], bound);
        self.meter.pause();
        Ok(Solutions { root, walk: Some(walk), meter: self.meter })
    }

    fn shortest(&mut self, board: &Position, aim: Aim) -> Result<Vec<Move>, Error> {
        self.last_round = 0;
        match self.deepen(board, 0..=u32::MAX, aim, false)? {
            Ending::Solved(moves) => Ok(moves),
            _ => unreachable!("a solvable board has a solution"),
        }
    }

    /// Looks for a shortest solution among `lengths`. None is shorter than they are.
    fn deepen(
        &mut self,
        board: &Position,
        lengths: RangeInclusive<u32>,
        aim: Aim,
        may_take_table: bool,
    ) -> Result<Ending<'a>, Error> {
        let is_subject = self.subject == Some(board);
        let mut bound = (*lengths.start()).max(if is_subject { self.proven } else { 0 });
        let mut grade = self.search.grade(self.meter.nodes());
        let (mut root, mut least) = self.root(board)?;
        let mut may_turn = aim == Aim::Any && lengths.start() < lengths.end();
        loop {
            bound = bound.max(least);
            if bound > *lengths.end() {
                return Ok(Ending::TooFar);
            } else if is_subject {
                self.proven = bound;
            }
            if is_subject || self.subject.is_none() {
                self.meter.prove(bound);
            }
            let solution = self.run(&Round { root: &*root, bound, aim })?.first;
            self.search.count(self.last_round);
            let earned = self.search.grade(self.meter.nodes());
            if let Some(path) = solution {
                return Ok(Ending::Solved(general_moves(root.moves(&path))));
            }
            if may_turn && grade > 0 && self.last_round >= NODES_BEFORE_TURNING {
                may_turn = false;
                if let Some(backward) = self.cheaper_way_back(board, bound)? {
                    (least, root) = (backward.lower_bound(), Box::new(backward));
                }
            }
            bound += root.stride();
            if may_take_table && let Some(table) = self.search.earned_table(&mut self.meter)? {
                return Ok(Ending::Table(table));
            } else if earned > grade && bound <= *lengths.end() {
                (grade, (root, least)) = (earned, self.root(board)?);
            }
        }
    }

    /// A search from the goal to the board is as good, and is often far smaller. This repeats the
    /// last round, which found nothing, that way round. It saves a sixth of a random 4x4's nodes.
    fn cheaper_way_back(
        &mut self,
        board: &Position,
        bound: u32,
    ) -> Result<Option<Backward>, Error> {
        let (backward, forward) = (self.search.backward_root(board)?, self.last_round);
        let Some(root) = backward.as_ref().filter(|root| root.lower_bound() <= bound) else {
            return Ok(backward);
        };
        self.run(&Round { root, bound, aim: Aim::Any })?;
        Ok(backward.filter(|_| self.last_round < forward))
    }

    fn root(&mut self, board: &Position) -> Result<(Box<dyn Root>, u32), Error> {
        self.meter.count(NODES_TO_START)?;
        self.search.root(board, &mut self.meter)
    }

    fn run(&mut self, round: &Round) -> Result<Outcome, Error> {
        let before = self.meter.nodes();
        let is_worth_sharing = self.meter.threads() > 1
            && self.last_round >= NODES_BEFORE_SHARING * round.root.walks();
        let shared = if is_worth_sharing { team::share(round, &mut self.meter)? } else { None };
        let outcome = shared.map_or_else(|| round.run(&mut self.meter), Ok)?;
        self.last_round = self.meter.nodes() - before;
        Ok(outcome)
    }
}

/// Every shortest solution, in order. An error is the last item.
pub struct Solutions {
    root: Box<dyn Root>,
    walk: Option<Box<dyn Walk>>,
    meter: Meter,
}

impl Iterator for Solutions {
    type Item = Result<Vec<Move>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.meter.resume();
        let next = next_solution(self.walk.as_deref_mut()?, &mut self.meter).transpose()?;
        self.meter.pause();
        if next.is_err() {
            self.walk = None;
        }
        Some(next.map(|path| general_moves(self.root.moves(&path))))
    }
}
