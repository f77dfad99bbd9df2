//! What all searches for one goal share, and which tables they have earned.
//!
//! A larger table saves nodes, but takes time to make or decode. So a search starts with none, and
//! takes each larger one once the nodes so far have cost a fair part of what that would. An easy
//! board then waits for no table, and a hard one loses little.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, OnceLock};

use super::coarse::{self, Coarse, Side};
use super::crossings::Crossings;
use super::databases::{batched::BatchedRoot, embedded};
use super::pairings::Pairings;
use super::place::Homes;
use super::plain::PlainRoot;
use super::steered::Steered;
use super::walk::{Backward, NO_UNDOING, Root};
use crate::error::Error;
use crate::limits::{Limits, Meter};
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::target::Target;
use crate::model::tiles::BLANK;
use crate::rules::pattern::grid::{Grid, MOST_CELLS};
use crate::tables::custom::distances::Distances;
use crate::tables::custom::puzzle::Puzzle;
use crate::tables::custom::{Table, cache};

/// The states that a search's coarser goals may have together, at each grade. The last is the most
/// that can be made in 250 MB.
const GRADES: [u64; 3] = [400_000, 12_000_000, 160_000_000];

/// A goal's own table is made, in place of searching, only up to this many states.
const MOST_STATES_OF_OWN_TABLE: u64 = 260_000_000;

/// A table is made once a node has been searched for each so many of its states.
const STATES_PER_NODE: u64 = 32;

/// The question that waits for it must itself have searched a node for each so many.
const STATES_PER_OWN_NODE: u64 = 512;

/// A sliding goal of 10 cells or more, and the limits of each question about it.
#[derive(Clone, Debug)]
pub struct Search {
    pub target: Target,
    pub goal: Arc<Goal>,
    pub metric: Metric,
    pub limits: Limits,
    /// The user's table of a coarser goal.
    given: Option<Table>,
    learnt: Arc<Learnt>,
}

#[derive(Debug, Default)]
struct Learnt {
    /// Spent on all questions so far.
    nodes: AtomicU64,
    /// How often a limit has stopped the making of a table. Each time, all tables cost four times as
    /// many nodes, so that a file with a short timeout is not spent on one that is never finished.
    stops: AtomicU32,
    puzzle: OnceLock<Puzzle>,
    own_table: OnceLock<Table>,
}

impl Search {
    pub fn new(target: Target, goal: Arc<Goal>, metric: Metric, limits: Limits) -> Self {
        Self { target, goal, metric, limits, given: None, learnt: Arc::default() }
    }

    /// Refuses a table that cannot steer this search.
    pub fn steered_by(self, table: &Table) -> Result<Self, Error> {
        let blank = self.goal.blank().map_or(vec![BLANK], |_| Vec::new());
        let [_, side] = Side::both(&self.goal, &self.goal.filled_with(&blank));
        if side.under(&table.distances().puzzle).is_none() {
            let (own, goal) = (table.goal(), &self.target);
            let cause =
                format!("the table's goal, {own}, is not one that can steer a search for {goal}");
            return Err(Error::invalid(cause));
        }
        Ok(Self { given: Some(table.clone()), ..self })
    }

    /// Whether the pattern databases serve it, or would if it were small enough.
    pub fn is_ordinary(&self) -> bool {
        self.metric == Metric::Single && self.goal.ordinary_board().is_some()
    }

    fn puzzle(&self) -> &Puzzle {
        self.learnt.puzzle.get_or_init(|| Puzzle::of(&self.goal, self.metric))
    }

    /// Whether hard boards are to be looked up in the goal's own table.
    pub fn can_have_own_table(&self) -> bool {
        !self.is_ordinary() && self.puzzle().states() <= MOST_STATES_OF_OWN_TABLE
    }

    /// The goal's own table, if it has been made or has been earned by now.
    pub fn earned_table(&self, meter: &mut Meter) -> Result<Option<&Table>, Error> {
        let is_due = || {
            self.has_earned(self.puzzle().states(), meter.nodes())
                || cache::find(self.puzzle()).is_some()
        };
        if self.learnt.own_table.get().is_some() || self.can_have_own_table() && is_due() {
            return self.own_table(meter).map(Some);
        }
        Ok(None)
    }

    pub fn own_table(&self, meter: &mut Meter) -> Result<&Table, Error> {
        if let Some(table) = self.learnt.own_table.get() {
            return Ok(table);
        }
        let table = Table::new(&self.target, self.table_of(self.puzzle(), meter)?)?;
        Ok(self.learnt.own_table.get_or_init(|| table))
    }

    /// It is made, or decoded from the user's table, unless the program has it already.
    fn table_of(&self, puzzle: &Puzzle, meter: &mut Meter) -> Result<Arc<Distances>, Error> {
        let table = match self.given.as_ref().map(Table::distances) {
            Some(given) if given.puzzle == *puzzle => {
                cache::find_or(puzzle, meter, |meter| given.decoded(meter))
            }
            _ => cache::find_or_make(puzzle, meter),
        };
        self.learnt.stops.fetch_add(table.is_err().into(), Relaxed);
        table
    }

    fn has_earned(&self, states: u64, own_nodes: u64) -> bool {
        let dearer = 4u64.saturating_pow(self.learnt.stops.load(Relaxed));
        self.learnt.nodes.load(Relaxed) >= (states / STATES_PER_NODE).saturating_mul(dearer)
            && own_nodes >= states / STATES_PER_OWN_NODE
    }

