//! Writing answers and errors: as lines, as JSON Lines, or as CSV.

use std::fmt::Display;

use puzzlebase::{Answers, Position, Remedy, slide};
use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use super::csv_table::CsvTable;
use super::place::Place;
use crate::output::{Out, Status, complain};
use crate::problem::{Problem, Stop};
use crate::reading::{Case, Record};
use crate::terms::Terms;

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
    pub(super) status: Status,
}

#[derive(Serialize)]
struct AnswerRecord<'a, A> {
    board: &'a Position,
    #[serde(flatten)]
    answer: &'a A,
    #[serde(flatten)]
    terms: &'a Terms,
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
    pub fn for_run<'a>(&self, out: &'a mut Out, terms: &'a Terms) -> Option<RunReply<'a>> {
        let is_json = matches!(self.style, Style::Json);
        (is_json || self.is_plain()).then_some(RunReply { out, is_json, terms })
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
        let message = format!("{place}{problem}");
        if !self.keep_going {
            // If this board may be a goal, so may earlier ones be, and their answers are in doubt.
            if problem.remedy == Some(Remedy::Pairs) {
                self.style = Style::Nothing;
                out.buffer().clear();
            }
            return Err(Stop::Error(message));
        }
        self.status = Status::Error;
        out.flush()?;
        complain(message);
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

    /// Says whether boards with goals of their own are on their way.
    pub fn expect_goals(&mut self, are_coming: bool) {
        if let Style::Csv(table) = &mut self.style {
            table.expect_goals(are_coming);
        }
    }

    pub fn flush(&mut self, out: &mut Out) -> Result<(), Stop> {
        if let Style::Csv(table) = &mut self.style {
            table.release(out);
        }
        out.flush()
    }

    /// Writes what is held back. A table that `is_whole` has its header, even with no rows.
    pub fn end(&mut self, out: &mut Out, is_whole: bool) {
        if let Style::Csv(table) = &mut self.style {
            table.end(out, is_whole);
        }
    }

    /// The status of a run that did not reach the end of its input.
    pub fn status_if_cut_short(&self, judges: bool) -> Status {
        match self.status {
            Status::Success if judges || self.keep_going => Status::Error,
            status => status,
        }
    }
}

/// Where the answer for one board goes.
pub struct Reply<'a> {
    pub out: &'a mut Out,
    pub report: &'a mut Report,
    pub answers: &'a Answers,
    pub case: &'a Case,
    pub board: &'a Position,
    pub terms: &'a Terms,
    pub record: &'a Record,
    pub place: &'a Place,
    pub line: u64,
}

impl Reply<'_> {
    #[inline]
    pub fn send(&mut self, answer: &impl Answer) -> Result<(), Problem> {
        let Self { board, terms, record, .. } = *self;
        match &mut self.report.style {
            Style::Lines => answer.write_line(self.out),
            Style::Json => {
                record.must_be_decoded(record.unused().map(|(index, _)| index))?;
                self.out.record(&AnswerRecord { board, answer, terms, input: Unused::of(record) });
            }
            Style::Csv(table) => {
                let mut line = Out::default();
                answer.write_line(&mut line);
                let line = String::from_utf8_lossy(line.buffer());
                let fields = serde_json::to_value(answer).unwrap_or_default();
                let [metric, goal] = terms.values();
                let uncarried = [
                    metric.filter(|_| self.case.metric.is_none()),
                    goal.filter(|_| self.case.goal.is_none() || !record.has_board()),
                ];
                table.answer(self.out, record, board, uncarried, &fields, line.trim_end())?;
            }
            Style::Nothing => {}
        }
        Ok(())
    }

    /// The run will exit with this status, or a worse one.
    pub fn fail(&mut self, status: Status) {
        self.report.status = self.report.status.max(status);
    }

    /// A message about this board, after the answers so far.
    pub fn note(&mut self, message: impl Display) -> Result<(), Stop> {
        self.out.flush()?;
        let line = (!self.place.is_argument).then_some(self.line);
        complain(format_args!("{}{}", self.place, Problem::new(message.to_string()).at(line)));
        Ok(())
    }
}

/// Where the answers go for a run of boards that came with nothing else.
pub struct RunReply<'a> {
    pub out: &'a mut Out,
    pub is_json: bool,
    terms: &'a Terms,
}

impl RunReply<'_> {
    #[inline]
    pub fn send(&mut self, board: slide::Board, answer: &impl Answer) {
        if self.is_json {
            self.out.record(&AnswerRecord {
                board: &board.into(),
                answer,
                terms: self.terms,
                input: None,
            });
        } else {
            answer.write_line(self.out);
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
            let field = if fields.is_json(index) {
                let json = RawValue::from_string(compact(fields.value(index)));
                Field::Json(json.map_err(S::Error::custom)?)
            } else {
                Field::Text(fields.value(index))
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
