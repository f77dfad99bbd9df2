//! UVa 652: a count, then boards with `x` for the blank. Empty lines separate cases, and answers.

use puzzlebase::Error;
use puzzlebase::slide::{Limits, Table};
use puzzlebase::{Shape, Target};

use super::case::{EVERY_DISTANCE, Order, TestCase};
use super::format::{Format, Judge, PathRule};
use super::reading::Dialogue;
use super::reading::each_counted_case;
use super::spelling::Spelling;
use crate::problem::Stop;

pub struct Uva652;

impl Judge for Uva652 {
    fn answer(&self, input: Dialogue, _: Limits) -> Result<(), Stop> {
        let mut number = 0;
        each_counted_case(
            input,
            |words| words.board(3, 3),
            |board, out| {
                number += 1;
                out.text(gap_before(number));
                PathRule::UDLR.write(Table::eight().solve(board).ok().as_deref(), out.buffer());
                Ok(())
            },
        )
    }
}

impl Format for Uva652 {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        order.spread(&order.answers(Shape::EIGHT, Target::BLANK_LAST)?, &[EVERY_DISTANCE], true)
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn input(&self, cases: &[TestCase]) -> String {
        let boards = cases.iter().map(|case| Spelling::Spaces.write(&case.board, "x"));
        format!("{}\n\n{}", cases.len(), boards.collect::<Vec<_>>().join("\n"))
    }

    fn output(&self, case: &TestCase, number: usize) -> Result<String, Error> {
        Ok(format!("{}{}", gap_before(number), PathRule::UDLR.output(case)?))
    }

    fn path_rule(&self) -> Option<PathRule> {
        Some(PathRule::UDLR)
    }
}

fn gap_before(number: usize) -> &'static str {
    if number == 1 { "" } else { "\n" }
}
