//! Playing a list of moves, which needs no distance. The rules of notation are here alone.

use crate::error::Error;
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::slide::Notation;
use crate::model::target::Target;
use crate::text::moves::{Order, Written, read_moves};

/// A list of moves, played from a board until one is illegal. It takes no table and no search, and
/// its time is linear in the moves.
///
/// ```
/// use puzzlebase::{Position, Replay, slide::Notation};
///
/// let board: Position = "123/085/476".parse()?;
/// let replay = Replay::read(&board, "down, right, down", Notation::Blank)?;
/// assert_eq!(replay.end().to_string(), "123/485/706");
/// assert_eq!(replay.illegal(), Some(3));
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay {
    start: Position,
    end: Position,
    /// Up to the first that is no move at all on its board, such as a tile far from the blank.
    moves: Vec<Move>,
    played: usize,
    length: usize,
    kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    /// The claim that the board is unsolvable.
    Claim,
    /// Directions, read in this notation. The other one would reverse each.
    Directions(Notation),
    /// Text that means the same in every notation.
    Definite,
    /// Moves that a program gave, and nobody wrote.
    Given,
}

impl Replay {
    /// Plays these moves.
    pub fn new(start: &Position, moves: impl IntoIterator<Item = Move>) -> Self {
        let moves = Vec::from_iter(moves);
        Self::of(start, moves.len(), moves, Kind::Given)
    }

    /// Slides the tile in each of these cells. One that is not beside the blank is illegal.
    ///
    /// ```
    /// let board: puzzlebase::Position = "123/405/786".parse()?;
    /// let replay = puzzlebase::Replay::of_taps(&board, [5, 8, 0].into_iter());
    /// assert_eq!(replay.illegal(), Some(3));
    /// assert!(board.taps(replay.played()).eq([5, 8]));
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    pub fn of_taps(start: &Position, cells: impl ExactSizeIterator<Item = usize>) -> Self {
        let (length, mut board) = (cells.len(), start.clone());
        let moves =
            cells.map_while(|cell| board.move_at(cell).filter(|&m| board.advance(&[m]) == 1));
        Self::of(start, length, moves.collect(), Kind::Given)
    }

    /// Plays moves as people write them: letters or words in any case, with repeat counts, in any
    /// list, or the boards on the way. Bare numbers are tiles in every notation. The word
    /// `unsolvable` is a [claim](Self::is_claim). `docs/input-rules.md` has every form.
    ///
    /// # Errors
    /// If the text is not a list of at most a million moves, in that notation.
    #[inline]
    pub fn read(start: &Position, text: &str, notation: Notation) -> Result<Self, Error> {
        Self::read_towards(None, start, text, notation, Metric::Single)
    }

    /// Undoes such moves, the last first. From the goal, it ends at the board that they solve.
    ///
    /// # Errors
    /// As for [`Self::read`], and for a path of boards.
    pub fn undo(start: &Position, text: &str, notation: Notation) -> Result<Self, Error> {
        Self::read_in(Order::Undone, start, text, notation, Metric::Single)?
            .unless_tiles_are_due(None)
    }

    /// As [`Self::read`]. If the notation is wrong, the error says which one would reach the goal.
    #[inline(always)]
    pub(crate) fn read_towards(
        goal: Option<&Goal>,
        start: &Position,
        text: &str,
        notation: Notation,
        metric: Metric,
    ) -> Result<Self, Error> {
        Self::read_in(Order::Forward, start, text, notation, metric)?.unless_tiles_are_due(goal)
    }

    #[inline(always)]
    fn read_in(
        order: Order,
        start: &Position,
        text: &str,
        notation: Notation,
        metric: Metric,
    ) -> Result<Self, Error> {
        Ok(match read_moves(text, start, notation, metric, order)? {
            Written::Claim => Self::of(start, 0, Vec::new(), Kind::Claim),
            Written::Definite { moves, length } => Self::of(start, length, moves, Kind::Definite),
            Written::Directions(mut moves) => {
                if notation == Notation::Tile {
                    moves.iter_mut().for_each(|step| *step = step.inverse());
                }
                Self::of(start, moves.len(), moves, Kind::Directions(notation))
            }
        })
    }

