//! Groups of arguments that several commands share.
//!
//! Their comments are plain, since clap would take a doc comment for the command's summary.

use std::convert::Infallible;
use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, TypedValueParser};
use encoding_rs::Encoding;
use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Setup, Shape, Target};

use crate::input::{Input, only_case};
use crate::problem::{Problem, Stop};
use crate::reading::Case;

/// Headings in the help.
pub const INPUT: &str = "Reading the input";
pub const OUTPUT: &str = "Output";

const SIZES: &[&str] =
    &["3x3", "4x4", "5x5", "6x6", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3"];
const PUZZLES: &[&str] =
    &["3x3", "4x4", "5x5", "6x6", "2x2", "2x3", "3x2", "2x4", "4x2", "3x4", "4x3", "ring"];
const GOALS: &[&str] = &["blank-last", "blank-first", "spiral"];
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

    /// For a command that needs a whole table, which no search can stand in for.
    pub fn lookups(&self) -> Result<(Setup, Answers), Stop> {
        let setup = self.setup()?;
        let shape = setup.shape();
        Some(setup.answers(shape)?)
            .filter(Answers::is_lookup)
            .map(|answers| (setup, answers))
            .ok_or_else(|| {
                Stop::Error(format!(
                    "this needs a whole table, and {shape} has none: \
                 the tables are 3x3, 2x2, 2x3, 3x2, 2x4, 4x2 and ring"
                ))
            })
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
    /// blank-last (the default), blank-first, spiral, a board, or a file that holds one
    #[arg(long, hide_possible_values = true)]
    #[arg(value_parser = Suggesting(GOALS, str::parse::<String>))]
    pub goal: Option<String>,
    #[command(flatten)]
    pub encoding: EncodingOption,
}

#[derive(Args)]
pub struct EncodingOption {
    /// The encoding of every file that is read, such as windows-1251 or gbk [default: UTF-8]
    #[arg(long = "encoding", value_name = "LABEL", value_parser = encoding, help_heading = INPUT)]
    pub label: Option<&'static Encoding>,
}

fn encoding(label: &str) -> Result<&'static Encoding, &'static str> {
    Encoding::for_label_no_replacement(label.as_bytes())
        .ok_or("give a label of the Encoding Standard, such as windows-1252, gbk or utf-16le")
}

impl GoalOption {
    /// It may read a pipe, so call it once.
    pub fn setup(&self, shape: Option<Shape>) -> Result<Setup, Stop> {
        let setup = Setup::new(shape, None)?;
        let Some(text) = &self.goal else {
            return Ok(setup);
        };
        let goal = Target::parse(text, setup.size()).or_else(|error| match text {
            path if Path::new(path).exists() => {
                match only_case(Input::File(path.as_ref()), setup.size(), self.encoding.label)? {
                    Case { board, goal: None, .. } => Ok(board.try_into()?),
                    _ => Err(Stop::Error("this file has a start as well as a goal".into())),
                }
            }
            _ if text.contains('.') => {
                Err(Stop::Error(format!("there is no such file, and {}", Problem::from(error))))
            }
            _ => Err(error.into()),
        });
        Ok(setup.with_goal(goal.map_err(|stop| stop.after("--goal"))?))
    }
}

/// A goal as output names it, unless it is `blank-last`, which needs no word.
pub fn written_goal(goal: &Target, shape: Shape) -> Option<String> {
    let board = goal.board(shape).ok()?;
    (Ok(&board) != Target::BLANK_LAST.board(shape).as_ref()).then(|| board.to_string())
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
