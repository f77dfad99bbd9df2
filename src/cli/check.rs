//! `check`.

use std::ffi::OsStr;
use std::io::Read;

use super::Status;
use super::args::Args;
use super::input::{self, Dialogue, Input};
use super::output::{Out, Stop, complain};
use super::session::{Session, no_board};
use crate::any::{Board, Reader};
use crate::slide::Size;
use crate::text::decode::Lines;
use crate::text::title::resembles_board;
use crate::wording::quote;
use crate::{Error, Grade};

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut session = Session::new(args)?;
    let size = session.size();
    let mut report = |out: &mut Out, line, case: Result<(Board, &str), Error>| {
        let graded = case.and_then(|(board, moves)| {
            let table = session.table_for(board)?;
            Ok((board, table.grade_text(board, moves, args.notation)?))
        });
        match graded {
            Ok((board, grade)) => {
                if !grade.passed() {
                    session.note_fault();
                }
                write(out, board, grade, args.json);
                out.flush_if_full()
            }
            Err(error) => session.reject(out, "", 1, &error.at(line)),
        }
    };
    if let Some(argument) = args.operands.first() {
        let moves = args.moves.join(" ");
        let board = only_board(argument, size).map_err(|error| match argument.len() {
            ..=4 if args.moves.len() > 1 => {
                Error::invalid("put quotes around a board that has spaces")
            }
            _ => error,
        });
        report(out, None, board.map(|board| (board, moves.as_str())))?;
        return session.finish(out);
    }

    let (mut lines, mut is_first) = (Lines::new(Dialogue::stdin(out)), true);
    let mut has_cases = false;
    while let Some(text) = lines.next_line() {
        let text = text.map(|text| text.into_owned());
        let case = text.as_deref().map_err(Error::clone).and_then(|text| split(text, size));
        if let (Ok(text), Err(_)) = (&text, &case) {
            let is_header = is_first && !text.starts_with('\t') && !resembles_board(text);
            let is_comment = text.trim_start().starts_with('#') && !text.contains('\t');
            if text.trim().is_empty() || is_comment || is_header {
                is_first &= is_comment || text.trim().is_empty();
                continue;
            }
        }
        (is_first, has_cases) = (false, true);
        let line = lines.number();
        report(lines.input().out, Some(line), case)?;
    }
    drop(lines);
    if !has_cases {
        report(out, None, Err(no_board()))?;
    }
    session.finish(out)
}

/// The board's cells may be parted by tabs, or the moves, but not both.
fn split(line: &str, size: Option<Size>) -> Result<(Board, &str), Error> {
    let case = |(board, moves)| Ok((Board::parse(board, size)?, moves));
    let (Some(first), Some(last)) = (line.split_once('\t'), line.rsplit_once('\t')) else {
        let cause = format!("{} has no tab between the board and the moves", quote(line));
        return Err(Error::invalid(cause));
    };
    case(first).or_else(|error| case(last).map_err(|_: Error| error))
}

fn only_board(argument: &OsStr, size: Option<Size>) -> Result<Board, Error> {
    let read = |input: Box<dyn Read>| Reader::with_size(input, size).only_board();
    match input::resolve_one(argument, size) {
        Input::Board(board) => board,
        Input::Stdin => read(Box::new(std::io::stdin())),
        Input::File(path) => (input::open(path).and_then(|file| read(Box::new(file))))
            .map_err(|error| Error::invalid(format!("{}: {error}", input::name_of(path)))),
    }
}

fn write(out: &mut Out, board: Board, grade: Grade, json: bool) {
    if !json {
        return out.line(grade);
    }
    out.board_record(board, grade.distance());
    out.field("verdict", &grade.verdict().to_string());
    out.field("length", &grade.length());
    out.field("remaining", &grade.remaining());
    out.field("first_mistake", &grade.first_mistake());
    if let Some(notation) = grade.solved_in() {
        out.field("solved_in", &notation);
        complain(format_args!("the moves solve {board} with --notation {notation}"));
    }
    out.end_record();
}
