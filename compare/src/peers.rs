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

    use slidy::algorithm::{algorithm::Algorithm, metric::Stm};
    use slidy::puzzle::label::label::Rows;
    use slidy::puzzle::size::Size;
    use slidy::puzzle::small::{Puzzle3x3, Puzzle4x4};
    use slidy::solver::{Solver3x3Mtm, Solver3x3Stm, Solver4x4Mtm, Solver4x4Stm};
    use slidy::solver::{config::SolverConfig, projection, solver::Solver};

    use crate::Result;

    pub fn puzzle(board: super::Board) -> Option<Puzzle3x3> {
        let tiles: [u8; 9] = board.tiles().collect::<Vec<_>>().try_into().ok()?;
        tiles.try_into().ok()
    }

    /// Prints the length of the solution of each 4x4 on standard input.
    pub fn answer(job: &str) -> Result {
        match job {
            "single" => answer_with(Solver4x4Stm::default(), Algorithm::len_stm),
            "multi" => answer_with(Solver4x4Mtm::default(), Algorithm::len_mtm),
            "rows" => {
                let builder = projection::solver::Solver::<_, Rows, Rows, Stm>::builder();
                answer_with(builder.size(Size::new(4, 4)?).build()?, Algorithm::len_stm)
            }
            other => Err(format!("{other} is no job for slidy").into()),
        }
    }

    fn answer_with(
        mut solver: impl Solver<Puzzle4x4, Context = ()>,
        length: fn(&Algorithm) -> u64,
    ) -> Result {
        for line in std::io::stdin().lines() {
            let tiles: Vec<u8> = line?.parse::<super::Board>()?.tiles().collect();
            let tiles: [u8; 16] = tiles[..].try_into()?;
            let puzzle = Puzzle4x4::try_from(tiles).map_err(|_| "slidy refuses the board")?;
            println!("{}", length(&solver.solve(&puzzle)?));
        }
        Ok(())
    }

    pub fn solver() -> impl FnMut(Puzzle3x3) -> Option<u32> {
        lengths(Solver3x3Stm::default(), |solution| solution.len_stm())
    }

    pub fn multi_tile_solver() -> impl FnMut(Puzzle3x3) -> Option<u32> {
        lengths(Solver3x3Mtm::default(), |solution| solution.len_mtm())
    }

    /// The solver has built its table, outside the timing. The callback captures nothing of any
    /// size, so boxing it allocates nothing.
    fn lengths(
        mut solver: impl Solver<Puzzle3x3, Context = ()>,
        length: impl Fn(&Algorithm) -> u64 + Copy + Send + Sync + 'static,
    ) -> impl FnMut(Puzzle3x3) -> Option<u32> {
        static LENGTH: AtomicU32 = AtomicU32::new(0);
        move |puzzle| {
            let config = SolverConfig {
                solution_callback: Some(Box::new(move |solution| {
                    LENGTH.store(length(&solution) as u32, Relaxed);
                    ControlFlow::Continue(())
                })),
                ..SolverConfig::default()
            };
            solver.solve_with_config(&puzzle, config).ok().map(|()| LENGTH.load(Relaxed))
        }
    }
}
