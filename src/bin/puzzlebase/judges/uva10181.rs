//! UVa 10181: a count, then 4x4 boards in rows of numbers, and any short path for each.

use std::ops::RangeInclusive;

use puzzlebase::Error;
use puzzlebase::slide::{Goal, Limits, Size, Solver};

use super::case::{Case, Order};
use super::format::{Format, Judge, PathRule};
use super::reading::each_counted_case;
use super::spelling::Spelling;
use crate::input::Dialogue;
use crate::output::Stop;

const DISTANCES: RangeInclusive<u32> = 0..=45;
const PATHS: PathRule =
    PathRule { letters: *b"UDLR", most_moves: 50, unsolvable: "This puzzle is not solvable." };

pub struct Uva10181;

impl Judge for Uva10181 {
    fn answer(&self, input: Dialogue, limits: Limits) -> Result<(), Stop> {
        let solver = Solver::for_goal(Goal::BlankLast.board(Size::FIFTEEN)?)?.with_limits(limits);
        each_counted_case(
            input,
            |words| words.numbers(Size::FIFTEEN),
            |board, out| {
                let moves = board.can_reach(solver.goal()).then(|| solver.solve(board));
                PATHS.write(moves.transpose()?.as_deref(), out.buffer());
                Ok(())
            },
        )
    }
}

impl Format for Uva10181 {
    fn cases(&self, order: Order) -> Result<Vec<Case>, Error> {
        order.spread(&order.answers(Size::FIFTEEN, Goal::BlankLast)?, &[DISTANCES], true)
    }

    fn is_batched(&self) -> bool {
        true
    }

    fn input(&self, cases: &[Case]) -> String {
        let boards = cases.iter().map(|case| Spelling::Grid.write(&case.board, "0"));
        format!("{}\n{}", cases.len(), boards.collect::<String>())
    }

    fn output(&self, case: &Case, _: usize) -> Result<String, Error> {
        PATHS.output(case)
    }

    fn path_rule(&self) -> Option<PathRule> {
        Some(PATHS)
    }
}
