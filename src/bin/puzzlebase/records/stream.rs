//! One input as a stream of boards, whatever its format.

use std::io::Read;

use puzzlebase::ErrorKind;
use puzzlebase::any::{Board, Note, Reader, Source};
use puzzlebase::slide::{Goal, Size};

use super::chooser::Chooser;
use super::csv::Csv;
use super::json::Json;
use super::recognise::{Recognised, Recogniser};
use super::record::Record;
use super::wanted::Wanted;
use crate::output::{Problem, flag_of};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// Boards as people write them, with titles and comments
    Boards,
    /// One board on each line, and one answer or error for each line
    Lines,
    /// Records parted by commas, semicolons or tabs
    Csv,
    /// JSON Lines, an array, or an object keyed by id
    Json,
}

/// How to read every input of a run.
#[derive(Default)]
pub struct Reading {
    /// Recognised, if it is not given.
    pub format: Option<Format>,
    pub skip: u64,
    pub pairs: bool,
    pub wanted: Wanted,
    /// The size asked for, and that or else the goal's.
    pub size: Option<Size>,
    pub board_size: Option<Size>,
}

impl Reading {
    /// Passes over the lines to skip, and finds the format of the rest.
    pub fn recognise<R: Read>(&self, source: &mut Source<R>) -> Result<Recognised, Problem> {
        for _ in 0..self.skip {
            match source.next_line() {
                Some(Err(error)) if error.kind() == ErrorKind::Io => return Err(error.into()),
                Some(_) => {}
                None => break,
            }
        }
        let Self { format, wanted, .. } = self;
        let wants_columns = wanted.value.is_some() || wanted.names().next().is_some();
        let needs_records = wants_columns || *format == Some(Format::Csv);
        let recogniser = Recogniser { wanted, size: self.board_size, needs_records };
        let recognised = match format {
            Some(Format::Boards | Format::Lines) if wants_columns => {
                return Err(Problem::new(
                    "this takes columns, which only --from csv and json have",
                ));
            }
            Some(Format::Boards | Format::Lines) => Recognised::Boards,
            Some(Format::Json) => Recognised::Json,
            Some(Format::Csv) => recogniser.csv_or_boards(source)?,
            None => recogniser.any_format(source)?,
        };
        if self.pairs && !matches!(recognised, Recognised::Boards) {
            return Err(Problem::new(
                "--pairs is for plain boards: give records a goal column, or use --from boards",
            ));
        }
        Ok(recognised)
    }
}

/// A board with the goal that the input gives it, or why there is none.
pub struct Entry {
    pub line: u64,
    pub case: Result<(Board, Option<Goal>), Problem>,
}

pub struct Stream<'a, R> {
    input: Input<R>,
    chooser: Chooser<'a>,
    titles: Vec<u64>,
    doubtful_header: Option<u64>,
    /// The first record with bytes that were no UTF-8.
    first_garbled: Option<u64>,
}

enum Input<R> {
    Boards(Box<Reader<R>>),
    Csv(Box<Csv<R>>),
    Json(Box<Json<R>>),
}

impl<'a, R: Read> Stream<'a, R> {
    /// `may_read_ahead` is false for a pipe.
    pub fn new(
        source: Source<R>,
        format: Recognised,
        reading: &'a Reading,
        may_read_ahead: bool,
    ) -> Self {
        let size = reading.board_size;
        let (mut titles, mut doubtful_header) = (Vec::new(), None);
        let input = match format {
            Recognised::Json => Input::Json(Box::new(Json::new(source, size))),
            Recognised::Csv(heading) => {
                titles.extend(heading.titles.iter().map(|line| line + source.line()));
                doubtful_header = heading.doubtful_header.map(|line| line + source.line());
                Input::Csv(Box::new(Csv::new(source, heading)))
            }
            Recognised::Boards => {
                let reader = Reader::from_source(source, size).read_ahead(may_read_ahead);
                let reader = reader.line_by_line(reading.format == Some(Format::Lines));
                Input::Boards(Box::new(reader.pairs(reading.pairs)))
            }
        };
        let chooser = Chooser::new(&reading.wanted, reading.size, size);
        Self { input, chooser, titles, doubtful_header, first_garbled: None }
    }

    pub fn get_mut(&mut self) -> &mut R {
        match &mut self.input {
            Input::Boards(reader) => reader.get_mut(),
            Input::Csv(csv) => csv.get_mut(),
            Input::Json(json) => json.get_mut(),
        }
    }

    /// The next entry, whose fields, if it has any, replace those of `record`.
    #[inline]
    pub fn next(&mut self, record: &mut Record) -> Option<Entry> {
        let (line, fields) = match &mut self.input {
            Input::Boards(reader) => {
                let case = reader.next_case()?.map(|case| (case.board, case.goal.map(Goal::Board)));
                return Some(Entry { line: reader.line(), case: case.map_err(Problem::from) });
            }
            Input::Csv(csv) => csv.next(&mut record.fields)?,
            Input::Json(json) => json.next(&mut record.fields)?,
        };
        let text = record.fields.values.as_slice();
        if !text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER) {
            self.first_garbled.get_or_insert(line);
        }
        let case = fields.and_then(|()| self.chooser.read(record));
        Some(Entry { line, case: case.map_err(|problem| problem.at(line)) })
    }

    /// The reader, unless the input is records.
    #[inline]
    pub fn reader(&mut self) -> Option<&mut Reader<R>> {
        match &mut self.input {
            Input::Boards(reader) => Some(reader),
            _ => None,
        }
    }

    /// What the user should be told of the input so far.
    pub fn notes(&self) -> Vec<String> {
        let (repeated, first_repeated) = match &self.input {
            Input::Boards(reader) => {
                let worded = |note: Note| format!("{note}{}", flag_of(note.remedy()));
                return reader.notes().into_iter().map(worded).collect();
            }
            Input::Csv(csv) => csv.repeated_headers,
            Input::Json(_) => (0, None),
        };
        let count = self.titles.len() as u64 + repeated;
        let first_title = self.titles.first().copied().or(first_repeated);
        let titles =
            first_title.map(|first_line| Note::SkippedTitles { count, first_line }.to_string());
        let header =
            self.doubtful_header.map(|line| format!("line {line} was taken for the header"));
        let garbled = self.first_garbled.map(|line| {
            format!("line {line} is not UTF-8: save the file as UTF-8 to keep its accented letters")
        });
        titles.into_iter().chain(header).chain(garbled).chain(self.chooser.notes()).collect()
    }
}
