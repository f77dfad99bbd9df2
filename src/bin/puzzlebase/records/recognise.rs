//! Telling boards from CSV and JSON by the first lines. It never waits for a line after one that
//! the board reader could answer.

use std::io::Read;

use csv::StringRecord;
use puzzlebase::any::{Board, Source, resembles_board};
use puzzlebase::slide::Size;

use super::fields::{Columns, Fields, MOST_RECORD_BYTES, is_surely_board, unreadable};
use super::heading::{Heading, header_delimiter, numbers_columns};
use super::json_value::{Failure, read_value};
use super::line::{DELIMITERS, Line, filled, is_comment, is_long};
use super::names;
use super::wanted::Wanted;
use crate::output::Problem;

/// Titles and bad records that may come before the first board.
const MOST_LINES_ABOVE: usize = 100;

pub enum Recognised {
    Boards,
    Csv(Heading),
    Json,
}

pub struct Recogniser<'a> {
    pub wanted: &'a Wanted,
    pub size: Option<Size>,
    /// Whether the input cannot be plain boards.
    pub needs_records: bool,
}

/// A line that is surely a header, and its delimiter.
type Header<'a> = (&'a Line, u8);

impl Recogniser<'_> {
    pub fn any_format<R: Read>(&self, source: &mut Source<R>) -> Result<Recognised, Problem> {
        self.skip_comments_above_bracket(source)?;
        if self.is_json(source)? { Ok(Recognised::Json) } else { self.csv_or_boards(source) }
    }

    fn skip_comments_above_bracket<R: Read>(&self, source: &mut Source<R>) -> Result<(), Problem> {
        let is_only_comment = |line: &&Line| is_comment(&line.text) && !self.is_board(&line.text);
        while source.ahead().trim_start().is_empty()
            && source.ahead().len() <= MOST_RECORD_BYTES
            && source.read_more().map_err(unreadable)?
        {}
        // Anything else may be JSON on one endless line, which is not to be peeked at.
        if !source.ahead().trim_start().starts_with(['#', '/', '`']) {
            return Ok(());
        }
        let mut line = Line::peek(source, None, false)?;
        while let Some(comment) = line.as_ref().filter(is_only_comment) {
            line = Line::peek(source, Some(comment), false)?;
        }
        if let Some(line) = line.filter(|line| line.text.starts_with(['[', '{'])) {
            let left = source.ahead().len() - line.start;
            while source.ahead().len() > left && source.next_line().is_some() {}
        }
        Ok(())
    }

    /// A board written as a JSON list, or as one of its rows, is left to the board reader.
    fn is_json<R: Read>(&self, source: &mut Source<R>) -> Result<bool, Problem> {
        let start = source.ahead().trim_start();
        let is_object = start.starts_with('{');
        if !is_object && !start.starts_with('[') {
            return Ok(false);
        } else if !is_object && starts_object(&start[1..]) {
            return Ok(true);
        }
        let mut fields = Fields::default();
        let length = read_value(source, &mut fields);
        let text = source.ahead();
        Ok(match length {
            Err(Failure::TooLarge) => true,
            Err(Failure::Broken(_)) => {
                let first = text.split_inclusive('}').next().unwrap_or_default();
                starts_object(text.trim_start().trim_start_matches('[')) && !self.is_board(first)
            }
            Ok(_) if self.needs_records => true,
            Ok(_) if is_object && fields.values.iter().any(|value| self.is_board(value)) => true,
            Ok(length) if self.is_board(&text[..length]) => false,
            Ok(_) => is_object || self.list_holds_boards(&fields.values),
        })
    }

    /// Whether the items of a list are, or hold, boards. One row of a large board can look like one.
    fn list_holds_boards(&self, items: &StringRecord) -> bool {
        let holds_board = |item: &&str| {
            let mut parts = item.split(['[', ']', '"']).chain([*item]);
            parts.any(|part| is_surely_board(part, self.size))
        };
        let is_row = |item: &&str| item.starts_with('[') && !holds_board(item);
        let is_no_part_of_board = |item: &str| item.starts_with("[[[[") || starts_object(item);
        items.iter().any(is_no_part_of_board)
            || (items.len() > 1 && items.iter().all(|item| self.is_board(item)))
            || items.iter().filter(holds_board).count() > items.iter().filter(is_row).count() / 2
    }

    /// Looks down the lines for one that is a record, or that is surely the board reader's.
    pub fn csv_or_boards<R: Read>(&self, source: &mut Source<R>) -> Result<Recognised, Problem> {
        let mut above: Vec<Line> = Vec::new();
        let mut last_header: Option<(usize, u8)> = None;
        let (mut first_record, mut delimiter) = (None, None);
        while above.len() < MOST_LINES_ABOVE {
            let joins_quoted = self.needs_records || last_header.is_some();
            let Some(line) = Line::peek(source, above.last(), joins_quoted)? else {
                break;
            };
            let header = last_header.map(|(index, delimiter)| (&above[index], delimiter));
            if let Some(delimiter) = self.as_header(&line, header) {
                last_header = Some((above.len(), delimiter));
            } else if let Some(found) = self.as_record(&line, header, above.last()) {
                (first_record, delimiter) = (Some(line), Some(found));
                break;
            } else if !self.needs_records && self.is_for_the_board_reader(&line) {
                return Ok(Recognised::Boards);
            }
            above.push(line);
        }
        // With no good record in sight, a header still shows that the lines are bad records.
        let of_header = last_header.filter(|&(index, _)| !self.is_board(&above[index].text));
        let in_use = |&delimiter: &u8| above.iter().any(|line| line.has(delimiter));
        let guess = || DELIMITERS.into_iter().find(in_use).unwrap_or(b',');
        let delimiter = delimiter.or(of_header.map(|(_, d)| d)).or(self.needs_records.then(guess));
        let heading =
            |d| Heading::of(source.ahead(), &above, first_record.as_ref(), d, self.wanted);
        Ok(delimiter.map(heading).map_or(Recognised::Boards, Recognised::Csv))
    }

    /// The delimiter under which the line is a header. A record may have a field such as `start`.
    fn as_header(&self, line: &Line, earlier: Option<Header>) -> Option<u8> {
        let fewest_names = if self.needs_records { 1 } else { 2 };
        let is_record = || earlier.is_some_and(|(_, delimiter)| self.holds_board(line, delimiter));
        header_delimiter(line, self.wanted, fewest_names).filter(|_| !is_record())
    }

    /// The delimiter under which the line is a record.
    fn as_record(&self, line: &Line, header: Option<Header>, above: Option<&Line>) -> Option<u8> {
        let is_board = self.is_board(&line.text);
        let of_header = header.map(|(_, delimiter)| delimiter);
        if is_comment(&line.text) && !is_board {
            return None;
        } else if header.is_some_and(|header| self.fits_header(line, header)) {
            return of_header;
        }
        let is_record = |&delimiter: &u8| match is_board && !self.needs_records {
            // Its other fields are empty, which only the line above it shows.
            true => {
                above.is_some_and(|above| are_as_wide(above, line, delimiter))
                    && line.split(delimiter).iter().any(|value| is_surely_board(value, self.size))
            }
            false => line.has(delimiter) && self.holds_board(line, delimiter),
        };
        let alone = (is_board && self.needs_records).then(|| of_header.unwrap_or(b'\t'));
        of_header.into_iter().chain(DELIMITERS).find(is_record).or(alone)
    }

    /// A grid under `id,a,b` stays a grid, and two boards stay boards.
    fn fits_header(&self, line: &Line, (header, delimiter): Header) -> bool {
        let values = line.split(delimiter);
        let is_grid_row = values.len() < Size::EIGHT.cells()
            && !values.iter().any(is_long)
            && !header.split(delimiter).iter().any(names::is_board);
        let are_boards = self.is_board(&header.text) && self.is_board(&line.text);
        are_as_wide(header, line, delimiter) && !is_grid_row && !are_boards
    }

    fn holds_board(&self, line: &Line, delimiter: u8) -> bool {
        let fields = Fields { values: line.split(delimiter), ..Fields::default() };
        // `1,2,3,4,5,6,7,8,9` in a longer row is more likely the top of a large board.
        let has_blank = |run: &Columns| {
            run.len() != Size::EIGHT.cells() || run.iter().all(|&i| fields.text(i).trim() != "9")
        };
        fields.boards(self.size).next().is_some()
            || fields.runs(self.size).iter().any(has_blank)
            || (self.needs_records && self.is_board(&fields.joined(&fields.all_but_last())))
    }

    /// A board, or cells, unless they stand among text as in a record with a bad board.
    fn is_for_the_board_reader(&self, line: &Line) -> bool {
        let is_bad_record =
            |values: StringRecord| filled(&values) > 1 && values.iter().any(is_text);
        self.is_board(&line.text)
            || (resembles_board(&line.text)
                && !is_comment(&line.text)
                && !numbers_columns(&line.split(b','))
                && !DELIMITERS.into_iter().any(|delimiter| is_bad_record(line.split(delimiter))))
    }

    fn is_board(&self, text: &str) -> bool {
        Board::parse(text, self.size).is_ok()
    }
}

fn are_as_wide(header: &Line, line: &Line, delimiter: u8) -> bool {
    let names = header.split(delimiter);
    filled(&names) > 1 && names.len() == line.split(delimiter).len()
}

/// Whether a field is a word or a long number, and so no cell of a board.
fn is_text(value: &str) -> bool {
    let is_word =
        value.matches(char::is_alphabetic).count() > 1 && !value.contains(['[', '(', '{']);
    let is_blank = ["none", "null", "nan"].contains(&value.trim().to_ascii_lowercase().as_str());
    (is_word && !is_blank) || (is_long(value) && value.bytes().all(|byte| byte.is_ascii_digit()))
}

fn starts_object(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}
