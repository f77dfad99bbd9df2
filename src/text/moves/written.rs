//! What a text of moves turns out to say.

use crate::error::Error;
use crate::model::metric::Run;
use crate::model::moves::Move;
use crate::model::position::Position;

pub const MOST_MOVES: usize = 1_000_000;

pub fn within_limit(moves: usize) -> Result<(), Error> {
    if moves > MOST_MOVES {
        return Err(Error::invalid("the list is too long: the limit is a million moves"));
    }
    Ok(())
}

pub enum Written {
    /// The claim that no moves solve the board.
    Claim,
    /// The notation says whether the blank or the tile goes this way.
    Directions(Vec<Move>),
    /// Moves that need no notation. They end before the first of `length` that cannot be played.
    Definite { moves: Vec<Move>, length: usize },
}

/// Which way a list is played.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    Forward,
    /// Each move is undone, the last first.
    Undone,
}

impl Written {
    /// Plays along, since the meaning of each step depends on the board before it.
    pub fn by_playing<S>(
        start: &Position,
        steps: impl IntoIterator<Item = Result<S, Error>>,
        run_of: impl Fn(&Position, S) -> Option<Run>,
    ) -> Result<Self, Error> {
        let (mut board, mut moves, mut length) = (start.clone(), Vec::new(), 0);
        for step in steps {
            let step = step?;
            let run = (moves.len() == length).then(|| run_of(&board, step)).flatten();
            let played = run.into_iter().flat_map(Run::moves);
            moves.extend(played.take_while(|&step| board.advance(&[step]) == 1));
            length += run.map_or(1, |run| run.length);
            within_limit(length)?;
        }
        Ok(Self::Definite { moves, length })
    }

    pub fn is_cut_short(&self) -> bool {
        matches!(self, Self::Definite { moves, length } if moves.len() < *length)
    }
}

impl Order {
    /// Puts steps in this order. `undo` gives the step that undoes one.
    pub fn arrange<S: Copy>(self, mut steps: Vec<S>, undo: impl Fn(S) -> S) -> Vec<S> {
        if self == Self::Undone {
            steps.reverse();
            steps.iter_mut().for_each(|step| *step = undo(*step));
        }
        steps
    }
}
