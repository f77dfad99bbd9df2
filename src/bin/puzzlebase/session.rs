//! One run over some boards: the goal's tables, bad input, and advice at the end.

use std::ffi::OsString;

use puzzlebase::any::{Board, Oracle, Reader, Resolver};
use puzzlebase::slide::{self, Goal, Size};
use puzzlebase::{Error, ErrorKind};
use serde::Serialize;

use crate::input::{self, Dialogue, Input, no_board};
use crate::options::ReadingOptions;
use crate::output::{Out, Problem, Status, Stop, complain};
use crate::wording::counted;

pub struct Session<'a> {
    options: &'a ReadingOptions,
    resolver: Resolver,
    /// What answers for the last board's puzzle.
    oracle: Oracle,
    status: Status,
    boards: u64,
    first_board: Option<Board>,
}

#[derive(Serialize)]
struct ErrorRecord<'a> {
    error: &'a str,
    line: u64,
}

impl<'a> Session<'a> {
    pub fn new(options: &'a ReadingOptions) -> Result<Self, Stop> {
        let resolver = options.resolver()?;
        let oracle = resolver.oracle(resolver.puzzle())?;
        Ok(Self {
            options,
            resolver,
            oracle,
            status: Status::Success,
            boards: 0,
            first_board: None,
        })
    }

    /// The size that sliding boards must have.
    pub fn size(&self) -> Option<Size> {
        self.resolver.size()
    }

    #[inline]
    pub fn oracle_for(&mut self, board: Board) -> Result<&Oracle, Error> {
        if self.oracle.puzzle() != board.puzzle() {
            self.oracle = self.resolver.oracle(board.puzzle())?;
        }
        if self.boards == 0 {
            self.first_board = Some(board);
        }
        self.boards += 1;
        Ok(&self.oracle)
    }

    /// Calls `answer` for every board of the arguments, in order.
    pub fn answer_all(
        mut self,
        arguments: &[OsString],
        out: &mut Out,
        mut answer: impl FnMut(&mut Out, &Oracle, Board) -> Result<(), Stop>,
    ) -> Result<Status, Stop> {
        let inputs = input::resolve(arguments, self.size());
        let is_alone = inputs.len() == 1;
        for (input, position) in inputs.into_iter().zip(1..) {
            match input {
                Input::Board(board) => match board.and_then(|b| Ok((b, self.oracle_for(b)?))) {
                    Ok((board, oracle)) => answer(out, oracle, board)?,
                    Err(error) if is_alone => self.reject(out, "", position, error.into())?,
                    Err(error) => {
                        self.reject(out, &format!("argument {position}"), position, error.into())?
                    }
                },
                Input::Stdin => self.answer_stream(Dialogue::stdin(out), "", &mut answer)?,
                Input::File(path) => {
                    let name = input::name_of(path);
                    match input::open(path) {
                        Ok(file) => {
                            self.answer_stream(Dialogue::new(file, out), &name, &mut answer)?
                        }
                        Err(problem) => self.reject(out, &name, position, problem)?,
                    }
                }
            }
        }
        self.finish(out)
    }

    fn answer_stream(
        &mut self,
        input: Dialogue,
        name: &str,
        answer: &mut impl FnMut(&mut Out, &Oracle, Board) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let mut reader = Reader::with_size(input, self.size());
        let mut is_empty = true;
        while let Some(board) = reader.next() {
            is_empty = false;
            let line = reader.line();
            let out = &mut *reader.get_mut().out;
            match board {
                Ok(board) => match self.oracle_for(board) {
                    Ok(oracle) => answer(out, oracle, board)?,
                    Err(error) => self.reject(out, name, line, Problem::from(error).at(line))?,
                },
                Err(error) => self.reject(out, name, line, error.into())?,
            }
            out.flush_if_full()?;
        }
        if is_empty {
            return self.reject(reader.get_mut().out, name, 1, no_board());
        }
        Ok(())
    }

    /// Stops at bad input, or under `--keep-going` answers it with `invalid`.
    #[cold]
    pub fn reject(
        &mut self,
        out: &mut Out,
        place: &str,
        line: u64,
        problem: Problem,
    ) -> Result<(), Stop> {
        out.flush()?;
        let separator = if place.is_empty() { "" } else { ": " };
        let message = format!("{place}{separator}{problem}");
        if !self.options.keep_going {
            return Err(Stop::Error(message));
        }
        complain(message);
        self.status = Status::Error;
        if self.options.json {
            out.record(&ErrorRecord { error: &problem.cause, line: problem.line.unwrap_or(line) });
        } else {
            out.line("invalid");
        }
        Ok(())
    }

    pub fn note_fault(&mut self) {
        self.status = self.status.max(Status::FaultFound);
    }

    pub fn finish(self, out: &mut Out) -> Result<Status, Stop> {
        if let (1, Some(Board::Slide(board)), Some(goal)) =
            (self.boards, self.first_board, self.oracle.goal())
            && !board.can_reach(goal)
        {
            out.flush()?;
            complain(why_unsolvable(board, goal)?);
        }
        Ok(self.status)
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

/// Most boards that people report as hanging their solver were meant for another goal.
fn why_unsolvable(board: slide::Board, goal: slide::Board) -> Result<String, Error> {
    let mut swapped: Vec<u8> = goal.tiles().collect();
    let cell_of = |tile| goal.tiles().position(|t| usize::from(t) == tile).unwrap_or(0);
    swapped.swap(cell_of(goal.size().cells() - 1), cell_of(goal.size().cells() - 2));
    let swapped = Goal::Board(slide::Board::new(goal.size(), &swapped)?);

    let mut advice = format!("{board} cannot reach the goal {goal}: its parity is wrong.");
    for other in [Goal::BlankLast, Goal::Spiral, Goal::BlankFirst, swapped] {
        let target = other.board(goal.size())?;
        if let Ok(distance) = slide::Table::for_goal(target).and_then(|t| t.distance(board)) {
            let moves = counted(distance, "move");
            advice += &format!(" It reaches {target} in {moves} (--goal {other}).");
            break;
        }
    }
    Ok(advice)
}
