//! Goals, by name or as a board.

use std::fmt;

use super::{Board, Size};
use crate::error::Error;

/// A goal: a name that fits every size, or one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Goal {
    /// `blank-last`: `123/456/780`.
    #[default]
    BlankLast,
    /// `blank-first`: `012/345/678`.
    BlankFirst,
    /// `spiral` or `snail`, clockwise from the top left: `123/804/765`.
    Spiral,
    /// This board.
    Board(Board),
}

impl Goal {
    /// The goals that have a name, the commonest first.
    pub(crate) const NAMED: [Self; 3] = [Self::BlankLast, Self::Spiral, Self::BlankFirst];

    /// The goal for boards of a size.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is a board of another size.
    pub fn board(self, size: Size) -> Result<Board, Error> {
        if let Self::Board(board) = self {
            return size.expect(board.size()).map(|()| board);
        }
        let tiles = self.tiles(size.rows(), size.columns());
        Ok(Board::pack(size, &Vec::from_iter(tiles.into_iter().map(|tile| tile as u8))))
    }

    /// Row by row. A name fits any rows and columns, and a board ignores them.
    pub(crate) fn tiles(self, rows: usize, columns: usize) -> Vec<u16> {
        let cells = (rows * columns) as u16;
        match self {
            Self::BlankLast => (1..cells).chain([0]).collect(),
            Self::BlankFirst => (0..cells).collect(),
            Self::Spiral => spiral(rows, columns),
            Self::Board(board) => board.tiles().map(u16::from).collect(),
        }
    }

    /// The size, if the goal is a board.
    pub fn size(self) -> Option<Size> {
        match self {
            Self::Board(board) => Some(board.size()),
            _ => None,
        }
    }
}

/// Numbers the cells along the border, and then along the border of what is left, and so on. The
/// last cell is the blank.
fn spiral(mut rows: usize, mut columns: usize) -> Vec<u16> {
    let mut tiles = vec![0; rows * columns];
    let mut numbers = (1..tiles.len() as u16).chain([0]);
    let mut cell: isize = -1;
    let down = columns as isize;
    for step in [1, down, -1, -down].into_iter().cycle() {
        if columns == 0 {
            break;
        }
        for tile in numbers.by_ref().take(columns) {
            cell += step;
            tiles[cell as usize] = tile;
        }
        // What is left, turned so that its next side is on top.
        (rows, columns) = (columns, rows - 1);
    }
    tiles
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BlankLast => f.pad("blank-last"),
            Self::BlankFirst => f.pad("blank-first"),
            Self::Spiral => f.pad("spiral"),
            Self::Board(board) => board.fmt(f),
        }
    }
}
