//! The constants and types of the header.

use std::ffi::c_void;

/// True or false.
pub type Bool = bool;

/// A buffer of this many bytes holds any ordinary board of up to 16 cells, or any shortest solution or
/// hint for the ring or up to nine cells.
pub const PUZZLEBASE_TEXT_SIZE: usize = 64;

/// A buffer of this many bytes holds any shortest solution of up to 16 cells, as cells or as text.
pub const PUZZLEBASE_SOLUTION_SIZE: usize = 256;

/// As `most`, with 0 as `least`: any solvable board. That takes no search at any size.
pub const PUZZLEBASE_ANY_DISTANCE: u32 = 0xFFFF_FFFF;

/// The result of a call. For any but `PUZZLEBASE_OK`, `puzzlebase_message` gives the cause.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    PuzzlebaseOk = 0,
    /// The board is valid, but cannot reach the goal.
    PuzzlebaseUnsolvable = 1,
    /// The text or the tiles do not make a board, a goal or a puzzle.
    PuzzlebaseInvalidInput = 2,
    /// The board and the goal differ in size.
    PuzzlebaseSizeMismatch = 3,
    /// No board is at the distances asked for.
    PuzzlebaseImpossible = 4,
    PuzzlebaseNullPointer = 5,
    PuzzlebaseBufferTooSmall = 6,
    /// The library's own file is damaged.
    PuzzlebaseInternalError = 7,
    /// The board has more than nine cells, and no search is allowed.
    PuzzlebaseNeedsSearch = 8,
    /// The search ran out of time or was cancelled: see `puzzlebase_lower_bound`.
    PuzzlebaseStopped = 9,
    /// The bytes are no saved table, or a part of it is damaged.
    PuzzlebaseDamagedTable = 10,
}

/// What a search may spend. All zeros means one thread and no limit.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Search {
    /// In seconds, or 0 for none.
    pub timeout: f64,
    /// How many threads may share a hard board.
    pub threads: u32,
    /// NULL, or called every few milliseconds on the calling thread. No solution is shorter than
    /// `bound`. To cancel the search, return false.
    pub keep_going:
        Option<unsafe extern "C" fn(context: *mut c_void, bound: u32, nodes: u64) -> Bool>,
    /// Passed to `keep_going`.
    pub context: *mut c_void,
}

/// What a list of moves achieves.
#[repr(C)]
pub enum Verdict {
    /// It solves the board in the fewest moves, or truly claims that the board is unsolvable.
    PuzzlebaseVerdictOptimal = 0,
    /// It solves the board, in more moves than needed.
    PuzzlebaseVerdictLonger = 1,
    /// It does not end at the goal, or falsely claims that the board is unsolvable.
    PuzzlebaseVerdictUnsolved = 2,
    /// One of its moves cannot be played.
    PuzzlebaseVerdictIllegal = 3,
    /// No list of moves solves the board.
    PuzzlebaseVerdictUnsolvable = 4,
    /// It solves the board, but fewer moves might. Only a quick grade gives this.
    PuzzlebaseVerdictSolved = 5,
}

/// Proven limits on a board's distance. If they meet, they are the distance.
#[repr(C)]
pub struct Bounds {
    /// No solution is shorter than this.
    pub at_least: u32,
    /// A solution of this length was found.
    pub at_most: u32,
}

impl From<tables::Bounds> for Bounds {
    fn from(bounds: tables::Bounds) -> Self {
        Self { at_least: bounds.at_least(), at_most: bounds.at_most() }
    }
}

/// The grade of a list of moves.
#[repr(C)]
pub struct Grade {
    pub verdict: Verdict,
    /// The number of moves in the list.
    pub length: u32,
    /// The fewest moves that solve the board, or -1 if it is unsolvable or they are unknown.
    pub distance: i32,
    /// The distance left after the last move that could be played, or -1.
    pub remaining: i32,
    /// The first wasted or illegal move, from 1, or 0 if there is none.
    pub first_mistake: u32,
}

impl From<tables::Grade> for Grade {
    fn from(grade: tables::Grade) -> Self {
        let signed = |distance: Option<u32>| distance.map_or(-1, |distance| distance as i32);
        Self {
            verdict: match grade.verdict() {
                tables::Verdict::Optimal => Verdict::PuzzlebaseVerdictOptimal,
                tables::Verdict::Longer => Verdict::PuzzlebaseVerdictLonger,
                tables::Verdict::Illegal => Verdict::PuzzlebaseVerdictIllegal,
                tables::Verdict::Unsolvable => Verdict::PuzzlebaseVerdictUnsolvable,
                tables::Verdict::Solved => Verdict::PuzzlebaseVerdictSolved,
                _ => Verdict::PuzzlebaseVerdictUnsolved,
            },
            length: grade.length() as u32,
            distance: signed(grade.distance()),
            remaining: signed(grade.remaining()),
            first_mistake: grade.first_mistake().unwrap_or(0) as u32,
        }
    }
}
