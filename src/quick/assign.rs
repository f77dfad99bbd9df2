//! Gives each tile one home, so that a goal with equal or spare tiles becomes an ordinary one.

use crate::model::goal::Goal;
use crate::model::position::Position;
use crate::model::tiles::{ANY, BLANK};
use crate::search::place::Homes;

/// A named tile's way home counts this many times a spare tile's, which need not go home at all.
const WEIGHT_OF_NAMED: i64 = 16;

/// The board as one that can be solved, with each tile's home near it.
pub fn homes(goal: &Goal, board: &Position) -> Homes {
    let (columns, tiles) = (goal.shape().columns(), board.tiles());
    if goal.ordinary_board().is_some() {
        return Homes::new(columns, &tiles, goal.wanted());
    }
    let mut choice = Choice::first(goal, &tiles);
    let blank = board.blank().unwrap_or(0);
    let pairs = || (0..tiles.len()).flat_map(|a| (0..a).map(move |b| (a, b)));
    let mut has_improved = true;
    while std::mem::take(&mut has_improved) {
        for (a, b) in pairs().filter(|&(a, b)| a != blank && b != blank) {
            if choice.cost_of_swap(a, b).is_some_and(|cost| cost < 0) {
                choice.homes.swap(a, b);
                has_improved = true;
            }
        }
    }
    if let Some(board) = Homes::paired(columns, &choice.homes, blank) {
        return board;
    }
    // Any swap changes the parity, unless it moves the blank's home by an odd number of steps.
    let flips = |&(a, b): &(usize, usize)| {
        let [rows, columns] = choice.apart(choice.homes[a], choice.homes[b]);
        a != blank && b != blank || (rows + columns) % 2 == 0
    };
    let swaps = pairs().filter(flips).filter_map(|(a, b)| Some((choice.cost_of_swap(a, b)?, a, b)));
    let (_, a, b) = swaps.min().expect("a solvable board has a choice of either parity");
    choice.homes.swap(a, b);
    Homes::paired(columns, &choice.homes, blank).expect("the swap has changed the parity")
}

struct Choice<'a> {
    goal: &'a Goal,
    tiles: &'a [u16],
    /// By the cell of each tile, the blank too.
    homes: Vec<usize>,
}

impl<'a> Choice<'a> {
    /// Each tile takes the first home that is left for it. A spare blank takes the last.
    fn first(goal: &'a Goal, tiles: &'a [u16]) -> Self {
        let (mut homes, mut left) = (vec![0; tiles.len()], Vec::from_iter(0..tiles.len()));
        let mut cells = Vec::from_iter(0..tiles.len());
        cells.sort_by_key(|&cell| tiles[cell] == BLANK);
        for cell in cells {
            let find = |tile| left.iter().position(|&home| goal.wanted()[home] == tile);
            homes[cell] = left.remove(find(tiles[cell]).or_else(|| find(ANY)).unwrap_or(0));
        }
        Self { goal, tiles, homes }
    }

    fn apart(&self, a: usize, b: usize) -> [usize; 2] {
        let columns = self.goal.shape().columns();
        [(a / columns).abs_diff(b / columns), (a % columns).abs_diff(b % columns)]
    }

    /// What it adds if two tiles trade their homes, or `None` if they may not.
    fn cost_of_swap(&self, a: usize, b: usize) -> Option<i64> {
        let cost = |cell: usize, home: usize| {
            let weight = match self.goal.wanted()[home] {
                ANY => 1,
                wanted if wanted == self.tiles[cell] => WEIGHT_OF_NAMED,
                _ => return None,
            };
            let [rows, columns] = self.apart(cell, home);
            Some(weight * (rows * rows + columns * columns) as i64)
        };
        let (one, other) = (self.homes[a], self.homes[b]);
        Some(cost(a, other)? + cost(b, one)? - cost(a, one)? - cost(b, other)?)
    }
}
