//! The inner loops of the search: from a batch of boards to those of their children that may still
//! reach the goal within the bound.
//!
//! A move takes two lookups in each view, one after the other, and either may miss the cache. So
//! each stage runs over the whole batch. It either looks up, and asks ahead for the memory that it
//! will read, or it computes, for all views at once in a vector register. No branch depends on a
//! lookup: a filter writes every item, and counts only the good ones.

use super::decoded::bit;
use super::estimator::{EXITS, Estimator};
use super::node::{Key, Node, Views, each_view};
use crate::rules::pattern::archive::{REFUSED, Transitions};
use crate::rules::pattern::grid::{DIRECTIONS, MOST_CELLS, MOST_EDGES};
use crate::rules::pattern::index::Placement;
use crate::rules::pattern::partitions::VIEWS;
use crate::search::walk::prefetch;

/// Boards that are expanded together. With half as many, the greedy order has less to choose from,
/// and a distance takes a tenth more nodes. Twice as many gain nothing.
pub const BATCH: usize = 128;
const MOST_MOVES: usize = BATCH * DIRECTIONS;

/// By a set of directions: its members, a byte for each, and their number.
const MEMBERS: [([u8; DIRECTIONS], u8); 1 << DIRECTIONS] = {
    let (mut members, mut bit) = ([([0; DIRECTIONS], 0); 1 << DIRECTIONS], 0);
    while bit < DIRECTIONS << DIRECTIONS {
        let (set, direction) = (bit / DIRECTIONS, bit % DIRECTIONS);
        let (list, count) = &mut members[set];
        list[*count as usize] = direction as u8;
        *count += set as u8 >> direction & 1;
        bit += 1;
    }
    members
};

/// The moves of one batch, on their way through the stages.
struct Probes {
    count: usize,
    /// Each move's parent and direction. The last is written with up to three that follow.
    parents: [u8; MOST_MOVES + DIRECTIONS],
    directions: [u8; MOST_MOVES + DIRECTIONS],
    tiles: [u8; MOST_MOVES],
    /// Where the blank goes.
    targets: [u8; MOST_MOVES],
    /// The key of the moving tile's part, before and after.
    from: [Views<Key>; MOST_MOVES],
    to: [Views<Key>; MOST_MOVES],
    /// What the next stage reads: first a link, then an entry, and then the entry's bit.
    wanted: [Views<u32>; MOST_MOVES],
    /// 1 if the estimate rises when that bit is 0.
    rises: [Views<u32>; MOST_MOVES],
    slack: [Views<i32>; MOST_MOVES],
}

pub struct Expander {
    estimator: &'static Estimator,
    automaton: &'static [Transitions],
    /// Whether the most promising children go first. Otherwise the order is the tie-break's.
    greedy: bool,
    probes: Box<Probes>,
}

impl Expander {
    pub fn new(
        estimator: &'static Estimator,
        automaton: &'static [Transitions],
        greedy: bool,
    ) -> Self {
        let probes = Box::new(Probes {
            count: 0,
            parents: [0; _],
            directions: [0; _],
            tiles: [0; _],
            targets: [0; _],
            from: [Views::default(); _],
            to: [Views::default(); _],
            wanted: [Views::default(); _],
            rises: [Views::default(); _],
            slack: [Views::default(); _],
        });
        Self { estimator, automaton, greedy, probes }
    }

    /// Replaces `children`, and returns how many moves it tried.
    pub fn expand(&mut self, parents: &[Node], children: &mut Vec<Node>) -> usize {
        let (estimator, automaton, probes) = (self.estimator, self.automaton, &mut *self.probes);
        probes.list_moves(estimator, automaton, parents);
        probes.find_links(estimator, parents);
        probes.follow_links(estimator);
        probes.find_entries(estimator);
        probes.read_entries(estimator);
        let mut list = [0; MOST_MOVES];
        let survivors = probes.survivors(&mut list);
        if self.greedy && survivors.len() > BATCH {
            put_best_batch_first(survivors, &probes.slack);
        }
        let survivors = survivors.iter().map(|&place| usize::from(place) % MOST_MOVES);
        children.clear();
        children.extend(survivors.map(|probe| probes.child(estimator, automaton, parents, probe)));
        probes.count
    }
}

impl Probes {
    fn all(&self) -> std::ops::Range<usize> {
        0..self.count.min(MOST_MOVES)
    }

    #[inline(never)]
    fn list_moves(&mut self, estimator: &Estimator, automaton: &[Transitions], parents: &[Node]) {
        let mut count = 0;
        for (parent, node) in parents.iter().enumerate() {
            let states = automaton[usize::from(node.state)];
            let allowed = (0..DIRECTIONS)
                .fold(0, |set, way| set | usize::from(states[way] != REFUSED) << way);
            let open = estimator.open[usize::from(node.blank) % MOST_CELLS];
            let (directions, more) = MEMBERS[usize::from(open) & allowed];
            self.parents[count % MOST_MOVES..][..DIRECTIONS].fill(parent as u8);
            self.directions[count % MOST_MOVES..][..DIRECTIONS].copy_from_slice(&directions);
            count += usize::from(more);
        }
        self.count = count;
    }

