//! The arguments that say what may answer for a board that has no table.
//!
//! Their comments are plain, since clap would take a doc comment for the command's summary.

use std::num::NonZero;
use std::time::Duration;

use clap::Args;
use puzzlebase::slide::Limits;
use puzzlebase::{Quick, Setup};

use crate::options::seconds;
use crate::progress;

const LARGER: &str = "Boards of more than nine cells";

/// What the user has allowed, and the threads that may work on it.
#[derive(Clone)]
pub struct Solvers {
    search: Option<Limits>,
    quick: Option<Quick>,
    pub threads: usize,
}

impl Solvers {
    pub const NONE: Self = Self { search: None, quick: None, threads: 1 };

    #[inline]
    pub fn is_any(&self) -> bool {
        self.search.is_some() || self.quick.is_some()
    }

    /// What one of several workers may use, when they share the threads.
    pub fn shared(self, workers: usize) -> Self {
        Self { search: self.search.map(|limits| limits.threads(self.threads / workers)), ..self }
    }

    pub fn apply(&self, mut setup: Setup) -> Setup {
        if let Some(limits) = &self.search {
            setup = setup.with_search(limits.clone());
        }
        if let Some(options) = &self.quick {
            setup = setup.with_quick(options.clone());
        }
        setup
    }
}

// A search, a quick answer, or both.
#[derive(Args)]
pub struct SolverOptions {
    #[command(flatten)]
    search: SearchOptions,
    /// Answer soon, with proven bounds on the distance. With --search, only after its --timeout
    #[arg(long, help_heading = LARGER)]
    quick: bool,
    /// How hard --quick tries, from 1 to 9; each step takes three times as long [default: 5]
    #[arg(long, value_name = "N", value_parser = effort, help_heading = LARGER)]
    effort: Option<Quick>,
}

impl SolverOptions {
    pub fn is_search(&self) -> bool {
        self.search.switch.search
    }

    pub fn is_quick(&self) -> bool {
        self.quick || self.effort.is_some()
    }

    pub fn get(&self) -> Solvers {
        let SearchOptions { switch, timeout } = &self.search;
        if !self.is_quick() {
            return switch.solvers(*timeout, " (or try --quick)");
        }
        let quick = Some(self.effort.clone().unwrap_or_default());
        Solvers { quick, threads: switch.threads.get(), ..switch.solvers(*timeout, "") }
    }
}

fn effort(text: &str) -> Result<Quick, &'static str> {
    let quick = text.parse().ok().and_then(|effort| Quick::new().effort(effort).ok());
    quick.ok_or("give a number from 1 to 9")
}

// Whether to search, and within what limits.
#[derive(Args)]
pub struct SearchOptions {
    #[command(flatten)]
    switch: SearchSwitch,
    /// The longest that one board may be searched, with any table that is made for it
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = LARGER)]
    timeout: Option<Duration>,
}

impl SearchOptions {
    pub fn get(&self) -> Solvers {
        self.switch.solvers(self.timeout, "")
    }

    /// For a judge, which searches whatever the flag says.
    pub fn limits(&self) -> Limits {
        self.switch.threads.limits(self.timeout, "")
    }
}

// Whether to search, for a command whose `--timeout` is the time of somebody's solver.
#[derive(Args)]
pub struct SearchSwitch {
    /// Search for the exact answer, however long it takes
    #[arg(long, help_heading = LARGER)]
    search: bool,
    #[command(flatten)]
    pub threads: ThreadsOption,
}

impl SearchSwitch {
    pub fn get(&self) -> Solvers {
        self.solvers(None, "")
    }

    fn solvers(&self, timeout: Option<Duration>, advice: &'static str) -> Solvers {
        if !self.search {
            return Solvers::NONE;
        }
        let search = Some(self.threads.limits(timeout, advice));
        Solvers { search, quick: None, threads: self.threads.get() }
    }
}

#[derive(Args)]
pub struct ThreadsOption {
    /// How many threads may work; it never changes an answer [default: all cores]
    #[arg(long, value_name = "N", help_heading = LARGER)]
    threads: Option<NonZero<usize>>,
}

impl ThreadsOption {
    /// Counting the cores reads files, so ask only when they may be needed.
    fn get(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    /// `advice` ends a long search's line of progress.
    pub fn limits(&self, timeout: Option<Duration>, advice: &'static str) -> Limits {
        let limits = progress::watched(Limits::new().threads(self.get()), advice);
        match timeout {
            Some(timeout) => limits.timeout(timeout),
            None => limits,
        }
    }
}
