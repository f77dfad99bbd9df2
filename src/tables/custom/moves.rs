//! A custom table's solutions, hints and counts, by the descent that every table shares.

use super::file::damaged;
use super::table::Table;
use crate::error::Error;
use crate::model::metric::Run;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::tables::descent::{Descent, Paths};

impl Table {
    pub(crate) fn solve(&self, board: &Position) -> Result<Vec<Run>, Error> {
        let (node, distance) = self.start(board)?;
        let runs = self.downhill().first_solution((node, distance));
        self.unless_damaged(runs.len() == distance as usize, runs)
    }

    pub(crate) fn best_runs(&self, board: &Position) -> Result<Vec<Run>, Error> {
        let start = self.start(board)?;
        let is_solved = start.1 == 0;
        let runs = Vec::from_iter(
            self.downhill().optimal_steps(start).map(|(index, _)| self.0.runs[index]),
        );
        self.unless_damaged(is_solved || !runs.is_empty(), runs)
    }

    pub(crate) fn count_solutions(&self, board: &Position) -> Result<u64, Error> {
        match self.downhill().count_paths(self.start(board)?) {
            u64::MAX => {
                Err(Error::impossible("the board has too many solutions to count in 64 bits"))
            }
            count => self.unless_damaged(count > 0, count),
        }
    }

    /// An error is the last item.
    pub(crate) fn solutions(
        &self,
        board: &Position,
    ) -> Result<impl Iterator<Item = Result<Vec<Run>, Error>> + use<>, Error> {
        let (table, mut paths) =
            (self.clone(), Some(Paths::new(self.downhill(), self.start(board)?)));
        Ok(std::iter::from_fn(move || {
            let next = table.unless_damaged(true, paths.as_mut()?.next());
            next.inspect_err(|_| paths = None).transpose()
        }))
    }

    fn downhill(&self) -> Downhill {
        Downhill(self.clone())
    }

    fn start(&self, board: &Position) -> Result<(Node, u32), Error> {
        let distance = self.distance(board)?;
        Ok((Node { tiles: board.tiles().into(), blank: board.blank().unwrap_or(0) }, distance))
    }

    fn unless_damaged<T>(&self, is_complete: bool, answer: T) -> Result<T, Error> {
        match self.0.damage.get() {
            Some(damage) => Err(damage.clone()),
            None if is_complete => Ok(answer),
            None => Err(damaged("its distances do not lead to the goal")),
        }
    }
}

/// A board on the way down.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Node {
    pub(super) tiles: Vec<u16>,
    pub(super) blank: usize,
}

impl Node {
    pub(super) fn after(&self, run: Run, shape: Shape) -> Option<Self> {
        let step = run.step.sliding()?;
        // Most runs leave the board, which is seen before any tile is copied.
        (0..run.length).try_fold(self.blank, |cell, _| shape.step(cell, step))?;
        let mut next = self.clone();
        for _ in 0..run.length {
            let cell = shape.step(next.blank, step)?;
            next.tiles.swap(next.blank, cell);
            next.blank = cell;
        }
        Some(next)
    }
}

#[derive(Clone)]
struct Downhill(Table);

impl Descent for Downhill {
    type Node = Node;
    type Move = Run;

    fn moves(&self) -> &[Run] {
        &self.0.0.runs
    }

    fn closer(&self, node: &Node, distance: u32, run: Run) -> Option<Node> {
        let Self(table) = self;
        let next = node.after(run, table.shape())?;
        let found = table.0.lookup.distance(&next.tiles, next.blank);
        let found = found.map_err(|damage| table.0.damage.get_or_init(|| damage)).ok()?;
        (found + 1 == distance).then_some(next)
    }
}
