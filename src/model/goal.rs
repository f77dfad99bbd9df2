//! What a solved board looks like, for one shape: the tile that each cell wants.

use std::fmt;

use super::position::Position;
use super::shape::Shape;
use super::tiles::{self, ANY, BLANK};
use crate::error::Error;
use crate::random::SplitMix64;
use crate::wording::counted;

/// A [`Target`](super::target::Target), fitted to a shape.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Goal {
    shape: Shape,
    /// By cell: a tile, the blank, or [`ANY`].
    wanted: Box<[u16]>,
    /// The one board that matches, unless a cell takes any tile.
    board: Option<Position>,
    /// Whether it has letters or equal tiles. If not, its boards are ordinary ones.
    has_labels: bool,
}

impl Goal {
    /// The goal that is this board.
    pub fn of_board(board: Position) -> Self {
        let (shape, wanted) = (board.shape(), board.tiles().into());
        Self { shape, wanted, has_labels: !board.is_numbered(), board: Some(board) }
    }

    /// Refuses a goal that no board matches.
    pub fn new(shape: Shape, mut wanted: Vec<u16>) -> Result<Self, Error> {
        let count = |tile| wanted.iter().filter(|&&other| other == tile).count();
        match (count(BLANK), count(ANY)) {
            (0, 0) => return Err(Error::invalid("no board matches a goal with no blank and no ?")),
            (0, 1) => wanted.iter_mut().filter(|tile| **tile == ANY).for_each(|any| *any = BLANK),
            (0 | 1, _) => {}
            _ => return Err(Error::invalid("a puzzle with several blanks is not supported")),
        }
        let named = tiles::sorted(&named_tiles(&wanted).collect::<Vec<_>>());
        let largest = named.last().map_or(0, |&tile| usize::from(tile));
        let has_labels =
            largest >= tiles::MOST_TILES || named.windows(2).any(|pair| pair[0] == pair[1]);
        if !has_labels && largest >= shape.cells() {
            let cause = format!("tile {largest} is too large for a {shape} board");
            return Err(Error::invalid(format!("no board matches this goal: {cause}")));
        }
        let board = (!wanted.contains(&ANY)).then(|| Position::of_labels(shape, &wanted));
        Ok(Self { shape, wanted: wanted.into(), board, has_labels })
    }

    #[inline]
    pub fn shape(&self) -> Shape {
        self.shape
    }

    #[inline]
    pub fn wanted(&self) -> &[u16] {
        &self.wanted
    }

    #[inline]
    pub fn board(&self) -> Option<&Position> {
        self.board.as_ref()
    }

    /// The goal's board, if each number has its own cell.
    #[inline]
    pub fn ordinary_board(&self) -> Option<&Position> {
        self.board().filter(|_| !self.has_labels)
    }

    pub fn has_labels(&self) -> bool {
        self.has_labels
    }

    /// The tiles that it names, in reading order and without the blank.
    pub fn named(&self) -> impl Iterator<Item = u16> {
        named_tiles(&self.wanted)
    }

    /// The blank's cell, unless any will do.
    pub fn blank(&self) -> Option<usize> {
        self.wanted.iter().position(|&tile| tile == BLANK)
    }

    /// For a board of the right shape.
    #[inline]
    pub fn is_met_by(&self, board: &Position) -> bool {
        match &self.board {
            Some(goal) => goal == board,
            None => self.matches(&board.tiles()),
        }
    }

    pub fn matches(&self, tiles: &[u16]) -> bool {
        self.wanted.iter().zip(tiles).all(|(&wanted, &tile)| wanted == tile || wanted == ANY)
    }

    /// The tiles of every board, sorted. A goal with both labels and `?` leaves some open.
    pub fn all_tiles(&self) -> Result<Vec<u16>, Error> {
        if !self.has_labels {
            return Ok(Vec::from_iter(0..self.shape.cells() as u16));
        }
        self.board.as_ref().map(|_| tiles::sorted(&self.wanted)).ok_or_else(|| {
            Error::impossible("this goal does not tell all of a board's tiles: it has a ?")
        })
    }

    /// How many boards can reach it, if it tells all their tiles and they can be counted.
    pub fn solvable_boards(&self) -> Option<u64> {
        let all = tiles::orders_of(&self.all_tiles().ok()?)?;
        (all >> u8::from(self.has_parity())).try_into().ok()
    }

    /// A solved board. If several are, each is equally likely.
    pub fn random_match(&self, random: &mut SplitMix64) -> Result<Position, Error> {
        if let Some(board) = &self.board {
            return Ok(board.clone());
        }
        let mut spare = self.spare_tiles(&self.all_tiles()?)?;
        random.shuffle(&mut spare);
        Ok(Position::of_labels(self.shape, &self.filled_with(&spare)))
    }

