//! Baekjoon 1525, and Aizu's ALDS1_13_B and C: one board in rows of numbers, and its distance.

use std::ops::RangeInclusive;

use puzzlebase::Error;
use puzzlebase::slide::Limits;
use puzzlebase::{Setup, Shape, Target};

use super::case::{EVERY_DISTANCE, Order, TestCase};
use super::format::{Format, Judge, distance_line};
use super::reading::Dialogue;
use super::reading::{each_board, require_board};
use super::spelling::Spelling;
use crate::problem::Stop;

pub const BOJ1525: Rows =
    Rows { size: Shape::EIGHT, distances: EVERY_DISTANCE, has_unsolvable: true };
pub const ALDS1_13B: Rows = Rows { has_unsolvable: false, ..BOJ1525 };
pub const ALDS1_13C: Rows = Rows { size: Shape::FIFTEEN, distances: 0..=45, has_unsolvable: false };

pub struct Rows {
    size: Shape,
    distances: RangeInclusive<u32>,
    has_unsolvable: bool,
}

impl Judge for Rows {
    fn answer(&self, input: Dialogue, limits: Limits) -> Result<(), Stop> {
        let answers = Setup::default().with_search(limits).answers(self.size)?;
        require_board(each_board(input, self.size, |board, out| {
            out.text(distance_line(answers.distance(&board.into())?));
            Ok(())
        })?)
    }
}

impl Format for Rows {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        let answers = order.answers(self.size, Target::BLANK_LAST)?;
        order.spread(&answers, std::slice::from_ref(&self.distances), self.has_unsolvable)
    }

    fn input(&self, cases: &[TestCase]) -> String {
        cases.iter().map(|case| Spelling::Grid.write(&case.board, "0")).collect()
    }

    fn output(&self, case: &TestCase, _: usize) -> Result<String, Error> {
        Ok(distance_line(case.distance))
    }
}
