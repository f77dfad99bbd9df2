//! The walk that needs no database, for any size. It moves the tiles of one board, and estimates by
//! their Manhattan distance, plus two for each tile that must leave its home line to let others by.

use super::place::{Homes, Line};
use super::walk::{Aim, Event, Path, Root, Walk};
use crate::model::slide::Move;
use crate::rules::pattern::archive::{REFUSED, Transitions};

const MOVES_PER_ADVANCE: u64 = 256;

#[derive(Clone)]
pub struct PlainRoot {
    board: Homes,
    /// By line: how many tiles must leave it.
    conflicts: [u8; Line::COUNT],
    repeats: &'static [Transitions],
    lower_bound: u32,
}

impl PlainRoot {
    pub fn new(board: Homes, repeats: &'static [Transitions]) -> Self {
        let (mut conflicts, mut lower_bound) = ([0; Line::COUNT], board.steps() as u32);
        for line in board.area.lines() {
            conflicts[line.index()] = board.conflicts(line);
            lower_bound += 2 * u32::from(conflicts[line.index()]);
        }
        Self { board, conflicts, repeats, lower_bound }
    }
}

impl Root for PlainRoot {
    fn lower_bound(&self) -> u32 {
        self.lower_bound
    }

    fn walk(&self, bound: u32, aim: Aim) -> Box<dyn Walk> {
        Box::new(PlainWalk {
            board: self.board.clone(),
            conflicts: self.conflicts,
            automaton: aim.automaton(self.repeats),
            slack: (bound - self.lower_bound) / 2,
            stack: Vec::new(),
            prefix: Path::new(),
            length: 0,
        })
    }
}

/// A board on the path.
#[derive(Clone, Copy)]
struct Visit {
    /// The move that led here.
    step: Move,
    /// The line whose conflicts that move may have changed, and their number before.
    before: (Line, u8),
    /// How many more moves may raise the estimate.
    slack: u32,
    /// In the automaton.
    state: u16,
    /// A bit for each move that is still to be tried.
    untried: u8,
}

struct PlainWalk {
    board: Homes,
    conflicts: [u8; Line::COUNT],
    automaton: &'static [Transitions],
    /// The root's.
    slack: u32,
    stack: Vec<Visit>,
    prefix: Path,
    length: usize,
}

impl Walk for PlainWalk {
    fn begin(&mut self, prefix: &[u8], length: u32) {
        while !self.stack.is_empty() {
            self.leave();
        }
        (self.prefix, self.length) = (prefix.into(), length as usize);
        self.enter(Move::Up, (Line::row(0), 0), self.slack, 0);
    }

    fn advance(&mut self) -> Event {
        let mut tried = 0;
        while tried < MOVES_PER_ADVANCE && self.stack.len() <= self.length {
            match self.stack.last_mut() {
                None => break,
                Some(Visit { untried: 0, .. }) => self.leave(),
                Some(here) => {
                    let step = Move::ALL[here.untried.trailing_zeros() as usize % 4];
                    here.untried &= here.untried - 1;
                    let here = *here;
                    self.try_move(here, step);
                    tried += 1;
                }
            }
        }
        if tried > 0 {
            Event::Worked(tried)
        } else if let Some((_, visits)) = self.stack.split_first() {
            let path = visits.iter().map(|visit| visit.step as u8).collect();
            self.leave();
            Event::Found(path)
        } else {
            Event::Ended
        }
    }
}

impl PlainWalk {
    #[inline]
    fn try_move(&mut self, here: Visit, step: Move) {
        let (from, to) = (self.board.blank.after(step), self.board.blank);
        let tile = self.board.at(from);
        let strays = to.steps(tile) > from.steps(tile);
        // The tile's home line across the move: the only one whose conflicts can change.
        let line = Line::across(step, tile);
        let old = self.conflicts[line.index()];
        let recount = line.has(to) || line.has(from) && old > 0;
        if strays && here.slack == 0 && !recount {
            return;
        }
        self.board.play(step);
        let new = if recount { self.board.conflicts(line) } else { old };
        // A tile that leaves a conflict gets nearer, and one that enters a conflict does not.
        let rises = strays == (new == old);
        if let Some(slack) = here.slack.checked_sub(rises.into()) {
            self.conflicts[line.index()] = new;
            let state = self.automaton[usize::from(here.state)][step as usize];
            self.enter(step, (line, old), slack, state);
        } else {
            self.board.play(step.inverse());
        }
    }

    #[inline]
    fn enter(&mut self, step: Move, before: (Line, u8), slack: u32, state: u16) {
        let states = self.automaton[usize::from(state)];
        let allowed: u8 = (0..4).map(|way| u8::from(states[way] != REFUSED) << way).sum();
        let forced = self.prefix.get(self.stack.len()).map_or(u8::MAX, |&way| 1 << way);
        let untried = self.board.area.exits(self.board.blank) & allowed & forced;
        self.stack.push(Visit { step, before, slack, state, untried });
    }

    #[inline]
    fn leave(&mut self) {
        if let Some(Visit { step, before: (line, old), .. }) = self.stack.pop()
            && !self.stack.is_empty()
        {
            self.board.play(step.inverse());
            self.conflicts[line.index()] = old;
        }
    }
}
