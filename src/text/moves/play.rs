//! Playing moves that are given as text.

use super::{SlideMoves, read_ring, read_slide};
use crate::error::Error;
use crate::model::any::{Board, Move};
use crate::model::slide::Notation;

impl Board {
    /// The board after a list of moves, written in any way that
    /// [`Table::grade_text`](crate::any::Table::grade_text) reads. `None` if one cannot be played.
    ///
    /// # Errors
    /// If the text is not a list of moves in that notation.
    pub fn play_moves(self, text: &str, notation: Notation) -> Result<Option<Self>, Error> {
        let claim = || Error::invalid("a claim that the board is unsolvable cannot be played");
        let moves: Option<Vec<Move>> = match self {
            Self::Ring(board) => {
                let moves = read_ring(text, board)?.ok_or_else(claim)?;
                moves.into_iter().map(|step| step.map(Move::Ring)).collect()
            }
            Self::Slide(board) => match (read_slide(text, board)?, notation) {
                (SlideMoves::Unsolvable, _) => return Err(claim()),
                (SlideMoves::Resolved(moves), _) => {
                    moves.into_iter().map(|step| step.map(Move::Slide)).collect()
                }
                (SlideMoves::Directions(moves), Notation::Numbers) if !moves.is_empty() => {
                    return Err(Error::invalid("these moves are directions, not tile numbers"));
                }
                (SlideMoves::Directions(moves), Notation::Tile) => {
                    Some(moves.into_iter().map(|step| Move::Slide(step.inverse())).collect())
                }
                (SlideMoves::Directions(moves), _) => {
                    Some(moves.into_iter().map(Move::Slide).collect())
                }
            },
        };
        Ok(moves.and_then(|moves| moves.into_iter().try_fold(self, Self::play)))
    }
}
