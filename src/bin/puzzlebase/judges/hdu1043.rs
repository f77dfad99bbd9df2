//! HDU 1043 and POJ 1077: a board on a line, with `x` for the blank, and any path that solves it.

use puzzlebase::Error;
use puzzlebase::slide::{Limits, Table};
use puzzlebase::{Shape, Target};

use super::case::{EVERY_DISTANCE, Order, TestCase};
use super::format::{Format, Judge, PathRule};
use super::reading::Dialogue;
use super::reading::{each_run, require_board};
use super::spelling::Spelling;
use crate::problem::Stop;

pub const HDU1043: Lines = Lines { is_batched: true };
pub const POJ1077: Lines = Lines { is_batched: false };

pub struct Lines {
    is_batched: bool,
}

impl Judge for Lines {
    fn answer(&self, input: Dialogue, _: Limits) -> Result<(), Stop> {
        let table = Table::eight();
        let has_board = each_run(input, Shape::EIGHT, |boards, out| {
            table.solve_each(boards, |_, moves| PathRule::UDLR.write(moves, out.buffer()))
        })?;
        // A batch runs to the end of input, which may come at once.
        require_board(has_board || self.is_batched)
    }
}

impl Format for Lines {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        order.spread(&order.answers(Shape::EIGHT, Target::BLANK_LAST)?, &[EVERY_DISTANCE], true)
    }

    fn is_batched(&self) -> bool {
        self.is_batched
    }

    /// As in the judges' sample, each cell has a space on both sides, which some solvers trip over.
    fn input(&self, cases: &[TestCase]) -> String {
        let line = |case: &TestCase| {
            let cells = Spelling::Spaces.write(&case.board, "x");
            format!(" {} \n", cells.trim_end().replace(' ', "  "))
        };
        cases.iter().map(line).collect()
    }

    fn output(&self, case: &TestCase, _: usize) -> Result<String, Error> {
        PathRule::UDLR.output(case)
    }

    fn path_rule(&self) -> Option<PathRule> {
        Some(PathRule::UDLR)
    }
}
