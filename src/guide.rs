//! Solving in the way that people learn: row by row, and the last two rows column by column.
//!
//! A line's tiles come one at a time, and its last two together, since neither fits in once the
//! other is home. Each stage is a breadth-first search that follows only the blank and its own tiles,
//! and never enters a cell that is done.

use std::collections::VecDeque;
use std::ops::Range;

use crate::error::Error;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide;

/// A stage's search has a byte for each place of the blank and two tiles: a megabyte at this size.
const LONGEST_SIDE: usize = 10;

/// One stage of a [guide](crate::Answers::guide).
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stage {
    /// The tiles that it brings home. Later stages leave them there. The ring has none.
    pub tiles: Vec<u16>,
    /// Its aim in words, such as `Put 3 and 4 in place together, to finish row 1`.
    pub aim: String,
    /// As few as will do without moving an earlier stage's tile. There are none if the tiles are
    /// already home.
    pub moves: Vec<Move>,
    /// The board after them.
    pub board: Position,
}

impl Stage {
    pub(crate) fn of_ring(start: &Position, moves: Vec<Move>) -> Self {
        let mut board = start.clone();
        board.advance(&moves);
        Self { tiles: Vec::new(), aim: "Fill the inner cells with one colour".into(), moves, board }
    }
}

pub fn check_size(shape: Shape) -> Result<(), Error> {
    if shape.rows().max(shape.columns()) <= LONGEST_SIDE {
        return Ok(());
    }
    Err(Error::invalid(format!("the guide is for boards of up to 10x10, not {shape}")))
}

/// The board must be able to reach the goal, which is an ordinary one.
pub fn stages(start: &Position, goal: &Position) -> Vec<Stage> {
    let (shape, goal_tiles) = (goal.shape(), goal.tiles());
    let (mut board, mut is_done) = (start.clone(), vec![false; shape.cells()]);
    let stage = |(homes, finishes): (Vec<usize>, String)| {
        let tiles = Vec::from_iter(homes.iter().map(|&home| goal_tiles[home]));
        let now = board.tiles();
        let cell_of =
            |home: usize| now.iter().take_while(|&&tile| tile != goal_tiles[home]).count();
        // In the last square, two tiles and the blank leave the third tile no other place.
        let followed = [homes[0], homes[1.min(homes.len() - 1)]];
        let blank_home = goal.blank().filter(|_| homes.len() == 3);
        let from = (board.blank().unwrap_or(0), followed.map(cell_of));
        let moves = shortest_way(shape, &is_done, from, (blank_home, followed));
        board.advance(&moves);
        homes.iter().for_each(|&home| is_done[home] = true);
        let aim = match tiles[..] {
            [a, b] => format!("Put {a} and {b} in place together, to finish {finishes}"),
            [a, b, c] => format!("Turn the last square until {a}, {b} and {c} are in place"),
            _ => format!("Put {} in place", tiles[0]),
        };
        Stage { tiles, aim, moves, board: board.clone() }
    };
    homes_by_stage(shape, goal.blank().unwrap_or(0)).into_iter().map(stage).collect()
}

/// The cells that each stage fills, and the line that they are in. Lines are taken from whichever
/// end keeps the blank's home in what is left.
fn homes_by_stage(shape: Shape, blank_home: usize) -> Vec<(Vec<usize>, String)> {
    let width = shape.columns();
    let (mut rows, mut columns, mut stages) = (0..shape.rows(), 0..width, Vec::new());
    let take = |lines: &mut Range<usize>, kept: usize| match lines.len() {
        ..=2 => None,
        _ if lines.start == kept => lines.next_back(),
        _ => lines.next(),
    };
    while let Some(row) = take(&mut rows, blank_home / width) {
        let (first, name) = (row * width, format!("row {}", row + 1));
        stages.extend((first..first + width - 2).map(|home| (vec![home], name.clone())));
        stages.push((vec![first + width - 2, first + width - 1], name));
    }
    while let Some(column) = take(&mut columns, blank_home % width) {
        let homes = rows.clone().map(|row| row * width + column).collect();
        stages.push((homes, format!("column {}", column + 1)));
    }
    let square = rows.flat_map(|row| columns.clone().map(move |column| row * width + column));
    stages.push((square.filter(|&cell| cell != blank_home).collect(), String::new()));
    stages
}

/// The blank's cell, and the cells of two tiles. To follow one tile, both are its cell.
type State = (usize, [usize; 2]);

/// The first of the shortest ways that bring the tiles home, and the blank if it has one.
fn shortest_way(
    shape: Shape,
    is_done: &[bool],
    start: State,
    (blank_home, homes): (Option<usize>, [usize; 2]),
) -> Vec<Move> {
    let cells = shape.cells();
    let open =
        |cell| slide::Move::ALL.map(|step| shape.step(cell, step).filter(|&to| !is_done[to]));
    let exits = Vec::from_iter((0..cells).map(open));
    let after = |(blank, tiles): State, step: slide::Move| {
        let next = exits[blank][step as usize]?;
        Some((next, tiles.map(|cell| if cell == next { blank } else { cell })))
    };
    let is_pair = usize::from(homes[0] != homes[1]);
    let number = |(blank, [a, b]): State| (is_pair * b * cells + a) * cells + blank;
    // The start is marked as reached with any step, since the way back stops there.
    let mut last_steps = vec![None; cells.pow(2 + is_pair as u32)];
    last_steps[number(start)] = Some(slide::Move::Up);
    let (mut state, mut waiting) = (start, VecDeque::new());
    while state.1 != homes || blank_home.is_some_and(|home| home != state.0) {
        for step in slide::Move::ALL {
            if let Some(next) =
                after(state, step).filter(|&next| last_steps[number(next)].is_none())
            {
                last_steps[number(next)] = Some(step);
                waiting.push_back(next);
            }
        }
        state = waiting.pop_front().expect("a solvable board's tiles can come home");
    }
    let mut moves = Vec::new();
    while let Some(step) = last_steps[number(state)].filter(|_| state != start) {
        moves.push(step.into());
        state = after(state, step.inverse()).expect("a step can be undone");
    }
    moves.reverse();
    moves
}
