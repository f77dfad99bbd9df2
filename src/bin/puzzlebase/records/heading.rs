//! What stands above the first CSV record: titles, and perhaps a header.

use csv::StringRecord;
use puzzlebase::any::{Board, resembles_board};
use puzzlebase::slide::{Goal, Notation, Size};

use super::fields::Columns;
use super::line::{DELIMITERS, Line, filled, is_comment, is_long};
use super::names;
use super::wanted::Wanted;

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
        let fewest_names = width.min(2);
        let is_named = |line: &Line| header_delimiter(line, wanted, fewest_names).is_some();
        let is_numbered = |line: &Line| {
            let names = line.split(delimiter);
            names.len() == width && numbers_columns(&names)
        };
        // An index column may have no name.
        let is_as_wide = |line: &Line| {
            let names = line.split(delimiter);
            names.len() == width
                && filled(&names) >= fewest_names.max(width - 1)
                && !is_comment(&line.text)
        };
        let is_record = |line: &Line| is_bad_record(&line.split(delimiter), wanted);
        let first_record = above.iter().position(is_record).unwrap_or(above.len());
        let header = (above.iter().rposition(|line| is_named(line) && is_as_wide(line)))
            .or_else(|| above.iter().rposition(is_named))
            .or_else(|| above[..first_record].iter().position(is_as_wide))
            .or_else(|| above.iter().position(is_numbered).filter(|&line| line == first_record));

        let titles = &above[..header.unwrap_or(first_record)];
        let records = &above[header.map_or(first_record, |header| header + 1)..];
        let before = &text[..records.first().or(first).map_or(text.len(), |line| line.start)];
        let number = |line: &Line| line_ends(&text[..line.start]) + 1;
        let header = header.map(|index| &above[index]);
        let names = header.map(|line| line.split(delimiter)).unwrap_or_default();
        let is_sure = names.iter().any(names::is_known) || header.is_some_and(is_named);
        Self {
            delimiter,
            doubtful_header: header.filter(|_| !is_sure).map(number),
            header: names,
            titles: titles.iter().filter(|line| !is_comment(&line.text)).map(number).collect(),
            bytes: before.len(),
            lines: line_ends(before),
            last_byte: before.bytes().last().unwrap_or_default(),
        }
    }
}

/// `0,1`, or `,0,1` above an index, as pandas heads columns that have no names.
pub fn numbers_columns(names: &StringRecord) -> bool {
    let numbers = names.iter().skip_while(|name| name.is_empty());
    names.len() > 1 && numbers.zip(0..).all(|(name, n)| name.parse() == Ok(n))
}

fn line_ends(text: &str) -> u64 {
    (text.matches(['\n', '\r']).count() - text.matches("\r\n").count()) as u64
}

/// The delimiter under which a line is surely a header, by names that only a header would have.
pub fn header_delimiter(line: &Line, wanted: &Wanted, fewest_names: usize) -> Option<u8> {
    let is_header = |&delimiter: &u8| {
        let names = line.split(delimiter);
        filled(&names) >= fewest_names && are_column_names(&names, wanted)
    };
    DELIMITERS.into_iter().filter(is_header).max_by_key(|&delimiter| line.split(delimiter).len())
}

fn are_column_names(names: &StringRecord, wanted: &Wanted) -> bool {
    let is_name = |name: &str| {
        let is_wanted = |c: &String| names::same_name(c, name) && c.parse::<u32>().is_err();
        names::is_known(name) || wanted.names().any(is_wanted)
    };
    let is_board = |name: &str| {
        is_long(name) && resembles_board(name) && !is_name(name) && Board::parse(name, None).is_ok()
    };
    let names_cells = || names::families(names).iter().any(|family| names_cells(names, family));
    (names.iter().any(is_name) || names_cells()) && !names.iter().any(is_board)
}

/// Bare numbers are a board too, so they must count up, and have another column beside them.
fn names_cells(names: &StringRecord, family: &Columns) -> bool {
    let numbers = || family.iter().map(|&index| names[index].trim().parse::<usize>().ok());
    let counts_from = |first| numbers().eq((first..).take(family.len()).map(Some));
    let counts_up = || family.is_sorted() && (counts_from(0) || counts_from(1));
    let is_bare = numbers().any(|number| number.is_some());
    family.len() >= Size::EIGHT.cells() && (!is_bare || (family.len() < names.len() && counts_up()))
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
