//! A plain breadth-first search, to hold the tables, or your own code, against.
//!
//! It works on arrays of cells and a hash set, and shares no move, rank or symmetry code with the
//! tables. It is slow on purpose: expect milliseconds to a second for each call.
//!
//! ```
//! use puzzlebase::{live, slide};
//!
//! let (board, table) = ("413/726/580".parse()?, slide::Table::eight());
//! assert_eq!(live::solve_slide(board, table.goal())?, table.solve(board)?);
//! # Ok::<(), puzzlebase::Error>(())
//! ```

use std::collections::HashSet;
use std::hash::Hash;

use crate::ring::{self, Color, Direction};
use crate::{Error, slide};

/// Every board that reaches `goal`, with its distance, nearest first.
pub fn slide_distances(goal: slide::Board) -> impl Iterator<Item = (slide::Board, u32)> {
    let size = goal.size();
    let play = |tiles: &Tiles, step| play_slide(tiles, size, step);
    let visits = search(vec![tiles_of(goal)], &slide::Move::ALL, play, |_| false);
    visits.into_iter().map(move |visit| {
        let board = slide::Board::pack(size, &visit.state[..size.cells()]);
        (board, visit.distance)
    })
}

/// The shortest solution that is first in the order up, down, left, right.
///
/// # Errors
/// [`Unsolvable`](crate::ErrorKind::Unsolvable) or [`SizeMismatch`](crate::ErrorKind::SizeMismatch).
pub fn solve_slide(board: slide::Board, goal: slide::Board) -> Result<Vec<slide::Move>, Error> {
    board.size().expect(goal.size())?;
    let play = |tiles: &Tiles, step| play_slide(tiles, goal.size(), step);
    let goal = tiles_of(goal);
    shortest_path(vec![tiles_of(board)], &slide::Move::ALL, play, &goal).ok_or(Error::UNSOLVABLE)
}

/// Every placing of one colour, with its distance, nearest first.
pub fn ring_distances() -> impl Iterator<Item = (ring::Mask, u32)> {
    let visits = search(vec![inner_cells()], &ring::Move::ALL, play_ring, |_| false);
    visits.into_iter().map(|visit| {
        let mask = ring::Mask::pack(visit.state.iter().map(|&cell| cell == 1));
        (mask, visit.distance)
    })
}

/// A shortest solution. Among equally short ones it may differ from the table's.
pub fn solve_ring(board: ring::Board) -> Vec<ring::Move> {
    let places = Color::ALL.map(|color| board.cells().map(|cell| u8::from(cell == color)));
    shortest_path(places.to_vec(), &ring::Move::ALL, play_ring, &inner_cells())
        .expect("every ring board is solvable")
}

type Tiles = [u8; 9];

fn tiles_of(board: slide::Board) -> Tiles {
    let mut tiles = [u8::MAX; 9];
    tiles.iter_mut().zip(board.tiles()).for_each(|(a, b)| *a = b);
    tiles
}

fn play_slide(tiles: &Tiles, size: slide::Size, step: slide::Move) -> Option<Tiles> {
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

struct Visit<S, M> {
    state: S,
    distance: u32,
    /// The visit that this one was reached from, and how.
    parent: Option<(usize, M)>,
}

/// Visits states nearest first, up to and including the first that is `wanted`.
fn search<S: Copy + Eq + Hash, M: Copy>(
    starts: Vec<S>,
    moves: &[M],
    play: impl Fn(&S, M) -> Option<S>,
    wanted: impl Fn(&S) -> bool,
) -> Vec<Visit<S, M>> {
    let (mut visits, mut seen) = (Vec::new(), HashSet::new());
    let mut found = |visits: &mut Vec<_>, state, distance, parent| {
        if !seen.insert(state) {
            return false;
        }
        visits.push(Visit { state, distance, parent });
        wanted(&state)
    };
    if starts.iter().any(|&s| found(&mut visits, s, 0, None)) {
        return visits;
    }
    let mut index = 0;
    while let Some(visit) = visits.get(index) {
        let (state, distance) = (visit.state, visit.distance);
        for &step in moves {
            if let Some(next) = play(&state, step)
                && found(&mut visits, next, distance + 1, Some((index, step)))
            {
                return visits;
            }
        }
        index += 1;
    }
    visits
}

fn shortest_path<S: Copy + Eq + Hash, M: Copy>(
    starts: Vec<S>,
    moves: &[M],
    play: impl Fn(&S, M) -> Option<S>,
    goal: &S,
) -> Option<Vec<M>> {
    let visits = search(starts, moves, play, |state| state == goal);
    let mut visit = visits.last().filter(|last| last.state == *goal)?;
    let mut path = Vec::new();
    while let Some((parent, step)) = visit.parent {
        path.push(step);
        visit = &visits[parent];
    }
    path.reverse();
    Some(path)
}
