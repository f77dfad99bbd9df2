//! One round of IDA*: the paths that may reach the goal within a bound. It is depth first, over
//! batches of boards, and can be left and taken up again between any two of them.

use super::batch::{BATCH, Expander};
use super::guide::Guide;
use super::node::Node;
use crate::rules::pattern::archive::{REFUSED, Transitions};

/// Directions.
pub type Path = Vec<u8>;

/// What a round is for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// One solution. The most promising boards go first.
    Any,
    /// The solution that the tie-break picks.
    First,
    /// Every solution, in order.
    All,
}

/// A repeat can be part of a shortest solution, though not of the first. So to find them all, this
/// automaton refuses only to undo the last move.
const NO_UNDOING: &[Transitions] =
    &[[1, 2, 3, 4], [1, REFUSED, 3, 4], [REFUSED, 2, 3, 4], [1, 2, 3, REFUSED], [1, 2, REFUSED, 4]];

pub enum Event {
    /// It tried this many moves.
    Worked(u64),
    Found(Path),
    Ended,
}

/// The children of one batch.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    /// The batch that the level below came from.
    batch: std::ops::Range<usize>,
}

pub struct Walk {
    expander: Expander,
    levels: Vec<Level>,
    depth: usize,
    prefix: Path,
    length: usize,
}

impl Walk {
    pub fn new(guide: &'static Guide, repeats: &'static [Transitions], aim: Aim) -> Self {
        let automaton = if aim == Aim::All { NO_UNDOING } else { repeats };
        let expander = Expander::new(guide, automaton, aim == Aim::Any);
        Self { expander, levels: Vec::new(), depth: 0, prefix: Path::new(), length: 0 }
    }

    /// Sets out for the paths of `length` moves that start with `prefix`. If that is the root's
    /// bound, they are solutions. The bound must not exceed the root's distance.
    pub fn begin(&mut self, root: Node, prefix: &[u8], length: u32) {
        self.depth = 0;
        self.prefix = prefix.into();
        self.length = length as usize;
        self.levels.resize_with(self.levels.len().max(self.length + 1), Level::default);
        self.levels[0] = Level { nodes: vec![root], batch: 0..0 };
    }

    /// Does a few microseconds' work.
    pub fn advance(&mut self) -> Event {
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
