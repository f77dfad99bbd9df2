//! `--boards`: an assignment's own boards, as cases.

use std::ffi::OsString;

use puzzlebase::{Answers, Position, Setup};

use super::case::Case;
use crate::means::Means;
use crate::options::GoalOption;
use crate::problem::{Problem, Stop};
use crate::reading::Record;
use crate::session::{Reply, SourceOptions, Verb};

/// In the files' order.
pub fn read(
    source: &SourceOptions,
    goal: &GoalOption,
    files: &[OsString],
    setup: Setup,
    means: Means,
) -> Result<Vec<Case>, Stop> {
    let mut cases = OwnCases(Vec::new());
    source.gather(&mut cases, goal, files, setup, means)?;
    Ok(cases.0)
}

struct OwnCases(Vec<Case>);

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
        self.0.push(Case { board: reply.board.clone(), distance, answers: reply.answers.clone() });
        Ok(Ok(()))
    }
}
