//! A table for a goal of one's own, as users hold it.

use std::sync::{Arc, OnceLock};
use std::{fmt, io};

use super::distances::Distances;
use super::lookup::Lookup;
use super::puzzle::Puzzle;
use super::{file, maker};
use crate::error::Error;
use crate::limits::{Limits, Meter, Purpose};
use crate::model::goal::Goal;
use crate::model::metric::{Metric, Run};
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;

/// The distance of every board from one goal, in one metric. It is cheap to clone.
///
/// [`Setup::make_table`](crate::Setup::make_table) makes it, and [`Self::answers`] asks it.
#[derive(Clone)]
pub struct Table(pub(super) Arc<Parts>);

pub(super) struct Parts {
    target: Target,
    pub lookup: Lookup,
    /// Every move, in the order that breaks ties.
    pub runs: Vec<Run>,
    /// The first damage that a descent has met. It has no way to report an error by itself.
    pub damage: OnceLock<Error>,
}

impl Table {
    pub(crate) fn make(
        target: &Target,
        shape: Shape,
        metric: Metric,
        limits: &Limits,
    ) -> Result<Self, Error> {
        let puzzle = Puzzle::of(&*target.fit(shape)?, metric);
        let distances = maker::make(&puzzle, &mut Meter::new(limits, Purpose::Table))?;
        Self::new(target, Arc::new(distances))
    }

    /// The distances must be those of the goal's own puzzle.
    pub(crate) fn new(target: &Target, distances: Arc<Distances>) -> Result<Self, Error> {
        let Puzzle { shape, metric, .. } = distances.puzzle;
        Ok(Self(Arc::new(Parts {
            target: target.clone(),
            lookup: Lookup::new(target.fit(shape)?, distances),
            runs: metric.all_runs(shape).collect(),
            damage: OnceLock::new(),
        })))
    }

    /// Opens a table that was [saved](Self::save), such as one from `include_bytes!`. It reads only
    /// the index now, and each block when a lookup first touches it.
    ///
    /// # Errors
    /// [`Damaged`](crate::ErrorKind::Damaged), if the bytes are no table, or not all of one. A
    /// lookup in a damaged block fails in the same way.
    pub fn from_bytes(bytes: impl AsRef<[u8]> + Send + Sync + 'static) -> Result<Self, Error> {
        Self::from_source(bytes.as_ref().len() as u64, move |offset, buffer| {
            let mut rest = bytes.as_ref().get(offset as usize..).unwrap_or_default();
            io::Read::read_exact(&mut rest, buffer)
        })
    }

    /// Opens a saved table of `length` bytes without holding them. `read` fills a buffer with those
    /// from an offset on, as a file's `read_exact_at` does.
    ///
    /// # Errors
    /// As for [`Self::from_bytes`], and if `read` fails.
    pub fn from_source(
        length: u64,
        read: impl Fn(u64, &mut [u8]) -> io::Result<()> + Send + Sync + 'static,
    ) -> Result<Self, Error> {
        let (target, distances) = file::open(length, Box::new(read))?;
        Self::new(&target, Arc::new(distances))
    }

    /// Writes the table in a format that every later release opens. The limits' threads share the
    /// packing, and change no byte.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn save(&self, mut out: impl io::Write, limits: &Limits) -> io::Result<()> {
        let threads = Meter::new(limits, Purpose::Table).threads();
        file::save(self.goal(), &self.0.lookup.distances, &mut out, threads)
    }

    /// The goal.
    pub fn goal(&self) -> &Target {
        &self.0.target
    }

    /// The rows and columns.
    pub fn shape(&self) -> Shape {
        self.0.lookup.goal.shape()
    }

    /// What counts as one move.
    pub fn metric(&self) -> Metric {
        self.0.lookup.distances.puzzle.metric
    }

    /// The number of states at each distance, from 0. Boards that differ only in tiles that the
    /// goal does not name are one state.
    pub fn stats(&self) -> Vec<u64> {
        self.0.lookup.distances.histogram.clone()
    }

    pub(crate) fn fitted_goal(&self) -> &Arc<Goal> {
        &self.0.lookup.goal
    }

    #[cfg(feature = "search")]
    pub(crate) fn distances(&self) -> &Distances {
        &self.0.lookup.distances
    }

    #[inline]
    pub(crate) fn distance(&self, board: &Position) -> Result<u32, Error> {
        self.0.lookup.distance_of(board)
    }
}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Table");
        fields.field("goal", self.goal()).field("shape", &self.shape());
        fields.field("metric", &self.metric()).finish()
    }
}
