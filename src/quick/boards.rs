//! The boards of a beam, end to end. Each cell holds the way from there to its tile's home.
//!
//! A frame lies around each board, and reads as tiles that are home. So every tile has four
//! neighbours, and the rows that were solved and cut off still count.

use super::way::Way;
use crate::model::slide::Move;
use crate::search::place::{Area, Homes, Place};

/// Each row is followed by one cell of frame, and each board by one row. A board is known by the
/// place of its first cell, its *start*.
#[derive(Default)]
pub struct Boards {
    pub ways: Vec<Way>,
    stride: usize,
    length: usize,
    /// The starts of boards that are no longer needed.
    pub unused: Vec<u32>,
}

impl Boards {
    pub fn bytes_each(area: Area) -> usize {
        (area.rows + 1) * (area.columns + 1) * size_of::<Way>()
    }

    /// Leaves only this board, and gives its start.
    pub fn reset(&mut self, board: &Homes) -> u32 {
        self.stride = board.area.columns + 1;
        self.length = (board.area.rows + 1) * self.stride;
        self.unused.clear();
        self.ways.clear();
        self.ways.resize(2 * self.margin(), Way::NONE);
        let start = self.add();
        for (place, &tile) in board.area.places().zip(&board.tiles) {
            let cell = start as usize + usize::from(self.cell(place));
            self.ways[cell] = Way::to(tile) - Way::to(place);
        }
        start
    }

    /// Counted from a board's start.
    pub fn cell(&self, place: Place) -> u16 {
        (place.row() * self.stride + place.column()) as u16
    }

    #[inline]
    pub fn beside(&self, cell: usize, side: Move) -> usize {
        let stride = self.stride as isize;
        cell.wrapping_add_signed([-stride, stride, -1, 1][side as usize])
    }

    /// The cells within two rows of this one, and its place among them. Those are the same for
    /// every cell, so a loop checks its indexes only once.
    #[inline]
    pub fn around(&self, cell: usize) -> (&[Way], usize) {
        (&self.ways[cell - self.margin()..][..2 * self.margin() + 1], self.margin())
    }

    /// Gives the copy's start.
    #[inline]
    pub fn copy(&mut self, start: u32) -> u32 {
        let (copy, start) = (self.unused.pop().unwrap_or_else(|| self.add()), start as usize);
        self.ways.copy_within(start..start + self.length - self.stride, copy as usize);
        copy
    }

    /// Moves the blank by `step` into `cell`. What its own cell holds is never read.
    #[inline]
    pub fn slide(&mut self, step: Move, cell: usize) {
        let filled = self.beside(cell, step.inverse());
        self.ways[filled] = self.ways[cell] + Way::of(step);
    }

    fn add(&mut self) -> u32 {
        let start = self.ways.len() - self.margin();
        self.ways.resize(self.ways.len() + self.length, Way::NONE);
        start as u32
    }

    /// Before the first board, and after the last.
    #[inline]
    fn margin(&self) -> usize {
        2 * self.stride
    }
}
