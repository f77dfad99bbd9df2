//! UVa 10181: a count, then 4x4 boards in rows of numbers, and any short path for each.

use std::ops::RangeInclusive;

use puzzlebase::Error;
use puzzlebase::slide::Limits;
use puzzlebase::{Setup, Shape, Target};

use super::case::{Order, TestCase, sliding_moves};
use super::format::{Format, Judge, PathRule};
use super::reading::Dialogue;
use super::reading::each_counted_case;
use super::spelling::Spelling;
use crate::problem::Stop;

const DISTANCES: RangeInclusive<u32> = 0..=45;
const PATHS: PathRule =
    PathRule { letters: *b"UDLR", most_moves: 50, unsolvable: "This puzzle is not solvable." };

pub struct Uva10181;

impl Judge for Uva10181 {
    fn answer(&self, input: Dialogue, limits: Limits) -> Result<(), Stop> {
        let answers = Setup::default().with_search(limits).answers(Shape::FIFTEEN)?;
        each_counted_case(
            input,
            |words| words.numbers(Shape::FIFTEEN),
            |board, out| {
                let moves =
                    answers.solve(&board.into())?.map(|found| sliding_moves(found.into_moves()));
                PATHS.write(moves.as_deref(), out.buffer());
                Ok(())
            },
        )
    }
}

impl Format for Uva10181 {
    fn cases(&self, order: Order) -> Result<Vec<TestCase>, Error> {
        order.spread(&order.answers(Shape::FIFTEEN, Target::BLANK_LAST)?, &[DISTANCES], true)
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn input(&self, cases: &[TestCase]) -> String {
        let boards = cases.iter().map(|case| Spelling::Grid.write(&case.board, "0"));
        format!("{}\n{}", cases.len(), boards.collect::<String>())
    }

    fn output(&self, case: &TestCase, _: usize) -> Result<String, Error> {
        PATHS.output(case)
    }

    fn path_rule(&self) -> Option<PathRule> {
        Some(PATHS)
    }
}
