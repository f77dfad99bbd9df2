//! The walk for a goal with few equal or spare tiles, which the pattern databases can then steer.
//!
//! A *pairing* gives each tile one cell in which it may end, and so makes the goal an ordinary one.
//! Two equal tiles have two pairings, and three have six. Every solution has exactly one pairing, so
//! the solutions within a bound are those of all the pairings together.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::place::Homes;
use super::walk::{Aim, Event, Path, Root, Walk};
use crate::error::Error;
use crate::model::goal::Goal;
use crate::model::position::Position;
use crate::model::tiles::ANY;

/// As many as seven equal tiles have. With more, a coarser goal's table steers better.
const MOST_PAIRINGS: usize = 5040;

/// The root of each solvable pairing, those with the least lower bound last.
#[derive(Clone)]
pub struct Pairings(Arc<[Box<dyn Root>]>);

impl Pairings {
    /// `None` if there are too many.
    pub fn new(
        goal: &Goal,
        board: &Position,
        root: impl Fn(Homes) -> Result<Box<dyn Root>, Error>,
    ) -> Result<Option<Self>, Error> {
        let (tiles, blank) = (board.tiles(), board.blank().unwrap_or(0));
        let (_, count) = pairing(goal.wanted(), &tiles, 0);
        if count > MOST_PAIRINGS {
            return Ok(None);
        }
        let homes = (0..count).map(|number| pairing(goal.wanted(), &tiles, number).0);
        let boards = homes.filter_map(|homes| Homes::paired(goal.shape().columns(), &homes, blank));
        let mut roots = boards.map(root).collect::<Result<Vec<_>, _>>()?;
        roots.sort_by_key(|root| std::cmp::Reverse(root.lower_bound()));
        Ok(Some(Self(roots.into())))
    }
}

/// The home of each cell's tile in the pairing of this number, and how many pairings there are.
///
/// Each home chooses among the tiles that are left for it, and the homes that take any tile choose
/// last. So a home has equally many choices in every pairing, and they are the number's digits.
fn pairing(wanted: &[u16], tiles: &[u16], mut number: usize) -> (Vec<usize>, usize) {
    let (mut homes, mut left) = (vec![0; tiles.len()], Vec::from_iter(0..tiles.len()));
    let (mut in_turn, mut count) = (left.clone(), 1usize);
    in_turn.sort_by_key(|&home| wanted[home] == ANY);
    for home in in_turn {
        let fits = |&place: &usize| [ANY, tiles[left[place]]].contains(&wanted[home]);
        let choices = Vec::from_iter((0..left.len()).filter(fits));
        homes[left.remove(choices[number % choices.len()])] = home;
        (number, count) = (number / choices.len(), count.saturating_mul(choices.len()));
    }
    (homes, count)
}

impl Root for Pairings {
    fn lower_bound(&self) -> u32 {
        self.0.last().expect("a solvable board has a solvable pairing").lower_bound()
    }

    /// If the blank may end in cells of both colours, solutions have both parities.
    fn stride(&self) -> u32 {
        let is_alike = self.0.iter().all(|root| root.lower_bound() % 2 == self.lower_bound() % 2);
        if is_alike { 2 } else { 1 }
    }

    fn walks(&self) -> u64 {
        self.0.len() as u64
    }

    fn walk(&self, bound: u32, aim: Aim) -> Box<dyn Walk> {
        Box::new(Merged {
            roots: self.clone(),
            bound,
            aim,
            prefix: Path::new(),
            length: 0,
            waiting: 0,
            running: Vec::new(),
            paused: BTreeMap::new(),
        })
    }
}

/// The pairings' walks as one. Each is paused at its next path, and the first of those paths is due
/// once all have got that far.
struct Merged {
    roots: Pairings,
    bound: u32,
    aim: Aim,
    prefix: Path,
    length: u32,
    /// The number of roots that have no walk yet.
    waiting: usize,
    running: Vec<Box<dyn Walk>>,
    /// Several walks can share an opening, though not a solution.
    paused: BTreeMap<Path, Vec<Box<dyn Walk>>>,
}

impl Walk for Merged {
    fn begin(&mut self, prefix: &[u8], length: u32) {
        (self.prefix, self.length, self.waiting) = (prefix.into(), length, self.roots.0.len());
        self.running.clear();
        self.paused.clear();
    }

    fn advance(&mut self) -> Event {
        let Some(mut walk) = self.running.pop().or_else(|| self.next_walk()) else {
            let Some((path, walks)) = self.paused.pop_first() else { return Event::Ended };
            self.running = walks;
            return Event::Found(path);
        };
        match walk.advance() {
            Event::Found(path) if self.aim != Aim::Any || self.length < self.bound => {
                self.paused.entry(path).or_default().push(walk);
                Event::Worked(1)
            }
            Event::Ended => Event::Worked(1),
            event => {
                self.running.push(walk);
                event
            }
        }
    }
}

impl Merged {
    /// For the next root that can have a solution as long as the bound.
    fn next_walk(&mut self) -> Option<Box<dyn Walk>> {
        let spare_moves = |root: &dyn Root| self.bound.checked_sub(root.lower_bound());
        let roots = &self.roots.0[..self.waiting];
        self.waiting =
            roots.iter().rposition(|root| spare_moves(&**root).is_some_and(|n| n % 2 == 0))?;
        let mut walk = roots[self.waiting].walk(self.bound, self.aim);
        walk.begin(&self.prefix, self.length);
        Some(walk)
    }
}
