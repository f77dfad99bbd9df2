//! Grading a list of moves, for both puzzles.

use std::fmt;

use super::replay::Replay;
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::slide::Notation;
use crate::model::target::Target;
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
    /// It solves the board, but without a search nobody knows whether fewer moves would.
    Solved,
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
            Self::Solved => "solved",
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
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grade {
    claims_unsolvable: bool,
    length: usize,
    at_least: Option<u32>,
    /// Whether `at_least` is the distance itself.
    is_exact: bool,
    remaining: Option<u32>,
    first_wasted: Option<usize>,
    illegal: Option<usize>,
    solved_in: Option<Notation>,
    reaches: Option<Target>,
}

impl Grade {
    /// The verdict.
    pub fn verdict(&self) -> Verdict {
        match self.at_least {
            None if self.claims_unsolvable => Verdict::Optimal,
            None => Verdict::Unsolvable,
            Some(_) if self.illegal.is_some() => Verdict::Illegal,
            Some(_) if self.remaining != Some(0) || self.claims_unsolvable => Verdict::Unsolved,
            Some(_) if !self.is_exact => Verdict::Solved,
            Some(best) if self.length > best as usize => Verdict::Longer,
            Some(_) => Verdict::Optimal,
        }
    }

    /// Whether the verdict is [`Verdict::Optimal`], [`Verdict::Longer`] or [`Verdict::Solved`].
    pub fn passed(&self) -> bool {
        matches!(self.verdict(), Verdict::Optimal | Verdict::Longer | Verdict::Solved)
    }

    /// The number of moves in the list, as its metric counts them.
    pub fn length(&self) -> usize {
        self.length
    }

    /// The fewest moves that solve the board; `None` if it is unsolvable, or if a quick grade
    /// could not tell.
    pub fn distance(&self) -> Option<u32> {
        self.at_least.filter(|_| self.is_exact)
    }

    /// No solution is shorter than this; `None` if the board is unsolvable.
    pub fn at_least(&self) -> Option<u32> {
        self.at_least
    }

    /// The distance left after the last move that could be played; `None` if the board is
    /// unsolvable, or if a quick grade could not tell.
    pub fn remaining(&self) -> Option<u32> {
        self.remaining
    }

    /// The first move, counted from 1, that is illegal or does not bring the goal closer. A quick
    /// grade may find only an illegal one.
    pub fn first_mistake(&self) -> Option<usize> {
        self.first_wasted.or(self.illegal)
    }

    /// For a text that failed, another notation in which it solves the board.
    pub fn solved_in(&self) -> Option<Notation> {
        self.solved_in
    }

    /// For sliding moves that failed, another common goal at which they end.
    pub fn reaches(&self) -> Option<Target> {
        self.reaches.clone()
    }

    /// For a board that cannot reach the goal.
    #[inline]
    pub(crate) fn unsolvable(replay: &Replay, metric: Metric) -> Self {
        let (length, illegal) = replay.counted_in(metric);
        Self {
            claims_unsolvable: replay.is_claim(),
            length,
            at_least: None,
            is_exact: true,
            remaining: None,
            first_wasted: None,
            illegal,
            solved_in: None,
            reaches: None,
        }
    }

    /// `distance` gives `None` for an unsolvable board. It may cost a search, so it is asked for
    /// few: the first, the last, and a bisection if a move was wasted.
    #[inline]
    pub(crate) fn exact<E>(
        replay: &Replay,
        metric: Metric,
        mut distance: impl FnMut(&Position) -> Result<Option<u32>, E>,
    ) -> Result<Self, E> {
        let grade = Self::unsolvable(replay, metric);
        let Some(best) = distance(replay.start())? else {
            return Ok(grade);
        };
        let remaining =
            if replay.played().is_empty() { Some(best) } else { distance(replay.end())? };
        // The first steps of an illegal run are played, but it is not a move that could be wasted.
        let played = grade.illegal.map_or(grade.length, |number| number - 1);
        let is_cut = played != metric.length(replay.played());
        let left = if is_cut { distance(&replay.after(played, metric))? } else { remaining };
        // After a wasted move, the moves played and the distance left never add up to the best.
        let is_on_course = |played, left: Option<u32>| {
            left.is_some_and(|left| played + left as usize == best as usize)
        };
        let mut first_wasted = None;
        if !is_on_course(played, left) {
            let (mut good, mut bad) = (0, played.min(best as usize + 1));
            while bad - good > 1 {
                let middle = usize::midpoint(good, bad);
                if is_on_course(middle, distance(&replay.after(middle, metric))?) {
                    good = middle;
                } else {
                    bad = middle;
                }
            }
            first_wasted = Some(bad);
        }
        Ok(Self { at_least: Some(best), remaining, first_wasted, ..grade })
    }

    /// With no search, but a proven lower bound for the first board, which may be known to be its
    /// distance.
    #[cfg(feature = "search")]
    pub(crate) fn bounded(
        replay: &Replay,
        metric: Metric,
        goal: &Goal,
        at_least: u32,
        is_exact: bool,
    ) -> Self {
        let is_solved = goal.is_met_by(replay.end());
        Self {
            at_least: Some(at_least),
            is_exact: is_exact || is_solved && metric.length(replay.played()) == at_least as usize,
            remaining: is_solved.then_some(0),
            ..Self::unsolvable(replay, metric)
        }
    }

    /// For a text that failed, adds the notation or the goal that its writer may have had in mind.
    #[inline(always)]
    pub(crate) fn with_advice(self, replay: &Replay, goal: Option<&Goal>) -> Self {
        match goal.filter(|_| !self.passed()) {
            Some(goal) => {
                let (solved_in, reaches) = (replay.notation_that_reaches(goal), replay.named_end());
                Self { solved_in, reaches, ..self }
            }
            None => self,
        }
    }
}

impl fmt::Display for Grade {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.verdict().name())?;
        f.write_str(": ")?;
        self.write_figures(f)?;
        if let Some(notation) = self.solved_in {
            write!(f, "; the list solves the board in {notation} notation")?;
        }
        if let Some(goal) = &self.reaches {
            write!(f, "; the list reaches another goal, {goal}")?;
        }
        Ok(())
    }
}

impl Grade {
    fn write_figures(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(best) = self.at_least else {
            return f.write_str("no moves lead from this board to the goal");
        };
        if self.claims_unsolvable {
            let bound = if self.is_exact { "" } else { "at least " };
            return write!(f, "the board can be solved, in {bound}{}", counted(best, "move"));
        }
        // In few pieces, since a file has such a line for each record.
        let words = match (self.length, self.is_exact) {
            (1, true) => " move, best ",
            (_, true) => " moves, best ",
            (1, false) => " move, at least ",
            (_, false) => " moves, at least ",
        };
        write!(f, "{}{words}{best}", self.length)?;
        match self.remaining {
            Some(left) if !self.passed() => write!(f, ", {left} left")?,
            None if self.illegal.is_none() => f.write_str("; they do not end at the goal")?,
            _ => {}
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