    /// Counts a round's nodes towards the tables.
    pub fn count(&self, nodes: u64) {
        self.learnt.nodes.fetch_add(nodes, Relaxed);
        if let Some(grid) = self.grid().filter(|_| self.is_ordinary()) {
            embedded::count_nodes(grid, nodes);
        }
    }

    /// A number that rises whenever a question that has cost `own_nodes` has earned a better root.
    pub fn grade(&self, own_nodes: u64) -> usize {
        if self.is_ordinary() {
            return self.grid().is_some_and(embedded::worth_decoding).into();
        }
        GRADES.iter().filter(|&&states| self.has_earned(states, own_nodes)).count()
    }

    /// The size, if it has pattern databases for this metric.
    fn grid(&self) -> Option<Grid> {
        let grid = Grid { rows: self.goal.shape().rows(), columns: self.goal.shape().columns() };
        (self.metric == Metric::Single && grid.cells() <= MOST_CELLS).then_some(grid)
    }

    /// The board, ready for the best walk that has been earned, and a lower bound on its distance.
    pub fn root(&self, board: &Position, meter: &mut Meter) -> Result<(Box<dyn Root>, u32), Error> {
        if let Some(root) = self.root_for_ordinary_goals(board)? {
            let bound = root.lower_bound();
            return Ok((root, bound));
        }
        let crossings = Crossings::new(&self.goal, self.metric, board);
        let bound = crossings.lower_bound();
        // A node of the steered walk is so much quicker that it wins with a somewhat lower bound.
        // Up to 16 cells, a large table wins even with a far lower one: its entries rise steeply
        // along most paths, and crossings do not.
        let is_strong = board.shape().cells() <= MOST_CELLS && self.grade(u64::MAX) > 1;
        let is_better = |root: &Steered| is_strong || 5 * root.lower_bound() >= 4 * bound;
        let Some(root) = self.steered_root(board, meter)?.filter(is_better) else {
            return Ok((Box::new(crossings), bound));
        };
        let more = root.lower_bound().saturating_sub(bound).next_multiple_of(root.stride());
        Ok((Box::new(root), bound + more))
    }

    /// The goal, ready for a walk to the board, if the pattern databases serve. They fit any goal.
    pub fn backward_root(&self, board: &Position) -> Result<Option<Backward>, Error> {
        let Some(grid) = self.grid().filter(|_| self.is_ordinary()) else { return Ok(None) };
        let homes = Homes::new(grid.columns, self.goal.wanted(), &board.tiles());
        Ok(Some(Backward(batched_root(grid, homes)?)))
    }

    /// If the goal is ordinary, or can be searched as a few ordinary ones.
    fn root_for_ordinary_goals(&self, board: &Position) -> Result<Option<Box<dyn Root>>, Error> {
        let grid = self.grid().filter(|_| self.grade(u64::MAX) > 0);
        if !self.is_ordinary() {
            let Some(grid) = grid else { return Ok(None) };
            let pairings = Pairings::new(&self.goal, board, |homes| batched_root(grid, homes))?;
            return Ok(pairings.map(|root| Box::new(root) as _));
        }
        let homes = Homes::new(board.shape().columns(), &board.tiles(), self.goal.wanted());
        Ok(Some(match (grid, self.grid()) {
            (Some(grid), _) => batched_root(grid, homes)?,
            (None, Some(_)) => Box::new(PlainRoot::new(homes, NO_UNDOING)),
            (None, None) => Box::new(PlainRoot::new(homes, embedded::repeats()?)),
        }))
    }

    fn steered_root(&self, board: &Position, meter: &mut Meter) -> Result<Option<Steered>, Error> {
        if board.shape().cells() > coarse::MOST_CELLS {
            return Ok(None);
        }
        let sides = Side::both(&self.goal, &board.tiles());
        for (grade, &states) in GRADES.iter().enumerate().rev() {
            let coarse = self.coarse_goals(&sides, grade);
            let are_made = coarse.iter().all(|coarse| cache::find(&coarse.puzzle).is_some());
            if are_made || self.has_earned(states, meter.nodes()) {
                let mut table = |axis: usize| self.table_of(&coarse[axis].puzzle, meter);
                let tables = [table(0)?, table(1)?];
                return Ok(Some(Steered::new(&self.goal, board, &coarse, tables)));
            }
        }
        Ok(None)
    }

    /// The user's table takes the place of the last grade. A side that it does not fit keeps the
    /// grade before.
    fn coarse_goals(&self, sides: &[Side; 2], grade: usize) -> [Coarse; 2] {
        if let Some(given) = self.given.as_ref().filter(|_| grade + 1 == GRADES.len()) {
            return sides.each_ref().map(|side| {
                let fitted = side.under(&given.distances().puzzle);
                fitted.unwrap_or_else(|| side.coarse(self.metric, GRADES[grade - 1]))
            });
        }
        let within = |states| sides.each_ref().map(|side| side.coarse(self.metric, states));
        let whole = within(GRADES[grade]);
        // A goal that looks alike from both sides needs only one table.
        if whole[0].puzzle == whole[1].puzzle { whole } else { within(GRADES[grade] / 2) }
    }
}

fn batched_root(grid: Grid, homes: Homes) -> Result<Box<dyn Root>, Error> {
    let tables = embedded::tables(grid, homes.area.cell(homes.blank_home()))?;
    Ok(Box::new(BatchedRoot::new(&homes, tables)))
}
