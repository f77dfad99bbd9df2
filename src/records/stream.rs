//! One input as a stream of boards, whatever its format.

use std::collections::VecDeque;
use std::io::Read;

use encoding_rs::UTF_8;

use super::csv::Csv;
use super::fields::{Fields, Found, MOST_RECORD_BYTES};
use super::format::{Recognised, recognise};
use super::json::{Json, Within};
use super::options::{Format, Reading};
use super::reading::{Case, Reader, SAMPLE_RECORDS};
use super::record::Record;
use crate::error::{Error, Remedy};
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
    has_ended: bool,
    /// The first record with bytes that did not decode.
    first_garbled: Option<u64>,
}

enum Input<R> {
    Boards(Box<PositionReader<R>>),
    Csv(Box<Source<R>>, Box<Csv>),
    Json(Box<Source<R>>, Json),
    /// An input that has no format, and its one error.
    Refused(Box<Source<R>>, Option<Error>),
}

impl<'a, R: Read> Stream<'a, R> {
    /// A file is read ahead. A pipe is not, since its other end may be waiting for an answer.
    pub fn new(input: R, reading: &'a Reading, is_file: bool) -> Self {
        let mut source = Box::new(Source::with_encoding(input, reading.encoding.unwrap_or(UTF_8)));
        let size = reading.board_size;
        let input = match recognise(&mut source, reading, is_file) {
            Err(error) => Input::Refused(source, Some(error)),
            Ok(Recognised::Json) => Input::Json(source, Json { size, within: Within::Start }),
            Ok(Recognised::Csv(heading)) => {
                let csv = Csv::new(&mut source, heading);
                Input::Csv(source, csv.into())
            }
            Ok(Recognised::Boards) => {
                let reader = PositionReader::from_source(*source, size);
                let reader = reader.line_by_line(reading.format == Some(Format::Lines));
                Input::Boards(reader.read_ahead(is_file).pairs(reading.pairs).into())
            }
        };
        let (sample, reader) = (VecDeque::new(), Reader::new(reading));
        let mut stream =
            Self { input, reading, sample, reader, has_ended: false, first_garbled: None };
        let (mut fields, mut bytes) = (Fields::default(), 0);
        while (is_file
            && stream.sample.len() < SAMPLE_RECORDS as usize
            && bytes < MOST_RECORD_BYTES)
            && let Some((line, result)) = stream.next_fields(&mut fields)
        {
            bytes += fields.names.as_slice().len() + fields.values.as_slice().len();
            bytes += 2 * size_of::<usize>() * fields.len();
            if result.is_ok() {
                stream.reader.add_to_sample(&fields);
            }
            stream.sample.push_back((line, result, std::mem::take(&mut fields)));
        }
        stream
    }

    pub fn get_mut(&mut self) -> &mut R {
        match &mut self.input {
            Input::Boards(reader) => reader.get_mut(),
            Input::Csv(source, _) | Input::Json(source, _) | Input::Refused(source, _) => {
                source.get_mut()
            }
        }
    }

    /// The next entry, whose fields, if it has any, replace those of `record`.
    #[inline(always)]
    pub fn next(&mut self, record: &mut Record) -> Option<Entry> {
        let is_sampled = !self.sample.is_empty();
        let (line, result) = match (&mut self.input, self.sample.pop_front()) {
            (Input::Boards(reader), _) => {
                let case = reader.next_instance()?.map(|instance| (instance.board, instance.goal));
                return Some(Entry { line: reader.line(), case });
            }
            (Input::Refused(_, error), _) => {
                return Some(Entry { line: 1, case: Err(error.take()?) });
            }
            (_, Some((line, result, fields))) => {
                record.fields = fields;
                (line, result)
            }
            (_, None) => self.next_fields(&mut record.fields)?,
        };
        let text = record.fields.values.as_slice();
        if !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) {
            self.first_garbled.get_or_insert(line);
        }
        if let Err(error) = result {
            record.layout = Default::default();
            return Some(Entry { line, case: Err(error.at(line)) });
        }
        let case = self.reader.read(record, is_sampled);
        Some(Entry { line, case: case.map_err(|error| error.at(line)) })
    }

    /// Fills `fields` with the next record, and gives its line.
    #[inline(always)]
    fn next_fields(&mut self, fields: &mut Fields) -> Option<(u64, Result<(), Error>)> {
        let mut line = 1;
        let found = match &mut self.input {
            Input::Csv(source, csv) if !self.has_ended => csv.next(source, fields, &mut line),
            Input::Json(source, json) if !self.has_ended => json.next(source, fields, &mut line),
            _ => return None,
        };
        self.has_ended = found.is_err();
        let result = match found {
            Ok(Found::End) => return None,
            Ok(Found::Record) => fields.within_limits(),
            Ok(Found::Bad(error)) => Err(error),
            Err(e) => Err(Error::new(e.kind(), format!("{}; the rest is not read", e.cause()))),
        };
        // The names of a table stay, for the row that reports the error.
        match (&result, &self.input) {
            (Ok(()), _) => {}
            (Err(_), Input::Csv(..)) => fields.values.clear(),
            (Err(_), _) => fields.clear(),
        }
        Some((line, result))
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
            Input::Boards(_) if self.reading.format == Some(Format::Lines) => ("lines", None),
            Input::Boards(_) => ("boards", None),
            Input::Csv(_, csv) => ("csv", Some(csv.heading.first_line - 1)),
            Input::Json(..) => ("json", None),
            Input::Refused(..) => return None,
        };
        let skip = skip.unwrap_or(self.reading.skip);
        let skip = if skip > 0 { format!(" --skip {skip}") } else { String::new() };
        let pairs = if self.reading.pairs { " --pairs" } else { "" };
        Some(format!("--from {format}{skip}{pairs}{}", self.reader.flags().unwrap_or_default()))
    }

    /// What the user should be told of the input so far, each with the setting that it points to.
    pub fn notes(&self) -> Vec<(String, Option<Remedy>)> {
        let worded = |note: Note| (note.to_string(), note.remedy());
        let mut notes = match &self.input {
            Input::Boards(reader) => reader.notes().into_iter().map(worded).collect(),
            Input::Csv(_, csv) => csv.heading.notes().map(worded).collect(),
            _ => Vec::new(),
        };
        let encoding = self.reading.encoding.unwrap_or(UTF_8).name();
        let garbled = self.first_garbled.map(|line| {
            format!("line {line} is not {encoding}, so some letters were lost (use --encoding)")
        });
        let others = garbled.iter().chain(&self.reader.notes).chain(&self.reader.other_size);
        notes.extend(others.map(|note| (note.clone(), None)));
        notes
    }
}
