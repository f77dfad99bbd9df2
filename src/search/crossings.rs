//! The walk that needs no table, for any goal, metric and size.
//!
//! Between each two rows runs a border, and so between each two columns. If one side of a border
//! has fewer tiles of a kind than the goal wants there, the missing ones must cross it. A single
//! move makes one crossing, so they add up; for an ordinary goal that is the Manhattan distance. A
//! run crosses each border at most once, so there the busiest border of each axis decides.

use std::sync::Arc;

use super::runs::{self, HORIZONTAL, Straight, VERTICAL};
use super::walk::{Aim, Event, Path, Root, Walk};
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::slide::Move;
use crate::model::tiles;

const STEPS_PER_ADVANCE: u64 = 512;

/// A board, and the crossings that it needs.
#[derive(Clone)]
pub struct Crossings {
    goal: Arc<Goal>,
    metric: Metric,
    tiles: Vec<u16>,
    /// By cell. All tiles that the goal does not name are one kind, and so is the blank with them.
    kinds: Vec<u16>,
    /// The blank's row and column, and those of its home if it has one.
    blank: [usize; 2],
    home: Option<[usize; 2]>,
    /// By kind: how many more tiles the board has than the goal wants.
    surplus: Vec<i16>,
    axes: [Borders; 2],
}

#[derive(Clone, Default)]
struct Borders {
    /// By border and kind: the tiles before the border, less those that the goal wants there.
    excess: Vec<i16>,
    /// By border: the tiles that must cross it.
    due: Vec<u32>,
}

/// The tiles of a kind that must cross a border, one way or the other.
#[inline]
fn due(excess: i16, surplus: i16) -> u32 {
    (-excess).max(excess - surplus).max(0) as u32
}

impl Crossings {
    pub fn new(goal: &Arc<Goal>, metric: Metric, board: &Position) -> Self {
        let (shape, tiles) = (goal.shape(), board.tiles().to_vec());
        let mut named = tiles::sorted(&Vec::from_iter(goal.named()));
        named.dedup();
        let kind = |tile: &u16| named.binary_search(tile).unwrap_or(named.len());
        let place = |cell: usize| [cell / shape.columns(), cell % shape.columns()];

        // By axis, line and kind: the board's tiles less the goal's.
        let (count, sides) = (named.len() + 1, [shape.rows(), shape.columns()]);
        let mut lines = sides.map(|side| vec![0i16; side * count]);
        for (cell, (tile, wanted)) in tiles.iter().zip(goal.wanted()).enumerate() {
            for (lines, line) in lines.iter_mut().zip(place(cell)) {
                lines[line * count + kind(tile)] += 1;
                lines[line * count + kind(wanted)] -= 1;
            }
        }
        let mut surplus = Vec::new();
        let axes = lines.map(|mut excess| {
            for index in count..excess.len() {
                excess[index] += excess[index - count];
            }
            surplus = excess.split_off(excess.len() - count);
            let due_at =
                |excess: &[i16]| (0..named.len()).map(|k| due(excess[k], surplus[k])).sum();
            Borders { due: excess.chunks(count).map(due_at).collect(), excess }
        });
        let kinds = tiles.iter().map(|tile| kind(tile) as u16).collect();
        let (blank, home) = (place(board.blank().unwrap_or(0)), goal.blank().map(place));
        Self { goal: Arc::clone(goal), metric, tiles, kinds, blank, home, surplus, axes }
    }

    fn blank_cell(&self) -> usize {
        self.blank[VERTICAL] * self.goal.shape().columns() + self.blank[HORIZONTAL]
    }

    /// The run must stay on the board.
    fn play(&mut self, step: Move, length: usize) {
        let (axis, is_forward) = (step as usize / 2, step as usize % 2 == 1);
        let count = self.surplus.len();
        for _ in 0..length {
            let (from, line) = (self.blank_cell(), self.blank[axis]);
            self.blank[axis] = if is_forward { line + 1 } else { line - 1 };
            let (to, border) = (self.blank_cell(), line.min(self.blank[axis]));
            let kind = usize::from(self.kinds[to]);
            self.tiles.swap(from, to);
            self.kinds.swap(from, to);
            if kind + 1 < count {
                let Borders { excess, due: by_border } = &mut self.axes[axis];
                let (excess, surplus) = (&mut excess[border * count + kind], self.surplus[kind]);
                by_border[border] -= due(*excess, surplus);
                *excess += if is_forward { 1 } else { -1 };
                by_border[border] += due(*excess, surplus);
            }
        }
    }

    fn blank_steps(&self, axis: usize) -> u32 {
        self.home.map_or(0, |home| home[axis].abs_diff(self.blank[axis]) as u32)
    }

    /// The fewest moves, if the next is along the axis `first`.
    fn estimate(&self, first: usize) -> u32 {
        let crossings = |axis: usize| self.axes[axis].due.iter().copied();
        if self.metric == Metric::Single {
            let steps = |axis| crossings(axis).sum::<u32>().max(self.blank_steps(axis));
            return steps(VERTICAL) + steps(HORIZONTAL);
        }
        let runs = |axis| crossings(axis).fold(self.blank_steps(axis).min(1), u32::max);
        (2 * runs(first)).saturating_sub(1).max(2 * runs(1 - first))
    }

