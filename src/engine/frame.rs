//! Turning any goal into a stored one, by mirroring, transposing and renaming tiles.

use crate::model::slide::{Board, Move};
use crate::rules::slide::{DOWN, LEFT, RIGHT, Spec, UP};

/// Carries boards and moves from the user's view to a stored table's.
#[derive(Clone, Copy)]
pub struct Frame {
    /// By the user's cell.
    cells: [u8; 16],
    /// By the user's tile.
    tiles: [u8; 16],
    /// By the user's move.
    directions: [u8; 4],
    /// False if the goal is the stored one as it stands.
    changes_boards: bool,
}

impl Frame {
    pub const IDENTITY: Self = Self {
        cells: [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0, 0, 0, 0, 0],
        tiles: [0, 1, 2, 3, 4, 5, 6, 7, 8, 0, 0, 0, 0, 0, 0, 0],
        directions: [UP as u8, DOWN as u8, LEFT as u8, RIGHT as u8],
        changes_boards: false,
    };

    /// The frame in which `goal` is the goal of `spec`, if there is one.
    pub fn between(goal: Board, spec: &Spec) -> Option<Self> {
        let (rows, columns) = (goal.size().rows(), goal.size().columns());
        let stored = (spec.rows as usize, spec.columns as usize);
        (0..8).find_map(|symmetry| {
            let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| symmetry & bit != 0);
            let turn = |(a, b)| if transpose { (b, a) } else { (a, b) };
            let flip = |flipped, index, count: usize| match flipped {
                true => count - 1 - index,
                false => index,
            };
            let place = |cell: usize| {
                let row = flip(flip_rows, cell / columns, rows);
                let (row, column) = turn((row, flip(flip_columns, cell % columns, columns)));
                (row * stored.1 + column) as u8
            };
            let home = spec.home as u8;
            if turn((rows, columns)) != stored || place(goal.blank()) != home {
                return None;
            }
            let mut frame = Self::IDENTITY;
            for (cell, tile) in goal.tiles().enumerate() {
                let place = place(cell);
                frame.cells[cell] = place;
                if tile != 0 {
                    frame.tiles[usize::from(tile)] = place + u8::from(place < home);
                }
            }
            // A direction's low bit is its sign, and its high bit is its axis.
            for direction in &mut frame.directions {
                let flipped = [flip_rows, flip_columns][usize::from(*direction / 2)];
                *direction ^= u8::from(flipped) | u8::from(transpose) << 1;
            }
            frame.changes_boards = frame.turns() || frame.tiles != Self::IDENTITY.tiles;
            Some(frame)
        })
    }

    #[inline]
    pub fn changes_boards(&self) -> bool {
        self.changes_boards
    }

    /// Whether moves change their direction.
    #[inline]
    pub fn turns(&self) -> bool {
        self.directions != Self::IDENTITY.directions
    }

    #[inline(always)]
    pub fn direction(&self, step: Move) -> usize {
        self.directions[step as usize].into()
    }

    /// The user's move for each stored direction.
    #[inline]
    pub fn moves(&self) -> [Move; 4] {
        let mut moves = Move::ALL;
        Move::ALL.into_iter().for_each(|step| moves[self.direction(step) & 3] = step);
        moves
    }

    /// The board's nibbles and its blank's cell, in the stored view.
    #[inline(always)]
    pub fn carry(&self, board: Board) -> (u64, u32) {
        if !self.changes_boards {
            return (board.nibbles(), board.blank() as u32);
        }
        // A smaller board's unused cells hold 0, which stays 0.
        let cells = (0..9).fold(0, |cells, cell| {
            let tile = self.tiles[usize::from(board.tile(cell))];
            cells | u64::from(tile) << (4 * self.cells[cell])
        });
        (cells, self.cells[board.blank()].into())
    }
}
