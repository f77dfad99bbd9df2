//! Writing answers and errors: as lines, as JSON Lines, or as CSV.

use std::fmt::Display;

use puzzlebase::{Answers, Position, slide};
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::csv_table::CsvTable;
use super::place::{Origin, Place};
use crate::output::{Out, Problem, Status, Stop, complain};
use crate::records::Record;

/// One board's answer. Its fields follow `board` in JSON, and are its columns in CSV.
pub trait Answer: Serialize {
    /// The default output, with its line end.
    fn write_line(&self, out: &mut Out);
}

pub enum Style {
    Lines,
    Json,
    Csv(Box<CsvTable>),
    /// For a command that only sums its answers up.
    Nothing,
}

pub struct Report {
    style: Style,
    keep_going: bool,
    status: Status,
}

#[derive(Serialize)]
struct AnswerRecord<'a, A> {
    board: &'a Position,
    #[serde(flatten)]
    answer: &'a A,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<Unused<'a>>,
}

#[derive(Serialize)]
struct ErrorRecord<'a> {
    error: &'a str,
    line: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    input: Option<Unused<'a>>,
}

impl Report {
    pub fn new(style: Style, keep_going: bool) -> Self {
        Self { style, keep_going, status: Status::Success }
    }

    fn is_plain(&self) -> bool {
        matches!(self.style, Style::Lines)
    }

    /// Where to write a run of answers, unless the style needs each board's record.
    pub fn for_run<'a>(&self, out: &'a mut Out) -> Option<RunReply<'a>> {
        let is_json = matches!(self.style, Style::Json);
        (is_json || self.is_plain()).then_some(RunReply { out, is_json })
    }

    /// Stops at bad input, or under `--keep-going` answers it with `invalid`.
    #[cold]
    pub fn reject(
        &mut self,
        out: &mut Out,
        problem: &Problem,
        record: &Record,
        place: &Place,
        line: u64,
    ) -> Result<(), Stop> {
        out.flush()?;
        let message = format!("{place}{problem}");
        if !self.keep_going {
            return Err(Stop::Error(message));
        }
        complain(message);
        self.status = Status::Error;
        match &mut self.style {
            Style::Lines => out.line("invalid"),
            Style::Json => {
                let line = problem.line.unwrap_or(line);
                out.record(&ErrorRecord { error: &problem.cause, line, input: Unused::of(record) });
            }
            Style::Csv(table) => table.error(out, record, &problem.cause),
            Style::Nothing => {}
        }
        Ok(())
    }

    pub fn finish(self, out: &mut Out) -> Status {
        if let Style::Csv(table) = self.style {
            table.finish(out);
        }
        self.status
    }
}

/// Where the answer for one board goes.
pub struct Reply<'a> {
    pub out: &'a mut Out,
    pub report: &'a mut Report,
    pub answers: &'a Answers,
    pub board: &'a Position,
    pub record: &'a Record,
    pub place: &'a Place,
    pub line: u64,
}

impl Reply<'_> {
    #[inline]
    pub fn send(&mut self, answer: &impl Answer) -> Result<(), Problem> {
        let board = self.board;
        match &mut self.report.style {
            Style::Lines => answer.write_line(self.out),
            Style::Json => {
                self.out.record(&AnswerRecord { board, answer, input: Unused::of(self.record) })
            }
            Style::Csv(table) => {
                let mut line = Out::default();
                answer.write_line(&mut line);
                let line = String::from_utf8_lossy(line.buffer());
                let fields = serde_json::to_value(answer).unwrap_or_default();
                table.answer(self.out, self.record, board, &fields, line.trim_end())?;
            }
            Style::Nothing => {}
        }
        Ok(())
    }

    /// The run will exit with status 1, or worse.
    pub fn find_fault(&mut self) {
        self.report.status = self.report.status.max(Status::FaultFound);
    }

    /// A message about this board, after the answers so far.
    pub fn note(&mut self, message: impl Display) -> Result<(), Stop> {
        self.out.flush()?;
        let line = (self.place.origin != Origin::Argument).then_some(self.line);
        complain(format_args!("{}{}", self.place, Problem::new(message.to_string()).at(line)));
        Ok(())
    }
}

/// Where the answers go for a run of boards that came with nothing else.
pub struct RunReply<'a> {
    pub out: &'a mut Out,
    pub is_json: bool,
}

impl RunReply<'_> {
    #[inline(always)]
    pub fn send(&mut self, board: slide::Board, answer: &impl Answer) {
        match self.is_json {
            true => self.out.record(&AnswerRecord { board: &board.into(), answer, input: None }),
            false => answer.write_line(self.out),
        }
    }
}

/// The fields that the command did not use, as they came in.
struct Unused<'a>(&'a Record);

impl<'a> Unused<'a> {
    #[inline]
    fn of(record: &'a Record) -> Option<Self> {
        record.unused().next().map(|_| Self(record))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum Field<'a> {
    Text(&'a str),
    Json(Box<RawValue>),
}

impl Serialize for Unused<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;
        let (fields, mut map) = (&self.0.fields, serializer.serialize_map(None)?);
        for (index, name) in self.0.unused() {
            let field = match fields.is_json(index) {
                true => Field::Json(
                    RawValue::from_string(compact(fields.value(index)))
                        .map_err(S::Error::custom)?,
                ),
                false => Field::Text(fields.value(index)),
            };
            map.serialize_entry(name, &field)?;
        }
        map.end()
    }
}

/// JSON without its layout. Parsing it instead would round long numbers and reorder keys.
fn compact(json: &str) -> String {
    let (mut in_string, mut is_escaped) = (false, false);
    let is_kept = |&character: &char| {
        in_string ^= character == '"' && !is_escaped;
        is_escaped = character == '\\' && !is_escaped;
        in_string || !character.is_ascii_whitespace()
    };
    json.chars().filter(is_kept).collect()
}
