//! A beam search: of all the boards one move further on, it keeps only the best few.
//!
//! Which boards those are is not predictable, so the loops do not branch on it: a filter writes
//! every item, and counts only the good ones.

use super::boards::Boards;
use super::score::{Aim, Score};
use super::trail::Trail;
use super::way::{ByWay, Way};
use crate::error::Error;
use crate::limits::Meter;
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::slide::Move;
use crate::model::tiles::ANY;
use crate::random::SplitMix64;
use crate::search::place::{Area, Homes};

/// A search has stalled after this many moves without progress.
const PATIENCE: usize = 30;
/// It is progress if the score falls by more than this for each move.
const TOLL: i32 = 60;

/// The cut between the kept boards and the others is judged from this many.
const SAMPLE: usize = 128;

/// The boards that are remembered, for each one of the beam's width.
const MEMORY: usize = 8;

/// The bytes that the boards and their nodes may take, and those that the trail may.
const MOST_BYTES: usize = 128 << 20;
const MOST_TRAIL_BYTES: usize = 96 << 20;
/// In all the lists of a [`Beam`], for each one of its width.
const BYTES_PER_NODE: usize = 200;

/// In the multi-tile metric, a move that starts a new run scores this much worse. With twice as
/// much, the beam stalls and solutions grow by a quarter.
const TURN: i32 = 1200;

/// The score of a move that cannot be made, or that undoes the last.
const BARRED: i32 = i32::MAX;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    /// Less the best score of the depth before, which keeps it small.
    score: i32,
    /// Its board's.
    start: u32,
    /// The blank's, from that start.
    cell: u16,
    blank: Way,
    /// Where the lead tile is.
    lead: Way,
    /// How many of the aim's tiles are not home.
    astray: i16,
    last: Move,
    /// A bit for each move that the blank may make.
    exits: u8,
}

impl Node {
    /// Its cell among all the boards, and on its own.
    #[inline(always)]
    fn blank(&self) -> (usize, Way) {
        (self.start as usize + usize::from(self.cell), self.blank)
    }
}

pub struct Found {
    pub moves: Vec<Move>,
    /// Otherwise the search stalled, and the moves lead to its best board.
    pub arrived: bool,
}

pub struct Beam<'a> {
    meter: &'a mut Meter,
    score: Score,
    /// By cell: a bit for each move that stays on the board.
    exits: ByWay<u8>,
    /// By tile: its own random number for the hash, and whether it is to be brought home.
    keys: ByWay<u64>,
    is_named: ByWay<bool>,
    /// Where the blank must end, if bringing the tiles home does not see to that.
    blank_home: Option<Way>,
    turn: i32,
    boards: Boards,
    nodes: Vec<Node>,
    children: Vec<Node>,
    /// By node and move: the score that it leads to.
    scores: Vec<[i32; 4]>,
    /// What the latest filter left.
    chosen: Vec<u32>,
    /// Parts of recent boards' hashes. A newer one may take an older one's place.
    seen: Vec<u32>,
    trail: Trail,
}

impl<'a> Beam<'a> {
    pub fn new(board: &Homes, metric: Metric, meter: &'a mut Meter) -> Self {
        let (mut keys, mut is_named) = (ByWay::new(), ByWay::new());
        // The board may be turned later, so these fill a square.
        let side = board.area.rows.max(board.area.columns);
        for tile in (Area { rows: side, columns: side }).places().map(Way::to) {
            (keys[tile], is_named[tile]) = (SplitMix64(tile.number()).next(), true);
        }
        Self {
            keys,
            is_named,
            blank_home: None,
            turn: if metric == Metric::Multi { TURN } else { 0 },
            meter,
            score: Score::new(board),
            exits: ByWay::new(),
            boards: Boards::default(),
            nodes: Vec::new(),
            children: Vec::new(),
            scores: Vec::new(),
            chosen: Vec::new(),
            seen: Vec::new(),
            trail: Trail::default(),
        }
    }

