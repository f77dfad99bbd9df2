//! The walk that the tables of two coarser goals steer. It is depth first over batches of boards.
//!
//! Its time goes into waiting for memory, so it touches as little as it can. A sideways run keeps
//! the order of the tiles, and a table has the entries of one order side by side. So one line of the
//! cache judges all of a board's sideways runs. The table of the transposed board does the same for
//! vertical runs. As runs turn from axis to axis, the two tables take turns.

use std::ops::Range;
use std::sync::Arc;

use super::coarse::Coarse;
use super::runs::{self, HORIZONTAL, Straight, VERTICAL};
use super::walk::{Aim, Event, Path, Root, Walk, prefetch};
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::Move;
use crate::tables::custom::distances::Distances;
use crate::tables::custom::packed::bits_per_tile;

/// Boards that are expanded together. From 64 to 256, all are as quick.
const BATCH: usize = 256;

/// A board's line is asked for this many boards before it is read. That is about as many as the
/// memory serves at once, and a sixth quicker than to ask for a whole batch's.
const AHEAD: usize = 24;

#[derive(Clone)]
pub struct Steered(Arc<Start>);

struct Start {
    goal: Arc<Goal>,
    metric: Metric,
    board: Position,
    /// By the axis whose runs it judges, as are the board's orders.
    tables: [Arc<Distances>; 2],
    orders: [u64; 2],
    /// By axis. Every cell has a run to each other cell of its line, so all have equally many.
    exits: [Vec<Exit>; 2],
}

/// One run from one cell.
#[derive(Clone, Copy)]
struct Exit {
    /// What it does to the order in the other table, which sees it as a vertical run.
    turn: Turn,
    /// Where the blank ends: on the board, and as this run's table numbers its cells.
    blank: u8,
    entry: u8,
    cost: u8,
    code: u8,
}

/// A vertical run moves the last tile of each row's window to its front, or the reverse. On three
/// columns, two steps down turn `abcdef` into `cabfde`: `c` and `f` jump, and the others shift.
#[derive(Clone, Copy)]
struct Turn {
    jumping: u64,
    shifting: u64,
    /// How far each of those rotates, in bits.
    jump: u8,
    shift: u8,
}

impl Turn {
    /// The blank goes from one cell to another in the same column.
    fn new(table: &Distances, from: usize, to: usize) -> Self {
        let (columns, bits) = (table.puzzle.shape.columns(), bits_per_tile(table.ranking.kinds()));
        let (first, is_down) = (from.min(to), from < to);
        let (mut jumping, mut shifting) = (0, 0);
        for place in first..from.max(to) {
            let jumps = (place - first) % columns == if is_down { columns - 1 } else { 0 };
            *if jumps { &mut jumping } else { &mut shifting } |=
                ((1 << bits) - 1) << (bits * place);
        }
        let (far, near) = ((bits * (columns - 1)) as u8, bits as u8);
        let (jump, shift) = if is_down { (64 - far, near) } else { (far, 64 - near) };
        Self { jumping, shifting, jump, shift }
    }

    #[inline]
    fn apply(&self, order: u64) -> u64 {
        order & !(self.jumping | self.shifting)
            | (order & self.jumping).rotate_left(self.jump.into())
            | (order & self.shifting).rotate_left(self.shift.into())
    }
}

/// A cell of the board, as the table for runs along an axis numbers it.
fn seen_from(axis: usize, shape: Shape, cell: usize) -> usize {
    if axis == HORIZONTAL { cell } else { shape.flip(cell) }
}

impl Steered {
    /// The coarser goals and their tables are by axis.
    pub fn new(
        goal: &Arc<Goal>,
        board: &Position,
        coarse: &[Coarse; 2],
        tables: [Arc<Distances>; 2],
    ) -> Self {
        let (shape, metric) = (goal.shape(), coarse[0].puzzle.metric);
        let exit = |axis: usize, from: usize, Straight { step, length, cost, code }| {
            let to = (0..length).fold(from, |cell, _| shape.step(cell, step).unwrap_or(cell));
            let [start, end] = [from, to].map(|cell| seen_from(1 - axis, shape, cell));
            let (turn, entry) =
                (Turn::new(&tables[1 - axis], start, end), seen_from(axis, shape, to));
            Exit { turn, blank: to as u8, entry: entry as u8, cost: cost as u8, code }
        };
        let exits = [VERTICAL, HORIZONTAL].map(|axis| {
            let from = |cell| {
                runs::from_cell(shape, metric, cell, axis)
                    .into_iter()
                    .map(move |run| exit(axis, cell, run))
            };
            (0..shape.cells()).flat_map(from).collect()
        });
        let (goal, board, orders) =
            (Arc::clone(goal), board.clone(), [0, 1].map(|i| coarse[i].order));
        Self(Arc::new(Start { goal, metric, board, tables, orders, exits }))
    }
}

