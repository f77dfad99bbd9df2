//! A beam search: of all the boards one move further on, it keeps only the best few.

use super::score::{Aim, Score};
use crate::engine::search::Meter;
use crate::engine::search::place::{Area, Homes, Place};
use crate::error::Error;
use crate::model::slide::Move;
use crate::random::SplitMix64;

/// A search has stalled after this many moves without progress.
const PATIENCE: i32 = 30;
/// It is progress if the score falls by more than this for each move.
const TOLL: i32 = 20;

/// The cut between the kept boards and the others is judged from this many.
const SAMPLE: usize = 256;

/// The boards that are remembered, for each one of the beam's width.
const MEMORY: i32 = 8;

/// The bytes that the boards may take, and those that the way back may.
const MOST_BYTES: usize = 96 << 20;

#[derive(Clone, Copy)]
struct Node {
    hash: u64,
    score: i32,
    /// Where its tiles are among the boards.
    slot: u32,
    blank: Place,
    /// Where the lead tile is.
    lead: Place,
    /// How many of the aim's tiles are not home.
    astray: i16,
    /// A bit for each move that the blank may make.
    exits: u8,
}

/// A move from a node: its number times four, plus the direction.
#[derive(Clone, Copy, Default)]
struct Link(u32);

impl Link {
    fn parent(self) -> usize {
        self.0 as usize / 4
    }

    fn step(self) -> Move {
        Move::ALL[self.0 as usize % 4]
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
    area: Area,
    /// By place: a bit for each move that stays on the board.
    exits: Box<[u8; Place::COUNT]>,
    nodes: Vec<Node>,
    children: Vec<Node>,
    /// The moves from all nodes, each with the score that it leads to.
    choices: Vec<(i32, Link)>,
    boards: Vec<Place>,
    free_slots: Vec<u32>,
    /// Parts of recent boards' hashes. A newer one may take an older one's place.
    seen: Vec<u32>,
    /// For each node of each depth, a bit for each move whose child was kept.
    trail: Vec<u8>,
    /// Where each depth starts in the trail.
    depths: Vec<usize>,
}

impl<'a> Beam<'a> {
    pub fn new(board: &Homes, meter: &'a mut Meter) -> Self {
        Self {
            meter,
            score: Score::new(board),
            area: board.area,
            exits: Box::new([0; Place::COUNT]),
            nodes: Vec::new(),
            children: Vec::new(),
            choices: Vec::new(),
            boards: Vec::new(),
            free_slots: Vec::new(),
            seen: Vec::new(),
            trail: Vec::new(),
            depths: Vec::new(),
        }
    }

    pub fn search(&mut self, board: &Homes, aim: Aim, width: usize) -> Result<Found, Error> {
        let width = width.min(MOST_BYTES / (3 * board.area.cells() + 200));
        self.begin(board, aim, width);
        // The score with its tolls, the depth, and the node's number.
        let mut record = (0, 0, 0);
        for depth in 0.. {
            let nodes = self.nodes.iter().enumerate();
            let Some((number, best)) = nodes.min_by_key(|(_, node)| node.score) else { break };
            if best.astray == 0 {
                return Ok(Found { moves: self.moves_to(depth, number), arrived: true });
            }
            record = record.min((best.score + TOLL * depth as i32, depth, number));
            if depth > record.1 + PATIENCE as usize || self.trail.len() > MOST_BYTES {
                break;
            }
            self.list_choices();
            self.meter.count(self.choices.len() as u64)?;
            self.keep_best(width);
            self.make_children(aim.end());
            self.move_tiles();
        }
        Ok(Found { moves: self.moves_to(record.1, record.2), arrived: false })
    }

    fn begin(&mut self, board: &Homes, aim: Aim, width: usize) {
        self.score.aim(board, aim);
        self.area = board.area;
        let mut astray = 0;
        for (place, &tile) in board.area.places().zip(&board.tiles) {
            self.exits[place.index()] = board.area.exits(place);
            astray += i16::from(tile < aim.end() && tile != place && place != board.blank);
        }
        let (blank, lead) = (board.blank, board.find(self.score.lead));
        let exits = self.exits[blank.index()];
        self.nodes = vec![Node { hash: 0, score: 0, slot: 0, blank, lead, astray, exits }];
        self.boards.clone_from(&board.tiles);
        self.free_slots.clear();
        self.seen.clear();
        self.seen.resize((MEMORY as usize * width).next_power_of_two().max(1024), 0);
        self.trail.clear();
        self.depths.clear();
    }

