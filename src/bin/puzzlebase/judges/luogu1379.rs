//! Luogu P1379: nine digits, and their distance from `123804765`.

use puzzlebase::Error;
use puzzlebase::slide::{Limits, Table};
use puzzlebase::{Shape, Target};

use super::case::{EVERY_DISTANCE, Order, TestCase};
use super::format::{Format, Judge, distance_line};
use super::reading::Dialogue;
use super::reading::{each_board, require_board};
use super::spelling::Spelling;
use crate::problem::Stop;

pub struct Luogu1379;

impl Judge for Luogu1379 {
    fn answer(&self, input: Dialogue, _: Limits) -> Result<(), Stop> {
        let table = Table::for_goal("123804765".parse()?)?;
        require_board(each_board(input, Shape::EIGHT, |board, out| {
            out.text(distance_line(table.distance(board).ok()));
            Ok(())
        })?)
    }
}

impl Format for Luogu1379 {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        order.spread(&order.answers(Shape::EIGHT, Target::SPIRAL)?, &[EVERY_DISTANCE], false)
    }

    fn input(&self, cases: &[TestCase]) -> String {
        cases.iter().map(|case| Spelling::Digits.write(&case.board, "0")).collect()
    }

    fn output(&self, case: &TestCase, _: usize) -> Result<String, Error> {
        Ok(distance_line(case.distance))
    }
}