impl Start {
    fn blank(&self) -> usize {
        self.board.blank().unwrap_or(0)
    }

    /// Where the entries of the board's order start, in the table for an axis.
    fn line(&self, axis: usize) -> u32 {
        (self.tables[axis].for_search().0.rank(self.orders[axis]) * self.goal.shape().cells())
            as u32
    }

    fn entry(&self, axis: usize, line: u32, blank: usize) -> u8 {
        self.tables[axis].for_search().1[line as usize + seen_from(axis, self.goal.shape(), blank)]
    }
}

impl Root for Steered {
    /// It may lack the parity of the solutions, if a table's goal leaves the blank free.
    fn lower_bound(&self) -> u32 {
        let entry = |axis: usize| self.0.entry(axis, self.0.line(axis), self.0.blank());
        entry(VERTICAL).max(entry(HORIZONTAL)).into()
    }

    fn stride(&self) -> u32 {
        runs::stride(&self.0.goal, self.0.metric)
    }

    fn walk(&self, bound: u32, _: Aim) -> Box<dyn Walk> {
        Box::new(SteeredWalk {
            start: Arc::clone(&self.0),
            bound,
            first_axis: VERTICAL,
            levels: vec![Level::default(); bound as usize + 2],
            depth: 0,
            survivors: vec![(0, 0); BATCH * self.0.goal.shape().cells()],
            prefix: Path::new(),
            limit: 0,
        })
    }

    fn moves(&self, path: &[u8]) -> Vec<Move> {
        runs::moves(self.0.metric, path)
    }
}

#[derive(Clone, Copy)]
struct Node {
    /// The order in the table that judges its runs, and in the other.
    order: u64,
    other_order: u64,
    /// Where that first order's entries start.
    line: u32,
    /// The moves that the bound still allows.
    left: u16,
    /// Its parent's place in the batch that it came from.
    parent: u16,
    blank: u8,
    /// The run that led here.
    code: u8,
}

/// The children of one batch.
#[derive(Clone, Default)]
struct Level {
    nodes: Vec<Node>,
    /// The batch that the level below came from.
    batch: Range<usize>,
}

struct SteeredWalk {
    start: Arc<Start>,
    bound: u32,
    /// The paths that start vertically come first, and then the others.
    first_axis: usize,
    levels: Vec<Level>,
    depth: usize,
    /// Room for a batch's children, each as its parent and its exit.
    survivors: Vec<(u16, u16)>,
    prefix: Path,
    limit: usize,
}

impl Walk for SteeredWalk {
    fn begin(&mut self, prefix: &[u8], length: u32) {
        (self.prefix, self.limit) = (prefix.into(), runs::depth_limit(length, self.bound));
        // A solved board has one solution, not one for each axis.
        self.set_out(if self.bound == 0 { HORIZONTAL } else { VERTICAL });
    }

    fn advance(&mut self) -> Event {
        while self.levels[self.depth].batch.end == self.levels[self.depth].nodes.len() {
            match self.depth.checked_sub(1) {
                Some(above) => self.depth = above,
                None if self.first_axis == VERTICAL => self.set_out(HORIZONTAL),
                None => return Event::Ended,
            }
        }
        let (axis, level) = (self.axis(), &mut self.levels[self.depth]);
        let (first, node) = (level.batch.end, level.nodes[level.batch.end]);
        if node.left == 0 || self.depth == self.limit {
            level.batch = first..first + 1;
            // The last run solved the other table's goal. Only if it solved this one's too is it
            // worth playing the path on the real board.
            let may_be_solved = || self.start.entry(axis, node.line, node.blank.into()) == 0;
            let path = (node.left > 0 || may_be_solved()).then(|| self.path_to(first));
            let path = path.filter(|path| node.left > 0 || self.solves(path));
            return path.map_or(Event::Worked(1), Event::Found);
        }
        // A batch stops short of a path's end, so that solutions come in their order.
        let unfinished = level.nodes[first..].iter().take(BATCH).take_while(|node| node.left > 0);
        level.batch = first..first + unfinished.count();
        Event::Worked(self.expand())
    }
}

