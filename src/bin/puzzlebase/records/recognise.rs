//! Telling boards from CSV and JSON by the first lines. It never waits for a line after one that
//! the board reader could answer.

use std::io::Read;

use puzzlebase::any::{Board, Source, resembles_board};
use puzzlebase::slide::Size;

use super::columns::Wanted;
use super::fields::{Fields, MOST_RECORD_BYTES, is_surely_board};
use super::heading::{DELIMITERS, Heading, Line, filled, is_comment, is_long};
use super::json::{Failure, read_value, unreadable};
use super::names;
use crate::output::Problem;

/// Titles and bad records that may come before the first board.
const MOST_LINES_ABOVE: usize = 100;

pub struct Recogniser<'a> {
    pub wanted: &'a Wanted,
    pub size: Option<Size>,
    /// Whether the input cannot be plain boards.
    pub needs_records: bool,
}

impl Recogniser<'_> {
    /// A board written as a JSON list, or as one of its rows, is left to the board reader.
    pub fn is_json<R: Read>(&self, source: &mut Source<R>) -> Result<bool, Problem> {
        while source.ahead().trim_start().is_empty()
            && source.ahead().len() <= MOST_RECORD_BYTES
            && source.read_more().map_err(unreadable)?
        {}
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
        let is_board = |text| Board::parse(text, self.size).is_ok();
        Ok(match length {
            Err(Failure::TooLarge) => true,
            Err(Failure::Broken(_)) => {
                let first = text.split_inclusive('}').next().unwrap_or_default();
                starts_object(text.trim_start().trim_start_matches('[')) && !is_board(first)
            }
            Ok(_) if self.needs_records => true,
            Ok(length) if is_object => {
                fields.values.iter().any(is_board) || !is_board(&text[..length])
            }
            Ok(length) => !is_board(&text[..length]) && self.holds_boards(&fields),
        })
    }

    /// Whether the items of a list are, or hold, boards. One row of a large board can look like one.
    fn holds_boards(&self, list: &Fields) -> bool {
        let items = || list.values.iter();
        let holds_board = |item: &str| {
            item.split(['[', ']', '"']).chain([item]).any(|part| is_surely_board(part, self.size))
        };
        let is_row = |item: &&str| item.starts_with('[') && !holds_board(item);
        let is_too_deep = items().any(|item| item.starts_with("[[[["));
        is_too_deep
            || items().any(starts_object)
            || (list.len() > 1 && items().all(|item| Board::parse(item, self.size).is_ok()))
            || items().filter(|item| holds_board(item)).count() > items().filter(is_row).count() / 2
    }

    /// `None` if the input is plain boards.
    pub fn csv_heading<R: Read>(&self, source: &mut Source<R>) -> Result<Option<Heading>, Problem> {
        let fewest_names = if self.needs_records { 1 } else { 2 };
        let mut above: Vec<Line> = Vec::new();
        // The last line that is surely a header, and its delimiter.
        let mut header: Option<(usize, u8)> = None;
        while above.len() < MOST_LINES_ABOVE {
            let from = above.last().map_or(0, |line| line.start + line.text.len());
            let Some(line) = next_line(source, from, self.needs_records || header.is_some())?
            else {
                break;
            };
            let under = header.map(|(index, delimiter)| (&above[index], delimiter));
            if let Some(delimiter) = line
                .header_delimiter(self.wanted, fewest_names)
                .filter(|_| under.is_none_or(|(_, d)| !self.holds_board(&line, d)))
            {
                header = Some((above.len(), delimiter));
            } else if let Some(delimiter) = self.record_delimiter(&line, under, above.last()) {
                return Ok(Some(Heading::of(
                    source.ahead(),
                    &above,
                    Some(&line),
                    delimiter,
                    self.wanted,
                )));
            } else if !self.needs_records && self.is_for_the_board_reader(&line) {
                return Ok(None);
            }
            above.push(line);
        }
        let is_numbered = |line: &Line| Board::parse(&line.text, self.size).is_ok();
        let delimiter = header.filter(|&(index, _)| !is_numbered(&above[index])).map(|(_, d)| d);
        let in_use = |&d: &u8| above.iter().any(|line| line.text.as_bytes().contains(&d));
        let guess = || DELIMITERS.into_iter().find(in_use).unwrap_or(b',');
        let delimiter = delimiter.or(self.needs_records.then(guess));
        Ok(delimiter
            .map(|delimiter| Heading::of(source.ahead(), &above, None, delimiter, self.wanted)))
    }

    /// The delimiter under which the line is a record.
    fn record_delimiter(
        &self,
        line: &Line,
        header: Option<(&Line, u8)>,
        above: Option<&Line>,
    ) -> Option<u8> {
        let is_board = Board::parse(&line.text, self.size).is_ok();
        if is_comment(&line.text) && !is_board {
            return None;
        }
        let matches = |header: &Line, delimiter| {
            let names = header.split(delimiter);
            filled(&names) > 1 && names.len() == line.split(delimiter).len()
        };
        if let Some((header, delimiter)) = header {
            let is_numbered = Board::parse(&header.text, self.size).is_ok();
            let has_long_field = line.split(delimiter).iter().any(is_long);
            let names_board = header.split(delimiter).iter().any(names::is_board);
            let is_grid_row = !has_long_field
                && !names_board
                && line.split(delimiter).len() < Size::EIGHT.cells();
            if matches(header, delimiter) && !(is_numbered && is_board) && !is_grid_row {
                return Some(delimiter);
            }
        }
        let is_record = |&delimiter: &u8| match is_board {
            // Its other fields are empty, which only a header shows.
            true if !self.needs_records => {
                above.is_some_and(|above| matches(above, delimiter))
                    && line.split(delimiter).iter().any(|value| is_surely_board(value, self.size))
            }
            _ => line.text.as_bytes().contains(&delimiter) && self.holds_board(line, delimiter),
        };
        let of_header = header.map(|(_, delimiter)| delimiter);
        let alone = || of_header.or(Some(b'\t')).filter(|_| is_board && self.needs_records);
        of_header.into_iter().chain(DELIMITERS).find(is_record).or_else(alone)
    }

    fn holds_board(&self, line: &Line, delimiter: u8) -> bool {
        let fields = Fields { values: line.split(delimiter), ..Fields::default() };
        let before_last = fields.span(0..fields.len().saturating_sub(1));
        // `1,2,3,4,5,6,7,8,9` in a longer row is more likely the top of a large board.
        let has_blank = |run: &std::ops::Range<usize>| {
            !run.clone().any(|index| fields.text(index).trim() == "9")
                || run.len() != Size::EIGHT.cells()
        };
        fields.boards(self.size).next().is_some()
            || fields.runs(self.size).iter().any(has_blank)
            || (self.needs_records && Board::parse(&before_last, self.size).is_ok())
    }

    /// A board, or cells, unless they stand among text as in a record with a bad board.
    fn is_for_the_board_reader(&self, line: &Line) -> bool {
        let is_text = |value: &str| {
            let has_words =
                value.matches(char::is_alphabetic).count() > 1 && !value.contains(['[', '(', '{']);
            let is_blank =
                ["none", "null", "nan"].contains(&value.trim().to_ascii_lowercase().as_str());
            (has_words && !is_blank)
                || (is_long(value) && value.bytes().all(|byte| byte.is_ascii_digit()))
        };
        let is_bad_record =
            |values: csv::StringRecord| filled(&values) > 1 && values.iter().any(is_text);
        Board::parse(&line.text, self.size).is_ok()
            || (resembles_board(&line.text)
                && !is_comment(&line.text)
                && !DELIMITERS.into_iter().any(|delimiter| is_bad_record(line.split(delimiter))))
    }
}

fn starts_object(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// The first line from `from` that has more than separators, without taking it from the source.
fn next_line<R: Read>(
    source: &mut Source<R>,
    mut from: usize,
    joins_quoted: bool,
) -> Result<Option<Line>, Problem> {
    loop {
        let rest = &source.ahead()[from..];
        let mut is_quoted = false;
        let end = rest.find(|c| {
            is_quoted ^= joins_quoted && c == '"';
            matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}') && !is_quoted
        });
        let is_full = source.ahead().len() > MOST_RECORD_BYTES;
        if end.is_none() && !is_full && source.read_more().map_err(unreadable)? {
            continue;
        }
        let rest = &source.ahead()[from..];
        let text = &rest[..end.unwrap_or(rest.len())];
        if text.contains(|c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '"'))
            || text == "\"\""
        {
            return Ok(Some(Line { text: text.into(), start: from }));
        }
        match rest[text.len()..].chars().next() {
            Some(line_end) if !is_full => from += text.len() + line_end.len_utf8(),
            _ => return Ok(None),
        }
    }
}
