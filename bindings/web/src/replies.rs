//! The replies that have fields, named as JavaScript sees them.

use std::borrow::Cow;

use puzzlebase::slide::Notation;
use puzzlebase::{Error, Position, Remedy, Shape, Target};
use serde::Serialize;

pub type Reply = Result<String, Failure>;

/// A move's.
pub type Name = Cow<'static, str>;

pub fn json(reply: &impl Serialize) -> String {
    serde_json::to_string(reply).expect("every reply's keys are text")
}

#[derive(Serialize)]
pub struct Parsed {
    pub board: Position,
    pub puzzle: Shape,
}

#[derive(Serialize)]
pub struct Pair {
    pub board: Position,
    pub puzzle: Shape,
    pub goal: Option<Target>,
}

#[derive(Serialize)]
pub struct Neighbor {
    pub r#move: Name,
    pub board: Position,
}

#[derive(Default, Serialize)]
pub struct Guide {
    pub moves: Vec<Name>,
    pub stages: Vec<Stage>,
}

#[derive(Serialize)]
pub struct Stage {
    pub aim: String,
    pub tiles: Vec<u16>,
    pub moves: Vec<Name>,
    pub words: Vec<String>,
    pub board: Position,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    at_least: u32,
    at_most: u32,
}

impl From<puzzlebase::Bounds> for Bounds {
    fn from(bounds: puzzlebase::Bounds) -> Self {
        Self { at_least: bounds.at_least(), at_most: bounds.at_most() }
    }
}

#[derive(Default, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Grade {
    verdict: String,
    passed: bool,
    length: usize,
    distance: Option<u32>,
    at_least: Option<u32>,
    remaining: Option<u32>,
    first_mistake: Option<usize>,
    solved_in: Option<Notation>,
    reaches: Option<String>,
    message: String,
}

impl Grade {
    pub fn of_no_reply() -> Self {
        let message = "invalid: there is no reply".into();
        Self { verdict: "invalid".into(), message, ..Self::default() }
    }
}

impl From<puzzlebase::Grade> for Grade {
    fn from(grade: puzzlebase::Grade) -> Self {
        Self {
            verdict: grade.verdict().to_string(),
            passed: grade.passed(),
            length: grade.length(),
            distance: grade.distance(),
            at_least: grade.at_least(),
            remaining: grade.remaining(),
            first_mistake: grade.first_mistake(),
            solved_in: grade.solved_in(),
            reaches: grade.reaches().map(|goal| goal.to_string()),
            message: grade.to_string(),
        }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Failure {
    reason: String,
    remedy: Option<&'static str>,
    lower_bound: Option<u32>,
}

impl Failure {
    pub fn new(reason: impl Into<String>) -> Self {
        Self { reason: reason.into(), remedy: None, lower_bound: None }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let remedy = match error.remedy() {
            Some(Remedy::Size) => Some("size"),
            Some(Remedy::Search | Remedy::SearchOrQuick) => Some("search"),
            Some(Remedy::Pairs) => Some("pairs"),
            _ => None,
        };
        Self { reason: error.to_string(), remedy, lower_bound: error.lower_bound() }
    }
}
