//! A valid ring board.

use std::fmt;

use super::mask::ALL_CELLS;
use super::{Mask, Move};
use crate::error::Error;
use crate::model::display::{debug_as_text, write_rows};

/// A cell's colour. It displays as `W`, `B` or `G`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Color {
    /// `W`.
    White,
    /// `B`.
    Black,
    /// `G`.
    Grey,
}

impl Color {
    /// White, black and grey.
    pub const ALL: [Self; 3] = [Self::White, Self::Black, Self::Grey];

    fn letter(self) -> u8 {
        b"WBG"[self as usize]
    }

    pub(crate) fn from_letter(letter: char) -> Option<Self> {
        let mut colors = Self::ALL.into_iter();
        colors.find(|color| letter.eq_ignore_ascii_case(&color.letter().into()))
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        char::from(self.letter()).fmt(f)
    }
}

/// A ring board. It displays as `GWGGWW/BBBBBW/GBBBGW/WGGGWW`, and parses from any spelling that
/// a [`Position`](crate::Position) does.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Board {
    pub(crate) white: u32,
    pub(crate) black: u32,
}

impl Board {
    /// The board with these cells, row by row.
    ///
    /// # Errors
    /// Unless there are eight cells of each colour.
    pub fn new(cells: &[Color]) -> Result<Self, Error> {
        let counts = Color::ALL.map(|color| cells.iter().filter(|&&cell| cell == color).count());
        let [white, black, grey] = counts;
        if counts != [8; 3] {
            return Err(Error::invalid(format!(
                "a ring board has 8 cells of each colour, not {white} W, {black} B and {grey} G"
            )));
        }
        Ok(Self::pack(cells))
    }

    /// For cells that are known to be valid.
    #[inline]
    pub(crate) fn pack(cells: &[Color]) -> Self {
        let mask = |color| Mask::pack(cells.iter().map(|&cell| cell == color)).0;
        Self { white: mask(Color::White), black: mask(Color::Black) }
    }

    /// The cells, row by row.
    pub fn cells(self) -> [Color; 24] {
        std::array::from_fn(|cell| match (self.white >> cell & 1, self.black >> cell & 1) {
            (1, _) => Color::White,
            (_, 1) => Color::Black,
            _ => Color::Grey,
        })
    }

    /// The cells of one colour.
    #[inline]
    pub fn mask(self, color: Color) -> Mask {
        Mask(self.masks()[color as usize])
    }

    /// The board after a move.
    #[inline]
    #[must_use]
    pub fn play(self, step: Move) -> Self {
        Self { white: step.turn().apply(self.white), black: step.turn().apply(self.black) }
    }

    #[inline]
    pub(crate) fn masks(self) -> [u32; 3] {
        [self.white, self.black, ALL_CELLS ^ self.white ^ self.black]
    }

    /// From two disjoint sets of the 24 cells.
    #[inline]
    pub(crate) fn from_masks(white: u32, black: u32) -> Option<Self> {
        (white.count_ones() == 8 && black.count_ones() == 8).then_some(Self { white, black })
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_rows(f, 6, self.cells().into_iter().map(Color::letter))
    }
}

debug_as_text!(Board);
