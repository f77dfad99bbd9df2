//! Makes the automaton that refuses repeats: strings of moves that do what a shorter string does,
//! or an earlier one of the same length (Taylor and Korf, 1993).

use std::collections::{BTreeSet, HashMap, HashSet};

use crate::rules::pattern::archive::{self, Transitions};
use crate::rules::pattern::grid::{Cells, DIRECTIONS, Grid, MOST_CELLS};

/// Boards to visit from each cell of each rectangle. Three times as many would make the automaton
/// five times as large, and save one node in twenty.
const BOARDS: usize = 2500;

/// Two bits for each move, the last one lowest, under a leading 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Moves(u64);

impl Moves {
    const NONE: Self = Self(1);
    const LONGEST: u32 = 24;

    fn len(self) -> u32 {
        self.0.ilog2() / 2
    }

    fn then(self, direction: usize) -> Self {
        Self(self.0 << 2 | direction as u64)
    }

    fn prefixes(self) -> impl Iterator<Item = Self> {
        (1..=self.len()).map(move |cut| Self(self.0 >> (2 * cut)))
    }

    /// Longest first, from the whole string to the empty one.
    fn suffixes(self) -> impl Iterator<Item = Self> {
        let leads = (0..=self.len()).rev().map(|length| 1 << (2 * length));
        leads.map(move |lead| Self(lead | self.0 & (lead - 1)))
    }
}

pub fn automaton() -> Vec<Transitions> {
    let mut found = BTreeSet::new();
    for rows in 1..=MOST_CELLS / 2 {
        for columns in 1..=MOST_CELLS / rows.max(2) {
            let grid = Grid { rows, columns };
            (0..grid.cells()).for_each(|start| find_repeats(grid, start, &mut found));
        }
    }
    // Shortest first, so that a string is dropped if it holds another.
    let mut repeats = HashSet::new();
    for moves in found {
        if !moves.suffixes().any(|suffix| repeats.contains(&suffix)) {
            repeats.insert(moves);
        }
    }

    // A state is the longest end of the path that begins some repeat.
    let states: BTreeSet<Moves> = repeats.iter().flat_map(|moves| moves.prefixes()).collect();
    let number = |index| u16::try_from(index).expect("the states fit in 16 bits");
    let numbers: HashMap<Moves, u16> =
        states.iter().enumerate().map(|(index, &state)| (state, number(index))).collect();
    let next = |state: Moves, direction| {
        let known = state.then(direction).suffixes().find_map(|end| match repeats.contains(&end) {
            true => Some(archive::REFUSED),
            false => numbers.get(&end).copied(),
        });
        known.expect("the empty string is a state")
    };
    states.iter().map(|&state| std::array::from_fn(|direction| next(state, direction))).collect()
}

/// Searches breadth first, in the order of the tie-break, so a board's first path is its best.
///
/// A later path counts only if it touches all four sides. Then the better one fits wherever it does.
fn find_repeats(grid: Grid, start: usize, repeats: &mut BTreeSet<Moves>) {
    let exits = |cell| std::array::from_fn(|direction| grid.neighbour(cell, direction));
    let exits: Vec<[Option<usize>; DIRECTIONS]> = (0..grid.cells()).map(exits).collect();
    let side = |direction: usize| {
        let cells = (0..grid.cells()).filter(|&cell| exits[cell][direction].is_none());
        cells.fold(0, |side: Cells, cell| side | 1 << cell)
    };
    let sides: [Cells; DIRECTIONS] = std::array::from_fn(side);

    // Each cell holds its own number, exclusive-ored with the blank's so that the blank is 0.
    let board: u64 = (0..grid.cells()).map(|cell| ((cell ^ start) as u64) << (4 * cell)).sum();
    let mut seen = HashSet::from([board]);
    let mut layer = vec![(board, start, Moves::NONE, 1 << start)];
    for _ in 0..Moves::LONGEST {
        for (board, blank, moves, visited) in std::mem::take(&mut layer) {
            for (direction, exit) in exits[blank].into_iter().enumerate() {
                let Some(cell) = exit else { continue };
                let tile = board >> (4 * cell) & 15;
                let board = board ^ tile << (4 * cell) ^ tile << (4 * blank);
                let (moves, visited) = (moves.then(direction), visited | 1 << cell);
                if seen.insert(board) {
                    layer.push((board, cell, moves, visited));
                } else if sides.iter().all(|side| side & visited != 0) {
                    repeats.insert(moves);
                }
            }
        }
        if seen.len() > BOARDS {
            break;
        }
    }
}
