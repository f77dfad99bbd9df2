//! IDA*: rounds with a rising bound, and the answers that come of them.

use super::embedded::{Source, Tables};
use super::limits::{Limits, Meter};
use super::node::Start;
use super::round::{Outcome, Round, next_solution};
use super::team;
use super::walk::{Aim, Path, Walk};
use crate::error::Error;
use crate::model::slide::{Board, Move};
use crate::rules::pattern::grid::{Grid, MOST_CELLS};

/// A round is about six times the one before. After one of this size, threads pay for their start.
const NODES_BEFORE_SHARING: u64 = 10_000;

/// Finding a board's estimates takes as long as looking at this many nodes.
const NODES_TO_START: u64 = 200;

/// A goal of 10 to 16 cells, and the limits of each question about it.
#[derive(Clone, Debug)]
pub struct Search {
    pub goal: Board,
    pub limits: Limits,
    pub source: Source,
}

impl Search {
    /// Starts the clock on a question about a board.
    pub fn ask(&self, board: Board) -> Result<Question, Error> {
        board.size().expect(self.goal.size())?;
        if !board.can_reach(self.goal) {
            return Err(Error::UNSOLVABLE);
        }
        self.begin(Some(board))
    }

    pub(super) fn begin(&self, subject: Option<Board>) -> Result<Question, Error> {
        let size = self.goal.size();
        let grid = Grid { rows: size.rows(), columns: size.columns() };
        let tables = (self.source)(grid, self.goal.blank())?;
        let mut homes = [0; MOST_CELLS];
        for (home, tile) in self.goal.tiles().enumerate() {
            homes[usize::from(tile)] = home;
        }
        Ok(Question {
            tables,
            homes,
            subject,
            meter: Meter::new(&self.limits, subject.is_some()),
            largest_round: 0,
        })
    }
}

/// The searches for one answer, which share one timeout. Every board here can reach the goal.
pub struct Question {
    tables: Tables,
    /// By tile.
    homes: [usize; MOST_CELLS],
    /// The board that a lower bound is reported for.
    subject: Option<Board>,
    meter: Meter,
    /// In nodes, for the board that was searched last.
    largest_round: u64,
}

impl Question {
    pub fn distance(&mut self, board: Board) -> Result<u32, Error> {
        Ok(self.shortest(board, Aim::Any)?.len() as u32)
    }

    pub fn is_within(&mut self, board: Board, moves: u32) -> Result<bool, Error> {
        Ok(self.deepen(board, moves, Aim::Any)?.is_some())
    }

    pub fn solve(mut self, board: Board) -> Result<Vec<Move>, Error> {
        Ok(moves_of(&self.shortest(board, Aim::First)?))
    }

    pub fn best_moves(mut self, board: Board) -> Result<Vec<Move>, Error> {
        let solution = moves_of(&self.shortest(board, Aim::Any)?);
        let Some((&known, rest)) = solution.split_first() else {
            return Ok(Vec::new());
        };
        let mut best = Vec::new();
        for step in Move::ALL {
            if let Some(next) = board.play(step)
                && (step == known || self.is_within(next, rest.len() as u32)?)
            {
                best.push(step);
            }
        }
        Ok(best)
    }

    pub fn count_solutions(mut self, board: Board) -> Result<u64, Error> {
        let round = self.round_of_all(board)?;
        Ok(self.run(&round)?.count)
    }

    pub fn solutions(mut self, board: Board) -> Result<Solutions, Error> {
        let round = self.round_of_all(board)?;
        let mut walk = round.walk();
        walk.begin(round.root, &[], round.bound);
        self.meter.pause();
        Ok(Solutions { walk: Some(walk), meter: self.meter })
    }

    fn round_of_all(&mut self, board: Board) -> Result<Round, Error> {
        let bound = self.distance(board)?;
        let root = self.start(board)?.within(bound);
        Ok(Round { tables: self.tables, root, bound, aim: Aim::All })
    }

    fn shortest(&mut self, board: Board, aim: Aim) -> Result<Path, Error> {
        Ok(self.deepen(board, u32::MAX, aim)?.expect("a solvable board has a solution"))
    }

    /// A shortest solution, unless it is longer than `most`.
    fn deepen(&mut self, board: Board, most: u32, aim: Aim) -> Result<Option<Path>, Error> {
        let start = self.start(board)?;
        self.largest_round = 0;
        // Every solution has the parity of the estimates.
        for bound in (start.lower_bound()..=most).step_by(2) {
            if self.subject.is_none_or(|subject| subject == board) {
                self.meter.prove(bound);
            }
            let round = Round { tables: self.tables, root: start.within(bound), bound, aim };
            if let Some(solution) = self.run(&round)?.first {
                return Ok(Some(solution));
            }
        }
        Ok(None)
    }

    fn start(&mut self, board: Board) -> Result<Start, Error> {
        self.meter.count(NODES_TO_START)?;
        let homes = board.tiles().map(|tile| self.homes[usize::from(tile)]);
        Ok(self.tables.guide.start(homes, board.blank()))
    }

    fn run(&mut self, round: &Round) -> Result<Outcome, Error> {
        let before = self.meter.nodes();
        let shared = match self.meter.threads() > 1 && self.largest_round >= NODES_BEFORE_SHARING {
            true => team::share(round, &mut self.meter)?,
            false => None,
        };
        let outcome = shared.map_or_else(|| round.run(&mut self.meter), Ok)?;
        self.largest_round = self.largest_round.max(self.meter.nodes() - before);
        Ok(outcome)
    }
}

/// Every shortest solution, in order. An error is the last item.
pub struct Solutions {
    walk: Option<Walk>,
    meter: Meter,
}

impl Iterator for Solutions {
    type Item = Result<Vec<Move>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.meter.resume();
        let next = next_solution(self.walk.as_mut()?, &mut self.meter).transpose()?;
        self.meter.pause();
        if next.is_err() {
            self.walk = None;
        }
        Some(next.map(|path| moves_of(&path)))
    }
}

fn moves_of(path: &[u8]) -> Vec<Move> {
    path.iter().map(|&direction| Move::ALL[usize::from(direction)]).collect()
}