    /// From now on the spare tiles count for nothing, and boards that differ only in them are one.
    pub fn only_named(mut self, board: &Homes, goal: &Goal) -> Self {
        for (home, &wanted) in board.area.places().zip(goal.wanted()) {
            self.keys[Way::to(home)] = SplitMix64(wanted.into()).next();
            self.is_named[Way::to(home)] = wanted != ANY;
        }
        self.blank_home = goal.blank().map(|_| Way::to(board.blank_home()));
        self.score.only_named(goal);
        self
    }

    pub fn search(&mut self, board: &Homes, aim: Aim, width: usize) -> Result<Found, Error> {
        let width = width.min(MOST_BYTES / (Boards::bytes_each(board.area) + BYTES_PER_NODE));
        self.begin(board, aim, width);
        // The best board so far: its score with tolls, its depth, and its node's number.
        let (mut record, mut total) = ((0, 0, 0), 0);
        let blank_home = self.blank_home.filter(|_| aim == Aim::Whole);
        let has_arrived =
            |node: &Node| node.astray == 0 && blank_home.is_none_or(|home| home == node.blank);
        for depth in 0.. {
            if let Some(number) = self.nodes.iter().position(has_arrived) {
                return Ok(Found { moves: self.trail.moves_to(depth, number), arrived: true });
            }
            let scores = self.nodes.iter().map(|node| node.score).enumerate();
            let Some((number, best)) = scores.min_by_key(|&(_, score)| score) else { break };
            total += i64::from(best);
            record = record.min((total + i64::from(TOLL) * depth as i64, depth, number));
            if depth > record.1 + PATIENCE || self.trail.bytes() > MOST_TRAIL_BYTES {
                break;
            }
            self.meter.count(self.nodes.len() as u64)?;
            self.score_moves(best);
            self.choose(width);
            self.make_children(Way::to(aim.end()));
            self.move_tiles();
        }
        Ok(Found { moves: self.trail.moves_to(record.1, record.2), arrived: false })
    }

    fn begin(&mut self, board: &Homes, aim: Aim, width: usize) {
        self.score.aim(board, aim);
        let mut astray = 0;
        for (place, &tile) in board.area.places().zip(&board.tiles) {
            self.exits[Way::to(place)] = board.area.exits(place);
            let counts = tile < aim.end() && self.is_named[Way::to(tile)];
            astray += i16::from(counts && tile != place && place != board.blank);
        }
        let lead = Way::to(if let Aim::UpTo(lead) = aim { board.find(lead) } else { board.blank });
        let (start, blank) = (self.boards.reset(board), Way::to(board.blank));
        let (cell, exits, last) = (self.boards.cell(board.blank), self.exits[blank], Move::Up);
        self.nodes.clear();
        self.nodes.push(Node { hash: 0, score: 0, start, cell, blank, lead, astray, last, exits });
        self.seen.clear();
        self.seen.resize((MEMORY * width).next_power_of_two().max(1024), 0);
        self.trail.clear();
    }

    fn score_moves(&mut self, best: i32) {
        self.scores.clear();
        self.scores.resize(self.nodes.len(), [BARRED; 4]);
        self.score_move::<0>(best);
        self.score_move::<1>(best);
        self.score_move::<2>(best);
        self.score_move::<3>(best);
    }

    /// Each direction has its own code, in which the neighbours' places are known.
    #[inline(never)]
    fn score_move<const STEP: usize>(&mut self, best: i32) {
        let (score, boards, nodes) = (&self.score, &self.boards, &self.nodes[..]);
        let (step, scores) = (Move::ALL[STEP], &mut self.scores[..nodes.len()]);
        self.chosen.clear();
        let open = nodes.iter().map(|node| node.exits >> STEP & 1 == 1).enumerate();
        extend_where(&mut self.chosen, open);
        let (list, mut count) = (&mut self.chosen[..], 0);
        for index in 0..list.len() {
            let (number, node) = (list[index], &nodes[list[index] as usize]);
            let (change, may_reverse) = score.change(boards, node.blank(), step, node.lead);
            let turn = if node.last == step { 0 } else { self.turn };
            scores[number as usize][STEP] = node.score - best + change + turn;
            list[count] = number;
            count += usize::from(may_reverse);
        }
        for number in list[..count].iter().map(|&number| number as usize) {
            scores[number][STEP] += score.reversals(boards, nodes[number].blank(), step);
        }
    }

