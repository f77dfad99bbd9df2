//! What stands above the first CSV record: titles, and perhaps a header.

use std::cmp::Reverse;
use std::io::Read;

use csv::StringRecord;

use super::cells::{Family, families, tile};
use super::evidence::moves;
use super::fields::{Fields, MOST_SEARCHED_COLUMNS};
use super::line::{DELIMITERS, Line, filled, line_ends};
use super::names::{Name, same_name};
use super::options::Wanted;
use super::values::{is_comment_row, is_missing, is_surely_board, number, resembles_whole_board};
use crate::model::shape::Shape;
use crate::text::{Note, Source};

pub struct Heading {
    pub delimiter: u8,
    /// Empty if there is none.
    pub header: StringRecord,
    /// The line of the header, or else of the first record.
    pub first_line: u64,
    /// Whether that line could be either.
    is_doubtful: bool,
    /// How many, and the line of the first.
    titles: Option<(u64, u64)>,
    /// All that comes before the first record.
    pub bytes: usize,
}

impl Heading {
    /// `above` are the lines ahead of `first`, which is a record if there is any.
    pub fn of<R: Read>(
        source: &Source<R>,
        above: &[Line],
        first: Option<&Line>,
        delimiter: u8,
        wanted: &Wanted,
    ) -> Self {
        let values = |line| &Line::split(line, delimiter).values;
        let width = first.map_or(1, |line| values(line).len());
        let fewest_names = width.min(2);
        let is_comment = |line| is_comment_row(values(line));
        let is_as_wide = |line| {
            values(line).len() == width
                && filled(values(line)) >= fewest_names.max(width - 1)
                && !is_comment(line)
        };
        let is_record = |line| !is_comment(line) && has_values(values(line), wanted);
        let first_record = above.iter().position(is_record).unwrap_or(above.len());
        let is_named =
            |&index: &usize| header_delimiter(&above[index], wanted, fewest_names).is_some();
        // A title or a bad record may have a word such as `start` too.
        let strength =
            |line| (is_as_wide(line), known_names(values(line), wanted), !is_record(line));
        let header = (0..above.len())
            .filter(is_named)
            .max_by_key(|&index| (strength(&above[index]), Reverse(index)))
            .or_else(|| above[..first_record].iter().position(is_as_wide))
            .or_else(|| {
                let names = values(above.get(first_record)?);
                (names.len() == width && numbers_columns(names)).then_some(first_record)
            });

        let titles = &above[..header.unwrap_or(first_record)];
        let titles = Vec::from_iter(titles.iter().filter(|line| !is_comment(line)));
        let record = above.get(header.map_or(first_record, |header| header + 1)).or(first);
        let header = header.map(|index| &above[index]);
        let number = |line: &Line| source.line() + line_ends(&source.ahead()[..line.start]) + 1;
        Self {
            delimiter,
            header: header.map(values).cloned().unwrap_or_default(),
            first_line: header.or(record).map_or(source.line() + 1, number),
            is_doubtful: match header.map(values) {
                Some(names) => known_names(names, wanted) == 0 && !names_cells(names, false),
                None => record.is_some_and(|line| numbers_columns(values(line))),
            },
            titles: titles.first().map(|line| (titles.len() as u64, number(line))),
            bytes: record.map_or(source.ahead().len(), |line| line.start),
        }
    }

    pub fn skip_title(&mut self, line: u64) {
        self.titles.get_or_insert((0, line)).0 += 1;
    }

    pub fn notes(&self) -> impl Iterator<Item = Note> {
        let line = self.first_line;
        let titles =
            self.titles.map(|(count, first_line)| Note::SkippedTitles { count, first_line });
        let doubt = match self.header.is_empty() {
            true => Note::MayBeHeader { line },
            false => Note::MayBeRecord { line },
        };
        titles.into_iter().chain(self.is_doubtful.then_some(doubt))
    }
}

/// `0,1`, or `,0,1` above an index, as pandas heads columns that have no names.
pub fn numbers_columns(names: &StringRecord) -> bool {
    let numbers = names.iter().skip_while(|name| name.is_empty());
    names.len() > 1 && numbers.zip(0..).all(|(name, n)| name.parse() == Ok(n))
}

/// The delimiter under which a line is a header, by names that a record would hardly have.
pub fn header_delimiter(line: &Line, wanted: &Wanted, fewest_names: usize) -> Option<u8> {
    let is_header = |&delimiter: &u8| {
        let names = &line.split(delimiter).values;
        filled(names) >= fewest_names
            && !names.iter().any(|name| resembles_whole_board(name) && is_surely_board(name, None))
            && (known_names(names, wanted) > 0 || names_cells(names, true))
    };
    DELIMITERS.into_iter().filter(is_header).max_by_key(|&delimiter| line.split(delimiter).len())
}

fn known_names(names: &StringRecord, wanted: &Wanted) -> usize {
    let is_wanted = |name| wanted.names().any(|c| same_name(c, name) && c.parse::<u32>().is_err());
    let words = names.iter().filter(|name| name.contains(char::is_alphabetic));
    words
        .take(MOST_SEARCHED_COLUMNS)
        .filter(|name| Name::of(name).is_known() || is_wanted(name))
        .count()
}

/// Bare numbers are a board too, so they must count up, and have another column beside them.
fn names_cells(names: &StringRecord, may_be_bare: bool) -> bool {
    let are_names = |Family { columns, .. }: &Family| {
        let cells = || columns.iter().map(|&index| names[index].trim());
        let counts_from = |first| cells().zip(first..).all(|(name, n)| name.parse() == Ok(n));
        let counts_up = columns.is_sorted() && (counts_from(0) || counts_from(1));
        // `1.0` may be a cell, and `1.1` only a row and a column.
        cells().all(|name| tile(name).is_none() && !name.contains([';', '\t']))
            || (may_be_bare && counts_up && columns.len() < names.len())
    };
    let families = || families(&Fields { names: names.clone(), ..Fields::default() });
    names.len() >= Shape::EIGHT.cells()
        && families().iter().any(|f| f.columns.len() >= Shape::EIGHT.cells() && are_names(f))
}

/// Whether a line with no board has values, and not names: a number, a mistyped board, or moves.
fn has_values(values: &StringRecord, wanted: &Wanted) -> bool {
    values.iter().map(str::trim).enumerate().any(|(index, value)| {
        !value.is_empty()
            && (number(value).is_some()
                || is_missing(value)
                || resembles_whole_board(value)
                || (index > 0 && wanted.wants_moves() && moves(value, None).is_some()))
    })
}
