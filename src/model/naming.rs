//! Writing a position's moves, in a notation or in words.

use std::borrow::Cow;

use super::metric::{Metric, Run};
use super::moves::Move;
use super::position::Position;
use super::shape::Shape;
use super::slide::Notation;
use super::{ring, tiles};
use crate::error::Error;

impl Position {
    /// A move as it is written when played from this board: `u`, `D` or `5` as the notation says,
    /// or `L0`. With [`Notation::Numbers`], a move that cannot be played has no name.
    #[inline(always)]
    pub fn name_move(&self, step: Move, notation: Notation) -> Option<&'static str> {
        match step {
            Move::Slide(step) => {
                notation.name_with(step, || self.tile_moved_by(step).filter(|_| self.is_numbered()))
            }
            Move::Ring(step) => Some(step.name()),
        }
    }

    /// The [name](Self::name_move) of each move, as they are played in turn from this board. The
    /// names end before a move that has none.
    #[inline]
    pub fn name_moves<'a>(
        &self,
        moves: &'a [Move],
        notation: Notation,
    ) -> impl Iterator<Item = &'static str> + use<'a> {
        let mut board = self.clone();
        moves.iter().map_while(
            #[inline(always)]
            move |&step| {
                let name = board.name_move(step, notation);
                // No other name depends on the board.
                if notation == Notation::Numbers {
                    board.advance(&[step]);
                }
                name
            },
        )
    }

    /// One name for each of a metric's moves, as they are played in turn. A run's name is those of
    /// its steps: `dd`, `UU` or `5 8`.
    ///
    /// # Errors
    /// For [`Notation::Numbers`], if the board has letters or equal tiles.
    pub fn name_runs(
        &self,
        moves: &[Move],
        metric: Metric,
        notation: Notation,
    ) -> Result<Vec<Cow<'static, str>>, Error> {
        self.must_have_names_in(notation)?;
        let mut names = self.name_moves(moves, notation);
        let gap = if notation == Notation::Numbers { " " } else { "" };
        let name = |run: Run| match run.length {
            1 => names.next().unwrap_or_default().into(),
            steps => Vec::from_iter(names.by_ref().take(steps)).join(gap).into(),
        };
        Ok(metric.runs(moves).map(name).collect())
    }

    /// The name of one run from this board.
    ///
    /// # Errors
    /// As for [`Self::name_runs`].
    pub fn name_run(&self, run: Run, notation: Notation) -> Result<Cow<'static, str>, Error> {
        Ok(self.name_runs(&run.moves(), Metric::Multi, notation)?.pop().unwrap_or_default())
    }

    /// Each move [in words](Self::word_move), up to one that cannot be played.
    pub fn word_moves(&self, moves: &[Move]) -> Vec<String> {
        let mut board = self.clone();
        let word = |&step| board.word_move(step).filter(|_| board.advance(&[step]) == 1);
        moves.iter().map_while(word).collect()
    }

    /// A move as one tells it to a person: `slide 8 right`, or `turn row 1 left`, where rows and
    /// columns count from 0. `None` if it cannot be played.
    pub fn word_move(&self, step: Move) -> Option<String> {
        const WAYS: [&str; 4] = ["up", "down", "left", "right"];
        match step {
            Move::Slide(step) => {
                let tile = tiles::label(self.tile_moved_by(step)?);
                Some(format!("slide {tile} {}", WAYS[step.inverse() as usize]))
            }
            Move::Ring(step) => {
                let (line, way) = match step.direction() {
                    ring::Direction::Left => ("row", "left"),
                    ring::Direction::Right => ("row", "right"),
                    ring::Direction::Up => ("column", "up"),
                    ring::Direction::Down => ("column", "down"),
                };
                self.as_ring().map(|_| format!("turn {line} {} {way}", step.line()))
            }
        }
    }

    /// Moves from this board as one text: `ullddr`, `DR2U2L`, `4 3 2 1` or `L0 R3`.
    ///
    /// # Errors
    /// If a move has no [name](Self::name_move).
    pub fn write_moves(&self, moves: &[Move], notation: Notation) -> Result<String, Error> {
        self.must_have_names_in(notation)?;
        let notation = if self.shape() == Shape::RING { Notation::Numbers } else { notation };
        notation.join(self.name_moves(moves, notation), moves.len())
    }

    fn must_have_names_in(&self, notation: Notation) -> Result<(), Error> {
        if notation == Notation::Numbers && !self.is_numbered() {
            return Err(Error::invalid(
                "letters and equal tiles have no numbers: use the blank or the tile notation",
            ));
        }
        Ok(())
    }
}
