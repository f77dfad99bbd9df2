//! The inner loops of the search: from a batch of boards to those of their children that may still
//! reach the goal within the bound.
//!
//! A move takes two lookups in each view, one after the other, and either may miss the cache. So
//! each stage runs over the whole batch and asks for the memory that the next one reads. No branch
//! depends on a lookup: a filter writes every item, and counts only the good ones.

use super::databases::bit;
use super::guide::{EXITS, Guide};
use super::node::{Key, Node, Views, each_view};
use crate::rules::pattern::archive::{REFUSED, Transitions};
use crate::rules::pattern::grid::{DIRECTIONS, MOST_CELLS, MOST_EDGES};
use crate::rules::pattern::index::Placement;
use crate::rules::pattern::partitions::VIEWS;

/// Boards that are expanded together. With half as many, the greedy order has less to choose from,
/// and a distance takes a tenth more nodes. Twice as many gain nothing.
pub const BATCH: usize = 128;
const MOST_MOVES: usize = BATCH * DIRECTIONS;

/// One move on its way through the stages.
#[derive(Clone, Copy, Default)]
struct Probe {
    /// The key of the moving tile's part, before and after.
    from: Views<Key>,
    to: Views<Key>,
    /// What the next stage reads: first a link, and then an entry.
    wanted: Views<u32>,
    slack: Views<i32>,
    parent: u16,
    exit: u8,
    tile: u8,
    strays: bool,
}

pub struct Expander {
    guide: &'static Guide,
    automaton: &'static [Transitions],
    /// Whether the most promising children go first. Otherwise the order is the tie-break's.
    greedy: bool,
    probes: Box<[Probe; MOST_MOVES]>,
}

impl Expander {
    pub fn new(guide: &'static Guide, automaton: &'static [Transitions], greedy: bool) -> Self {
        Self { guide, automaton, greedy, probes: Box::new([Probe::default(); MOST_MOVES]) }
    }

    /// Replaces `children`, and returns how many moves it tried.
    pub fn expand(&mut self, parents: &[Node], children: &mut Vec<Node>) -> usize {
        let Self { guide, automaton, .. } = *self;
        let mut list = [0; MOST_MOVES];
        let moves = allowed_moves(guide, automaton, parents, &mut list);
        let probes = &mut self.probes[..moves.len()];
        find_links(guide, parents, moves, probes);
        follow_links(guide, probes);
        read_entries(guide, parents, probes);
        let survivors = survivors(probes, &mut list);
        if self.greedy && survivors.len() > BATCH {
            put_best_batch_first(survivors, probes);
        }
        let survivors = survivors.iter().map(|&place| &probes[usize::from(place) % MOST_MOVES]);
        children.clear();
        children.extend(survivors.map(|probe| child(guide, automaton, parents, probe)));
        probes.len()
    }
}

/// Each is its parent's place times [`DIRECTIONS`], plus its direction.
fn allowed_moves<'a>(
    guide: &Guide,
    automaton: &[Transitions],
    parents: &[Node],
    list: &'a mut [u16; MOST_MOVES],
) -> &'a [u16] {
    let mut count = 0;
    for (parent, node) in parents.iter().enumerate() {
        let states = &automaton[usize::from(node.state)];
        let open = &guide.open[usize::from(node.blank) % MOST_CELLS];
        for direction in 0..DIRECTIONS {
            list[count % MOST_MOVES] = (parent * DIRECTIONS + direction) as u16;
            count += usize::from(open[direction] & (states[direction] != REFUSED));
        }
    }
    &list[..count]
}

fn find_links(guide: &Guide, parents: &[Node], moves: &[u16], probes: &mut [Probe]) {
    let links = guide.databases.index.links.as_flattened();
    for (probe, &choice) in probes.iter_mut().zip(moves) {
        let parent = usize::from(choice) / DIRECTIONS;
        let node = &parents[parent];
        let exit =
            (usize::from(node.blank) * DIRECTIONS + usize::from(choice) % DIRECTIONS) % EXITS;
        let tile = (node.cells >> (4 * guide.targets[exit]) & 15) as usize;
        let (masks, slide) = (guide.tiles[tile].masks, guide.slides[tile][exit]);
        let keys = node.keys;
        let from = each_view(|view| {
            let parts = keys.iter().zip(&masks);
            Key(parts.fold(0, |key, (keys, masks)| key | keys[view].0 & masks[view]))
        });
        probe.from = from;
        probe.wanted =
            each_view(|view| from[view].zone() * MOST_EDGES as u32 + u32::from(slide.edges[view]));
        probe.parent = parent as u16;
        probe.exit = exit as u8;
        probe.tile = tile as u8;
        probe.strays = slide.strays;
        probe.wanted.iter().for_each(|&link| prefetch(links, link as usize));
    }
}