impl SteeredWalk {
    fn set_out(&mut self, axis: usize) {
        let (order, other_order) = (self.start.orders[axis], self.start.orders[1 - axis]);
        let (left, blank) = (self.bound as u16, self.start.blank() as u8);
        let root = Node {
            order,
            other_order,
            line: self.start.line(axis),
            left,
            parent: 0,
            blank,
            code: 0,
        };
        (self.first_axis, self.depth) = (axis, 0);
        self.levels[0] = Level { nodes: vec![root], batch: 0..0 };
    }

    fn axis(&self) -> usize {
        (self.first_axis + self.depth) % 2
    }

    /// Goes down to the children of the current batch, and returns how many parents it has.
    fn expand(&mut self) -> u64 {
        let (axis, start) = (self.axis(), &*self.start);
        let (cells, exits) = (start.goal.shape().cells(), &start.exits[axis][..]);
        let (above, below) = self.levels.split_at_mut(self.depth + 1);
        let parents = &above[self.depth].nodes[above[self.depth].batch.clone()];
        let entries = start.tables[axis].for_search().1;
        // With the usual number of exits as a constant, the loop over them is unrolled.
        let survivors = match exits.len() / cells {
            3 => survivors(parents, entries, exits, 3, &mut self.survivors),
            each => survivors(parents, entries, exits, each, &mut self.survivors),
        };

        let (ranking, _) = start.tables[1 - axis].for_search();
        let Level { nodes: children, batch } = &mut below[0];
        *batch = 0..0;
        children.clear();
        children.extend(survivors.iter().map(|&(number, exit)| {
            let (parent, exit) = (&parents[usize::from(number)], &exits[usize::from(exit)]);
            let order = exit.turn.apply(parent.other_order);
            let line = ranking.rank(order) * cells;
            Node {
                order,
                other_order: parent.order,
                line: line as u32,
                left: parent.left - u16::from(exit.cost),
                parent: number,
                blank: exit.blank,
                code: exit.code,
            }
        }));
        if let Some(&forced) = self.prefix.get(self.depth) {
            children.retain(|child| child.code == forced);
        }
        self.depth += 1;
        parents.len() as u64
    }

    fn path_to(&self, mut place: usize) -> Path {
        let mut path = vec![0; self.depth];
        for depth in (0..self.depth).rev() {
            let node = &self.levels[depth + 1].nodes[place];
            path[depth] = node.code;
            place = self.levels[depth].batch.start + usize::from(node.parent);
        }
        path
    }

    fn solves(&self, path: &[u8]) -> bool {
        let mut board = self.start.board.clone();
        for step in runs::moves(self.start.metric, path) {
            board.advance(&[step.into()]);
        }
        self.start.goal.is_met_by(&board)
    }
}

/// The runs that the table does not rule out, each as its parent and its exit.
///
/// Which runs survive is not predictable, so each is written, and only those are counted.
#[inline]
fn survivors<'a>(
    parents: &[Node],
    entries: &[u8],
    exits: &[Exit],
    exits_per_cell: usize,
    room: &'a mut [(u16, u16)],
) -> &'a [(u16, u16)] {
    let mut count = 0;
    let fetch = |node: &Node| prefetch(entries, node.line as usize);
    parents.iter().take(AHEAD).for_each(fetch);
    for (number, parent) in parents.iter().enumerate() {
        if let Some(later) = parents.get(number + AHEAD) {
            fetch(later);
        }
        let (line, first) = (parent.line as usize, usize::from(parent.blank) * exits_per_cell);
        for (index, exit) in exits[first..][..exits_per_cell].iter().enumerate() {
            let least = u16::from(entries[line + usize::from(exit.entry)]) + u16::from(exit.cost);
            room[count] = (number as u16, (first + index) as u16);
            count += usize::from(least <= parent.left);
        }
    }
    &room[..count]
}
