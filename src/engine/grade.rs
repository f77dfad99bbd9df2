//! Grading a list of moves, for both puzzles.

use std::fmt;

use crate::model::slide::{Goal, Notation};
use crate::wording::counted;

/// What a list of moves achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// It solves the board in the fewest moves, or truly claims that the board is unsolvable.
    Optimal,
    /// It solves the board, in more moves than needed.
    Longer,
    /// It does not end at the goal, or falsely claims that the board is unsolvable.
    Unsolved,
    /// One of its moves cannot be played.
    Illegal,
    /// No list of moves solves the board.
    Unsolvable,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::Optimal => "optimal",
            Self::Longer => "longer",
            Self::Unsolved => "unsolved",
            Self::Illegal => "illegal",
            Self::Unsolvable => "unsolvable",
        }
    }
}

/// The grade of a list of moves. It displays as the verdict, a colon, and the details.
///
/// ```
/// use puzzlebase::{Verdict, slide::{Move, Table}};
///
/// let moves = [Move::Left, Move::Right, Move::Right];
/// let grade = Table::eight().grade("123/456/708".parse()?, &moves)?;
/// assert_eq!(grade.verdict(), Verdict::Longer);
/// assert_eq!(grade.first_mistake(), Some(1));
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grade {
    claims_unsolvable: bool,
    length: usize,
    distance: Option<u32>,
    remaining: Option<u32>,
    first_wasted: Option<usize>,
    illegal: Option<usize>,
    solved_in: Option<Notation>,
    reaches: Option<Goal>,
}

impl Grade {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self.remaining {
            None if self.claims_unsolvable => Verdict::Optimal,
            None => Verdict::Unsolvable,
            Some(_) if self.illegal.is_some() => Verdict::Illegal,
            Some(left) if left > 0 || self.claims_unsolvable => Verdict::Unsolved,
            Some(_) if self.first_wasted.is_some() => Verdict::Longer,
            Some(_) => Verdict::Optimal,
        }
    }

    /// Whether the verdict is [`Verdict::Optimal`] or [`Verdict::Longer`].
    pub fn passed(&self) -> bool {
        matches!(self.verdict(), Verdict::Optimal | Verdict::Longer)
    }

    /// The number of moves in the list.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The fewest moves that solve the board; `None` if it is unsolvable.
    pub fn distance(&self) -> Option<u32> {
        self.distance
    }

    /// The distance left after the last move that could be played; `None` if unsolvable.
    pub fn remaining(&self) -> Option<u32> {
        self.remaining
    }

    /// The first move, counted from 1, that is illegal or does not bring the goal closer.
    pub fn first_mistake(&self) -> Option<usize> {
        self.first_wasted.or(self.illegal)
    }

    /// For a text that failed, another notation in which it solves the board.
    pub fn solved_in(&self) -> Option<Notation> {
        self.solved_in
    }

    /// For sliding moves that failed, another common goal at which they end.
    pub fn reaches(&self) -> Option<Goal> {
        self.reaches
    }

    /// Plays `moves` until one is illegal. A distance may cost a search, so few are asked for: the
    /// first, the last, and a bisection if a move was wasted.
    #[inline]
    pub(crate) fn of_moves<B: Copy, M: Copy, E>(
        start: B,
        moves: &[M],
        play: impl Fn(B, M) -> Option<B>,
        mut distance: impl FnMut(B) -> Result<Option<u32>, E>,
    ) -> Result<Self, E> {
        let claim = Self::of_claim(distance(start)?);
        let mut grade = Self { claims_unsolvable: false, length: moves.len(), ..claim };
        let (end, played) = play_all(start, moves, &play);
        grade.illegal = (played < moves.len()).then_some(played + 1);
        let Some(best) = grade.distance.map(|best| best as usize) else {
            return Ok(grade);
        };
        if played > 0 {
            grade.remaining = distance(end)?;
        }
        // After a wasted move, the moves played and the distance left never add up to the best.
        let is_on_course =
            |played, left: Option<u32>| left.is_some_and(|l| played + l as usize == best);
        if !is_on_course(played, grade.remaining) {
            let (mut good, mut bad) = (0, played.min(best + 1));
            while bad - good > 1 {
                let middle = usize::midpoint(good, bad);
                match is_on_course(middle, distance(play_all(start, &moves[..middle], &play).0)?) {
                    true => good = middle,
                    false => bad = middle,
                }
            }
            grade.first_wasted = Some(bad);
        }
        Ok(grade)
    }

    /// Grades the claim that a board is unsolvable.
    pub(crate) fn of_claim(distance: Option<u32>) -> Self {
        Self {
            claims_unsolvable: true,
            length: 0,
            distance,
            remaining: distance,
            first_wasted: None,
            illegal: None,
            solved_in: None,
            reaches: None,
        }
    }

    pub(crate) fn with_solved_in(self, solved_in: Option<Notation>) -> Self {
        Self { solved_in, ..self }
    }

    pub(crate) fn with_reaches(self, reaches: Option<Goal>) -> Self {
        Self { reaches, ..self }
    }
}

/// The board before the first move that cannot be played, and the number of moves that led there.
#[inline]
pub fn play_all<B: Copy, M: Copy>(
    mut board: B,
    moves: &[M],
    play: impl Fn(B, M) -> Option<B>,
) -> (B, usize) {
    for (played, &step) in moves.iter().enumerate() {
        match play(board, step) {
            Some(next) => board = next,
            None => return (board, played),
        }
    }
    (board, moves.len())
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verdict().name())?;
        f.write_str(": ")?;
        self.write_figures(f)?;
        if let Some(notation) = self.solved_in {
            write!(f, "; the list solves the board in {notation} notation")?;
        }
        if let Some(goal) = self.reaches {
            write!(f, "; the list reaches another goal, {goal}")?;
        }
        Ok(())
    }
}

impl Grade {
    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Some(best), Some(left)) = (self.distance, self.remaining) else {
            return f.write_str("no moves lead from this board to the goal");
        };
        if self.claims_unsolvable {
            return write!(f, "the board can be solved, in {}", counted(best, "move"));
        }
        write!(f, "{}, best {best}", counted(self.length, "move"))?;
        if !self.passed() {
            write!(f, ", {left} left")?;
        }
        if let Some(number) = self.illegal {
            write!(f, "; move {number} cannot be played")?;
        }
        if let Some(number) = self.first_wasted {
            write!(f, "; move {number} is the first wasted")?;
        }
        Ok(())
    }
}
