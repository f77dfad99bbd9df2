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
use crate::limits::{Limits, Meter, Purpose};
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::model::tiles::MOST_TILES;
#[cfg(feature = "search")]
use crate::search::Search;
use crate::tables::custom::{self, cache, puzzle::Puzzle};
use crate::tables::{ring, slide};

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
    metric: Metric,
    table: Option<custom::Table>,
    // Only the method that makes a solver needed names its code, so that other programs carry
    // neither that nor its tables.
    small_table: Option<MakeSolver>,
    #[cfg(feature = "search")]
    search: Option<(Limits, MakeSolver)>,
    #[cfg(feature = "search")]
    quick: Option<(Quick, MakeSolver)>,
}

type MakeSolver = fn(&Setup, &Arc<Goal>) -> Result<Arc<dyn Solver>, Error>;

impl Setup {
    /// `goal` is the text of a [`Target`]; without one, it is `blank-last`.
    ///
    /// # Errors
    /// If the goal cannot be read, or does not have the shape.
    #[inline]
    pub fn new(shape: Option<Shape>, goal: Option<&str>) -> Result<Self, Error> {
        let setup = Self { shape, ..Self::default() };
        let Some(text) = goal else {
            return Ok(setup);
        };
        let goal = Target::parse(text, setup.size())?;
        Ok(setup.with_goal(goal))
    }

    /// The same choice with another goal.
    #[must_use]
    pub fn with_goal(self, goal: Target) -> Self {
        Self { goal, small_table: Some(Self::made_table), ..self }
    }

    /// The same choice with another way to count moves. The ring has only [`Metric::Single`].
    #[must_use]
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, small_table: Some(Self::made_table), ..self }
    }

    /// Looks boards up in a table, and takes its goal and metric, and its shape if none was chosen.
    ///
    /// If you then choose another goal and allow a search, the table steers that search. Its goal
    /// must be a coarser one, as `1122/3322/3344/3440` is to `blank-last`.
    #[must_use]
    pub fn with_table(self, table: custom::Table) -> Self {
        let (shape, goal) = (self.shape.or(Some(table.shape())), table.goal().clone());
        Self { shape, goal, metric: table.metric(), table: Some(table), ..self }
    }

    /// Allows an exact search, within these limits, for boards that have no table.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn with_search(self, limits: Limits) -> Self {
        Self { search: Some((limits, Self::searcher)), ..self }
    }

    /// Allows quick answers, with proven bounds, for boards that have no table. If a search is
    /// allowed too, it goes first, and a quick answer is given when it is stopped.
    #[cfg(feature = "search")]
    #[must_use]
    pub fn with_quick(self, options: Quick) -> Self {
        Self { quick: Some((options, Self::quick_solver)), ..self }
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.metric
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

    /// Reads one board, of [`Self::size`] if there is one. If the goal has letters or equal tiles,
    /// the board is one line or its rows, with its cells glued or separated.
    ///
    /// # Errors
    /// As for [`Position::parse`], and if the board does not have the goal's tiles.
    #[inline]
    pub fn parse(&self, text: &str) -> Result<Position, Error> {
        self.goal.parse_board(text, self.size())
    }

    /// The sliding board with these numbers, row by row, and 0 for the blank. They may repeat if
    /// the goal's do.
    ///
    /// # Errors
    /// As for [`Position::new`], and if the board does not have the goal's tiles.
    pub fn position(&self, shape: Shape, tiles: &[u16]) -> Result<Position, Error> {
        let Some(goal) = self.goal.labelled() else {
            return Position::new(shape, tiles);
        };
        shape.must_be(goal.shape())?;
        match tiles.iter().find(|&&tile| usize::from(tile) >= MOST_TILES) {
            Some(tile) => Err(Error::invalid(format!("tile {tile} is too large"))),
            None => goal.position(tiles),
        }
    }

    /// Searches every state of this shape, goal and metric once. It takes 11 bits for each state
    /// while it works, and the table is the same on any number of threads.
    ///
    /// # Errors
    /// [`Impossible`](crate::ErrorKind::Impossible) for more than 1,000 million states or too little
    /// memory, and [`Stopped`](crate::ErrorKind::Stopped) at a limit. The ring's table is embedded.
    pub fn make_table(&self, limits: &Limits) -> Result<custom::Table, Error> {
        custom::Table::make(&self.goal, self.shape(), self.metric, limits)
    }

    /// What answers for boards of a shape, with this goal and metric.
    ///
    /// # Errors
    /// [`SizeMismatch`](crate::ErrorKind::SizeMismatch), if the goal has another shape. It also
    /// refuses the multi-tile metric for the ring, and a table that is for another puzzle.
    pub fn answers(&self, shape: Shape) -> Result<Answers, Error> {
        if shape == Shape::RING && self.table.is_none() {
            self.goal.shape().map_or(Ok(()), |own| shape.must_be(own))?;
            if self.metric != Metric::Single {
                return Err(Error::invalid("the ring has no multi-tile metric"));
            }
            return Ok(Answers::new(&self.goal, None, self.metric, Arc::new(ring::Table::new())));
        }
        self.sliding_answers(shape, |setup, goal| {
            match goal
                .board()
                .and_then(Position::as_slide)
                .filter(|_| setup.metric == Metric::Single)
            {
                Some(goal) => Ok(Arc::new(slide::Table::for_goal(goal)?)),
                None => setup.small_table.expect("a goal or a metric was chosen")(setup, goal),
            }
        })
    }

    /// The same answers, for a program that must be small. It carries no embedded table if it asks
    /// only in this way. Up to nine cells a table is made instead, in a millisecond.
    ///
    /// # Errors
    /// As for [`Self::answers`], and for the ring.
    pub fn answers_without_embedded_tables(&self, shape: Shape) -> Result<Answers, Error> {
        if shape == Shape::RING {
            return Err(Error::invalid("the ring needs its embedded table, which is not here"));
        }
        self.sliding_answers(shape, Self::made_table)
    }

    fn sliding_answers(&self, shape: Shape, small_table: MakeSolver) -> Result<Answers, Error> {
        if let Some(table) = &self.table {
            if (shape, self.metric) != (table.shape(), table.metric()) {
                let (own, metric) = (table.shape(), table.metric());
                return Err(Error::invalid(format!(
                    "the table is for {own} boards in the {metric} metric, not {shape} in {}",
                    self.metric
                )));
            } else if self.goal.fit(shape)? == *table.fitted_goal() {
                return Ok(table.answers());
            } else if shape.has_table() || !self.allows_search() {
                let cause =
                    format!("the table is for the goal {}, not {}", table.goal(), self.goal);
                return Err(Error::invalid(cause));
            }
        }
        let goal = self.goal.fit(shape)?;
        let solver =
            if shape.has_table() { small_table(self, &goal)? } else { self.large_solver(&goal)? };
        Ok(Answers::new(&self.goal, Some(goal), self.metric, solver))
    }

    fn made_table(&self, goal: &Arc<Goal>) -> Result<Arc<dyn Solver>, Error> {
        let mut meter = Meter::new(&Limits::new(), Purpose::Table);
        let distances = cache::find_or_make(&Puzzle::of(goal, self.metric), &mut meter)?;
        Ok(Arc::new(custom::Table::new(&self.goal, distances)?))
    }
}

