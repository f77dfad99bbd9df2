//! The library, through its public interface.

mod answers;
mod audit;
mod generate;
mod goals;
mod grade;
mod guide;
mod large;
mod play;
#[cfg(feature = "search")]
mod quick;
mod reader;
mod reader_cases;
mod reader_properties;
mod reader_sizes;
mod reference;
mod replies;
mod ring;
#[cfg(feature = "search")]
mod search;
#[cfg(feature = "search")]
mod search_goals;
#[cfg(feature = "search")]
mod search_large;
mod slide;
mod tables;
mod text;

use proptest::test_runner::{Config, RngSeed};
use puzzlebase::slide::{Board, Table};
use puzzlebase::{Answers, Position, Setup, Shape, Target};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1525), failure_persistence: None, ..Config::default() }
}

fn sizes() -> [Shape; 6] {
    ["3x3", "2x2", "2x3", "3x2", "2x4", "4x2"].map(|size| size.parse().unwrap())
}

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn table(goal: &str) -> Table {
    Table::for_goal(board(goal)).unwrap()
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn goal_board(goal: &Target, shape: Shape) -> Board {
    goal.board(shape).unwrap().as_slide().unwrap()
}

/// With no search allowed.
fn answers(shape: &str, goal: &str) -> Answers {
    let shape = shape.parse().unwrap();
    Setup::new(Some(shape), Some(goal)).unwrap().answers(shape).unwrap()
}
