//! One run over some boards: the goal's tables, bad input, and advice at the end.

use super::Status;
use super::args::Args;
use super::input::{self, Dialogue, Input};
use super::output::{Out, Stop, complain};
use crate::any::{Board, Puzzle, Reader, Table};
use crate::slide::{self, Goal, Size};
use crate::wording::counted;
use crate::{Error, ErrorKind, ring};

pub struct Session<'a> {
    args: &'a Args,
    goal: Goal,
    /// The table of the last board's puzzle.
    table: Table,
    status: Status,
    boards: u64,
    first_board: Option<Board>,
}

type Answer<'a> = dyn FnMut(&mut Out, &Table, Board) -> Result<(), Stop> + 'a;

pub fn parse_goal(text: Option<&str>, size: Option<Size>) -> Result<Goal, Stop> {
    let goal = text.map_or(Ok(Goal::BlankLast), |text| Goal::parse(text, size));
    goal.map_err(|error| Stop::Error(format!("--goal: {error}")))
}

impl<'a> Session<'a> {
    pub fn new(args: &'a Args) -> Result<Self, Stop> {
        let goal = parse_goal(args.goal.as_deref(), args.size)?;
        let table = match goal.size() {
            Some(size) => Table::new(Puzzle::Slide(size), goal)?,
            None => Table::Ring(ring::Table::new()),
        };
        Ok(Self { args, goal, table, status: Status::Success, boards: 0, first_board: None })
    }

    /// The size that sliding boards must have.
    pub fn size(&self) -> Option<Size> {
        self.args.size.or(self.goal.size())
    }

    #[inline(always)]
    pub fn table_for(&mut self, board: Board) -> Result<&Table, Error> {
        if self.table.puzzle() != board.puzzle() {
            self.table = Table::new(board.puzzle(), self.goal)?;
        }
        if self.boards == 0 {
            self.first_board = Some(board);
        }
        self.boards += 1;
        Ok(&self.table)
    }

    /// Calls `answer` for every board of the arguments, in order.
    pub fn answer_all(self, out: &mut Out, answer: &mut Answer) -> Result<Status, Stop> {
        self.answer_all_inlined(out, answer)
    }

    /// The same, compiled afresh for an answer that takes less time than a call.
    pub fn answer_all_inlined(
        mut self,
        out: &mut Out,
        mut answer: impl FnMut(&mut Out, &Table, Board) -> Result<(), Stop>,
    ) -> Result<Status, Stop> {
        let inputs = input::resolve(&self.args.operands, self.size());
        let is_alone = inputs.len() == 1;
        for (input, position) in inputs.into_iter().zip(1..) {
            match input {
                Input::Board(board) => match board.and_then(|b| Ok((b, self.table_for(b)?))) {
                    Ok((board, table)) => answer(out, table, board)?,
                    Err(error) if is_alone => self.reject(out, "", position, &error)?,
                    Err(error) => {
                        self.reject(out, &format!("argument {position}"), position, &error)?
                    }
                },
                Input::Stdin => self.answer_stream(Dialogue::stdin(out), "", &mut answer)?,
                Input::File(path) => {
                    let name = input::name_of(path);
                    match input::open(path) {
                        Ok(file) => {
                            self.answer_stream(Dialogue::new(file, out), &name, &mut answer)?
                        }
                        Err(error) => self.reject(out, &name, position, &error)?,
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
        answer: &mut impl FnMut(&mut Out, &Table, Board) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        let (mut reader, mut is_empty) = (Reader::with_size(input, self.size()), true);
        while let Some(board) = reader.next() {
            is_empty = false;
            let line = reader.line();
            let out = &mut *reader.get_mut().out;
            match board {
                Ok(board) => match self.table_for(board) {
                    Ok(table) => answer(out, table, board)?,
                    Err(error) => self.reject(out, name, line, &error.at(line))?,
                },
                Err(error) => self.reject(out, name, line, &error)?,
            }
            out.flush_if_full()?;
        }
        if is_empty {
            return self.reject(reader.get_mut().out, name, 1, &no_board());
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
        error: &Error,
    ) -> Result<(), Stop> {
        out.flush()?;
        let separator = if place.is_empty() { "" } else { ": " };
        let verb = if error.kind() == ErrorKind::Io { "cannot read: " } else { "" };
        let message = format!("{place}{separator}{verb}{error}");
        if !self.args.keep_going {
            return Err(Stop::Error(message));
        }
        complain(message);
        self.status = Status::Error;
        if self.args.json {
            out.first_field("error", &error.cause());
            out.field("line", &error.line().unwrap_or(line));
            out.end_record();
        } else {
            out.line("invalid");
        }
        Ok(())
    }

    pub fn note_fault(&mut self) {
        self.status = self.status.max(Status::FaultFound);
    }

    pub fn finish(self, out: &mut Out) -> Result<Status, Stop> {
        if let (1, Some(Board::Slide(board)), Table::Slide(table)) =
            (self.boards, self.first_board, self.table)
            && table.distance(board).is_err()
        {
            out.flush()?;
            complain(why_unsolvable(board, table.goal())?);
        }
        Ok(self.status)
    }
}

pub fn no_board() -> Error {
    Error::invalid("there is no board in the input")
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
        if let Ok(distance) = slide::Table::for_goal(target)?.distance(board) {
            let moves = counted(distance, "move");
            advice += &format!(" It reaches {target} in {moves} (--goal {other}).");
            break;
        }
    }
    Ok(advice)
}
