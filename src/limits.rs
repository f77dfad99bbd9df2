//! What a caller allows a search or the making of a table, and the meter that holds them to it.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::error::Error;
use crate::wording::counted;

/// About two milliseconds' work.
const NODES_BETWEEN_CHECKS: u64 = 1 << 15;

/// More threads than this could not be kept busy with one board.
const MOST_THREADS: usize = 256;

type Watcher = dyn Fn(Progress) -> ControlFlow<()> + Send + Sync;

/// What a search, or the making of a table, may spend. By default it has one thread and no limit.
///
/// No limit changes an answer. A search that is cut short fails with
/// [`Stopped`](crate::ErrorKind::Stopped), and gives a proven [`Error::lower_bound`].
///
/// ```
/// # #[cfg(feature = "search")] {
/// use std::ops::ControlFlow;
/// use puzzlebase::{Setup, Shape, slide::Limits};
///
/// let limits = Limits::new().threads(2).watch(|progress| match progress.nodes() {
///     ..100_000 => ControlFlow::Continue(()),
///     _ => ControlFlow::Break(()),
/// });
/// let answers = Setup::default().with_search(limits).answers(Shape::FIFTEEN)?;
/// let stopped = answers.distance(&"0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1".parse()?).unwrap_err();
/// assert!(stopped.lower_bound() >= Some(60));
/// # }
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Clone, Default)]
#[must_use]
pub struct Limits {
    timeout: Option<Duration>,
    threads: usize,
    watcher: Option<Arc<Watcher>>,
}

impl Limits {
    /// One thread, and no limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// The longest that one question may search; for `generate`, one board. It is checked every
    /// few milliseconds. This needs [`Instant`], which `wasm32-unknown-unknown` lacks: there, read
    /// the host's clock in [`Self::watch`].
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout: Some(timeout), ..self }
    }

    /// How many threads may share a hard board or a large table; 0 means 1. An easy board starts none, and where
    /// none can be started, the calling thread does the work.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: threads.min(MOST_THREADS), ..self }
    }

    /// Calls `watcher` after every few milliseconds of searching, always on the thread that asked
    /// the question. To cancel the search, it returns `Break`.
    pub fn watch(
        self,
        watcher: impl Fn(Progress) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        Self { watcher: Some(Arc::new(watcher)), ..self }
    }
}

impl fmt::Debug for Limits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut fields = f.debug_struct("Limits");
        fields.field("timeout", &self.timeout).field("threads", &self.threads.max(1));
        fields.field("watched", &self.watcher.is_some()).finish()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    bound: u32,
    nodes: u64,
    table: Option<(u64, u64)>,
}

impl Progress {
    /// No solution is shorter than this. For `generate`, it is about the board being tried.
    pub fn bound(&self) -> u32 {
        self.bound
    }

    /// The boards looked at for this question, by all threads. It may differ between releases.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// While a table is being made: the states that are done, and how many it has.
    pub fn table(&self) -> Option<(u64, u64)> {
        self.table
    }
}

/// What the work is for, which says what a caller learns if it is stopped.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "search"), allow(dead_code, reason = "only tables are made then"))]
pub enum Purpose {
    /// A question about a given board, whose lower bound is worth reporting.
    Answer,
    NewBoard,
    Table,
}

/// Holds one question to its limits.
pub struct Meter {
    limits: Limits,
    progress: Progress,
    purpose: Purpose,
    next_check: u64,
    /// Only if there is a timeout.
    running_since: Option<Instant>,
    /// Before the last pause.
    spent: Duration,
}

#[cfg_attr(not(feature = "search"), allow(dead_code, reason = "only tables are made then"))]
impl Meter {
    pub fn new(limits: &Limits, purpose: Purpose) -> Self {
        Self {
            limits: limits.clone(),
            progress: Progress::default(),
            purpose,
            next_check: NODES_BETWEEN_CHECKS,
            running_since: limits.timeout.map(|_| Instant::now()),
            spent: Duration::ZERO,
        }
    }

    pub fn threads(&self) -> usize {
        self.limits.threads.max(1)
    }

    pub fn nodes(&self) -> u64 {
        self.progress.nodes
    }

    pub fn prove(&mut self, bound: u32) {
        self.progress.bound = bound;
    }

    /// Stops the clock while the caller has control.
    pub fn pause(&mut self) {
        self.spent += self.running_since.take().map_or(Duration::ZERO, |since| since.elapsed());
    }

    pub fn resume(&mut self) {
        self.running_since = self.limits.timeout.map(|_| Instant::now());
    }

    /// Counts work, and checks the limits when it is time to.
    #[inline]
    pub fn count(&mut self, nodes: u64) -> Result<(), Error> {
        self.progress.nodes += nodes;
        if self.progress.nodes < self.next_check { Ok(()) } else { self.check() }
    }

    /// Checks the limits while a table is being made.
    pub fn check_making(&mut self, done: u64, states: u64) -> Result<(), Error> {
        self.progress.table = Some((done, states));
        let checked = self.check();
        self.progress.table = None;
        checked
    }

    pub fn check(&mut self) -> Result<(), Error> {
        self.next_check = self.progress.nodes + NODES_BETWEEN_CHECKS;
        let spent = self.running_since.map(|since| self.spent + since.elapsed());
        let cause = if spent > self.limits.timeout {
            "ran out of time"
        } else if self.limits.watcher.as_ref().is_some_and(|watch| watch(self.progress).is_break())
        {
            "was cancelled"
        } else {
            return Ok(());
        };
        let bound = self.progress.bound;
        Err(match self.purpose {
            Purpose::Answer => {
                let result = format!("the board takes at least {}", counted(bound, "move"));
                Error::stopped(format!("the search {cause}: {result}"), Some(bound))
            }
            Purpose::NewBoard => {
                Error::stopped(format!("the search {cause} before it found such a board"), None)
            }
            Purpose::Table => Error::stopped(format!("the making of the table {cause}"), None),
        })
    }
}
