//! The one error type.

use std::fmt;

/// What went wrong, for a program to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The board is valid, but no moves lead from it to the goal.
    Unsolvable,
    /// The board and the goal differ in size.
    SizeMismatch,
    /// Text or numbers that do not make a board, a size, a goal or moves.
    InvalidInput,
    /// No boards, or too few, match a [`Request`](crate::Request), or a table would be too large.
    Impossible,
    /// A table failed its check, or a file is no table.
    Damaged,
    /// The board has more than nine cells, so no table holds the answer.
    NeedsSearch,
    /// A search ran out of time, or was cancelled. See [`Error::lower_bound`].
    Stopped,
}

/// A setting that may cure an error. Messages name no flag or option: each program has its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Remedy {
    /// Give the boards' size.
    Size,
    /// Skip the first lines of the input.
    Skip,
    /// Read the boards as pairs of a start and its goal.
    Pairs,
    /// Name the text's encoding.
    Encoding,
    /// Play these moves from the goal, to get the board that they make.
    Play,
    /// Allow a search.
    Search,
    /// Allow a search, or accept a quick answer with bounds.
    SearchOrQuick,
}

/// An error. Its `Display` text names the cause; the wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Repr);

/// The rows and columns of a sliding puzzle, or `None` for the ring.
pub(crate) type Sides = Option<(u8, u8)>;

// A lookup's two errors need no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Repr {
    Unsolvable,
    SizeMismatch { board: Sides, goal: Sides },
    Described(Box<Described>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Described {
    kind: ErrorKind,
    cause: String,
    line: Option<u64>,
    remedy: Option<Remedy>,
    lower_bound: Option<u32>,
}

impl Error {
    /// The kind of error.
    #[inline]
    pub fn kind(&self) -> ErrorKind {
        match &self.0 {
            Repr::Unsolvable => ErrorKind::Unsolvable,
            Repr::SizeMismatch { .. } => ErrorKind::SizeMismatch,
            Repr::Described(described) => described.kind,
        }
    }

    /// The line of input, from 1, if the error belongs to one.
    pub fn line(&self) -> Option<u64> {
        self.described()?.line
    }

    /// The message without its line.
    pub fn cause(&self) -> String {
        let name = |sides: &Sides| sides.map_or("ring".into(), |(r, c)| format!("{r}x{c}"));
        match &self.0 {
            Repr::Unsolvable => "the board cannot reach the goal: its parity is wrong".into(),
            Repr::SizeMismatch { board, goal } => {
                format!(
                    "the board's size is {}, but the goal's size is {}",
                    name(board),
                    name(goal)
                )
            }
            Repr::Described(described) => described.cause.clone(),
        }
    }

    /// The setting that may cure the error, if there is one.
    pub fn remedy(&self) -> Option<Remedy> {
        self.described()?.remedy
    }

    /// For a search that was [`Stopped`](ErrorKind::Stopped): no solution is shorter than this.
    pub fn lower_bound(&self) -> Option<u32> {
        self.described()?.lower_bound
    }

    pub(crate) const UNSOLVABLE: Self = Self(Repr::Unsolvable);

    #[inline]
    pub(crate) fn size_mismatch(board: Sides, goal: Sides) -> Self {
        Self(Repr::SizeMismatch { board, goal })
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        let cause = cause.into();
        let described = Described { kind, cause, line: None, remedy: None, lower_bound: None };
        Self(Repr::Described(Box::new(described)))
    }

    pub(crate) fn invalid(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, cause)
    }

    pub(crate) fn impossible(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Impossible, cause)
    }

    pub(crate) fn needs_search(size: impl fmt::Display) -> Self {
        let cause = format!("no table holds a {size} board, so this takes a search");
        Self::new(ErrorKind::NeedsSearch, cause).with_remedy(Remedy::Search)
    }

    pub(crate) fn stopped(cause: impl Into<String>, lower_bound: Option<u32>) -> Self {
        Self::new(ErrorKind::Stopped, cause).with(|error| error.lower_bound = lower_bound)
    }

    pub(crate) fn at(self, line: impl Into<Option<u64>>) -> Self {
        self.with(|error| error.line = line.into())
    }

    pub(crate) fn with_remedy(self, remedy: Remedy) -> Self {
        self.with(|error| error.remedy = Some(remedy))
    }

    fn described(&self) -> Option<&Described> {
        match &self.0 {
            Repr::Described(described) => Some(described),
            _ => None,
        }
    }

    #[cold]
    fn with(self, change: impl FnOnce(&mut Described)) -> Self {
        let Repr::Described(mut described) = self.0 else {
            return Self::new(self.kind(), self.cause()).with(change);
        };
        change(&mut described);
        Self(Repr::Described(described))
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line() {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause())
    }
}

impl std::error::Error for Error {}

/// An unsolvable board is an answer, not a failure.
#[inline]
pub(crate) fn unless_unsolvable<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(Error(Repr::Unsolvable)) => Ok(None),
        answer => answer.map(Some),
    }
}
