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
pub struct Means {
    search: Option<Limits>,
    quick: Option<Quick>,
    pub threads: usize,
}

impl Means {
    pub const NONE: Self = Self { search: None, quick: None, threads: 1 };

    #[inline]
    pub fn is_any(&self) -> bool {
        self.search.is_some() || self.quick.is_some()
    }

    /// The same for one of several workers, which share the threads.
    pub fn shared(self, workers: usize) -> Self {
        Self { search: self.search.map(|limits| limits.threads(self.threads / workers)), ..self }
    }

    pub fn apply(&self, setup: Setup) -> Setup {
        let setup = self.search.iter().cloned().fold(setup, Setup::with_search);
        self.quick.iter().cloned().fold(setup, Setup::with_quick)
    }
}

// A search, a quick answer, or both.
#[derive(Args)]
pub struct MeansOptions {
    #[command(flatten)]
    search: SearchOptions,
    /// Answer soon, with proven bounds on the distance. With --search, only after its --timeout
    #[arg(long, help_heading = LARGER)]
    quick: bool,
    /// How hard --quick tries, from 1 to 9; each step takes three times as long [default: 5]
    #[arg(long, value_name = "N", value_parser = effort, help_heading = LARGER)]
    effort: Option<Quick>,
}

impl MeansOptions {
    pub fn is_quick(&self) -> bool {
        self.quick || self.effort.is_some()
    }

    pub fn get(&self) -> Means {
        let SearchOptions { switch, timeout } = &self.search;
        match self.is_quick() {
            true => {
                let quick = Some(self.effort.clone().unwrap_or_default());
                Means { quick, threads: switch.threads(), ..switch.means(*timeout, "") }
            }
            false => switch.means(*timeout, " (or try --quick)"),
        }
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
    /// The longest that one board may be searched
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help_heading = LARGER)]
    timeout: Option<Duration>,
}

impl SearchOptions {
    pub fn get(&self) -> Means {
        self.switch.means(self.timeout, "")
    }

    /// For a judge, which searches whatever the flag says.
    pub fn limits(&self) -> Limits {
        self.timeout.into_iter().fold(self.switch.limits(), Limits::timeout)
    }
}

// The same without `--timeout`, for a command where that is the time of somebody's solver.
#[derive(Args)]
pub struct SearchSwitch {
    /// Search for the exact answer, however long it takes
    #[arg(long, help_heading = LARGER)]
    search: bool,
    /// How many threads may work; it never changes an answer [default: all cores]
    #[arg(long, value_name = "N", help_heading = LARGER)]
    threads: Option<NonZero<usize>>,
}

impl SearchSwitch {
    pub fn get(&self) -> Means {
        self.means(None, "")
    }

    /// For a judge, which searches whatever the flag says.
    pub fn limits(&self) -> Limits {
        progress::watched(Limits::new().threads(self.threads()), "")
    }

    /// Counting the cores reads files, so ask only when they may be needed.
    fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    /// `advice` ends a long search's line of progress.
    fn means(&self, timeout: Option<Duration>, advice: &'static str) -> Means {
        if !self.search {
            return Means::NONE;
        }
        let threads = self.threads();
        let limits = timeout.into_iter().fold(Limits::new().threads(threads), Limits::timeout);
        Means { search: Some(progress::watched(limits, advice)), quick: None, threads }
    }
}
