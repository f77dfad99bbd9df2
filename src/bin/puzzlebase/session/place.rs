//! A board, and where it came from.

use std::fmt::{self, Display};

use puzzlebase::{Position, Target};

use crate::output::Problem;
use crate::records;

/// A board with the goal that the input gives it, or why there is none.
pub struct Entry {
    pub line: u64,
    pub case: Result<(Position, Option<Target>), Problem>,
}

impl From<records::Entry> for Entry {
    #[inline]
    fn from(entry: records::Entry) -> Self {
        Self { line: entry.line, case: entry.case.map_err(Problem::from) }
    }
}

/// An input. It displays as the start of a message, such as `boards.txt: `.
#[derive(Clone)]
pub struct Place {
    pub name: String,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A command-line argument, for which messages give no line.
    Argument,
    File,
    /// A pipe or a terminal. Whoever writes it may be waiting for each answer.
    Pipe,
}

impl Place {
    pub const ARGUMENT: Self = Self { name: String::new(), origin: Origin::Argument };

    pub fn input(name: String, is_file: bool) -> Self {
        Self { name, origin: if is_file { Origin::File } else { Origin::Pipe } }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() { Ok(()) } else { write!(f, "{}: ", self.name) }
    }
}
