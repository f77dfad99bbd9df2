//! The trait of the commands that answer boards.

use puzzlebase::{Answers, Position, ring, slide};

use super::report::{Reply, RunReply};
use crate::output::Out;
use crate::problem::{Problem, Stop};
use crate::reading::Record;

/// `ask` may search, so it runs on any thread. `tell` gets the answers in the input's order.
pub trait Verb {
    /// What `ask` needs of the arguments.
    type Settings: Clone + Send + 'static;
    type Answer: Send + 'static;

    /// Whether the user should hear of boards that cannot reach the goal.
    const ADVISES: bool = true;

    fn settings(&self) -> &Self::Settings;

    fn ask(
        settings: &Self::Settings,
        answers: &Answers,
        board: &Position,
        record: &Record,
    ) -> Result<Self::Answer, Problem>;

    /// The inner error makes this one board invalid, and the outer ends the run.
    fn tell(
        &mut self,
        answer: Self::Answer,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop>;

    /// Under `--keep-going`, a record got `invalid`.
    fn count_invalid(&mut self, _: &Record) {}

    /// Answers a run of boards of the table's size, if it has a quicker way than one by one.
    fn answer_run(&mut self, _: &slide::Table, _: &[slide::Board], _: RunReply) -> bool {
        false
    }

    /// The same for ring boards, whose answers are plain lines.
    fn answer_ring_run(&mut self, _: &[ring::Board], _: &mut Out) -> bool {
        false
    }
}
