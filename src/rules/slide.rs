//! Sliding boards as the tables see them: the order of the tiles, and the blank's cell.
//!
//! The order is eight 3-bit keys, the first tile lowest. A smaller board is padded in front with
//! the smallest keys, so one ranking serves every size, and every stored goal has the order 0..8.

use super::format::Layout;

/// Directions of the blank, in the order that breaks ties.
pub const UP: usize = 0;
pub const DOWN: usize = 1;
pub const LEFT: usize = 2;
pub const RIGHT: usize = 3;

pub const SOLVED_ORDER: u32 = 0o76543210;

// Mirroring and transposing bring the blank of any goal to one of these.
pub const CORNER_3X3: Spec = Spec::new(3, 3, 8);
pub const SIDE_3X3: Spec = Spec::new(3, 3, 7);
pub const CENTRE_3X3: Spec = Spec::new(3, 3, 4);
pub const CORNER_2X4: Spec = Spec::new(2, 4, 7);
pub const SIDE_2X4: Spec = Spec::new(2, 4, 6);
pub const CORNER_2X3: Spec = Spec::new(2, 3, 5);
pub const SIDE_2X3: Spec = Spec::new(2, 3, 4);
pub const CORNER_2X2: Spec = Spec::new(2, 2, 3);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct State {
    pub order: u32,
    pub blank: u32,
}

/// One stored table: a size, and a goal with ascending tiles around the blank at `home`.
///
/// An entry is half the distance. The blank's cell gives the other bit.
pub struct Spec {
    pub rows: u32,
    pub columns: u32,
    pub home: u32,
    pub layout: Layout,
    /// Solvable orders for one cell of the blank.
    orders: usize,
    steps: [[Step; 4]; 16],
}

impl Spec {
    const fn new(rows: u32, columns: u32, home: u32) -> Self {
        let cells = rows * columns;
        let (mut orders, mut tiles) = (1, 3);
        while tiles < cells {
            orders *= tiles as usize;
            tiles += 1;
        }
        let mut steps = [[Step::sideways(0); 4]; 16];
        let mut cell = 0;
        while cell < cells {
            let (from, key) = (&mut steps[cell as usize], cell + 9 - cells);
            *from = [Step::sideways(cell); 4];
            if cell >= columns {
                from[UP] = Step::rotate(cell - columns, key - columns, columns, 1);
            }
            if cell + columns < cells {
                from[DOWN] = Step::rotate(cell + columns, key, columns, columns - 1);
            }
            if cell % columns != 0 {
                from[LEFT] = Step::sideways(cell - 1);
            }
            if cell % columns != columns - 1 {
                from[RIGHT] = Step::sideways(cell + 1);
            }
            cell += 1;
        }
        let layout = Layout {
            entries: orders * cells as usize,
            // Half of 2x4's 36 moves does not fit in four bits.
            entry_bits: if columns == 4 { 8 } else { 4 },
        };
        Self { rows, columns, home, layout, orders, steps }
    }

    /// The state after the blank moves, unless it would leave the board.
    #[inline(always)]
    pub const fn step(&self, state: State, direction: usize) -> Option<State> {
        match self.steps[state.blank as usize & 15][direction & 3].blank as u32 == state.blank {
            true => None,
            false => Some(self.step_or_stay(state, direction)),
        }
    }

    /// The same with no branch: a move that would leave the board changes nothing.
    #[inline(always)]
    pub const fn step_or_stay(&self, state: State, direction: usize) -> State {
        let step = &self.steps[state.blank as usize & 15][direction & 3];
        let order = state.order & step.kept
            | (state.order & step.front) << step.front_shift
            | (state.order & step.back) >> step.back_shift;
        State { order, blank: step.blank as u32 }
    }

    /// The state's place in the table, and whether its order is an odd permutation. Two orders that
    /// differ by a swap of the last two tiles share a place: only one of them is solvable.
    #[inline(always)]
    pub fn rank(&self, state: State) -> (usize, bool) {
        let head = HEAD[state.order as usize & 0xfff];
        let sum = head.wrapping_add(TAIL[(state.order >> 12) as usize & 0xfff]);
        let place = state.blank as usize * self.orders + usize::from(sum & !ODD);
        (place, sum & ODD != 0)
    }
}

/// What one move from one cell does to the order. A vertical move carries a tile past the
/// `columns - 1` between, which rotates a window of keys: up on a 3x3 turns `abc` into `bca`.
#[derive(Clone, Copy)]
struct Step {
    kept: u32,
    front: u32,
    back: u32,
    front_shift: u8,
    back_shift: u8,
    blank: u8,
}

impl Step {
    const fn sideways(blank: u32) -> Self {
        Self::rotate(blank, 0, 0, 0)
    }

    /// Moves the first `front_keys` of the `window` keys at `start` behind the others.
    const fn rotate(blank: u32, start: u32, window: u32, front_keys: u32) -> Self {
        let all = ((1 << (3 * window)) - 1) << (3 * start);
        let front = ((1 << (3 * front_keys)) - 1) << (3 * start);
        Self {
            kept: !all,
            front,
            back: all & !front,
            front_shift: 3 * (window - front_keys) as u8,
            back_shift: 3 * front_keys as u8,
            blank: blank as u8,
        }
    }
}

/// Half of a Lehmer rank is the sum of a term for the first four keys and one for the last four.
/// Each term carries its parity in the top bit, where the sum wraps to the parity of the whole.
const ODD: u16 = 1 << 15;
static HEAD: [u16; 4096] = lehmer_terms(true);
static TAIL: [u16; 4096] = lehmer_terms(false);

const fn lehmer_terms(head: bool) -> [u16; 4096] {
    let mut terms = [0; 4096];
    let mut keys = 0u16;
    while keys < 4096 {
        let (a, b, c, d) = (keys & 7, keys >> 3 & 7, keys >> 6 & 7, keys >> 9);
        // A digit counts the smaller keys that come later.
        let (digits, weights) = if head {
            let b_digit = b - (a < b) as u16;
            let c_digit = c.saturating_sub((a < c) as u16 + (b < c) as u16);
            let d_digit = d.saturating_sub((a < d) as u16 + (b < d) as u16 + (c < d) as u16);
            ([a, b_digit, c_digit, d_digit], [2520, 360, 60, 12])
        } else {
            let a_digit = (b < a) as u16 + (c < a) as u16 + (d < a) as u16;
            let b_digit = (c < b) as u16 + (d < b) as u16;
            ([a_digit, b_digit, (d < c) as u16, 0], [3, 1, 0, 0])
        };
        let ([p, q, r, s], [w, x, y, z]) = (digits, weights);
        terms[keys as usize] = (p * w + q * x + r * y + s * z) | ((p + q + r + s) % 2 * ODD);
        keys += 1;
    }
    terms
}
