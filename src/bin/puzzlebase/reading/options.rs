//! What the user has said about the inputs.

use encoding_rs::Encoding;
use puzzlebase::{Setup, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Boards as people write them, with titles and comments
    Boards,
    /// One board on each line, and one answer or error for each line
    Lines,
    /// Records parted by commas, semicolons or tabs
    Csv,
    /// JSON Lines, an array, or an object keyed by id
    Json,
}

/// How to read every input of a run.
#[derive(Default)]
pub struct Reading {
    /// Recognised, if it is not given.
    pub format: Option<Format>,
    pub encoding: Option<&'static Encoding>,
    /// If it is given, even as 0, the first line that is read is in no doubt.
    pub skip: Option<u64>,
    pub pairs: bool,
    /// Whether the user wants to see each input's plan.
    pub explain: bool,
    pub wanted: Wanted,
    /// The size asked for, which holds for goals too.
    pub size: Option<Shape>,
    /// The size and the goal of boards that have none of their own.
    pub setup: Setup,
    /// Whether `--goal` was given.
    pub has_goal: bool,
    /// Whether `--metric` was given.
    pub has_metric: bool,
}

/// The columns that the user chose, by name or number.
#[derive(Clone, Default)]
pub struct Wanted {
    pub board: Option<String>,
    pub goal: Option<String>,
    /// What the command reads besides the board and the goal.
    pub value: Option<Value>,
    pub value_column: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Moves,
    /// Any text, from which the command will cut the moves.
    Reply,
    Estimate,
    Expected,
}

impl Wanted {
    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.board.iter().chain(&self.goal).chain(&self.value_column)
    }

    pub(super) fn wants_moves(&self) -> bool {
        matches!(self.value, Some(Value::Moves | Value::Reply))
    }
}
