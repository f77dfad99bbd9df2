//! `--boards`: an assignment's own boards, as cases.

use std::ffi::OsString;

use puzzlebase::{Answers, Position, Setup};

use super::case::TestCase;
use crate::options::GoalOption;
use crate::problem::{Problem, Stop};
use crate::reading::Record;
use crate::session::{FormatOptions, Reply, Verb};
use crate::solvers::Solvers;

/// In the files' order.
pub fn read(
    source: &FormatOptions,
    goal: &GoalOption,
    files: &[OsString],
    setup: Setup,
    solvers: Solvers,
) -> Result<Vec<TestCase>, Stop> {
    let mut cases = OwnCases(Vec::new());
    source.gather(&mut cases, goal, files, setup, solvers)?;
    Ok(cases.0)
}

struct OwnCases(Vec<TestCase>);

impl Verb for OwnCases {
    type Settings = ();
    type Answer = Option<u32>;

    fn settings(&self) -> &() {
        &()
    }

    fn ask(
        (): &(),
        answers: &Answers,
        board: &Position,
        _: &Record,
    ) -> Result<Option<u32>, Problem> {
        Ok(answers.distance(board)?)
    }

    fn tell(
        &mut self,
        distance: Option<u32>,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        self.0.push(TestCase {
            board: reply.board.clone(),
            distance,
            answers: reply.answers.clone(),
        });
        Ok(Ok(()))
    }
}
