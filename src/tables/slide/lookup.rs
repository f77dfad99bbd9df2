//! From a board to its entry, and from an entry to its moves.

use super::frame::Frame;
use crate::model::slide::{Board, Move, MoveSet};
use crate::rules::slide::{self as rules, Spec, State};
use crate::tables::descent::Descent;
use crate::tables::store::{self, Store};

/// A table and its rules.
pub struct Stored {
    pub spec: &'static Spec,
    pub store: &'static Store,
    /// Added to the tiles, a nibble each, it makes the keys of an order, padding included.
    key_offset: u32,
    padding_bits: u32,
    /// A bit for each cell that is an odd number of moves from home.
    odd_distance: u16,
    /// A bit for each cell where a solvable board has an odd order.
    odd_order: u16,
}

impl Stored {
    pub const fn new(spec: &'static Spec, store: &'static Store) -> Self {
        let (columns, cells) = (spec.columns, spec.rows * spec.columns);
        let (mut odd_distance, mut odd_order, mut cell) = (0, 0, 0);
        while cell < cells {
            let rows_away = cell / columns + spec.home / columns;
            odd_distance |= ((rows_away + cell % columns + spec.home % columns) % 2) << cell;
            // A vertical move passes `columns - 1` tiles.
            odd_order |= (rows_away * (columns - 1) % 2) << cell;
            cell += 1;
        }
        // Keys 0..padding go in front, and tile 1 takes the next key.
        let padding = 9 - cells;
        let front = 0x7654_3210 & ((1 << (4 * padding)) - 1);
        let ones = 0x1111_1111u32 << (4 * padding);
        Self {
            spec,
            store,
            key_offset: front + ones.wrapping_mul(padding.wrapping_sub(1)),
            padding_bits: 4 * padding,
            odd_distance: odd_distance as u16,
            odd_order: odd_order as u16,
        }
    }

    #[inline(always)]
    fn state(&self, (cells, blank): (u64, u32)) -> State {
        let tiles = without_nibble(cells, blank) as u32;
        let keys = (tiles << self.padding_bits).wrapping_add(self.key_offset);
        let order = nibbles_to_triples(keys);
        State { order, blank }
    }

    /// The bit of a distance that its entry leaves out.
    #[inline]
    pub fn odd_distance_at(&self, blank: u32) -> u32 {
        u32::from(self.odd_distance) >> blank & 1
    }

    /// The distance of a solvable state.
    #[inline]
    pub fn distance(&self, state: State) -> u32 {
        2 * self.store.entry(self.spec.rank(state).0) + self.odd_distance_at(state.blank)
    }

    #[inline(always)]
    fn locate(&self, carried: (u64, u32)) -> Option<(State, u32)> {
        let state = self.state(carried);
        let (rank, odd) = self.spec.rank(state);
        // Looked up either way, so that a mix of boards costs no mispredicted branch here.
        let distance = 2 * self.store.entry(rank) + self.odd_distance_at(state.blank);
        (u32::from(odd) == u32::from(self.odd_order) >> state.blank & 1)
            .then_some((state, distance))
    }
}

/// Closes the gap at one nibble: 0x54021 without nibble 2 is 0x5421.
#[inline(always)]
fn without_nibble(nibbles: u64, index: u32) -> u64 {
    let below = (1 << (4 * index)) - 1;
    nibbles & below | nibbles >> 4 & !below
}

/// Drops the top bit of eight nibbles, in pairs, fours and then all: 0x76543210 is 0o76543210.
#[inline(always)]
fn nibbles_to_triples(nibbles: u32) -> u32 {
    let pairs = nibbles & 0x0707_0707 | nibbles >> 1 & 0x3838_3838;
    let fours = pairs & 0x003f_003f | pairs >> 2 & 0x0fc0_0fc0;
    fours & 0xfff | fours >> 16 << 12
}

macro_rules! stored {
    ($($name:ident),*) => {
        $(pub static $name: Stored = Stored::new(&rules::$name, &store::$name);)*
        pub static ALL: [&Stored; 8] = [$(&$name),*];
    };
}

