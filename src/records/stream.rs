//! One input as a stream of boards, whatever its format.

use std::collections::VecDeque;
use std::io::Read;

use encoding_rs::UTF_8;

use super::csv::Csv;
use super::fields::{Fields, MOST_RECORD_BYTES};
use super::format::{Recognised, recognise};
use super::json::Json;
use super::options::{Format, Reading};
use super::reading::{Case, Reader, SAMPLE_RECORDS};
use super::record::Record;
use crate::error::{Error, ErrorKind, Remedy};
use crate::text::{Note, PositionReader, Source};

/// A board with the goal that the input gives it, or why there is none.
pub struct Entry {
    pub line: u64,
    pub case: Result<Case, Error>,
}

pub struct Stream<'a, R> {
    input: Input<R>,
    reading: &'a Reading,
    /// The records that gave the evidence, until they are read.
    sample: VecDeque<(u64, Result<(), Error>, Fields)>,
    reader: Reader<'a>,
    /// The first record with bytes that did not decode.
    first_garbled: Option<u64>,
}

enum Input<R> {
    Boards(Box<PositionReader<R>>),
    Csv(Box<Csv<R>>),
    Json(Box<Json<R>>),
    /// An input that has no format, and its one error.
    Refused(Box<Source<R>>, Option<Error>),
}

impl<'a, R: Read> Stream<'a, R> {
    /// A file is read ahead. A pipe is not, since its other end may be waiting for an answer.
    pub fn new(input: R, reading: &'a Reading, is_file: bool) -> Self {
        let mut source = Source::with_encoding(input, reading.encoding.unwrap_or(UTF_8));
        let mut input = match format_of(&mut source, reading, is_file) {
            Err(error) => Input::Refused(source.into(), Some(error)),
            Ok(Recognised::Json) => Input::Json(Json::new(source, reading.board_size).into()),
            Ok(Recognised::Csv(heading)) => Input::Csv(Csv::new(source, heading).into()),
            Ok(Recognised::Boards) => {
                let reader = PositionReader::from_source(source, reading.board_size);
                let reader = reader.line_by_line(reading.format == Some(Format::Lines));
                Input::Boards(reader.read_ahead(is_file).pairs(reading.pairs).into())
            }
        };
        let (mut sample, mut bytes) = (VecDeque::new(), 0);
        while is_file && sample.len() < SAMPLE_RECORDS as usize && bytes < 4 * MOST_RECORD_BYTES {
            let mut fields = Fields::default();
            let Some((line, result)) = input.next_fields(&mut fields) else {
                break;
            };
            bytes += fields.names.as_slice().len() + fields.values.as_slice().len();
            bytes += 2 * size_of::<usize>() * fields.len();
            sample.push_back((line, result, fields));
        }
        let good = sample.iter().filter(|(_, result, _)| result.is_ok());
        let reader = Reader::new(reading, good.map(|(.., fields)| fields));
        Self { input, reading, sample, reader, first_garbled: None }
    }

    pub fn get_mut(&mut self) -> &mut R {
        match &mut self.input {
            Input::Boards(reader) => reader.get_mut(),
            Input::Csv(csv) => csv.get_mut(),
            Input::Json(json) => json.get_mut(),
            Input::Refused(source, _) => source.get_mut(),
        }
    }

    /// The next entry, whose fields, if it has any, replace those of `record`.
    #[inline]
    pub fn next(&mut self, record: &mut Record) -> Option<Entry> {
        match &mut self.input {
            Input::Boards(reader) => {
                let case = reader.next_instance()?.map(|instance| (instance.board, instance.goal));
                Some(Entry { line: reader.line(), case })
            }
            Input::Refused(_, error) => Some(Entry { line: 1, case: Err(error.take()?) }),
            _ => self.next_record(record),
        }
    }