#[cfg(not(feature = "search"))]
impl Setup {
    fn allows_search(&self) -> bool {
        false
    }

    fn large_solver(&self, _: &Arc<Goal>) -> Result<Arc<dyn Solver>, Error> {
        Ok(Arc::new(NoSolver))
    }
}

#[cfg(feature = "search")]
impl Setup {
    fn allows_search(&self) -> bool {
        self.search.is_some()
    }

    fn large_solver(&self, goal: &Arc<Goal>) -> Result<Arc<dyn Solver>, Error> {
        match (&self.quick, &self.search) {
            (Some((_, make)), _) | (None, Some((_, make))) => make(self, goal),
            (None, None) => Ok(Arc::new(NoSolver)),
        }
    }

    fn searcher(&self, goal: &Arc<Goal>) -> Result<Arc<dyn Solver>, Error> {
        let limits = self.search.as_ref().map(|(limits, _)| limits.clone()).unwrap_or_default();
        let search = Search::new(self.goal.clone(), Arc::clone(goal), self.metric, limits);
        Ok(Arc::new(match &self.table {
            Some(table) => search.steered_by(table)?,
            None => search,
        }))
    }

    fn quick_solver(&self, goal: &Arc<Goal>) -> Result<Arc<dyn Solver>, Error> {
        let options = self.quick.as_ref().map(|(options, _)| options.clone()).unwrap_or_default();
        let quick = QuickSolver { goal: Arc::clone(goal), metric: self.metric, options };
        Ok(match &self.search {
            Some((_, make)) => Arc::new(Fallback { search: make(self, goal)?, quick }),
            None => Arc::new(quick),
        })
    }
}
