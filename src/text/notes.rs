//! What a reader has to say about its input, besides boards and errors.

use std::fmt;

use crate::error::Remedy;
use crate::wording::counted;

/// Something that the user should hear of, though it changed no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// Lines were taken for titles.
    SkippedTitles {
        /// How many.
        count: u64,
        /// The first of them, from 1.
        first_line: u64,
    },
    /// The first board, such as `0,1,2,3,4,5,6,7,8`, may be a header that numbers the columns.
    MayBeHeader {
        /// Its line, from 1.
        line: u64,
    },
    /// The header of a table has no name that a record could not have too.
    MayBeRecord {
        /// Its line, from 1.
        line: u64,
    },
    /// The input is two sliding boards of one size, in rows, which may be a start and its goal.
    MayBePair,
    /// A board is labelled as a goal, but no start stands before it, so it was taken for a start.
    GoalWithoutStart {
        /// The first such board's line, from 1.
        line: u64,
    },
    /// A title has a word such as `goal`, but marks no board as one.
    GoalWordInTitle {
        /// The first such title's line, from 1.
        line: u64,
    },
}

impl Note {
    /// The setting that gives the other reading.
    pub fn remedy(self) -> Option<Remedy> {
        match self {
            Self::SkippedTitles { .. } | Self::GoalWithoutStart { .. } => None,
            Self::MayBeHeader { .. } | Self::MayBeRecord { .. } => Some(Remedy::Skip),
            Self::MayBePair | Self::GoalWordInTitle { .. } => Some(Remedy::Pairs),
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::SkippedTitles { count: 1, first_line } => {
                write!(f, "skipped 1 title, at line {first_line}")
            }
            Self::SkippedTitles { count, first_line } => {
                write!(f, "skipped {}, the first at line {first_line}", counted(count, "title"))
            }
            Self::MayBeHeader { line } => {
                write!(f, "line {line} was answered as a board, but may be a header")
            }
            Self::MayBeRecord { line } => {
                write!(f, "line {line} was taken for the header, but may be a title or a record")
            }
            Self::GoalWithoutStart { line } => {
                write!(f, "the goal at line {line} follows no start, so it was answered as a board")
            }
            Self::GoalWordInTitle { line } => {
                write!(f, "the title at line {line} marks no goal, though it may be meant to")
            }
            Self::MayBePair => {
                f.write_str("two boards were answered, but they may be a start and its goal")
            }
        }
    }
}