    #[inline(always)]
    fn of(start: &Position, length: usize, moves: Vec<Move>, kind: Kind) -> Self {
        let mut end = start.clone();
        let played = end.advance(&moves);
        Self { start: start.clone(), end, moves, played, length, kind }
    }

    /// Refuses directions in the notation that has only tiles.
    #[inline(always)]
    fn unless_tiles_are_due(self, goal: Option<&Goal>) -> Result<Self, Error> {
        if self.kind != Kind::Directions(Notation::Numbers) || self.length == 0 {
            return Ok(self);
        }
        let notation = goal.and_then(|goal| self.notation_that_reaches(goal));
        let advice =
            notation.map(|notation| format!("; they solve the board in {notation} notation"));
        let advice = advice.unwrap_or_default();
        Err(Error::invalid(format!("these moves are directions, not tile numbers{advice}")))
    }

    /// The board before the moves.
    #[inline]
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The board after the last move that could be played.
    #[inline]
    pub fn end(&self) -> &Position {
        &self.end
    }

    /// The moves that could be played.
    #[inline]
    pub fn played(&self) -> &[Move] {
        &self.moves[..self.played]
    }

    /// The number of moves in the list, played or not.
    #[inline]
    pub fn length(&self) -> usize {
        self.length
    }

    /// The first move, counted from 1, that cannot be played.
    #[inline]
    pub fn illegal(&self) -> Option<usize> {
        (self.played < self.length).then_some(self.played + 1)
    }

    /// Whether the text was no list of moves, but the claim that the board is unsolvable.
    #[inline]
    pub fn is_claim(&self) -> bool {
        self.kind == Kind::Claim
    }

    /// The board after the whole list, or `None` if a move cannot be played.
    ///
    /// # Errors
    /// For a [claim](Self::is_claim), which leads to no board.
    pub fn outcome(&self) -> Result<Option<&Position>, Error> {
        if self.is_claim() {
            return Err(Error::invalid("a claim that the board is unsolvable cannot be played"));
        }
        Ok(self.illegal().is_none().then_some(&self.end))
    }

    /// The list's [length](Self::length) and its [illegal](Self::illegal) move, as a metric counts.
    #[inline]
    pub(crate) fn counted_in(&self, metric: Metric) -> (usize, Option<usize>) {
        // Whatever was no move at all counts as one.
        let up_to = |end: usize| {
            let known = end.min(self.moves.len());
            metric.length(&self.moves[..known]) + end - known
        };
        (up_to(self.length), self.illegal().map(up_to))
    }

    /// The board after some of the moves that were played, as a metric counts them.
    pub(crate) fn after(&self, moves: usize, metric: Metric) -> Position {
        let steps = metric.runs(&self.moves).take(moves).map(|run| run.length).sum();
        let mut board = self.start.clone();
        board.advance(&self.moves[..steps]);
        board
    }

    /// For directions: the notation, if any, in which they lead to the goal.
    pub(crate) fn notation_that_reaches(&self, goal: &Goal) -> Option<Notation> {
        let Kind::Directions(own) = self.kind else {
            return None;
        };
        [Notation::Blank, Notation::Tile].into_iter().find(|&notation| {
            let is_reversed = (notation == Notation::Tile) != (own == Notation::Tile);
            let moves = self.moves.iter().map(|&m| if is_reversed { m.inverse() } else { m });
            Self::new(&self.start, moves)
                .outcome()
                .is_ok_and(|end| end.is_some_and(|end| goal.is_met_by(end)))
        })
    }

    /// The named goal, if any, at which all the moves of a text end.
    pub(crate) fn named_end(&self) -> Option<Target> {
        if self.length == 0 || self.kind == Kind::Given {
            return None;
        }
        let end = self.outcome().ok()??;
        Target::named().find(|goal| goal.board(end.shape()).as_ref() == Ok(end))
    }
}
