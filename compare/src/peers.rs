//! The other solvers, each by its fastest route.

use puzzlebase::slide::Board;

/// A nibble for each cell, the blank's cell, and the Manhattan distance, updated with each move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node {
    cells: u64,
    blank: u8,
    manhattan: u8,
}

impl std::hash::Hash for Node {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        state.write_u64(self.cells);
    }
}

/// By tile and cell.
const AWAY: [[u8; 9]; 9] = {
    let (mut away, mut index) = ([[0; 9]; 9], 9u8);
    while index < 81 {
        let (home, cell) = (index / 9 - 1, index % 9);
        away[home as usize + 1][cell as usize] =
            (home / 3).abs_diff(cell / 3) + (home % 3).abs_diff(cell % 3);
        index += 1;
    }
    away
};

impl Node {
    pub fn of(board: Board) -> Self {
        let tiles = || board.tiles().map(usize::from).enumerate();
        Self {
            cells: tiles().map(|(cell, tile)| (tile as u64) << (4 * cell)).sum(),
            blank: board.blank() as u8,
            manhattan: tiles().map(|(cell, tile)| AWAY[tile][cell]).sum(),
        }
    }

    fn successors(self) -> impl Iterator<Item = (Self, u8)> {
        let blank = usize::from(self.blank);
        let steps = [(blank > 2, -3), (blank < 6, 3), (blank % 3 > 0, -1), (blank % 3 < 2, 1)];
        steps.into_iter().filter(|&(legal, _)| legal).map(move |(_, step)| {
            let cell = blank.wrapping_add_signed(step);
            let tile = self.cells >> (4 * cell) & 15;
            let away = AWAY[tile as usize];
            let cells = self.cells ^ tile << (4 * cell) ^ tile << (4 * blank);
            let manhattan = self.manhattan + away[blank] - away[cell];
            (Self { cells, blank: cell as u8, manhattan }, 1)
        })
    }
}

/// The length of the path that the `pathfinding` crate's A* finds.
pub fn a_star(start: Node) -> Option<u32> {
    let (next, guess) = (|node: &Node| node.successors(), |node: &Node| node.manhattan);
    let found = pathfinding::prelude::astar(&start, next, guess, |node| node.manhattan == 0);
    found.map(|(_, moves)| moves.into())
}

#[cfg(feature = "slidy")]
pub mod slidy {
    use std::ops::ControlFlow;
    use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

    use slidy::puzzle::small::{Puzzle3x3, Puzzle4x4};
    use slidy::solver::{Solver3x3Stm, Solver4x4Stm, config::SolverConfig, solver::Solver};

    pub fn puzzle(board: super::Board) -> Option<Puzzle3x3> {
        let tiles: [u8; 9] = board.tiles().collect::<Vec<_>>().try_into().ok()?;
        tiles.try_into().ok()
    }

    /// Prints the length of the solution of each line of standard input.
    pub fn answer_fifteen_puzzles() -> crate::Result {
        let mut solver = Solver4x4Stm::default();
        for line in std::io::stdin().lines() {
            let tiles: Vec<u8> = line?.parse::<super::Board>()?.tiles().collect();
            let tiles: [u8; 16] = tiles[..].try_into()?;
            let puzzle = Puzzle4x4::try_from(tiles).map_err(|_| "slidy refuses the board")?;
            println!("{}", solver.solve(&puzzle)?.len_stm());
        }
        Ok(())
    }

    /// Builds slidy's table once, outside the timing. The callback captures nothing, so boxing it
    /// allocates nothing.
    pub fn solver() -> impl FnMut(Puzzle3x3) -> Option<u32> {
        static LENGTH: AtomicU32 = AtomicU32::new(0);
        let mut solver = Solver3x3Stm::default();
        move |puzzle| {
            let config = SolverConfig {
                solution_callback: Some(Box::new(|solution| {
                    LENGTH.store(solution.len_stm() as u32, Relaxed);
                    ControlFlow::Continue(())
                })),
                ..SolverConfig::default()
            };
            solver.solve_with_config(&puzzle, config).ok().map(|()| LENGTH.load(Relaxed))
        }
    }
}
