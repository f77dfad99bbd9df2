//! What JavaScript can ask. It has already checked the kind of each value.

use serde::Deserialize;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Call {
    Ask(Box<Choices>, Subject),
    Plan(u32, PlanQuestion),
    /// Keeps the table whose bytes were just sent under this id.
    OpenTable(u32),
}

/// The options that every function shares.
#[derive(Deserialize)]
pub struct Choices {
    pub puzzle: Option<String>,
    pub size: Option<String>,
    pub goal: Option<Board>,
    pub metric: Option<String>,
    /// The id of an open table.
    pub table: Option<u32>,
    pub notation: Option<String>,
    pub solver: Solver,
    pub effort: Option<u32>,
}

/// What answers for a board that has no table.
#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "camelCase")]
pub enum Solver {
    Exact,
    Quick,
    /// A quick answer when the search is stopped.
    Both,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Board {
    Text(String),
    /// By rows. A flat list is one row.
    Numbers(Vec<Vec<i64>>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Subject {
    Board(Board, BoardQuestion),
    Parse(Board),
    Play(Board, String),
    /// The page's paste: a start, and perhaps its goal.
    Pair(String),
    Stats,
    Goal,
    Generate(Shuffles),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum BoardQuestion {
    IsSolvable,
    Distance,
    Bounds,
    Solve,
    Hint,
    Count,
    /// With the most to give.
    Solutions(usize),
    Guide,
    Neighbors,
    Check(String),
    /// A model's whole reply, if it gave one.
    CheckReply(Option<String>),
    /// Keeps a plan under this id, perhaps from a given solution.
    Plan(u32, Option<String>),
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PlanQuestion {
    Board,
    Bounds,
    Hint,
    Moves,
    Play(String),
}

#[derive(Deserialize)]
pub struct Shuffles {
    /// In digits, since a number in JavaScript has only 53 bits.
    pub seed: String,
    pub count: u64,
    pub unique: bool,
    pub unsolvable: bool,
    pub walk: Option<u32>,
    /// The least and the most of each range.
    pub distances: Option<Vec<(u32, u32)>>,
    pub exclude: Vec<Board>,
}