    /// The board with these tiles, if it is one of this goal's puzzle.
    pub fn position(&self, tiles: &[u16]) -> Result<Position, Error> {
        if !self.has_labels {
            return Position::new(self.shape, tiles);
        }
        let (shape, cells) = (self.shape, self.shape.cells());
        if tiles.len() != cells {
            let cause = format!("a {shape} board has {cells} cells, not {}", tiles.len());
            return Err(Error::invalid(cause));
        }
        match tiles.iter().filter(|&&tile| tile == BLANK).count() {
            _ if tiles.contains(&ANY) => Err(Error::invalid("only a goal may have a ?")),
            0 => Err(Error::invalid("the blank is missing: write it as _, . or 0")),
            1 => self.spare_tiles(tiles).map(|_| Position::of_labels(shape, tiles)),
            _ => Err(Error::invalid("a board with several blanks is not supported")),
        }
    }

    /// Whether moves lead from the board to a match. It refuses a board of another puzzle.
    #[inline]
    pub fn is_reached_from(&self, board: &Position) -> Result<bool, Error> {
        board.shape().must_be(self.shape)?;
        match self.ordinary_board() {
            Some(goal) if board.is_numbered() => Ok(board.can_reach(goal)),
            _ => self.is_reached_from_tiles(&board.tiles()),
        }
    }

    /// Only parity can keep a board from the goal, and a swap of two tiles changes that. So any
    /// board is solvable if it has two equal tiles, or two that may go anywhere.
    pub fn is_reached_from_tiles(&self, tiles: &[u16]) -> Result<bool, Error> {
        let spare = self.spare_tiles(tiles)?;
        let sorted = tiles::sorted(tiles);
        let can_swap = spare.iter().filter(|&&tile| tile != BLANK).count() > 1
            || sorted.windows(2).any(|pair| pair[0] == pair[1]);
        let parity = |tiles: &[u16]| {
            let number = |tile| sorted.partition_point(|other| other < tile) as u16;
            let blank = tiles.iter().take_while(|&&tile| tile != BLANK).count();
            tiles::parity(&Vec::from_iter(tiles.iter().map(number)), self.shape.columns(), blank)
        };
        // At most a tile and the blank are spare, and they fill their cells in either order.
        let reversed = Vec::from_iter(spare.iter().rev().copied());
        let has_same_parity = |spare| parity(&self.filled_with(spare)) == parity(tiles);
        Ok(can_swap || has_same_parity(&spare) || has_same_parity(&reversed))
    }

    /// Whether half of the boards cannot reach the goal, when no spare tile is like another tile.
    pub fn has_parity(&self) -> bool {
        if self.ordinary_board().is_some() {
            return true;
        }
        // A number past all the letters stands for each spare tile.
        let spare_count = self.shape.cells() - 1 - self.named().count();
        let spare = (1..=spare_count as u16).map(|number| ANY - number);
        let mut tiles = Vec::from_iter(self.named().chain(spare).chain([BLANK]));
        let before = self.is_reached_from_tiles(&tiles);
        tiles.swap(0, 1);
        before != self.is_reached_from_tiles(&tiles)
    }

    /// A board's tiles for which the goal has no cell of their own, sorted.
    pub fn spare_tiles(&self, tiles: &[u16]) -> Result<Vec<u16>, Error> {
        let wanted = tiles::sorted(&self.wanted);
        let mut due = wanted.iter().copied().filter(|&tile| tile != ANY).peekable();
        let mut spare = tiles::sorted(tiles);
        spare.retain(|tile| due.next_if_eq(tile).is_none());
        let Some(lacking) = due.next() else {
            return Ok(spare);
        };
        let count = |tiles: &[u16]| tiles.iter().filter(|&&tile| tile == lacking).count();
        Err(Error::invalid(format!(
            "the board does not have the goal's tiles: the goal has {} marked {}, and the board has {}",
            counted(count(&wanted), "tile"),
            tiles::label(lacking),
            count(tiles)
        )))
    }

    /// The goal's cells, with these tiles in place of each `?` in turn.
    pub fn filled_with(&self, spare: &[u16]) -> Vec<u16> {
        let mut spare = spare.iter().copied();
        let fill = |&tile| if tile == ANY { spare.next().unwrap_or(ANY) } else { tile };
        self.wanted.iter().map(fill).collect()
    }
}

fn named_tiles(wanted: &[u16]) -> impl Iterator<Item = u16> {
    wanted.iter().copied().filter(|&tile| tile != BLANK && tile != ANY)
}

impl fmt::Display for Goal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.board {
            Some(board) => board.fmt(f),
            None => f.pad(&tiles::labelled_text(&self.wanted, self.shape.columns())),
        }
    }
}
