//! `check`.

use std::ffi::OsString;

use puzzlebase::Grade;
use puzzlebase::any::{Board, Source, resembles_board};
use puzzlebase::slide::{Notation, Size};
use serde::Serialize;

use crate::input::{Dialogue, no_board, only_board};
use crate::options::{NotationOption, ReadingOptions};
use crate::output::{Out, Problem, Status, Stop, complain};
use crate::session::Session;
use crate::wording::quote;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase check 123/405/786 rd
  puzzlebase check 123/405/786 \"['Right', 'Down']\"
  puzzlebase check < answers.tsv")]
pub struct Args {
    /// A board, or a file that holds one; with none, lines of BOARD<tab>MOVES on standard input
    #[arg(requires = "moves")]
    board: Option<OsString>,
    /// The moves, or the word "unsolvable"
    moves: Vec<String>,
    #[command(flatten)]
    reading: ReadingOptions,
    #[command(flatten)]
    notation: NotationOption,
}

#[derive(Serialize)]
struct Record {
    board: Board,
    distance: Option<u32>,
    verdict: String,
    length: usize,
    remaining: Option<u32>,
    first_mistake: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved_in: Option<Notation>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut session = Session::new(&args.reading)?;
    let size = session.size();
    let mut report = |out: &mut Out, line, case: Result<(Board, &str), Problem>| {
        let graded = case.and_then(|(board, moves)| {
            let oracle = session.oracle_for(board)?;
            Ok((board, oracle.grade_text(board, moves, args.notation.get())?))
        });
        match graded {
            Ok((board, grade)) => {
                if !grade.passed() {
                    session.note_fault();
                }
                write(out, board, grade, args.reading.json);
                out.flush_if_full()
            }
            Err(error) => session.reject(out, "", 1, error.at(line)),
        }
    };
    if let Some(argument) = &args.board {
        let moves = args.moves.join(" ");
        let board = only_board(argument, size).map_err(|error| match argument.len() {
            ..=4 if args.moves.len() > 1 => {
                Problem::new("put quotes around a board that has spaces")
            }
            _ => error,
        });
        report(out, None, board.map(|board| (board, moves.as_str())))?;
        return session.finish(out);
    }

    let (mut lines, mut is_first) = (Source::new(Dialogue::stdin(out)), true);
    let mut has_cases = false;
    while let Some(text) = lines.next_line() {
        let text = text.map(|text| text.to_owned()).map_err(Problem::from);
        let case = text.as_deref().map_err(Problem::clone).and_then(|text| split(text, size));
        if let (Ok(text), Err(_)) = (&text, &case) {
            let is_header = is_first && !text.starts_with('\t') && !resembles_board(text);
            let is_comment = text.trim_start().starts_with('#') && !text.contains('\t');
            if text.trim().is_empty() || is_comment || is_header {
                is_first &= is_comment || text.trim().is_empty();
                continue;
            }
        }
        (is_first, has_cases) = (false, true);
        let line = lines.line();
        report(lines.get_mut().out, Some(line), case)?;
    }
    drop(lines);
    if !has_cases {
        report(out, None, Err(no_board()))?;
    }
    session.finish(out)
}

/// The board's cells may be parted by tabs, or the moves, but not both.
fn split(line: &str, size: Option<Size>) -> Result<(Board, &str), Problem> {
    let case = |(board, moves)| Ok((Board::parse(board, size)?, moves));
    let (Some(first), Some(last)) = (line.split_once('\t'), line.rsplit_once('\t')) else {
        let cause = format!("{} has no tab between the board and the moves", quote(line));
        return Err(Problem::new(cause));
    };
    case(first).or_else(|error| case(last).map_err(|_: Problem| error))
}

fn write(out: &mut Out, board: Board, grade: Grade, json: bool) {
    if !json {
        return out.line(grade);
    }
    if let Some(notation) = grade.solved_in() {
        complain(format_args!("the moves solve {board} with --notation {notation}"));
    }
    out.record(&Record {
        board,
        distance: grade.distance(),
        verdict: grade.verdict().to_string(),
        length: grade.length(),
        remaining: grade.remaining(),
        first_mistake: grade.first_mistake(),
        solved_in: grade.solved_in(),
    });
}