stored!(CORNER_3X3, SIDE_3X3, CENTRE_3X3, CORNER_2X4, SIDE_2X4, CORNER_2X3, SIDE_2X3, CORNER_2X2);

/// A stored table, seen from one goal.
#[derive(Clone, Copy)]
pub struct Lookup {
    pub stored: &'static Stored,
    pub frame: Frame,
}

impl Lookup {
    /// The state and distance of a board of the right size, unless it is unsolvable.
    #[inline(always)]
    pub fn locate(&self, board: Board) -> Option<(State, u32)> {
        // The same code twice: the usual table's copy has its fields folded in as constants.
        const USUAL: Stored = Stored::new(&rules::CORNER_3X3, &store::CORNER_3X3);
        let carried = self.frame.carry(board);
        if std::ptr::eq(self.stored, &CORNER_3X3) {
            USUAL.locate(carried)
        } else {
            self.stored.locate(carried)
        }
    }

    /// Tries all four moves, since which can be played and which lead closer is not predictable.
    #[inline]
    pub fn best_moves(&self, (state, distance): (State, u32)) -> MoveSet {
        let Stored { spec, store, .. } = self.stored;
        MoveSet::of(|step| {
            let next = spec.step_or_stay(state, self.frame.direction(step));
            let is_closer = store.entry(spec.rank(next).0) == distance.wrapping_sub(1) / 2;
            is_closer & (next.blank != state.blank)
        })
    }

    /// Whether the route table breaks ties as this goal's user sees them.
    #[inline]
    pub fn has_routes(&self) -> bool {
        let spec = self.stored.spec;
        spec.home == rules::CORNER_3X3.home && !self.frame.turns()
    }
}

impl Descent for Lookup {
    type Node = State;
    type Move = Move;

    #[inline]
    fn moves(&self) -> &[Move] {
        &Move::ALL
    }

    #[inline(always)]
    fn closer(&self, &state: &State, distance: u32, step: Move) -> Option<State> {
        let Stored { spec, store, .. } = self.stored;
        let next = spec.step(state, self.frame.direction(step))?;
        // A neighbour is one move closer or one further, and their halves differ.
        (store.entry(spec.rank(next).0) == (distance - 1) / 2).then_some(next)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::shape::Shape;
    use crate::random::SplitMix64;

    fn size_of(stored: &Stored) -> Shape {
        Shape::sliding(stored.spec.rows as usize, stored.spec.columns as usize).unwrap()
    }

    #[test]
    fn the_order_and_rank_are_the_obvious_ones() {
        for stored in ALL {
            let size = size_of(stored);
            let padding = 9 - size.cells();
            for board in Board::all(size) {
                assert_eq!(board.tiles().position(|t| t == 0), Some(board.blank()));
                let tiles = board.tiles().filter(|&tile| tile != 0);
                let keys = tiles.map(|tile| usize::from(tile) - 1 + padding);
                let keys: Vec<usize> = (0..padding).chain(keys).collect();
                let order = keys.iter().rev().fold(0, |order, key| order * 8 + key);
                let state = stored.state(Frame::IDENTITY.carry(board));
                assert_eq!(state.order as usize, order);

                let digit = |i: usize| keys[i..].iter().filter(|&&key| key < keys[i]).count();
                let lehmer = (0..8).fold(0, |rank, i| rank * (8 - i) + digit(i));
                let odd = (0..8).map(digit).sum::<usize>() % 2 == 1;
                let first = board.blank() * stored.spec.layout.entries / size.cells();
                assert_eq!(stored.spec.rank(state), (first + lehmer / 2, odd));
            }
        }
    }

    #[test]
    fn a_step_of_the_order_follows_a_move_on_the_board() {
        let mut random = SplitMix64(1);
        for stored in ALL {
            let state = |board| stored.state(Frame::IDENTITY.carry(board));
            let mut board = Board::all(size_of(stored)).next().unwrap();
            for _ in 0..20_000 {
                let step = random.pick(&Move::ALL);
                let stepped = stored.spec.step(state(board), step as usize);
                assert_eq!(stepped, board.play(step).map(state));
                board = board.play(step).unwrap_or(board);
            }
        }
    }
}
