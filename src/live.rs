//! A plain breadth-first search, to hold the tables, or your own code, against.
//!
//! It works on arrays of cells and a hash map, and shares no move, rank or symmetry code with the
//! tables. It is slow on purpose: expect milliseconds to a second for each call.
//!
//! ```
//! use puzzlebase::{live, slide};
//!
//! let (board, table) = ("413/726/580".parse()?, slide::Table::eight());
//! assert_eq!(live::solve_slide(board, table.goal())?, table.solve(board)?);
//! # Ok::<(), puzzlebase::Error>(())
//! ```

use std::collections::{HashMap, VecDeque};
use std::hash::Hash;

use crate::error::Error;
use crate::model::ring::{self, Color, Direction};
use crate::model::shape::Shape;
use crate::model::slide;

/// More than any table has. A search of this many takes about 150 MB.
const MOST_STATES: usize = 1_000_000;

/// Every board that reaches `goal`, with its distance, nearest first. It is lazy, and takes memory
/// for each board that it has given: past nine cells, stop at a distance.
pub fn slide_distances(goal: slide::Board) -> impl Iterator<Item = (slide::Board, u32)> {
    let size = goal.shape();
    let play = move |tiles: &Tiles, step| play_slide(tiles, size, step);
    Search::new(&[tiles_of(goal)], &slide::Move::ALL, play)
        .map(move |(tiles, distance)| (slide::Board::pack(size, &tiles[..size.cells()]), distance))
}

/// The shortest solution that is first in the order up, down, left, right.
///
/// # Errors
/// [`Unsolvable`](crate::ErrorKind::Unsolvable) or [`SizeMismatch`](crate::ErrorKind::SizeMismatch).
/// Past nine cells, [`Stopped`](crate::ErrorKind::Stopped) if the goal is not among the million
/// nearest boards.
pub fn solve_slide(board: slide::Board, goal: slide::Board) -> Result<Vec<slide::Move>, Error> {
    board.shape().must_be(goal.shape())?;
    if !goal.shape().has_table() && !board.can_reach(goal) {
        return Err(Error::UNSOLVABLE);
    }
    let play = |tiles: &Tiles, step| play_slide(tiles, goal.shape(), step);
    Search::new(&[tiles_of(board)], &slide::Move::ALL, play).path_to(tiles_of(goal))
}

/// Every placing of one colour, with its distance, nearest first.
pub fn ring_distances() -> impl Iterator<Item = (ring::Mask, u32)> {
    Search::new(&[inner_cells()], &ring::Move::ALL, play_ring)
        .map(|(cells, distance)| (ring::Mask::pack(cells.iter().map(|&cell| cell == 1)), distance))
}

/// A shortest solution. Among equally short ones it may differ from the table's.
pub fn solve_ring(board: ring::Board) -> Vec<ring::Move> {
    let places = Color::ALL.map(|color| board.cells().map(|cell| u8::from(cell == color)));
    let path = Search::new(&places, &ring::Move::ALL, play_ring).path_to(inner_cells());
    path.expect("every ring board is solvable")
}

type Tiles = [u8; 16];

fn tiles_of(board: slide::Board) -> Tiles {
    let mut tiles = [u8::MAX; 16];
    tiles.iter_mut().zip(board.tiles()).for_each(|(a, b)| *a = b);
    tiles
}

fn play_slide(tiles: &Tiles, size: Shape, step: slide::Move) -> Option<Tiles> {
    let blank = tiles.iter().position(|&tile| tile == 0)?;
    let (row, column) = (blank / size.columns(), blank % size.columns());
    let (row, column) = match step {
        slide::Move::Up => (row.checked_sub(1)?, column),
        slide::Move::Down => (row + 1, column),
        slide::Move::Left => (row, column.checked_sub(1)?),
        slide::Move::Right => (row, column + 1),
    };
    (row < size.rows() && column < size.columns()).then(|| {
        let mut next = *tiles;
        next.swap(blank, row * size.columns() + column);
        next
    })
}

/// 1 where the colour lies. Bytes in one array hash fastest.
type Grid = [u8; 24];

fn inner_cells() -> Grid {
    let is_inner = |row, column| (1..3).contains(&row) && (1..5).contains(&column);
    std::array::from_fn(|cell| is_inner(cell / 6, cell % 6).into())
}

fn play_ring(cells: &Grid, step: ring::Move) -> Option<Grid> {
    let (mut next, line) = (*cells, step.line());
    let at = |row: usize| row % 4 * 6 + line;
    match step.direction() {
        Direction::Left => next[6 * line..][..6].rotate_left(1),
        Direction::Right => next[6 * line..][..6].rotate_right(1),
        Direction::Up => (0..4).for_each(|row| next[at(row)] = cells[at(row + 1)]),
        Direction::Down => (0..4).for_each(|row| next[at(row + 1)] = cells[at(row)]),
    }
    Some(next)
}

/// Gives each state with its distance, nearest first.
struct Search<S, M: 'static, P> {
    moves: &'static [M],
    play: P,
    /// For each state found, the one that it was reached from, and how.
    parents: HashMap<S, Option<(S, M)>>,
    waiting: VecDeque<(S, u32)>,
}

impl<S: Copy + Eq + Hash, M: Copy, P: Fn(&S, M) -> Option<S>> Search<S, M, P> {
    fn new(starts: &[S], moves: &'static [M], play: P) -> Self {
        let parents = starts.iter().map(|&start| (start, None)).collect();
        Self { moves, play, parents, waiting: starts.iter().map(|&start| (start, 0)).collect() }
    }

    fn path_to(mut self, goal: S) -> Result<Vec<M>, Error> {
        while !self.parents.contains_key(&goal) {
            let (_, distance) = self.next().ok_or(Error::UNSOLVABLE)?;
            if self.parents.len() > MOST_STATES {
                let cause =
                    format!("the live search gave up: this takes at least {distance} moves");
                return Err(Error::stopped(cause, Some(distance)));
            }
        }
        let steps = std::iter::successors(self.parents[&goal], |(state, _)| self.parents[state]);
        let mut path: Vec<M> = steps.map(|(_, step)| step).collect();
        path.reverse();
        Ok(path)
    }
}

impl<S: Copy + Eq + Hash, M: Copy, P: Fn(&S, M) -> Option<S>> Iterator for Search<S, M, P> {
    type Item = (S, u32);

    fn next(&mut self) -> Option<(S, u32)> {
        let (state, distance) = self.waiting.pop_front()?;
        for &step in self.moves {
            if let Some(next) = (self.play)(&state, step) {
                self.parents.entry(next).or_insert_with(|| {
                    self.waiting.push_back((next, distance + 1));
                    Some((state, step))
                });
            }
        }
        Some((state, distance))
    }
}
