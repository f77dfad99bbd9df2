//! Groups of arguments that several commands share.
//!
//! Their comments are plain, since clap would take a doc comment for the command's summary.

use std::ffi::{OsStr, OsString};
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use puzzlebase::any::{Puzzle, Resolver, Table};
use puzzlebase::slide::{Notation, Size};

use crate::output::{Problem, Stop};

const SIZES: &[&str] = &["3x3", "4x4", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3"];
const PUZZLES: &[&str] = &["3x3", "4x4", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3", "ring"];
const GOALS: &[&str] = &["blank-last", "blank-first", "spiral"];
const NOTATIONS: &[&str] = &["blank", "tile", "numbers"];

// The boards to answer.
#[derive(Args)]
pub struct BoardOptions {
    /// Boards or files; with none, or -, standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub reading: ReadingOptions,
}

// How to read boards, and what to do with a bad one.
#[derive(Args)]
pub struct ReadingOptions {
    #[command(flatten)]
    pub goal: GoalOption,
    /// Rows x columns, for flat lists that are not square
    #[arg(long, value_name = "RxC", hide_possible_values = true)]
    #[arg(value_parser = Suggesting(SIZES, str::parse::<Size>))]
    pub size: Option<Size>,
    /// Print JSON Lines
    #[arg(long)]
    pub json: bool,
    /// Print "invalid" for a bad board, go on, and exit 2 at the end
    #[arg(long)]
    pub keep_going: bool,
}

impl ReadingOptions {
    pub fn resolver(&self) -> Result<Resolver, Stop> {
        self.goal.resolver(self.size.map(Puzzle::Slide))
    }
}

// The puzzle of a command that reads no boards.
#[derive(Args)]
pub struct PuzzleOptions {
    /// 3x3 (the default), another size such as 2x4, or ring
    #[arg(long, alias = "size", hide_possible_values = true)]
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
    notation: Option<Notation>,
}

impl NotationOption {
    pub fn get(&self) -> Notation {
        self.notation.unwrap_or_default()
    }
}

/// A parser, and the usual values, which a shell offers. The parser alone decides what is valid.
#[derive(Clone)]
struct Suggesting<P>(&'static [&'static str], P);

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

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    const DAY: f64 = 86_400.0;

    let seconds = text.parse().ok().filter(|&seconds| seconds > 0.0 && seconds <= DAY);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, above 0 and up to 86400")
}