    #[inline]
    fn next_record(&mut self, record: &mut Record) -> Option<Entry> {
        let is_sampled = !self.sample.is_empty();
        let (line, result) = match self.sample.pop_front() {
            Some((line, result, fields)) => {
                record.fields = fields;
                (line, result)
            }
            None => self.input.next_fields(&mut record.fields)?,
        };
        let text = record.fields.values.as_slice();
        if !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) {
            self.first_garbled.get_or_insert(line);
        }
        if result.is_err() {
            record.layout = Default::default();
        }
        let case = result.and_then(|()| self.reader.read(record, is_sampled));
        Some(Entry { line, case: case.map_err(|error| error.at(line)) })
    }

    /// The board reader, unless the input is records.
    #[inline]
    pub fn reader(&mut self) -> Option<&mut PositionReader<R>> {
        match &mut self.input {
            Input::Boards(reader) => Some(reader),
            _ => None,
        }
    }

    /// How the last entry was read, as the flags that would fix it.
    pub fn explain(&self) -> Option<String> {
        let (format, skip) = match &self.input {
            Input::Boards(_) if self.reading.format == Some(Format::Lines) => {
                ("lines", self.reading.skip)
            }
            Input::Boards(_) => ("boards", self.reading.skip),
            Input::Csv(csv) => ("csv", csv.heading.first_line - 1),
            Input::Json(_) => ("json", self.reading.skip),
            Input::Refused(..) => return None,
        };
        let skip = if skip > 0 { format!(" --skip {skip}") } else { String::new() };
        let pairs = if self.reading.pairs { " --pairs" } else { "" };
        Some(format!("--from {format}{skip}{pairs}{}", self.reader.flags().unwrap_or_default()))
    }

    /// What the user should be told of the input so far, each with the setting that it points to.
    pub fn notes(&self) -> Vec<(String, Option<Remedy>)> {
        let worded = |note: Note| (note.to_string(), note.remedy());
        let mut notes = Vec::new();
        match &self.input {
            Input::Boards(reader) => notes.extend(reader.notes().into_iter().map(worded)),
            Input::Csv(csv) => {
                let (count, line) = (csv.titles, csv.heading.first_line);
                let titles =
                    csv.first_title.map(|first_line| Note::SkippedTitles { count, first_line });
                notes.extend(titles.map(worded));
                notes.extend(csv.heading.is_doubtful.then(
                    || match csv.heading.header.is_empty() {
                        true => worded(Note::MayBeHeader { line }),
                        false => {
                            let cures = "put a header above a record, or use --skip for a title";
                            (
                                format!(
                                    "line {line} was taken for the header (if it is none, {cures})"
                                ),
                                None,
                            )
                        }
                    },
                ));
            }
            _ => {}
        }
        let encoding = self.reading.encoding.unwrap_or(UTF_8).name();
        let garbled = self.first_garbled.map(|line| {
            format!("line {line} is not {encoding}, so some letters were lost (use --encoding)")
        });
        notes.extend(garbled.into_iter().chain(self.reader.notes.clone()).map(|note| (note, None)));
        notes
    }
}

impl<R: Read> Input<R> {
    #[inline]
    fn next_fields(&mut self, fields: &mut Fields) -> Option<(u64, Result<(), Error>)> {
        match self {
            Self::Csv(csv) => csv.next(fields),
            Self::Json(json) => json.next(fields),
            _ => None,
        }
    }
}

/// Passes over the lines to skip, and finds the format of the rest.
fn format_of<R: Read>(
    source: &mut Source<R>,
    reading: &Reading,
    is_file: bool,
) -> Result<Recognised, Error> {
    // The start of a ZIP archive, and that of Excel's older format as it decodes.
    const WORKBOOKS: [&str; 2] = ["PK\u{3}\u{4}", "\u{fffd}\u{fffd}\u{11}"];
    while WORKBOOKS.iter().any(|mark| mark.starts_with(source.ahead()))
        && source.read_more().map_err(Error::io)?
    {}
    if WORKBOOKS.iter().any(|mark| source.ahead().starts_with(mark)) {
        return Err(Error::invalid(
            "this is a workbook or an archive, not text: save the sheet as CSV",
        ));
    }
    for _ in 0..reading.skip {
        match source.next_line() {
            Some(Err(error)) if error.kind() == ErrorKind::Io => return Err(error),
            Some(_) => {}
            None => break,
        }
    }
    match recognise(source, reading, is_file)? {
        Recognised::Csv(_) | Recognised::Json if reading.pairs => Err(Error::invalid(
            "--pairs is for plain boards: give records a goal column, or use --from boards",
        )),
        format => Ok(format),
    }
}