    /// In single moves, each cell must fetch a tile of its own. Where a board has many to spare,
    /// this is more than the crossings. It is too slow to keep up during a walk.
    fn steps_to_nearest_tiles(&self) -> u32 {
        let columns = self.goal.shape().columns();
        let steps = |a: usize, b: usize| {
            ((a / columns).abs_diff(b / columns) + (a % columns).abs_diff(b % columns)) as u32
        };
        let cells = || 0..self.tiles.len();
        let nearest = |(home, &wanted): (usize, &u16)| {
            cells().filter(|&cell| self.tiles[cell] == wanted).map(|cell| steps(cell, home)).min()
        };
        let homes = self.goal.wanted().iter().enumerate();
        homes.filter(|&(_, &wanted)| wanted != tiles::BLANK).filter_map(nearest).sum()
    }
}

impl Root for Crossings {
    fn lower_bound(&self) -> u32 {
        let mut bound = self.estimate(VERTICAL).min(self.estimate(HORIZONTAL));
        if self.metric == Metric::Single && self.goal.board().is_none() {
            bound = bound.max(self.steps_to_nearest_tiles());
        }
        let blank_steps = self.blank_steps(VERTICAL) + self.blank_steps(HORIZONTAL);
        bound + (bound + blank_steps) % self.stride()
    }

    fn stride(&self) -> u32 {
        runs::stride(&self.goal, self.metric)
    }

    fn walk(&self, bound: u32, _: Aim) -> Box<dyn Walk> {
        let choices = vec![[None, None]; self.tiles.len()];
        let (stack, prefix) = (Vec::new(), Path::new());
        Box::new(CrossingsWalk { board: self.clone(), choices, bound, stack, prefix, limit: 0 })
    }

    fn moves(&self, path: &[u8]) -> Vec<Move> {
        runs::moves(self.metric, path)
    }
}

/// A board on the path.
struct Visit {
    /// The run that led here, unless this is the root.
    run: Option<Straight>,
    /// The moves that the bound still allows.
    left: u32,
    /// The axis of the next run to try, and its place among those along that axis.
    axis: usize,
    tried: usize,
}

struct CrossingsWalk {
    board: Crossings,
    /// By cell and axis, once they are needed.
    choices: Vec<[Option<Vec<Straight>>; 2]>,
    bound: u32,
    stack: Vec<Visit>,
    prefix: Path,
    limit: usize,
}

impl Walk for CrossingsWalk {
    fn begin(&mut self, prefix: &[u8], length: u32) {
        while !self.stack.is_empty() {
            self.leave();
        }
        (self.prefix, self.limit) = (prefix.into(), runs::depth_limit(length, self.bound));
        self.stack.push(Visit { run: None, left: self.bound, axis: VERTICAL, tried: 0 });
    }

    fn advance(&mut self) -> Event {
        let mut steps = 0;
        while let Some(here) = self.stack.last() {
            let is_solved = here.left == 0 && self.board.goal.matches(&self.board.tiles);
            let is_found = is_solved || here.left > 0 && self.stack.len() > self.limit;
            if steps >= STEPS_PER_ADVANCE || is_found && steps > 0 {
                break;
            } else if is_found {
                let path = self.stack.iter().filter_map(|visit| Some(visit.run?.code)).collect();
                self.leave();
                return Event::Found(path);
            }
            match self.next_run() {
                Some(run) => steps += self.try_run(run),
                None => self.leave(),
            }
        }
        if steps > 0 { Event::Worked(steps) } else { Event::Ended }
    }
}

impl CrossingsWalk {
    fn next_run(&mut self) -> Option<Straight> {
        let (cell, Crossings { goal, metric, .. }) = (self.board.blank_cell(), &self.board);
        let here = self.stack.last_mut().filter(|here| here.left > 0)?;
        let choices = self.choices[cell][here.axis]
            .get_or_insert_with(|| runs::from_cell(goal.shape(), *metric, cell, here.axis));
        let run = choices[..].get(here.tried).copied();
        here.tried += 1;
        // Only the first run may take either axis.
        if run.is_none() && here.run.is_none() && here.axis == VERTICAL {
            (here.axis, here.tried) = (HORIZONTAL, 0);
            return self.next_run();
        }
        run
    }

    /// Returns the work that it took, in steps.
    fn try_run(&mut self, run: Straight) -> u64 {
        let depth = self.stack.len() - 1;
        let is_allowed = self.prefix.get(depth).is_none_or(|&forced| forced == run.code);
        let Visit { left, axis, .. } = self.stack[depth];
        let Some(left) = left.checked_sub(run.cost).filter(|_| is_allowed) else {
            return 1;
        };
        self.board.play(run.step, run.length);
        self.stack.push(Visit { run: Some(run), left, axis: 1 - axis, tried: 0 });
        if self.board.estimate(1 - axis) > left {
            self.leave();
        }
        2 * run.length as u64
    }

    fn leave(&mut self) {
        if let Some(Visit { run: Some(run), .. }) = self.stack.pop() {
            self.board.play(run.step.inverse(), run.length);
        }
    }
}
