//! Playing moves that are given as text.

use crate::engine::replay::Replay;
use crate::error::Error;
use crate::model::any::Board;
use crate::model::position::Position;
use crate::model::slide::Notation;

impl Board {
    /// The board after a list of moves, written in any way that [`Replay::read`] reads. `None` if
    /// one cannot be played.
    ///
    /// # Errors
    /// If the text is not a list of moves in that notation.
    pub fn play_moves(self, text: &str, notation: Notation) -> Result<Option<Self>, Error> {
        Ok(Replay::read(&self.into(), text, notation)?.outcome()?.and_then(Position::small))
    }
}
