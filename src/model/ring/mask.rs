//! Where one colour lies.

use std::fmt;

use crate::error::Error;
use crate::model::display::{debug_as_text, write_rows};

/// The eight cells of one colour. It displays as `....../.XXXX./.XXXX./......`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mask(pub(crate) u32);

pub(crate) const ALL_CELLS: u32 = (1 << 24) - 1;

impl Mask {
    /// The mask with these cells, row by row.
    ///
    /// # Errors
    /// Unless eight of them have the colour.
    pub fn new(cells: [bool; 24]) -> Result<Self, Error> {
        let mask = Self::pack(cells.into_iter());
        match mask.0.count_ones() {
            8 => Ok(mask),
            count => Err(Error::invalid(format!("a mask marks 8 cells, not {count}"))),
        }
    }

    /// For each cell, row by row, whether it has the colour.
    pub fn cells(self) -> [bool; 24] {
        std::array::from_fn(|cell| self.0 >> cell & 1 == 1)
    }

    pub(crate) fn pack(cells: impl DoubleEndedIterator<Item = bool>) -> Self {
        Self(cells.rfold(0, |bits, cell| bits << 1 | u32::from(cell)))
    }

    /// Every mask, sorted by its text, in which the first cell weighs most.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        eight_bit_sets(24).map(|bits| Self(bits.reverse_bits() >> 8))
    }
}

/// The numbers below `1 << width` with eight bits set, ascending.
pub(crate) fn eight_bit_sets(width: u32) -> impl Iterator<Item = u32> {
    // Gosper's step carries the lowest run of ones up a place, and drops the rest of that run to
    // the bottom: 0b0111_00 becomes 0b1000_11.
    std::iter::successors(Some(0xffu32), move |bits| {
        let carried = bits + (bits & bits.wrapping_neg());
        let next = carried | (bits ^ carried) >> (bits.trailing_zeros() + 2);
        (next < 1 << width).then_some(next)
    })
}

/// Deals the low bits of `bits` onto the set bits of `places`: 0b101 onto 0b11010 is 0b10010.
#[inline]
pub(crate) fn deposit(mut bits: u32, mut places: u32) -> u32 {
    let mut dealt = 0;
    while places != 0 {
        let rest = places & (places - 1);
        dealt |= (places ^ rest) * (bits & 1);
        (bits, places) = (bits >> 1, rest);
    }
    dealt
}

impl fmt::Display for Mask {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self.cells().map(|cell| if cell { b'X' } else { b'.' });
        write_rows(f, 6, letters.into_iter())
    }
}

debug_as_text!(Mask);

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::ring::rank;

    #[test]
    fn sets_and_ranks_are_the_obvious_ones() {
        let obvious = (0..=ALL_CELLS).filter(|bits| bits.count_ones() == 8);
        assert!(eight_bit_sets(24).eq(obvious.clone()));
        assert!(obvious.map(rank).eq(0..735_471));
    }

    #[test]
    fn deposit_is_the_obvious_one() {
        for (bits, places) in (0..64).flat_map(|bits| (0..256).map(move |p| (bits, p))) {
            let cells = (0..8).filter(|cell| places >> cell & 1 == 1).enumerate();
            let obvious: u32 = cells.map(|(i, cell)| (bits >> i & 1) << cell).sum();
            assert_eq!(deposit(bits, places), obvious);
        }
    }
}
