//! A row of cells: what lexing makes, and the later stages take.

use super::characters::Separator;
use crate::error::Error;
use crate::model::ring::Color;
use crate::model::shape::Shape;
use crate::model::tiles::MOST_TILES;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// 0 is the blank.
    Tile(u32),
    Color(Color),
    /// A mistyped cell.
    Unreadable,
}

pub const BLANK: Cell = Cell::Tile(0);
/// The cells of a 2x2.
pub const FEWEST_BOARD_CELLS: usize = 4;

/// Rows and columns, which need not be a supported size.
pub type Sides = (usize, usize);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Cell>,
    /// The strongest separator between the cells of a line that is one row.
    pub separator: Option<Separator>,
    /// Separators before the first cell and after the last: padding, or an empty cell.
    pub edges: [usize; 2],
    /// The size that the line gives, if it also reads as one.
    pub size: Option<Sides>,
    /// Whether the cells stand in brackets, as a header's never do.
    pub is_bracketed: bool,
    /// Why the line could not be read. Its cells then only help to find the end of its board.
    pub fault: Option<Error>,
}

impl Row {
    pub fn unreadable(line: u64, error: Error) -> Self {
        Self { line, fault: Some(error.at(line)), ..Self::default() }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn is_ring(&self) -> bool {
        matches!(self.cells.first(), Some(Cell::Color(_)))
    }

    pub fn is_glued(&self) -> bool {
        self.separator == Some(Separator::Glued)
    }

    pub fn has_blank(&self) -> bool {
        self.cells.contains(&BLANK)
    }

    pub fn tiles(&self) -> impl Iterator<Item = u32> + Clone {
        self.cells.iter().filter_map(|cell| match cell {
            Cell::Tile(tile) => Some(*tile),
            _ => None,
        })
    }

    /// Whether the row has this width, perhaps with an empty cell at an edge.
    pub fn fits(&self, width: usize) -> bool {
        self.width() == width || (self.width() + 1 == width && self.edges != [0, 0])
    }

    /// Whether the two are as wide, perhaps with an empty cell at an edge of either.
    pub fn matches(&self, other: &Self) -> bool {
        self.fits(other.width()) || other.fits(self.width())
    }

    /// `3` and `3x3` can only be sizes, while `2 3` may be a row.
    pub fn is_only_size(&self) -> bool {
        self.size.is_some()
            && (!self.fits(2) && self.width() == 1 || first_repeat([self]).is_some())
    }

    /// Whether it is a size such as `2x3`, or `3` beside rows of three. Only among glued rows may the
    /// first be tiles and the blank.
    pub fn is_size_beside(&self, other: &Self) -> bool {
        match self.size {
            Some((_, side)) if self.width() == 1 => {
                self.is_only_size() && side > 2 && other.width() == side
            }
            Some(_) if self.width() == 3 => {
                self.is_only_size() || (self.is_glued() && !other.is_glued())
            }
            _ => false,
        }
    }

    /// Whether some sliding board has this row: its tiles differ, and none is too large.
    pub fn is_possible(&self) -> bool {
        // Two more rows than the limit show that a board is past it.
        let most_cells = self.width().max(2) * (Shape::LONGEST_SIDE + 2);
        (self.width() > 1 || self.fits(2))
            && !self.is_ring()
            && self.tiles().all(|tile| (tile as usize) < most_cells + self.edge_room())
            && first_repeat([self]).is_none()
    }

    /// The cells of one more column, if an edge may hide an empty cell.
    fn edge_room(&self) -> usize {
        if self.width() > 1 && self.edges != [0, 0] { Shape::LONGEST_SIDE } else { 0 }
    }
}

pub fn cell_count(rows: &[Row]) -> usize {
    rows.iter().map(Row::width).sum()
}

/// The width of most of the readable rows; the greater on a tie.
pub fn usual_width(rows: &[Row]) -> usize {
    let votes = |width: usize| (rows.iter().filter(|row| row.fits(width)).count(), width);
    let widths = rows.iter().filter(|row| row.fault.is_none()).map(Row::width);
    let is_even = widths.clone().min() == widths.clone().max();
    let usual = if is_even { widths.max() } else { widths.max_by_key(|&width| votes(width)) };
    usual.or(rows.first().map(Row::width)).unwrap_or(0)
}

/// A bit for each tile. Larger numbers are in no board, and always count as new.
pub struct TileSet([u64; MOST_TILES.div_ceil(64)]);

impl TileSet {
    pub const EMPTY: Self = Self([0; _]);

    pub fn contains(&self, tile: u32) -> bool {
        self.0.get(tile as usize / 64).is_some_and(|word| word >> (tile % 64) & 1 == 1)
    }

    /// Whether the tile is new.
    pub fn insert(&mut self, tile: u32) -> bool {
        let is_new = !self.contains(tile);
        if let Some(word) = self.0.get_mut(tile as usize / 64) {
            *word |= 1 << (tile % 64);
        }
        is_new
    }
}

/// The first of the rows in which a tile comes for the second time.
pub fn first_repeat<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Option<&'a Row> {
    let mut seen = TileSet::EMPTY;
    rows.into_iter().find(|row| !row.tiles().all(|tile| seen.insert(tile)))
}

/// Whether the rows hold each tile from 0 up exactly once, as a sliding board of any shape does.
pub fn is_arrangement(rows: &[Row]) -> bool {
    let count = cell_count(rows);
    let in_range = rows.iter().flat_map(Row::tiles).filter(|&tile| (tile as usize) < count);
    in_range.count() == count && first_repeat(rows).is_none()
}

/// Whether the row is `0,1,2` or `1,2,3` and so on, as a header that numbers its columns is.
pub fn is_numbered_header(row: &Row) -> bool {
    let counts_from = |first| row.tiles().eq((first..).take(row.width()));
    !row.is_glued() && !row.is_bracketed && (counts_from(0) || counts_from(1))
}

#[cfg(test)]
pub fn rows(text: &str) -> Vec<Row> {
    let row = |(row, line): (&str, u64)| {
        let cells = row.split(' ').map(|tile| Cell::Tile(tile.parse().unwrap())).collect();
        Row { line, cells, ..Row::default() }
    };
    text.split('/').zip(1..).map(row).collect()
}