    fn list_choices(&mut self) {
        let cells = self.area.cells();
        self.choices.clear();
        for (number, node) in self.nodes.iter().enumerate() {
            let tiles = &self.boards[node.slot as usize * cells..][..cells];
            for step in Move::ALL {
                if node.exits & bit(step) != 0 {
                    let change =
                        self.score.change(tiles, node.blank.after(step), node.blank, node.lead);
                    self.choices.push((node.score + change, Link(4 * number as u32 + step as u32)));
                }
            }
        }
    }

    /// Keeps about `width` choices, in their order.
    fn keep_best(&mut self, width: usize) {
        let count = self.choices.len();
        if count <= width {
            return;
        }
        let sample = self.choices.iter().step_by(count.div_ceil(SAMPLE));
        let mut sample = Vec::from_iter(sample.map(|&(score, _)| score));
        let rank = sample.len() * width / count;
        let cut = *sample.select_nth_unstable(rank).1;
        let mut kept = 0;
        for index in 0..count {
            let choice = self.choices[index];
            self.choices[kept] = choice;
            kept += usize::from(choice.0 <= cut);
        }
        self.choices.truncate(kept.min(width + width / 2));
    }

    /// Drops the choices that repeat a board. A child has its parent's slot for now.
    fn make_children(&mut self, end: Place) {
        let (area, start, mask) = (self.area, self.trail.len(), self.seen.len() - 1);
        self.depths.push(start);
        self.trail.resize(start + self.nodes.len(), 0);
        self.children.clear();
        for &(score, link) in &self.choices {
            let (node, step) = (self.nodes[link.parent()], link.step());
            let (from, to) = (node.blank.after(step), node.blank);
            let tile = self.boards[node.slot as usize * area.cells() + area.cell(from)];
            let hash = node.hash ^ hash(tile, from) ^ hash(tile, to);
            let mark = (hash >> 32) as u32;
            if std::mem::replace(&mut self.seen[hash as usize & mask], mark) == mark {
                continue;
            }
            self.trail[start + link.parent()] |= bit(step);
            let strays = i16::from(tile == from) - i16::from(tile == to);
            self.children.push(Node {
                hash,
                score,
                slot: node.slot,
                blank: from,
                lead: if node.lead == from { to } else { node.lead },
                astray: node.astray + strays * i16::from(tile < end),
                exits: self.exits[from.index()] & !bit(step.inverse()),
            });
        }
    }

    /// A node's last child takes over its board, so that only the other children need a copy.
    fn move_tiles(&mut self) {
        let (area, cells) = (self.area, self.area.cells());
        let families = self.nodes.iter().zip(&self.trail[self.trail.len() - self.nodes.len()..]);
        let childless = families.clone().filter(|&(_, &kept)| kept == 0);
        self.free_slots.extend(childless.map(|(node, _)| node.slot));
        let mut children = self.children.iter_mut();
        for (parent, &kept) in families {
            for (later, child) in (0..kept.count_ones()).rev().zip(&mut children) {
                if later > 0 {
                    child.slot = self.free_slots.pop().unwrap_or_else(|| {
                        self.boards.resize(self.boards.len() + cells, Place::default());
                        (self.boards.len() / cells - 1) as u32
                    });
                    let source = parent.slot as usize * cells;
                    self.boards.copy_within(source..source + cells, child.slot as usize * cells);
                }
                let tiles = &mut self.boards[child.slot as usize * cells..];
                tiles.swap(area.cell(parent.blank), area.cell(child.blank));
            }
        }
        std::mem::swap(&mut self.nodes, &mut self.children);
    }

    /// Children are in their parents' order, so the nth bit of a depth's trail made the nth child.
    fn moves_to(&self, depth: usize, mut number: usize) -> Vec<Move> {
        let mut moves = vec![Move::Up; depth];
        for (step, &start) in moves.iter_mut().zip(&self.depths).rev() {
            for (parent, &kept) in self.trail[start..].iter().enumerate() {
                let count = kept.count_ones() as usize;
                if number < count {
                    let mut steps = Move::ALL.into_iter().filter(|&step| kept & bit(step) != 0);
                    (*step, number) = (steps.nth(number).expect("it has so many bits"), parent);
                    break;
                }
                number -= count;
            }
        }
        moves
    }
}

#[inline]
fn bit(step: Move) -> u8 {
    1 << step as u8
}

#[inline]
fn hash(tile: Place, place: Place) -> u64 {
    SplitMix64((tile.index() * Place::COUNT + place.index()) as u64).next()
}
