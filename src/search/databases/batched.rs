//! The walk with pattern databases, for up to 16 cells. It is depth first over batches of boards.

use super::batch::{BATCH, Expander};
use super::embedded::Tables;
use super::node::{Node, Start};
use crate::search::place::Homes;
use crate::search::walk::{Aim, Event, Path, Root, Walk};

pub struct BatchedRoot {
    tables: Tables,
    start: Start,
}

impl BatchedRoot {
    pub fn new(board: &Homes, tables: Tables) -> Self {
        let homes = board.tiles.iter().map(|&tile| board.area.cell(tile));
        Self { tables, start: tables.estimator.start(homes, board.area.cell(board.blank)) }
    }
}

impl Root for BatchedRoot {
    fn lower_bound(&self) -> u32 {
        self.start.lower_bound()
    }

    fn walk(&self, bound: u32, aim: Aim) -> Box<dyn Walk> {
        let Tables { estimator, repeats } = self.tables;
        Box::new(BatchedWalk {
            expander: Expander::new(estimator, aim.automaton(repeats), aim == Aim::Any),
            root: self.start.within(bound),
            levels: Vec::new(),
            depth: 0,
            prefix: Path::new(),
            length: 0,
        })
    }
}

/// The children of one batch.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    /// The batch that the level below came from.
    batch: std::ops::Range<usize>,
}

struct BatchedWalk {
    expander: Expander,
    root: Node,
    levels: Vec<Level>,
    depth: usize,
    prefix: Path,
    length: usize,
}

impl Walk for BatchedWalk {
    fn begin(&mut self, prefix: &[u8], length: u32) {
        self.depth = 0;
        self.prefix = prefix.into();
        self.length = length as usize;
        self.levels.resize_with(self.levels.len().max(self.length + 1), Level::default);
        self.levels[0] = Level { nodes: vec![self.root], batch: 0..0 };
    }

    fn advance(&mut self) -> Event {
        while self.levels[self.depth].batch.end == self.levels[self.depth].nodes.len() {
            match self.depth.checked_sub(1) {
                Some(above) => self.depth = above,
                None => return Event::Ended,
            }
        }
        let (above, below) = self.levels.split_at_mut(self.depth + 1);
        let level = &mut above[self.depth];
        let first = level.batch.end;
        if self.depth == self.length {
            level.batch = first..first + 1;
            return Event::Found(self.path_to(first));
        }
        level.batch = first..level.nodes.len().min(first + BATCH);
        let Level { nodes: children, batch } = &mut below[0];
        *batch = 0..0;
        let tried = self.expander.expand(&level.nodes[level.batch.clone()], children);
        if let Some(&forced) = self.prefix.get(self.depth) {
            children.retain(|child| child.direction == forced);
        }
        self.depth += 1;
        Event::Worked(tried as u64)
    }
}

impl BatchedWalk {
    fn path_to(&self, mut place: usize) -> Path {
        let mut path = vec![0; self.depth];
        for depth in (0..self.depth).rev() {
            let node = &self.levels[depth + 1].nodes[place];
            path[depth] = node.direction;
            place = self.levels[depth].batch.start + usize::from(node.parent);
        }
        path
    }
}
