//! The one error type.

use std::fmt;

use crate::any::Puzzle;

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
    /// No boards, or too few, match a [`Request`](crate::Request).
    Impossible,
    /// An embedded table failed its check.
    Damaged,
    /// Reading failed.
    Io,
}

/// An error. Its `Display` text names the cause; the wording may change between releases.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Repr);

// A lookup's two errors need no allocation.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Repr {
    Unsolvable,
    SizeMismatch { board: Puzzle, goal: Puzzle },
    Described(Box<Described>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Described {
    kind: ErrorKind,
    line: Option<u64>,
    cause: String,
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
        match &self.0 {
            Repr::Described(described) => described.line,
            _ => None,
        }
    }

    pub(crate) const UNSOLVABLE: Self = Self(Repr::Unsolvable);

    #[inline]
    pub(crate) fn size_mismatch(board: Puzzle, goal: Puzzle) -> Self {
        Self(Repr::SizeMismatch { board, goal })
    }

    #[cold]
    pub(crate) fn new(kind: ErrorKind, cause: impl Into<String>) -> Self {
        let (line, cause) = (None, cause.into());
        Self(Repr::Described(Box::new(Described { kind, line, cause })))
    }

    pub(crate) fn invalid(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::InvalidInput, cause)
    }

    pub(crate) fn impossible(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Impossible, cause)
    }

    #[cold]
    pub(crate) fn at(self, line: impl Into<Option<u64>>) -> Self {
        let (kind, line, cause) = (self.kind(), line.into(), self.cause());
        Self(Repr::Described(Box::new(Described { kind, line, cause })))
    }

    /// The message without its line.
    pub(crate) fn cause(&self) -> String {
        match &self.0 {
            Repr::Unsolvable => "the board cannot reach the goal: its parity is wrong".into(),
            Repr::SizeMismatch { board, goal } => {
                format!("the board's size is {board}, but the goal's size is {goal}")
            }
            Repr::Described(described) => described.cause.clone(),
        }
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

/// Quotes input for a message: cut short, and with nothing that a terminal would act on.
pub(crate) fn quote(input: &str) -> String {
    const MOST_CHARACTERS: usize = 40;

    format!("\"{}\"", escape(&cut_short(input, MOST_CHARACTERS)))
}

/// Puts `...` in place of whatever is past the limit.
pub(crate) fn cut_short(text: &str, most_characters: usize) -> String {
    match text.char_indices().nth(most_characters) {
        Some((cut, _)) => format!("{}...", &text[..cut]),
        None => text.into(),
    }
}

/// Escapes control and invisible characters.
pub(crate) fn escape(input: &str) -> String {
    let mut text = String::new();
    for character in input.chars() {
        match character {
            ' '..='~' => text.push(character),
            _ => text.extend(character.escape_debug()),
        }
    }
    text
}

/// "1 move", "2 moves".
pub(crate) fn counted<N: fmt::Display>(number: N, noun: &str) -> String {
    let number = number.to_string();
    let ending = if number == "1" { "" } else { "s" };
    format!("{number} {noun}{ending}")
}
