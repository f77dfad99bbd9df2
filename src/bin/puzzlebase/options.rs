//! Groups of arguments that several commands share.
//!
//! Their comments are plain, since clap would take a doc comment for the command's summary.

use std::convert::Infallible;
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use encoding_rs::Encoding;
use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Metric, Position, Setup, Shape};

use crate::problem::{Problem, Stop};
use crate::solvers::Solvers;
use crate::{input, table_file};

/// Headings in the help.
pub const INPUT: &str = "Reading the input";
pub const OUTPUT: &str = "Output";

const SIZES: &[&str] =
    &["3x3", "4x4", "5x5", "6x6", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3"];
const PUZZLES: &[&str] =
    &["3x3", "4x4", "5x5", "6x6", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3", "ring"];
const GOALS: &[&str] = &["blank-last", "blank-first", "spiral", "top-row", "fringe"];
const METRICS: &[&str] = &["single", "multi"];
const NOTATIONS: &[&str] = &["blank", "tile", "numbers"];

// The puzzle of a command that reads no boards.
#[derive(Args)]
pub struct PuzzleOptions {
    /// 3x3 (the default), another size such as 2x4, a name (8, 15, 24, 35 or 48), or ring
    #[arg(long, hide_possible_values = true)]
    #[arg(value_parser = Suggesting(PUZZLES, str::parse::<Shape>))]
    puzzle: Option<Shape>,
    /// The same as --puzzle, for rows x columns
    #[arg(long, value_name = "RxC", conflicts_with = "puzzle", hide_possible_values = true)]
    #[arg(value_parser = Suggesting(SIZES, size_or_ring))]
    size: Option<Shape>,
    #[command(flatten)]
    pub goal: GoalOption,
}

impl PuzzleOptions {
    pub fn shape(&self) -> Option<Shape> {
        self.puzzle.or(self.size)
    }

    pub fn setup(&self) -> Result<Setup, Stop> {
        if self.shape() == Some(Shape::RING) && self.goal.goal.is_some() {
            return Err(Stop::Error("--goal: the ring puzzle has one fixed goal".into()));
        }
        self.goal.setup(self.shape())
    }

    /// For a command that needs a whole table. A search makes one in memory.
    pub fn whole_table(&self, solvers: &Solvers) -> Result<Answers, Stop> {
        let setup = solvers.apply(self.setup()?);
        let answers = setup.answers(setup.shape())?;
        if answers.is_lookup() || solvers.is_any() {
            return Ok(answers);
        }
        Err(Stop::Error(format!(
            "this needs a whole table, and {} has none (use --search to make one, or --table)",
            answers.shape()
        )))
    }
}

#[derive(Args)]
pub struct SizeOption {
    /// Rows x columns, for flat lists that are not square
    #[arg(long, value_name = "RxC", hide_possible_values = true)]
    #[arg(value_parser = Suggesting(SIZES, size))]
    pub size: Option<Shape>,
}

/// Not a puzzle's name, since `8` could mean 3x3 or 8x8.
fn size_or_ring(text: &str) -> Result<Shape, String> {
    match text.trim().parse::<u32>() {
        Ok(side) => Err(format!("give rows and columns, such as {side}x{side}")),
        Err(_) => text.parse::<Shape>().map_err(|error| error.to_string()),
    }
}

fn size(text: &str) -> Result<Shape, String> {
    let size = Some(size_or_ring(text)?).filter(|&shape| shape != Shape::RING);
    size.ok_or_else(|| "a ring board needs no size".into())
}

#[derive(Args)]
pub struct GoalOption {
    /// blank-last (the default), blank-first, spiral, top-row, fringe, a board, or a file that holds
    /// one. Its cells may be ? for any tile, equal tiles, or letters
    #[arg(long, hide_possible_values = true)]
    #[arg(value_parser = Suggesting(GOALS, str::parse::<String>))]
    pub goal: Option<String>,
    /// What counts as one move: single (one tile, the default) or multi (a run of tiles)
    #[arg(long, hide_possible_values = true)]
    #[arg(value_parser = Suggesting(METRICS, str::parse::<Metric>))]
    pub metric: Option<Metric>,
    /// Look boards up in a file that `table` made, with its goal and metric. With --search and
    /// another --goal, the table steers the search
    #[arg(long, value_name = "FILE")]
    pub table: Option<PathBuf>,
    /// The encoding of every file that is read, such as windows-1251 or gbk [default: UTF-8]
    #[arg(long, value_name = "LABEL", value_parser = encoding, help_heading = INPUT)]
    pub encoding: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label of the Encoding Standard, such as windows-1252, gbk or utf-16le")
}

impl GoalOption {
    /// It may read a pipe, so call it once.
    pub fn setup(&self, shape: Option<Shape>) -> Result<Setup, Stop> {
        let mut setup = Setup::new(shape, None)?;
        if let Some(path) = &self.table {
            setup = setup.with_table(table_file::open(path)?);
        }
        if let Some(metric) = self.metric {
            setup = setup.with_metric(metric);
        }
        if let Some(text) = &self.goal {
            let goal = input::goal(text, &setup, self.encoding);
            setup = setup.with_goal(goal.map_err(|stop| stop.after("--goal"))?);
        }
        Ok(setup)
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

pub const NO_NUMBERS: &str =
    "--notation numbers cannot name equal tiles or letters: use blank or tile";

/// Refuses the notation that names tiles, for a board whose tiles have no numbers of their own.
#[inline]
pub fn must_suit(notation: Notation, board: &Position) -> Result<(), Problem> {
    if notation == Notation::Numbers && !board.is_numbered() {
        return Err(Problem::new(NO_NUMBERS));
    }
    Ok(())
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
