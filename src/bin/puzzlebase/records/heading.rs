//! What stands above the first CSV record: titles, and perhaps a header.

use csv::StringRecord;
use puzzlebase::any::{Board, resembles_board};
use puzzlebase::slide::{Goal, Notation, Size};

use super::columns::Wanted;
use super::names;

/// In the order in which they are tried: a board may hold commas, but seldom tabs.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

/// A line that is not empty, or several while a quote is open.
pub struct Line {
    pub text: String,
    /// Where it starts in the text ahead.
    pub start: usize,
}

impl Line {
    pub fn split(&self, delimiter: u8) -> StringRecord {
        let mut values = StringRecord::new();
        if self.text.contains('"') {
            let mut parser = csv::ReaderBuilder::new();
            parser.delimiter(delimiter).has_headers(false);
            let _ = parser.from_reader(self.text.as_bytes()).read_record(&mut values);
        } else {
            values.extend(self.text.split(char::from(delimiter)));
        }
        values
    }

    /// The delimiter under which it is surely a header, by a name that only a header would have.
    pub fn header_delimiter(&self, wanted: &Wanted, fewest_names: usize) -> Option<u8> {
        let is_named = |name: &str| {
            let is_wanted =
                |column: &String| names::same_name(column, name) && column.parse::<u32>().is_err();
            names::is_known(name) || wanted.names().any(is_wanted)
        };
        let is_header = |&delimiter: &u8| {
            let names = self.split(delimiter);
            let counts_cells = |run: std::ops::Range<usize>| {
                let is_numbered = names[run.start].trim().parse::<u8>().is_ok();
                let counts = |first| {
                    names
                        .iter()
                        .skip(run.start)
                        .zip(first..)
                        .take(run.len())
                        .all(|(name, n)| name.trim().parse() == Ok::<u8, _>(n))
                };
                run.len() >= Size::EIGHT.cells()
                    && (!is_numbered || (run.len() < names.len() && (counts(0) || counts(1))))
            };
            filled(&names) >= fewest_names
                && (names.iter().any(is_named)
                    || names::families(&names).into_iter().any(counts_cells))
                && !names.iter().any(|name| {
                    is_long(name)
                        && resembles_board(name)
                        && !is_named(name)
                        && Board::parse(name, None).is_ok()
                })
        };
        DELIMITERS
            .into_iter()
            .filter(is_header)
            .max_by_key(|&delimiter| self.split(delimiter).len())
    }
}

pub fn filled(values: &StringRecord) -> usize {
    values.iter().filter(|value| !value.trim().is_empty()).count()
}

/// Longer than any cell, and than most ids.
pub fn is_long(value: &str) -> bool {
    value.trim().len() > "1230".len()
}

/// `#N/A` and `#23145786` are values.
pub fn is_comment(text: &str) -> bool {
    let is_value =
        |rest: &str| rest.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    text.trim_start().strip_prefix('#').is_some_and(|rest| !is_value(rest))
        || text.starts_with("//")
}

pub struct Heading {
    pub delimiter: u8,
    /// Empty if there is none.
    pub header: StringRecord,
    /// Its line, if none of its names is a known one, so that it might have been a bad record.
    pub doubtful_header: Option<u64>,
    /// The line of each title, from 1.
    pub titles: Vec<u64>,
    /// All that comes before the first record.
    pub bytes: usize,
    pub lines: u64,
    pub last_byte: u8,
}

impl Heading {
    /// `above` are the lines of `text` before `first`, which is a record if there is any.
    pub fn of(
        text: &str,
        above: &[Line],
        first: Option<&Line>,
        delimiter: u8,
        wanted: &Wanted,
    ) -> Self {
        let width = first.map_or(1, |line| line.split(delimiter).len());
        let is_named = |line: &Line| line.header_delimiter(wanted, width.min(2)).is_some();
        let is_as_wide = |line: &Line| {
            let names = line.split(delimiter);
            names.len() == width && filled(&names) >= width.min(2).max(width - 1)
        };
        let named = (above.iter().rposition(|line| is_named(line) && is_as_wide(line)))
            .or_else(|| above.iter().rposition(is_named));
        let is_record = |line: &Line| is_bad_record(&line.split(delimiter), wanted);
        let first_record = above.iter().position(is_record).unwrap_or(above.len());
        let header = named.or_else(|| above[..first_record].iter().position(is_as_wide));
        let titles = &above[..header.unwrap_or(first_record)];

        let records = above[header.map_or(first_record, |header| header + 1)..].first().or(first);
        let bytes = records.map_or(text.len(), |line| line.start);
        let lines_before = |end| {
            let text: &str = &text[..end];
            (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u64
        };
        let number = |line: &Line| lines_before(line.start) + 1;
        let header = header.map(|index| &above[index]);
        let names = header.map(|line| line.split(delimiter)).unwrap_or_default();
        Self {
            delimiter,
            doubtful_header: header.filter(|_| !names.iter().any(names::is_known)).map(number),
            header: names,
            titles: titles.iter().filter(|line| !is_comment(&line.text)).map(number).collect(),
            bytes,
            lines: lines_before(bytes),
            last_byte: text[..bytes].bytes().last().unwrap_or_default(),
        }
    }
}

/// Whether a line with no board has values, and not names: a number, a mistyped board, or moves.
fn is_bad_record(values: &StringRecord, wanted: &Wanted) -> bool {
    let any_board = Goal::BlankLast.board(Size::EIGHT).map(Board::Slide);
    let is_moves = |value: &str| {
        let played = any_board.as_ref().map(|board| board.play_moves(value, Notation::Blank));
        wanted.wants_moves() && matches!(played, Ok(Ok(_)))
    };
    let is_value = |(index, value): (usize, &str)| {
        let value = value.trim();
        value.parse::<f64>().is_ok()
            || value.to_ascii_lowercase().ends_with("n/a")
            || (is_long(value) && resembles_board(value))
            || (index > 0 && !value.is_empty() && is_moves(value))
    };
    !is_comment(values.as_slice()) && values.iter().enumerate().any(is_value)
}
