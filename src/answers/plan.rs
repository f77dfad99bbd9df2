//! A solution that is kept while somebody plays.

use super::solution::Bounds;
use super::verbs::Answers;
use crate::error::Error;
use crate::model::metric::Run;
use crate::model::moves::Move;
use crate::model::position::Position;

/// A way from a game's board to its goal, for hints.
///
/// Separate quick solutions can send a player in circles. A plan only ever gets shorter while it is
/// followed, so its hints always reach the goal. When the player strays, it leads back, unless a
/// fresh solution is shorter.
///
/// ```
/// use puzzlebase::{Plan, Setup};
///
/// let board = Setup::default().parse("413/726/580")?;
/// let mut plan = Plan::new(&Setup::default().answers(board.shape())?, &board)?;
/// while let Some(step) = plan.hint()? {
///     plan.play(step);
/// }
/// assert_eq!(plan.board().to_string(), "123/456/780");
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Plan {
    answers: Answers,
    board: Position,
    /// The next move last.
    moves: Vec<Move>,
    at_least: u32,
    /// Whether the player has left the plan since it was last held against a fresh solution.
    has_strayed: bool,
}

impl Plan {
    /// Starts from a solution by these answers, which also make the repairs.
    ///
    /// # Errors
    /// As for [`Answers::solve`], and [`Unsolvable`](crate::ErrorKind::Unsolvable).
    pub fn new(answers: &Answers, board: &Position) -> Result<Self, Error> {
        let solution = answers.solve(board)?.ok_or(Error::UNSOLVABLE)?;
        Ok(Self {
            at_least: solution.bounds.at_least,
            ..Self::with_moves(answers, board, &solution.moves)?
        })
    }

    /// Starts from a solution that you have, such as a level's, or one found with more effort.
    ///
    /// # Errors
    /// If the moves do not solve the board.
    pub fn with_moves(answers: &Answers, board: &Position, moves: &[Move]) -> Result<Self, Error> {
        board.shape().must_be(answers.shape())?;
        let mut end = board.clone();
        if end.advance(moves) < moves.len() || !answers.is_solved(&end) {
            return Err(Error::invalid("these moves do not solve the board"));
        }
        let (answers, board) = (answers.clone(), board.clone());
        let moves = moves.iter().rev().copied().collect();
        Ok(Self { answers, board, moves, at_least: 0, has_strayed: false })
    }

    /// The board as it now stands.
    pub fn board(&self) -> &Position {
        &self.board
    }

    /// The steps that are left.
    pub fn moves(&self) -> impl ExactSizeIterator<Item = Move> + use<'_> {
        self.moves.iter().rev().copied()
    }

    /// The bounds on the board's distance. The upper one is the number of moves left.
    pub fn bounds(&self) -> Bounds {
        let at_least = self.at_least.max(self.answers.lower_bound(&self.board));
        Bounds { at_least, at_most: self.length() as u32 }
    }

    /// Takes the player's step, whatever it is, with no solving. `false` if it cannot be played.
    pub fn play(&mut self, step: Move) -> bool {
        if self.board.advance(&[step]) == 0 {
            return false;
        }
        self.at_least = self.at_least.saturating_sub(1);
        if self.answers.is_solved(&self.board) {
            self.moves.clear();
        } else if self.moves.pop_if(|next| *next == step).is_none() {
            self.moves.push(step.inverse());
            self.has_strayed = true;
        }
        true
    }

    /// The next step, or `None` if the board is solved. Only after the player has strayed does it
    /// solve the board afresh, once.
    ///
    /// # Errors
    /// As for [`Answers::solve`]. The plan still holds.
    pub fn hint(&mut self) -> Result<Option<Move>, Error> {
        if std::mem::take(&mut self.has_strayed) {
            let fresh = Self::new(&self.answers, &self.board)?;
            self.at_least = self.at_least.max(fresh.at_least);
            if fresh.length() < self.length() {
                self.moves = fresh.moves;
            }
        }
        Ok(self.moves.last().copied())
    }

    /// The [hint](Self::hint) as a whole move of the answers' metric, which may be several steps.
    ///
    /// # Errors
    /// As for [`Self::hint`].
    pub fn hint_run(&mut self) -> Result<Option<Run>, Error> {
        self.hint()?;
        Ok(self.answers.metric().runs(&self.moves).last())
    }

    fn length(&self) -> usize {
        self.answers.metric().length(&self.moves)
    }
}
