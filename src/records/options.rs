//! What the user has said about the inputs.

use encoding_rs::Encoding;

use crate::model::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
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
    pub skip: u64,
    pub pairs: bool,
    /// Whether the user wants to see each input's plan.
    pub explain: bool,
    pub wanted: Wanted,
    /// The size asked for, which holds for goals too.
    pub size: Option<Shape>,
    /// That, or else the size of `--goal`.
    pub board_size: Option<Shape>,
}

/// The columns that the user chose, by name or number.
#[derive(Clone, Default)]
pub struct Wanted {
    pub board: Option<String>,
    pub goal: Option<String>,
    pub value: Option<Value>,
}

/// The column that a command reads besides the board and the goal.
#[derive(Clone)]
pub enum Value {
    Moves(Option<String>),
    /// Any text, from which the command will cut the moves.
    Reply(Option<String>),
    Estimate(Option<String>),
    Expected(String),
}

impl Wanted {
    pub(super) fn names(&self) -> impl Iterator<Item = &String> {
        self.board.iter().chain(&self.goal).chain(self.chosen_value())
    }

    pub(super) fn wants_moves(&self) -> bool {
        matches!(self.value, Some(Value::Moves(_) | Value::Reply(_)))
    }

    pub(super) fn chosen_value(&self) -> Option<&String> {
        match self.value.as_ref()? {
            Value::Moves(column) | Value::Reply(column) | Value::Estimate(column) => {
                column.as_ref()
            }
            Value::Expected(column) => Some(column),
        }
    }
}
