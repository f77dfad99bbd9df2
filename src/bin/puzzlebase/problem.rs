//! What is wrong with some input, and why a command ends early.

use std::fmt::{self, Display};
use std::io;

use puzzlebase::{Error, Remedy};

/// What is wrong with some input, in the command's words: a library's error, or one of its own.
#[derive(Clone, Debug, PartialEq)]
pub struct Problem {
    pub cause: String,
    pub line: Option<u64>,
    /// The setting whose flag the cause names, if it came from the library.
    pub remedy: Option<Remedy>,
}

impl Problem {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), line: None, remedy: None }
    }

    pub fn at(self, line: impl Into<Option<u64>>) -> Self {
        Self { line: line.into(), ..self }
    }

    /// The same problem, said of some part of the input.
    pub fn within(self, part: impl Display) -> Self {
        Self { cause: format!("in {part}: {}", self.cause), ..self }
    }
}

impl From<Error> for Problem {
    #[cold]
    fn from(error: Error) -> Self {
        let cause = error.cause() + error.remedy().map_or("", flag_of);
        Self { cause, line: error.line(), remedy: error.remedy() }
    }
}

/// The end of a message that a flag may cure.
pub fn flag_of(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::Size => " (use --size)",
        Remedy::Skip => " (use --skip 1, or --skip 0 if it is a board)",
        Remedy::Pairs => " (use --pairs, or --from boards if each is a board to solve)",
        Remedy::Encoding => " (use --encoding; if it is a workbook, save it as CSV)",
        Remedy::Play => {
            " (for a scramble's board, use: puzzlebase play blank-last --size RxC MOVES)"
        }
        Remedy::Search => " (use --search); --quick cannot tell exact distances",
        Remedy::SearchOrQuick => " (use --search) or a quick answer with bounds (use --quick)",
        _ => "",
    }
}

impl Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

/// Why a command ends early.
#[derive(Clone, Debug)]
pub enum Stop {
    ClosedPipe,
    Error(String),
}

impl Stop {
    /// The same, with the name of an input or a flag before its message.
    pub fn after(self, name: impl Display) -> Self {
        match self {
            Self::Error(message) => Self::Error(format!("{name}: {message}")),
            closed => closed,
        }
    }
}

impl From<Problem> for Stop {
    fn from(problem: Problem) -> Self {
        Self::Error(problem.to_string())
    }
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Problem::from(error).into()
    }
}

/// A failed write.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Error(format!("cannot write the output: {error}")),
        }
    }
}