    /// Chooses about `width` moves, in their order, by their places among the scores.
    fn choose(&mut self, width: usize) {
        let sample = self.scores.iter().step_by(self.scores.len().div_ceil(SAMPLE));
        let (mut sample, scores) =
            (Vec::from_iter(sample.copied()).into_flattened(), self.scores.as_flattened());
        let rank = (sample.len() * width / scores.len()).min(sample.len() - 1);
        let cut = (*sample.select_nth_unstable(rank).1).min(BARRED - 1);
        self.chosen.clear();
        extend_where(&mut self.chosen, scores.iter().map(|&score| score <= cut).enumerate());
        self.chosen.truncate(width + width / 8 + 1);
    }

    /// Drops the moves that repeat a board. A child shares its parent's board for now.
    #[inline(never)]
    fn make_children(&mut self, end: Way) {
        self.children.resize(self.chosen.len(), self.nodes[0]);
        let (families, children) = (self.trail.deepen(self.nodes.len()), &mut self.children[..]);
        let (boards, nodes, seen) = (&self.boards, &self.nodes[..], &mut self.seen[..]);
        let (scores, mut count) = (self.scores.as_flattened(), 0);
        for place in self.chosen.iter().map(|&place| place as usize) {
            let (parent, step) = (place / 4, Move::ALL[place % 4]);
            let node = &nodes[parent];
            let (cell, blank) = (boards.beside(node.blank().0, step), node.blank + Way::of(step));
            let tile = blank + boards.ways[cell];
            // The hash is the sum of each tile's place times a random number of its own.
            let shift = self.keys[tile].wrapping_mul(Way::of(step).number());
            let hash = node.hash.wrapping_add(shift);
            let strays = i16::from(tile == blank) - i16::from(tile == node.blank);
            children[count] = Node {
                hash,
                score: scores[place],
                start: node.start,
                cell: (cell - node.start as usize) as u16,
                blank,
                lead: if node.lead == blank { node.blank } else { node.lead },
                astray: node.astray + strays * i16::from((tile < end) & self.is_named[tile]),
                last: step,
                exits: self.exits[blank] & !(1 << step.inverse() as u8),
            };
            let mark = &mut seen[(hash >> 32) as usize & (seen.len() - 1)];
            let is_new = std::mem::replace(mark, hash as u32) != hash as u32;
            families[parent] |= u8::from(is_new) << step as u8;
            count += usize::from(is_new);
        }
        self.children.truncate(count);
    }

    /// A node's first child takes over its board, so that only the other children need a copy.
    fn move_tiles(&mut self) {
        let families = self.nodes.iter().zip(self.trail.deepest());
        let childless = families.map(|(node, &kept)| (node.start as usize, kept == 0));
        extend_where(&mut self.boards.unused, childless);
        let have_siblings = self.children.windows(2).map(|pair| pair[0].start == pair[1].start);
        self.chosen.clear();
        extend_where(&mut self.chosen, have_siblings.enumerate());
        for &elder in &self.chosen {
            let child = &mut self.children[elder as usize + 1];
            child.start = self.boards.copy(child.start);
        }
        for child in &self.children {
            self.boards.slide(child.last, child.blank().0);
        }
        std::mem::swap(&mut self.nodes, &mut self.children);
    }
}

/// Adds the numbers that come with `true`.
#[inline(always)]
fn extend_where(list: &mut Vec<u32>, items: impl ExactSizeIterator<Item = (usize, bool)>) {
    let mut count = list.len();
    list.resize(count + items.len(), 0);
    let room = &mut list[..];
    for (number, wanted) in items {
        room[count] = number as u32;
        count += usize::from(wanted);
    }
    list.truncate(count);
}
