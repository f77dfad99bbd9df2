//! From the size, the goal and the means that a user chose to whatever answers for them.

#[cfg(feature = "search")]
use std::sync::Arc;

use super::answers::{Answers, Chosen};
#[cfg(feature = "search")]
use super::{
    fallback::Fallback,
    means::Means,
    quick::{Quick, QuickSolver},
};
use crate::any::Table;
#[cfg(feature = "search")]
use crate::engine::search::{Limits, Search};
use crate::error::Error;
use crate::model::any::Puzzle;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::Size;
use crate::model::target::Target;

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

/// Only the method that allows a means names it, so other programs do not carry it or its tables.
#[cfg(feature = "search")]
#[derive(Clone, Debug)]
struct Allowed<O> {
    options: O,
    for_goal: fn(&Position, &O) -> Arc<dyn Means>,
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
        let for_goal = |goal: &Position, limits: &Limits| -> Arc<dyn Means> {
            Arc::new(Search { goal: goal.clone(), limits: limits.clone() })
        };
        Self { search: Some(Allowed { options, for_goal }), ..self }
    }

    /// Allows quick answers, with proven bounds, for boards that have no table. If a search is
    /// allowed too, it goes first, and a quick answer is given when it is stopped.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn with_quick(self, options: Quick) -> Self {
        let for_goal = |goal: &Position, options: &Quick| -> Arc<dyn Means> {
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
        self.shape.or(self.goal.shape()).unwrap_or(Size::EIGHT.into())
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
        self.goal.shape().map_or(Ok(()), |own| shape.expect(own))?;
        if let Some(goal) = self.goal.small().filter(|_| shape.has_table()) {
            return Table::new(Puzzle::try_from(shape)?, goal).map(Answers::from);
        }
        let goal = self.goal.board(shape)?;
        Ok(Answers { shape, means: self.means_for(&goal), goal: Some(goal) })
    }

    #[cfg(feature = "search")]
    fn means_for(&self, goal: &Position) -> Chosen {
        let search = self.search.as_ref().map(|search| (search.for_goal)(goal, &search.options));
        let quick = self.quick.as_ref().map(|quick| (quick.for_goal)(goal, &quick.options));
        match (search, quick) {
            (Some(search), Some(quick)) => {
                Chosen::Allowed(Arc::new(Fallback { goal: goal.clone(), search, quick }))
            }
            (search, quick) => search.or(quick).map_or(Chosen::Parity, Chosen::Allowed),
        }
    }

    #[cfg(not(feature = "search"))]
    fn means_for(&self, _: &Position) -> Chosen {
        Chosen::Parity
    }
}

impl From<Table> for Answers {
    fn from(table: Table) -> Self {
        let goal = match &table {
            Table::Slide(table) => Some(table.goal().into()),
            Table::Ring(_) => None,
        };
        Self { shape: table.puzzle().into(), goal, means: Chosen::Table(table) }
    }
}
