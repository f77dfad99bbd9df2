//! `check`.

use std::ffi::OsString;
use std::io::{self, Read};
use std::path::Path;

use clap::ValueHint;
use puzzlebase::any::{Board, Oracle, Source};
use puzzlebase::slide::Notation;
use puzzlebase::{Grade, Verdict};
use serde::{Serialize, Serializer};

use crate::input::{self, Input, only_board};
use crate::options::NotationOption;
use crate::output::{Out, Problem, Status, Stop};
use crate::records::{Record, Value};
use crate::session::{Answer, ReadingOptions, Reply, Style, Verb, answer_all, answer_one};
use crate::summary::Summary;

/// Room for a million moves in words.
const MOST_MOVES_BYTES: u64 = 16 << 20;
const COLUMNS: &[&str] =
    &["distance", "verdict", "length", "remaining", "first_mistake", "solved_in"];

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase check 123/405/786 rd
  puzzlebase check 123/405/786 \"['Right', 'Down']\"
  puzzlebase check answers.csv --keep-going --summary --by student")]
pub struct Args {
    /// A board, or a file that holds one. By itself, a file of records; with none, standard input
    #[arg(value_name = "BOARD_OR_FILE")]
    board: Option<OsString>,
    /// The moves, the word "unsolvable", or - to read them from standard input
    #[arg(value_hint = ValueHint::Other)]
    moves: Vec<String>,
    #[command(flatten)]
    reading: ReadingOptions,
    /// The records' moves: a name, or a number from 1
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other)]
    moves_column: Option<String>,
    #[command(flatten)]
    notation: NotationOption,
    /// Print CSV: each record's own columns, then the grade's
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a table of counts, and not each verdict
    #[arg(long)]
    summary: bool,
    /// Give the summary a row for each value of COLUMN
    #[arg(long, value_name = "COLUMN", requires = "summary", value_hint = ValueHint::Other)]
    by: Option<String>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut verb = Check { args, summary: Summary::default() };
    let style = if args.summary { Style::Nothing } else { args.reading.style(args.csv, COLUMNS) };
    let session = args.reading.session(&mut verb, style)?;
    let size = session.size();
    // `b.csv` is no list of moves.
    let are_files = args.moves.iter().all(|word| word.contains('.') && Path::new(word).is_file());
    let status = match &args.board {
        Some(board) if !are_files => {
            let board = only_board(input::resolve_one(board, size), size).map_err(|problem| {
                match board.len() {
                    ..=4 if args.moves.len() > 1 => {
                        Problem::new("put quotes around a board that has spaces")
                    }
                    _ => problem,
                }
            });
            answer_one(session, board, &Record::of_moves(&moves_of(args)?), out)?
        }
        Some(board) if matches!(input::resolve_one(board, size), Input::Board(_)) => {
            return Err(Stop::Error(
                "give the moves after the board, or - to read them from standard input".into(),
            ));
        }
        first => {
            let files: Vec<OsString> =
                first.iter().cloned().chain(args.moves.iter().map(Into::into)).collect();
            let reading = args.reading.reading(size, Some(Value::Moves(args.moves_column.clone())));
            answer_all(session, &files, &reading, out)?
        }
    };
    if args.summary {
        verb.summary.write(out, args.by.as_deref(), args.reading.json, args.csv);
    }
    Ok(status)
}

fn moves_of(args: &Args) -> Result<String, Stop> {
    if args.moves != ["-"] {
        return Ok(args.moves.join(" "));
    } else if args.board.as_ref().is_some_and(|board| board == "-") {
        return Err(Stop::Error(
            "only one of the board and the moves can be standard input".into(),
        ));
    }
    let mut text = Vec::new();
    let read = Source::new(io::stdin()).take(MOST_MOVES_BYTES + 1).read_to_end(&mut text);
    match read.map_err(|error| Stop::Error(format!("cannot read the moves: {error}")))? as u64 {
        ..=MOST_MOVES_BYTES => Ok(String::from_utf8_lossy(&text).into()),
        _ => Err(Stop::Error("the moves are too long: the limit is 16 MiB".into())),
    }
}

struct Check<'a> {
    args: &'a Args,
    summary: Summary,
}

#[derive(Serialize)]
struct Graded {
    distance: Option<u32>,
    #[serde(serialize_with = "as_verdict")]
    verdict: Grade,
    length: usize,
    remaining: Option<u32>,
    first_mistake: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    solved_in: Option<Notation>,
}

fn as_verdict<S: Serializer>(grade: &Grade, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(&grade.verdict())
}

impl Answer for Graded {
    #[inline]
    fn write_line(&self, out: &mut Out) {
        out.line(self.verdict);
    }
}

impl Check<'_> {
    fn count(&mut self, record: &Record, verdict: Option<Verdict>) -> Result<(), Problem> {
        let group = self.args.by.as_ref().map(|column| record.fields.look_up(column)).transpose();
        // A record that is invalid may have no fields, and counts all the same.
        let group = group.or_else(|problem| verdict.map_or(Ok(None), |_| Err(problem)))?;
        self.summary.count(group.map(|group| group.trim().into()), verdict);
        Ok(())
    }
}

impl Verb for Check<'_> {
    type Settings = Notation;
    type Answer = Grade;

    fn settings(&self) -> Notation {
        self.args.notation.get()
    }

    #[inline]
    fn ask(
        notation: Notation,
        oracle: &Oracle,
        board: Board,
        record: &Record,
    ) -> Result<Grade, Problem> {
        let moves = record.value();
        let is_claim = moves.is_empty() && record.is_null_beside_null_distance();
        Ok(oracle.grade_text(board, if is_claim { "unsolvable" } else { &moves }, notation)?)
    }

    #[inline]
    fn tell(&mut self, grade: Grade, reply: &mut Reply) -> Result<Result<(), Problem>, Stop> {
        if !grade.passed() {
            reply.find_fault();
        }
        if self.args.summary {
            return Ok(self.count(reply.record, Some(grade.verdict())));
        }
        let board = reply.board;
        // The default output has these in its details.
        if let Some(notation) = grade.solved_in().filter(|_| !reply.report.is_plain()) {
            reply.note(format_args!("the moves solve {board} with --notation {notation}"))?;
        }
        if let Some(goal) = grade.reaches().filter(|_| !reply.report.is_plain()) {
            reply.note(format_args!("the moves solve {board} with --goal {goal}"))?;
        }
        Ok(reply.send(&Graded {
            distance: grade.distance(),
            verdict: grade,
            length: grade.length(),
            remaining: grade.remaining(),
            first_mistake: grade.first_mistake(),
            solved_in: grade.solved_in(),
        }))
    }

    fn count_invalid(&mut self, record: &Record) {
        if self.args.summary {
            let _ = self.count(record, None);
        }
    }
}
