//! One colour of the ring puzzle: a 24-bit mask with eight bits set. Bit `6 * row + column`.

use super::format::Layout;

/// C(24, 8).
pub const MASKS: usize = 735_471;
pub const LAYOUT: Layout = Layout { entries: MASKS, entry_bits: 4 };
/// An entry is the number in [`TURNS`], from 1, of the first move that leads closer.
pub const MOVES_LAYOUT: Layout = Layout { entries: MASKS, entry_bits: 8 };

/// A rotation of one row or column.
#[derive(Clone, Copy)]
pub struct Turn {
    pub line: u32,
    towards_start: u32,
    towards_end: u32,
}

impl Turn {
    #[inline(always)]
    pub fn apply(self, mask: u32) -> u32 {
        let cells = mask & self.line;
        mask & !self.line | (cells >> self.towards_start | cells << self.towards_end) & self.line
    }
}

/// L0, R0, L1 ... R3, U0, D0 ... D5.
pub const TURNS: [Turn; 20] = {
    let mut turns = [Turn { line: 0, towards_start: 0, towards_end: 0 }; 20];
    let mut index = 0;
    while index < 20 {
        let (line, step, wrap) = match index / 2 {
            row @ 0..4 => (0b111111 << (6 * row), 1, 5),
            column => (0x04_1041 << (column - 4), 6, 18),
        };
        let (towards_start, towards_end) = [(step, wrap), (wrap, step)][index % 2];
        turns[index] = Turn { line, towards_start, towards_end };
        index += 1;
    }
    turns
};

/// How many masks are smaller than this one.
#[inline(always)]
pub fn rank(mask: u32) -> usize {
    let (low, high) = (mask as usize & 0xfff, (mask >> 12) as usize & 0xfff);
    MASKS_BEFORE_HIGH_HALF[high] as usize + RANK_OF_LOW_HALF[low] as usize
}

/// A 12-bit value's rank among those with as many bits set.
static RANK_OF_LOW_HALF: [u16; 4096] = {
    let (mut ranks, mut seen) = ([0; 4096], [0; 13]);
    let mut half = 0usize;
    while half < 4096 {
        ranks[half] = seen[half.count_ones() as usize];
        seen[half.count_ones() as usize] += 1;
        half += 1;
    }
    ranks
};

static MASKS_BEFORE_HIGH_HALF: [u32; 4096] = {
    // C(12, 8 - n): the low halves that complete a high half with n bits set.
    const COMPLETIONS: [u32; 13] = [495, 792, 924, 792, 495, 220, 66, 12, 1, 0, 0, 0, 0];
    let mut before = [0; 4096];
    let mut half = 1usize;
    while half < 4096 {
        before[half] = before[half - 1] + COMPLETIONS[(half - 1).count_ones() as usize];
        half += 1;
    }
    before
};
