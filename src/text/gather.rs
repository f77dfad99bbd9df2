//! Which rows belong together.
//!
//! A board has each tile once. So a row belongs to the rows above it while most of its tiles are
//! new, and it starts the next board when most are already there. One typo changes neither.

use super::interpret::SizeLine;
use super::lex::Line;
use super::row::{FEWEST_BOARD_CELLS, Row, TileSet, usual_width};
use crate::model::ring;
use crate::model::shape::Shape;

/// From this width on, a row with two cells too many or too few is another board, and no typo.
const WIDE: usize = 6;

/// The rows of one board, right or wrong.
pub struct Gathered {
    pub rows: Vec<Row>,
    size_line: Option<SizeLine>,
    width: usize,
    seen: TileSet,
    distinct: usize,
    largest: usize,
}

impl Gathered {
    pub fn new(first: Row, size_line: Option<SizeLine>) -> Self {
        let seen = TileSet::EMPTY;
        let mut rows =
            Self { rows: Vec::new(), size_line, width: 0, seen, distinct: 0, largest: 0 };
        rows.push(first);
        rows
    }

    pub fn push(&mut self, row: Row) {
        for tile in row.tiles() {
            self.distinct += usize::from(self.seen.insert(tile));
            self.largest = self.largest.max(tile as usize);
        }
        self.rows.push(row);
        // Three rows outvote a mistyped one.
        self.width = usual_width(&self.rows[..self.rows.len().min(3)]);
    }

    /// Whether a size line or the ring's shape says that no row follows.
    pub fn is_complete(&self) -> bool {
        self.rows_due() == Some(0)
    }

    fn rows_due(&self) -> Option<usize> {
        let (rows, columns) = match self.size_line {
            _ if self.is_ring() => (ring::ROWS, self.width),
            Some(SizeLine { shape: (rows, columns), .. }) if self.rows[0].fits(rows * columns) => {
                (1, self.width)
            }
            size_line => size_line?.shape,
        };
        (columns == self.width).then(|| rows.saturating_sub(self.rows.len()))
    }

    fn is_ring(&self) -> bool {
        self.rows.iter().take(ring::ROWS).any(Row::is_ring)
    }

    fn cells(&self) -> usize {
        self.rows.len() * self.width
    }

    fn is_as_wide(&self, row: &Row) -> bool {
        row.fits(self.width) || matches!(&self.rows[..], [only] if only.matches(row))
    }

    fn repeats_in(&self, row: &Row) -> usize {
        row.tiles().filter(|&tile| self.seen.contains(tile)).count()
    }

    /// The reading of a line that suits these rows best, if it has any as a row.
    pub fn reading_of<'a>(&self, line: &'a Line) -> Option<&'a Row> {
        let misfit = |row: &&Row| {
            let is_odd = row.width() != self.width || row.is_glued() != self.rows[0].is_glued();
            (!self.is_as_wide(row), self.repeats_in(row), is_odd)
        };
        let other = line.other_row.as_ref().filter(|row| self.is_as_wide(row));
        line.row().into_iter().chain(other).min_by_key(misfit)
    }

    /// Whether a line that makes no board may be their next row, however it reads: one of their
    /// tiles needs more rows, or they are not yet as tall as they are wide.
    pub fn may_lack_a_row(&self) -> bool {
        let is_short = (2..self.width.max(Shape::EIGHT.rows())).contains(&self.rows.len());
        self.rows_due().is_some() || self.largest > self.cells() || is_short
    }

    /// Whether a row is so much wider or narrower that its tiles say nothing.
    pub fn is_unlike(&self, row: &Row) -> bool {
        let is_far = row.width().abs_diff(self.width) > 1 && row.width().max(self.width) >= WIDE;
        row.fault.is_none() && self.width > 0 && is_far
    }

    /// Whether the row is their next one. `below` is the row under it.
    pub fn takes(&self, row: &Row, below: Option<&Row>) -> bool {
        if row.is_ring() || self.is_ring() {
            let are_unread = self.rows.iter().all(|row| row.fault.is_some());
            return row.fault.is_some() || are_unread || row.is_ring() == self.is_ring();
        } else if self.rows_due().is_some() {
            return true;
        }
        let (tiles, repeats) = (row.tiles().count(), self.repeats_in(row));
        let is_whole =
            self.distinct == self.cells().max(FEWEST_BOARD_CELLS) && self.largest <= self.cells();
        let starts_other_size = |below: &Row| {
            below.width() == row.width() || row.size.is_some_and(|(_, width)| below.fits(width))
        };
        if tiles == 0 {
            return self.may_lack_a_row();
        } else if is_whole && !self.is_as_wide(row) && below.is_some_and(starts_other_size) {
            return false;
        }
        let is_open = self.largest >= self.cells() || self.rows.len() < Shape::EIGHT.rows();
        if is_open {
            2 * repeats <= tiles
        } else {
            // The rows have all their tiles, or all but one. Only larger tiles call for another.
            let larger = row.tiles().filter(|&tile| tile as usize >= self.cells()).count();
            let has_next_tile =
                row.tiles().any(|tile| tile as usize / self.width.max(1) == self.rows.len());
            larger > 1
                || (larger == 1 && 2 * repeats < tiles)
                || (has_next_tile && (tiles <= 2 || !self.is_as_wide(row)))
        }
    }
}
