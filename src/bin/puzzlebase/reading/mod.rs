//! One input as boards, whatever its format. `docs/records.md` states the rules.
//!
//! `source` decodes the bytes, and `format` and `preamble` tell what they hold. Plain boards go to
//! the library's parser, or with letters or equal tiles to `labelled`.
//! `csv` and `json` turn records into `fields`, and `records` takes those
//! through three steps: `columns` gathers the first ones' values, `plan` gives columns their parts,
//! and `record` follows the plan.
//!
//! It needs only `problem` and `wording` of the command, so its tests and its fuzzer include it.

mod cells;
mod columns;
mod csv;
mod fields;
mod format;
mod json;
mod labelled;
mod names;
mod options;
mod plan;
mod preamble;
mod record;
mod records;
mod rivals;
mod source;
mod values;

use std::io::Read;

use puzzlebase::text::{Found, Parser};
use puzzlebase::{Instance, Metric, Position, Remedy, Setup, Target, ring, slide};

pub use fields::Fields;
use format::Recognised;
pub use options::{Format, Reading, Value, Wanted};
pub use record::Record;
use records::Records;
pub use source::{MOST_RECORD_BYTES, Source};
pub use values::{is_missing, number};

use crate::problem::{Problem, Stop, flag_of};
use crate::wording::counted;

/// A board, with what the input says of how to answer it.
#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    pub board: Position,
    pub goal: Option<Target>,
    pub metric: Option<Metric>,
}

impl Case {
    /// Its own goal and metric take the place of the usual ones.
    pub fn setup(&self, usual: &Setup) -> Setup {
        let goal = self.goal.as_ref().unwrap_or(usual.goal());
        usual.clone().with_goal(goal.clone()).with_metric(self.metric.unwrap_or(usual.metric()))
    }
}

impl From<Instance> for Case {
    #[inline]
    fn from(Instance { board, goal, .. }: Instance) -> Self {
        Self { board, goal, metric: None }
    }
}

/// A case and its first line, or why that line has none.
pub struct Entry {
    pub line: u64,
    pub case: Result<Case, Problem>,
}

/// Boards as programs write them, with no goal and no fields of their own.
#[derive(Clone, Copy)]
pub enum BoardRun<'a> {
    Slides(&'a [slide::Board]),
    Rings(&'a [ring::Board]),
}

/// Whatever takes an input's boards, in order.
pub trait Sink {
    fn take(&mut self, entry: Entry, record: &Record) -> Result<(), Stop>;

    /// Takes a whole run, if it has a quicker way than one by one.
    fn take_run(&mut self, _: BoardRun) -> Result<bool, Stop> {
        Ok(false)
    }

    /// Nothing more has arrived, and whoever writes the input may be waiting for the answers.
    fn pause(&mut self) -> Result<(), Stop> {
        Ok(())
    }
}

/// Gives the sink every entry of an input, and adds to `notes` what the user should hear of it. To
/// tell of a pause, the input fails once with `WouldBlock`.
pub fn read(
    input: &mut dyn Read,
    reading: &Reading,
    sink: &mut dyn Sink,
    notes: &mut Vec<String>,
) -> Result<(), Stop> {
    let mut source = Source::new(input, reading.encoding);
    while source.line() <= reading.skip.unwrap_or(0) && source.skip_line()? {}
    let format = match format::recognise(&mut source, reading)? {
        Ok(Recognised::Boards) => {
            let format = if reading.format == Some(Format::Lines) { "lines" } else { "boards" };
            let pairs = if reading.pairs { " --pairs" } else { "" };
            notes.extend(reading.explain.then(|| format_flags(format, reading.skip) + pairs));
            let read = if reading.setup.goal().has_labels() { labelled::read } else { read_boards };
            return read(&mut source, reading, sink, notes);
        }
        Ok(format) => format,
        Err(problem) => {
            let entry = Entry { line: source.line(), case: Err(problem) };
            return sink.take(entry, &Record::default());
        }
    };
    let mut records = Records::new(reading, sink);
    let (flags, titles, result) = match format {
        Recognised::Csv(mut preamble) => {
            let result = csv::read(&mut source, &mut preamble, &mut records);
            let skip = Some(preamble.first_line - 1).filter(|&lines| lines > 0).or(reading.skip);
            (format_flags("csv", skip), preamble.titles, result)
        }
        _ => (format_flags("json", reading.skip), None, json::read(&mut source, &mut records)),
    };
    let result = result.and_then(|()| records.end());
    notes.extend(reading.explain.then(|| flags + &records.flags()));
    notes.extend(titles.map(skipped).into_iter().chain(records.notes()));
    result
}

fn read_boards(
    source: &mut Source,
    reading: &Reading,
    sink: &mut dyn Sink,
    notes: &mut Vec<String>,
) -> Result<(), Stop> {
    let mut parser = Parser::new(reading.setup.size());
    parser.expect_goal(reading.setup.goal().clone());
    match reading.format {
        Some(Format::Lines) => parser.take_each_line(),
        Some(_) => parser.trust_boards(),
        None => {}
    }
    if reading.skip.is_some() {
        parser.start_below(source.line() - 1);
    }
    if reading.pairs {
        parser.take_pairs();
    }
    let result = parse_all(source, &mut parser, sink);
    notes.extend(parser.skipped_titles().map(skipped));
    if parser.has_two_grids() && reading.format.is_none() {
        let cure = flag_of(Remedy::Pairs);
        notes.push(format!("answered two boards, since no label makes one the other's goal{cure}"));
    }
    result
}

/// Gives the sink all that a parser finds in the rest of a source.
pub fn parse_all(
    source: &mut Source,
    parser: &mut Parser,
    sink: &mut dyn Sink,
) -> Result<(), Stop> {
    let record = Record::default();
    loop {
        let mut text = source.ahead();
        while let Some((line, found)) = parser.next(&mut text, source.rest) {
            let (run, lines_each) = match found {
                Found::Slides(boards, lines_each) => (BoardRun::Slides(boards), lines_each),
                Found::Rings(boards, lines_each) => (BoardRun::Rings(boards), lines_each),
                Found::One(case) => {
                    let case = case.map(Case::from).map_err(Problem::from);
                    sink.take(Entry { line, case }, &record)?;
                    continue;
                }
            };
            if !sink.take_run(run)? {
                for (board, line) in run.boards().zip((line..).step_by(lines_each as usize)) {
                    sink.take(Entry { line, case: Ok(Instance::from(board).into()) }, &record)?;
                }
            }
        }
        source.advance(source.ahead().len() - text.len());
        if !source.read_more(|| sink.pause())? {
            return Ok(());
        }
    }
}

impl BoardRun<'_> {
    fn boards(self) -> impl Iterator<Item = Position> {
        let (slides, rings) = match self {
            Self::Slides(boards) => (boards, &[][..]),
            Self::Rings(boards) => (&[][..], boards),
        };
        slides.iter().map(|&board| board.into()).chain(rings.iter().map(|&board| board.into()))
    }
}

fn format_flags(format: &str, skip: Option<u64>) -> String {
    let skip = skip.map(|lines| format!(" --skip {lines}")).unwrap_or_default();
    format!("--from {format}{skip}")
}

fn skipped((count, line): (u64, u64)) -> String {
    let which = if count == 1 { "" } else { "the first " };
    format!("skipped {}, {which}at line {line}", counted(count, "title"))
}
