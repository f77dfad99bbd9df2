//! What a command that answers boards must say.

use puzzlebase::any::{Board, Oracle};
use puzzlebase::{Error, ErrorKind, slide};

use super::report::Reply;
use crate::output::{Out, Problem, Stop};
use crate::records::Record;

/// `ask` may search, so it runs on any thread. `tell` gets the answers in the input's order.
pub trait Verb {
    /// What `ask` needs of the arguments.
    type Settings: Copy + Send + 'static;
    type Answer: Send + 'static;

    fn settings(&self) -> Self::Settings;

    fn ask(
        settings: Self::Settings,
        oracle: &Oracle,
        board: Board,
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

    /// Writes the default output for a run of boards, if it has a quicker way than one by one.
    fn write_lines(&mut self, _: &slide::Table, _: &[Board], _: &mut Out) -> bool {
        false
    }
}

/// An unsolvable board is an answer, not a failure.
#[inline]
pub fn unless_unsolvable<T>(answer: Result<T, Error>) -> Result<Option<T>, Error> {
    match answer {
        Err(error) if error.kind() == ErrorKind::Unsolvable => Ok(None),
        answer => answer.map(Some),
    }
}

/// For [`Verb::write_lines`]: calls `write` for each board, if all are the table's size.
#[inline]
pub fn write_each(
    table: &slide::Table,
    boards: &[Board],
    mut write: impl FnMut(slide::Board),
) -> bool {
    let all_fit = boards.iter().all(|board| board.puzzle() == Board::Slide(table.goal()).puzzle());
    for board in boards.iter().filter(|_| all_fit) {
        if let Board::Slide(board) = *board {
            write(board);
        }
    }
    all_fit
}
