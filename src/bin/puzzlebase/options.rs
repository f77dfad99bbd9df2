//! Groups of arguments that several commands share.
//!
//! Their comments are plain, since clap would take a doc comment for the command's summary.

use std::convert::Infallible;
use std::ffi::OsStr;
use std::num::NonZero;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use puzzlebase::any::{Puzzle, Resolver, Table};
use puzzlebase::slide::{Limits, Notation};

use crate::output::{Problem, Stop};
use crate::progress;

pub const SIZES: &[&str] = &["3x3", "4x4", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3"];
const PUZZLES: &[&str] = &["3x3", "4x4", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3", "ring"];
const GOALS: &[&str] = &["blank-last", "blank-first", "spiral"];
const NOTATIONS: &[&str] = &["blank", "tile", "numbers"];

// The puzzle of a command that reads no boards.
#[derive(Args)]
pub struct PuzzleOptions {
    /// 3x3 (the default), another size such as 2x4, or ring
    #[arg(long, visible_alias = "size", hide_possible_values = true)]
    #[arg(value_parser = Suggesting(PUZZLES, str::parse::<Puzzle>))]
    pub puzzle: Option<Puzzle>,
    #[command(flatten)]
    pub goal: GoalOption,
}

impl PuzzleOptions {
    pub fn resolver(&self) -> Result<Resolver, Stop> {
        if self.puzzle == Some(Puzzle::Ring) && self.goal.goal.is_some() {
            return Err(Stop::Error("--goal: the ring puzzle has one fixed goal".into()));
        }
        self.goal.resolver(self.puzzle)
    }

    /// For a command that needs a whole table, which no search can stand in for.
    pub fn table(&self) -> Result<Table, Stop> {
        let resolver = self.resolver()?;
        match resolver.puzzle() {
            Puzzle::Slide(size) if !size.has_table() => Err(Stop::Error(format!(
                "this needs a whole table, and {size} has none: \
                 the tables are 3x3, 2x2, 2x3, 3x2, 2x4, 4x2 and ring"
            ))),
            _ => Ok(resolver.table()?),
        }
    }
}

#[derive(Args)]
pub struct GoalOption {
    /// A board, blank-last (the default), blank-first or spiral
    #[arg(long, hide_possible_values = true)]
    #[arg(value_parser = Suggesting(GOALS, str::parse::<String>))]
    pub goal: Option<String>,
}

impl GoalOption {
    pub fn resolver(&self, puzzle: Option<Puzzle>) -> Result<Resolver, Stop> {
        Resolver::new(puzzle, self.goal.as_deref())
            .map_err(|error| Stop::Error(format!("--goal: {}", Problem::from(error))))
    }
}

#[derive(Args)]
pub struct NotationOption {
    /// Sliding moves: blank (ullddr, the default), tile (DR2U2L) or numbers (4 3 2 1)
    #[arg(long, hide_possible_values = true)]
    #[arg(value_parser = Suggesting(NOTATIONS, str::parse::<Notation>))]
    pub notation: Option<Notation>,
}

impl NotationOption {
    pub fn get(&self) -> Notation {
        self.notation.unwrap_or_default()
    }
}

// Whether to search, and within what limits.
#[derive(Args)]
pub struct SearchOptions {
    #[command(flatten)]
    pub switch: SearchSwitch,
    /// The longest that one board may be searched
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

impl SearchOptions {
    /// With progress on a terminal.
    pub fn limits(&self) -> Limits {
        self.timeout.into_iter().fold(self.switch.limits(), Limits::timeout)
    }

    /// Lets the resolver search, if that was asked for.
    pub fn apply(&self, resolver: Resolver) -> Resolver {
        if self.switch.search { resolver.with_search(self.limits()) } else { resolver }
    }
}

// The same without `--timeout`, for a command where that is the time of somebody's solver.
#[derive(Args)]
pub struct SearchSwitch {
    /// Search for the answers that no table holds: boards of 10 to 16 cells
    #[arg(long)]
    pub search: bool,
    /// How many threads may search; it never changes an answer [default: all cores]
    #[arg(long, value_name = "N")]
    threads: Option<NonZero<usize>>,
}

impl SearchSwitch {
    /// Counting the cores reads files, so ask only when a search may come.
    pub fn threads(&self) -> usize {
        self.threads.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }

    pub fn limits(&self) -> Limits {
        progress::watched(Limits::new().threads(self.threads()))
    }

    pub fn apply(&self, resolver: Resolver) -> Resolver {
        if self.search { resolver.with_search(self.limits()) } else { resolver }
    }
}

/// A parser, and the usual values, which a shell offers. The parser alone decides what is valid.
#[derive(Clone)]
pub struct Suggesting<P>(pub &'static [&'static str], pub P);

impl<P: TypedValueParser> TypedValueParser for Suggesting<P> {
    type Value = P::Value;

    fn parse_ref(
        &self,
        command: &clap::Command,
        argument: Option<&clap::Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        self.1.parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.0.iter().map(PossibleValue::new)))
    }
}

/// Text as it was typed, without the space that hid its leading dash from clap.
pub fn verbatim(text: &str) -> Result<String, Infallible> {
    Ok(text.strip_prefix(' ').filter(|rest| rest.starts_with('-')).unwrap_or(text).into())
}

/// One item of a list of distances.
pub fn distances(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) => Ok(least..=most),
        _ => Err("give a number such as 20, a range such as 20-25, or a list such as 8,12,16"),
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const DAY: f64 = 86_400.0;

    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= DAY);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, above 0 and up to 86400")
}
