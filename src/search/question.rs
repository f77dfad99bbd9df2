//! IDA*: rounds with a rising bound, and the answers that come of them.

use std::ops::RangeInclusive;

use super::batched::BatchedRoot;
use super::embedded;
use super::place::Homes;
use super::plain::PlainRoot;
use super::round::{Outcome, Round, moves_of, next_solution};
use super::team;
use super::walk::{Aim, NO_UNDOING, Path, Root, Walk};
use crate::error::Error;
use crate::grading::grade::Grade;
use crate::grading::replay::Replay;
use crate::limits::{Limits, Meter};
use crate::model::position::Position;
use crate::model::slide::Move;
use crate::rules::pattern::grid::{Grid, MOST_CELLS};

/// A round is about six times the one before. After one of this size, threads pay for their start.
const NODES_BEFORE_SHARING: u64 = 10_000;

/// Finding a board's estimates takes as long as looking at this many nodes.
const NODES_TO_START: u64 = 200;

/// A sliding goal of 10 cells or more, and the limits of each question about it.
#[derive(Clone, Debug)]
pub struct Search {
    pub goal: Position,
    pub limits: Limits,
}

impl Search {
    /// Starts the clock on a question. A lower bound is reported for its subject.
    pub fn ask(&self, subject: Option<&Position>) -> Question {
        Question {
            goal: self.goal.tiles().into(),
            subject: subject.cloned(),
            meter: Meter::new(&self.limits, subject.is_some()),
            last_round: 0,
        }
    }
}

/// The searches for one answer, which share one timeout. Every board here can reach the goal.
pub struct Question {
    goal: Vec<u16>,
    subject: Option<Position>,
    meter: Meter,
    /// In nodes.
    last_round: u64,
}

impl Question {
    pub fn distance(&mut self, board: &Position) -> Result<u32, Error> {
        Ok(self.shortest(board, Aim::Any)?.len() as u32)
    }

    /// Whether a board that is known to take `moves` or two more takes `moves`.
    pub fn is_at(&mut self, board: &Position, moves: u32) -> Result<bool, Error> {
        Ok(self.deepen(board, moves..=moves, Aim::Any)?.is_some())
    }

    pub fn solve(mut self, board: &Position) -> Result<Vec<Move>, Error> {
        Ok(moves_of(&self.shortest(board, Aim::First)?))
    }

    pub fn best_moves(mut self, board: &Position) -> Result<Vec<Move>, Error> {
        let solution = moves_of(&self.shortest(board, Aim::Any)?);
        let Some((&known, rest)) = solution.split_first() else {
            return Ok(Vec::new());
        };
        let (mut best, rest) = (Vec::new(), rest.len() as u32);
        for step in Move::ALL {
            if let Some(next) = board.play(step.into())
                && (step == known || self.is_at(&next, rest)?)
            {
                best.push(step);
            }
        }
        Ok(best)
    }

    pub fn grade(mut self, replay: &Replay) -> Result<Grade, Error> {
        Grade::exact(replay, |board| self.distance(board).map(Some))
    }

    pub fn count_solutions(mut self, board: &Position) -> Result<u64, Error> {
        let (bound, root) = (self.distance(board)?, self.root(board)?);
        Ok(self.run(&Round { root: &*root, bound, aim: Aim::All })?.count)
    }

    pub fn solutions(mut self, board: &Position) -> Result<Solutions, Error> {
        let bound = self.distance(board)?;
        let mut walk = self.root(board)?.walk(bound, Aim::All);
        walk.begin(&[], bound);
        self.meter.pause();
        Ok(Solutions { walk: Some(walk), meter: self.meter })
    }

    fn shortest(&mut self, board: &Position, aim: Aim) -> Result<Path, Error> {
        self.last_round = 0;
        Ok(self.deepen(board, 0..=u32::MAX, aim)?.expect("a solvable board has a solution"))
    }

    /// A shortest solution, unless it is longer than `lengths`. None is shorter than they are.
    fn deepen(
        &mut self,
        board: &Position,
        lengths: RangeInclusive<u32>,
        aim: Aim,
    ) -> Result<Option<Path>, Error> {
        let (mut bound, most) = lengths.into_inner();
        let mut putting_off = puts_off_databases(board, 0);
        let mut root = self.root(board)?;
        loop {
            bound = bound.max(root.lower_bound());
            if bound > most {
                return Ok(None);
            }
            if self.subject.as_ref().is_none_or(|subject| subject == board) {
                self.meter.prove(bound);
            }
            let solution = self.run(&Round { root: &*root, bound, aim })?.first;
            if putting_off && !puts_off_databases(board, self.last_round) && solution.is_none() {
                (root, putting_off) = (self.root(board)?, false);
            }
            if solution.is_some() {
                return Ok(solution);
            }
            bound += 2;
        }
    }

    fn root(&mut self, board: &Position) -> Result<Box<dyn Root>, Error> {
        self.meter.count(NODES_TO_START)?;
        let homes = Homes::new(board.shape().columns(), &board.tiles(), &self.goal);
        Ok(match grid_with_databases(board) {
            None => Box::new(PlainRoot::new(homes, embedded::repeats()?)),
            Some(_) if puts_off_databases(board, 0) => Box::new(PlainRoot::new(homes, NO_UNDOING)),
            Some(grid) => {
                let tables = embedded::tables(grid, homes.area.cell(homes.blank_home()))?;
                Box::new(BatchedRoot::new(&homes, tables))
            }
        })
    }

    fn run(&mut self, round: &Round) -> Result<Outcome, Error> {
        let before = self.meter.nodes();
        let is_worth_sharing = self.meter.threads() > 1 && self.last_round >= NODES_BEFORE_SHARING;
        let shared = if is_worth_sharing { team::share(round, &mut self.meter)? } else { None };
        let outcome = shared.map_or_else(|| round.run(&mut self.meter), Ok)?;
        self.last_round = self.meter.nodes() - before;
        Ok(outcome)
    }
}

fn grid_with_databases(board: &Position) -> Option<Grid> {
    let grid = Grid { rows: board.shape().rows(), columns: board.shape().columns() };
    (grid.cells() <= MOST_CELLS).then_some(grid)
}

/// An easy board is solved sooner than its databases are decoded. `nodes` were just spent so.
fn puts_off_databases(board: &Position, nodes: u64) -> bool {
    grid_with_databases(board).is_some_and(|grid| !embedded::worth_decoding(grid, nodes))
}

/// Every shortest solution, in order. An error is the last item.
pub struct Solutions {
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
        Some(next.map(|path| moves_of(&path)))
    }
}