    #[inline(never)]
    fn find_links(&mut self, estimator: &Estimator, parents: &[Node]) {
        let links = estimator.databases.index.links.as_flattened();
        for probe in self.all() {
            let (parent, direction) = (self.parents[probe], self.directions[probe]);
            let Node { keys, slack, cells, blank, .. } = parents[usize::from(parent)];
            let exit = (usize::from(blank) * DIRECTIONS + usize::from(direction)) % EXITS;
            let target = estimator.targets[exit];
            let tile = (cells >> (4 * target) & 15) as usize;
            let (masks, slide) = (estimator.tiles[tile].masks, estimator.slides[tile][exit]);
            let from = each_view(|view| {
                let parts = keys.iter().zip(&masks);
                Key(parts.fold(0, |key, (keys, masks)| key | keys[view].0 & masks[view]))
            });
            (self.tiles[probe], self.targets[probe]) = (tile as u8, target);
            self.from[probe] = from;
            self.wanted[probe] = each_view(|view| {
                u32::from(from[view].placement().zone) * MOST_EDGES as u32 + slide[view].edge()
            });
            self.rises[probe] = each_view(|view| from[view].odd() ^ slide[view].strays());
            self.slack[probe] = slack;
            for link in self.wanted[previous(probe)] {
                prefetch(links, link as usize);
            }
        }
    }

    #[inline(never)]
    fn follow_links(&mut self, estimator: &Estimator) {
        let index = &estimator.databases.index;
        let (links, reorders) = (index.links.as_flattened(), &*index.reorders);
        for probe in self.all() {
            for view in 0..VIEWS {
                let link = links[self.wanted[probe][view] as usize];
                let order = link.reorder.wrapping_add(self.from[probe][view].placement().order);
                let order = reorders[usize::from(order)];
                self.to[probe][view] = Key::new(Placement { zone: link.zone, order });
            }
        }
    }

    #[inline(never)]
    fn find_entries(&mut self, estimator: &Estimator) {
        for probe in self.all() {
            let spans = estimator.tiles[usize::from(self.tiles[probe]) % MOST_CELLS].spans;
            let to = self.to[probe];
            self.wanted[probe] = each_view(|view| spans[view].entry(to[view].placement()));
            for entry in self.wanted[previous(probe)] {
                prefetch(&estimator.databases.bits, entry as usize / 8);
            }
        }
    }

    #[inline(never)]
    fn read_entries(&mut self, estimator: &Estimator) {
        let bits = &estimator.databases.bits[..];
        for probe in self.all() {
            for view in 0..VIEWS {
                self.wanted[probe][view] = bit(bits, self.wanted[probe][view]);
            }
        }
    }

    /// The places of the probes that no view rules out.
    #[inline(never)]
    fn survivors<'a>(&mut self, list: &'a mut [u16; MOST_MOVES]) -> &'a mut [u16] {
        let mut count = 0;
        for probe in self.all() {
            let (odd, rises, slack) = (self.wanted[probe], self.rises[probe], self.slack[probe]);
            let slack = each_view(|view| slack[view] - (rises[view] ^ odd[view] & 1) as i32);
            self.slack[probe] = slack;
            list[count % MOST_MOVES] = probe as u16;
            count += usize::from(slack.iter().fold(0, |signs, slack| signs | slack) >= 0);
        }
        &mut list[..count]
    }

    #[inline]
    fn child(
        &self,
        estimator: &Estimator,
        automaton: &[Transitions],
        parents: &[Node],
        probe: usize,
    ) -> Node {
        let (parent, direction) = (self.parents[probe], self.directions[probe]);
        let (tile, blank) = (u64::from(self.tiles[probe]), self.targets[probe]);
        let node = &parents[usize::from(parent)];
        let masks = &estimator.tiles[tile as usize % MOST_CELLS].masks;
        let (from, to, odd) = (self.from[probe], self.to[probe], self.wanted[probe]);
        let change = each_view(|view| from[view].0 ^ to[view].with_odd(odd[view]).0);
        let state = automaton[usize::from(node.state)][usize::from(direction) % DIRECTIONS];
        prefetch(automaton, state.into());
        Node {
            keys: std::array::from_fn(|part| {
                each_view(|view| Key(node.keys[part][view].0 ^ change[view] & masks[part][view]))
            }),
            slack: self.slack[probe],
            cells: node.cells ^ tile << (4 * blank) ^ tile << (4 * node.blank),
            state,
            parent: parent.into(),
            blank,
            direction,
        }
    }
}

/// A stage prefetches for the probe before its own, whose numbers it can read from memory. That is
/// faster than to take this one's out of their vector register.
#[inline]
fn previous(probe: usize) -> usize {
    probe.wrapping_sub(1) % MOST_MOVES
}

/// The more slack, the likelier a solution. Each place gains a rank in the bits above it.
fn put_best_batch_first(places: &mut [u16], slack: &[Views<i32>]) {
    const RANKS: i32 = (1 << u16::BITS) / MOST_MOVES as i32;
    for place in places.iter_mut() {
        let slack: i32 = slack[usize::from(*place)].iter().sum();
        *place += ((RANKS - 1 - slack).max(0) as usize * MOST_MOVES) as u16;
    }
    places.select_nth_unstable(BATCH);
}