fn follow_links(guide: &Guide, probes: &mut [Probe]) {
    let (index, bits) = (&guide.databases.index, &guide.databases.bits[..]);
    let (links, reorders) = (index.links.as_flattened(), &index.reorders[..]);
    for probe in probes {
        let spans = &guide.tiles[usize::from(probe.tile) % MOST_CELLS].spans;
        for (view, span) in spans.iter().enumerate() {
            let link = links[probe.wanted[view] as usize];
            let order = reorders[usize::from(link.reorder) + probe.from[view].order() as usize];
            let placement = Placement { zone: link.zone, order };
            probe.to[view] = Key::new(placement);
            probe.wanted[view] = span.entry(placement);
            prefetch(bits, probe.wanted[view] as usize / 8);
        }
    }
}

fn read_entries(guide: &Guide, parents: &[Node], probes: &mut [Probe]) {
    let bits = &guide.databases.bits[..];
    for probe in probes.iter_mut() {
        for view in 0..VIEWS {
            probe.wanted[view] = bit(bits, probe.wanted[view]);
        }
    }
    for probe in probes {
        let Probe { from, to, wanted: odd, strays, .. } = *probe;
        let slack = parents[usize::from(probe.parent)].slack;
        let rises = each_view(|view| (from[view].odd() ^ odd[view] ^ u32::from(strays)) as i32);
        probe.to = each_view(|view| to[view].with_odd(odd[view]));
        probe.slack = each_view(|view| slack[view] - rises[view]);
    }
}

/// The places of the probes that no view rules out.
fn survivors<'a>(probes: &[Probe], list: &'a mut [u16; MOST_MOVES]) -> &'a mut [u16] {
    let mut count = 0;
    for (place, probe) in probes.iter().enumerate() {
        list[count % MOST_MOVES] = place as u16;
        let signs = probe.slack.iter().fold(0, |signs, slack| signs | slack);
        count += usize::from(signs >= 0);
    }
    &mut list[..count]
}

/// The more slack, the likelier a solution. Each place gains a rank in the bits above it.
fn put_best_batch_first(places: &mut [u16], probes: &[Probe]) {
    const RANKS: i32 = (1 << u16::BITS) / MOST_MOVES as i32;
    for place in places.iter_mut() {
        let slack: i32 = probes[usize::from(*place)].slack.iter().sum();
        *place += ((RANKS - 1 - slack).max(0) as usize * MOST_MOVES) as u16;
    }
    places.select_nth_unstable(BATCH);
}

#[inline]
fn child(guide: &Guide, automaton: &[Transitions], parents: &[Node], probe: &Probe) -> Node {
    let node = &parents[usize::from(probe.parent)];
    let (tile, exit) = (u64::from(probe.tile), usize::from(probe.exit) % EXITS);
    let (blank, direction) = (guide.targets[exit], exit % DIRECTIONS);
    let masks = &guide.tiles[tile as usize % MOST_CELLS].masks;
    let change = each_view(|view| probe.from[view].0 ^ probe.to[view].0);
    let state = automaton[usize::from(node.state)][direction];
    prefetch(automaton, state.into());
    Node {
        keys: std::array::from_fn(|part| {
            each_view(|view| Key(node.keys[part][view].0 ^ change[view] & masks[part][view]))
        }),
        slack: probe.slack,
        cells: node.cells ^ tile << (4 * blank) ^ tile << (4 * node.blank),
        state,
        parent: probe.parent,
        blank,
        direction: direction as u8,
    }
}

/// Starts to load an item into the cache. Without this, a hard 4x4 takes a quarter longer.
#[inline]
fn prefetch<T>(items: &[T], index: usize) {
    let _address = items.as_ptr().wrapping_add(index);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    #[allow(unsafe_code, reason = "stable Rust has no safe prefetch")]
    // SAFETY: the target has SSE, and a prefetch is a hint that neither reads nor faults.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
