//! From the size, the goal and the solvers that a user chose to whatever answers for them.

use std::sync::Arc;

use super::solver::{NoSolver, Solver};
use super::verbs::Answers;
#[cfg(feature = "search")]
use super::{
    fallback::Fallback,
    quick::{Quick, QuickSolver},
};
use crate::error::Error;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::tables::{ring, slide};
#[cfg(feature = "search")]
use crate::{limits::Limits, search::Search};

/// A user's choice of puzzle and goal, either of which may be left open, and of what may answer for
/// a board that has no table. The command and every binding resolve theirs here, so they all agree.
///
/// ```
/// // The goal gives the flat list its shape.
/// let setup = puzzlebase::Setup::new(None, Some("123/450"))?;
/// let board = setup.parse("412503")?;
/// assert_eq!(setup.answers(board.shape())?.distance(&board)?, Some(5));
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Setup {
    shape: Option<Shape>,
    goal: Target,
    #[cfg(feature = "search")]
    search: Option<Allowed<Limits>>,
    #[cfg(feature = "search")]
    quick: Option<Allowed<Quick>>,
}

/// Only the method that allows a solver names it, so other programs do not carry it or its tables.
#[cfg(feature = "search")]
#[derive(Clone, Debug)]
struct Allowed<O> {
    options: O,
    for_goal: fn(&Position, &O) -> Arc<dyn Solver>,
}

impl Setup {
    /// `goal` is a name or a board; without one, it is `blank-last`.
    ///
    /// # Errors
    /// If the goal cannot be read, or does not have the shape.
    pub fn new(shape: Option<Shape>, goal: Option<&str>) -> Result<Self, Error> {
        let setup = Self { shape, ..Self::default() };
        let goal = goal.map(|text| Target::parse(text, setup.size())).transpose()?;
        Ok(setup.with_goal(goal.unwrap_or_default()))
    }

    /// The same choice with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Target) -> Self {
        Self { goal, ..self }
    }

    /// Allows an exact search, within these limits, for boards that have no table.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn with_search(self, options: Limits) -> Self {
        let for_goal = |goal: &Position, limits: &Limits| -> Arc<dyn Solver> {
            Arc::new(Search { goal: goal.clone(), limits: limits.clone() })
        };
        Self { search: Some(Allowed { options, for_goal }), ..self }
    }

    /// Allows quick answers, with proven bounds, for boards that have no table. If a search is
    /// allowed too, it goes first, and a quick answer is given when it is stopped.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn with_quick(self, options: Quick) -> Self {
        let for_goal = |goal: &Position, options: &Quick| -> Arc<dyn Solver> {
            Arc::new(QuickSolver { goal: goal.clone(), options: options.clone() })
        };
        Self { quick: Some(Allowed { options, for_goal }), ..self }
    }

    /// The goal.
    pub fn goal(&self) -> &Target {
        &self.goal
    }

    /// The shape that sliding boards must have: the one chosen, or else the goal's.
    pub fn size(&self) -> Option<Shape> {
        self.shape.filter(|&shape| shape != Shape::RING).or(self.goal.shape())
    }

    /// The puzzle, where no board tells: the one chosen, or else the goal's, or else 3x3.
    pub fn shape(&self) -> Shape {
        self.shape.or(self.goal.shape()).unwrap_or(Shape::EIGHT)
    }

    /// Reads one board, of [`Self::size`] if there is one.
    ///
    /// # Errors
    /// As for [`Position::parse`].
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        Position::parse(text, self.size())
    }

    /// What answers for boards of a shape, with this goal.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal is a board of another shape.
    pub fn answers(&self, shape: Shape) -> Result<Answers, Error> {
        self.goal.shape().map_or(Ok(()), |own| shape.must_be(own))?;
        if shape == Shape::RING {
            return Ok(Answers::new(shape, None, Arc::new(ring::Table::new())));
        }
        let goal = self.goal.board(shape)?;
        let solver = match goal.as_slide().filter(|_| shape.has_table()) {
            Some(goal) => Arc::new(slide::Table::for_goal(goal)?),
            None => self.allowed_solver(&goal).unwrap_or_else(|| Arc::new(NoSolver)),
        };
        Ok(Answers::new(shape, Some(goal), solver))
    }

    #[cfg(feature = "search")]
    fn allowed_solver(&self, goal: &Position) -> Option<Arc<dyn Solver>> {
        let search = self.search.as_ref().map(|search| (search.for_goal)(goal, &search.options));
        let quick = self.quick.as_ref().map(|quick| (quick.for_goal)(goal, &quick.options));
        match (search, quick) {
            (Some(search), Some(quick)) => {
                Some(Arc::new(Fallback { goal: goal.clone(), search, quick }))
            }
            (search, quick) => search.or(quick),
        }
    }

    #[cfg(not(feature = "search"))]
    fn allowed_solver(&self, _: &Position) -> Option<Arc<dyn Solver>> {
        None
    }
}
