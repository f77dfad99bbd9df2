//! What stands above the first CSV record: titles, and perhaps a header.

use std::borrow::Cow;
use std::cmp::Reverse;

use csv::StringRecord;
use puzzlebase::{Remedy, Setup, Shape};

use super::cells::{families, tile};
use super::fields::{Fields, too_large};
use super::names::{Name, same_name};
use super::options::{Reading, Wanted};
use super::source::{Source, line_ends};
use super::values::{
    is_comment, is_missing, is_moves, is_surely_board, number, resembles_whole_board,
};
use crate::problem::{Problem, flag_of};

/// One of an input's first rows.
pub struct TopRow {
    /// Where it is in the text ahead.
    pub start: usize,
    pub end: usize,
    pub text: String,
    /// Its fields, under each delimiter that gives more than one.
    pub splits: Vec<(u8, StringRecord)>,
}

impl TopRow {
    pub fn fields(&self, delimiter: u8) -> Option<&StringRecord> {
        self.splits.iter().find(|split| split.0 == delimiter).map(|split| &split.1)
    }

    pub fn fields_or_text(&self, delimiter: u8) -> Cow<'_, StringRecord> {
        let text = || Cow::Owned(vec![self.text.trim_matches('"')].into());
        self.fields(delimiter).map_or_else(text, Cow::Borrowed)
    }
}

pub struct Preamble {
    pub delimiter: u8,
    /// Empty if there is none.
    pub header: StringRecord,
    /// The fields in the header, or else in the first good record.
    pub width: usize,
    /// The line of the header, or else of the first record.
    pub first_line: u64,
    /// How many, and the line of the first.
    pub titles: Option<(u64, u64)>,
    /// The bytes of all that comes before the first record.
    pub length: usize,
}

impl Preamble {
    /// `rows` are an input's first. The last of them is a good record, if it `has_record`.
    pub fn of(
        source: &Source,
        rows: &[TopRow],
        has_record: bool,
        delimiter: u8,
        reading: &Reading,
    ) -> Result<Self, Problem> {
        let wanted = &reading.wanted;
        let all = Vec::from_iter(rows.iter().map(|row| row.fields_or_text(delimiter)));
        let above = &all[..all.len() - usize::from(has_record)];
        let width = all.last().filter(|_| has_record).map_or(1, |record| record.len());
        let is_remark = |index: usize| {
            is_comment(&all[index][0]) && all[index][0].trim().contains(' ')
                || is_comment(&rows[index].text) && all[index].len() == 1
        };
        // R writes no name above the names of the rows.
        let has_row_names = |index: usize| {
            has_record
                && index + 2 == rows.len()
                && rows[index].text.starts_with('"')
                && all[index].len() + 1 == width
                && rows[rows.len() - 1].text.starts_with('"')
        };
        let is_full = |&index: &usize| {
            (is_as_wide(&all[index], width) || has_row_names(index)) && !is_remark(index)
        };
        // A row that is as wide as the records, and has empty fields, is a bad record and no title.
        let is_record = |index: usize| has_values(&all[index], reading) && !is_remark(index);
        let first_record = (0..above.len()).find(|&index| is_record(index)).unwrap_or(above.len());
        // A title or a bad record may have a word such as `start` too.
        let strength = |&index: &usize| {
            (is_full(&index), known_names(&all[index], wanted), !is_record(index), Reverse(index))
        };
        let is_named = |&index: &usize| {
            is_header(&all[index], wanted)
                && (all[index].len() > 1 || width == 1 || has_row_names(index))
        };
        let header = ((0..above.len()).filter(is_named).max_by_key(strength))
            .or_else(|| (0..first_record).find(is_full))
            .or_else(|| {
                Some(first_record).filter(|&index| {
                    above.get(index).is_some_and(|row| row.len() == width && counts_up(row, 0, 0))
                })
            });
        let is_data = |index: usize| {
            index >= first_record || (width > 1 && all[index].len() == width && !is_remark(index))
        };
        let top = header
            .unwrap_or_else(|| (0..rows.len()).find(|&index| is_data(index)).unwrap_or(rows.len()));
        let start_of = |index: usize| {
            rows.get(index).map_or(rows.last().map_or(0, |row| row.end), |row| row.start)
        };
        let line_of =
            |index: usize| source.line() + line_ends(&source.ahead().as_bytes()[..start_of(index)]);

        let first = all.get(top).filter(|_| header.is_none() && reading.skip.is_none());
        if first.is_some_and(|row| {
            row.len() > Shape::EIGHT.cells()
                && (0..=1).any(|skipped| counts_up(row, skipped, 0) || counts_up(row, skipped, 1))
        }) {
            let cause = format!(
                "this may be a record, or a header that numbers the columns{}",
                flag_of(Remedy::Skip)
            );
            return Err(Problem::new(cause).at(line_of(top)));
        }
        let names = header.iter().flat_map(|&index| {
            has_row_names(index).then_some("").into_iter().chain(all[index].iter())
        });
        let fields = Fields { names: names.collect(), ..Fields::default() };
        if fields.is_too_wide() {
            return Err(too_large().at(line_of(top)));
        }
        let mut titles = (0..top).filter(|&index| !is_comment(&rows[index].text));
        Ok(Self {
            delimiter,
            width: header.map_or(width, |_| fields.len()),
            header: fields.names,
            first_line: line_of(top),
            titles: titles.next().map(|first| (1 + titles.count() as u64, line_of(first))),
            length: header.map_or(start_of(top), |index| rows[index].end),
        })
    }
}

/// Whether a row has so many fields, and text in nearly all. An index, which comes first, needs none.
pub fn is_as_wide(names: &StringRecord, width: usize) -> bool {
    let filled = 1 + names.iter().skip(1).filter(|name| !name.trim().is_empty()).count();
    names.len() == width && filled >= width.min(2)
}

/// Whether a row has names that a record would hardly have.
pub fn is_header(names: &StringRecord, wanted: &Wanted) -> bool {
    !names
        .iter()
        .any(|name| resembles_whole_board(name) && is_surely_board(name, &Setup::default()))
        && (known_names(names, wanted) > 0 || names_cells(names))
}

fn known_names(names: &StringRecord, wanted: &Wanted) -> usize {
    let is_wanted = |name| wanted.names().any(|flag| same_name(flag, name));
    let words = names.iter().filter(|name| name.contains(char::is_alphabetic));
    words.filter(|name| Name::of(name).marks_header() || is_wanted(name)).count()
}

/// Whether a row is `0,1,2` and so on from `first`, after some other fields or an unnamed index.
fn counts_up(row: &StringRecord, skipped: usize, first: usize) -> bool {
    let numbers = row.iter().skip(skipped).skip_while(|name| name.is_empty());
    row.len() > 1 && numbers.zip(first..).all(|(name, number)| name.trim().parse() == Ok(number))
}

/// Whether a row names a board's cells. Bare numbers are a board too, so they must count up, and
/// have an unnamed index or a column with a known name beside them.
fn names_cells(names: &StringRecord) -> bool {
    let is_named = |name: &str| Name::of(name).is_known() || name.is_empty();
    let families = || families(&Vec::from_iter(names.iter().map(String::from)));
    names.len() >= Shape::EIGHT.cells()
        && families().iter().filter(|family| family.places.len() >= Shape::EIGHT.cells()).any(
            |family| {
                let cells =
                    StringRecord::from_iter(family.places.iter().map(|&index| &names[index]));
                let is_counted = family.places.is_sorted()
                    && (counts_up(&cells, 0, 0) || counts_up(&cells, 0, 1));
                // `1.0` may be a cell, and `1.1` only a row and a column.
                cells.iter().all(|name| tile(name.trim()).is_none() && !name.contains([';', '\t']))
                    || (is_counted
                        && (names.iter().any(is_named)
                            || !names[names.len() - 1].trim().starts_with(char::is_numeric)
                                && !is_moves(&names[names.len() - 1])))
            },
        )
}

/// Whether a row with no board has values, and not names: a number, a mistyped board, or moves.
fn has_values(values: &StringRecord, reading: &Reading) -> bool {
    let may_have_letters = reading.setup.goal().has_labels();
    values.iter().map(str::trim).enumerate().any(|(index, value)| {
        !value.is_empty()
            && (number(value).is_some()
                || is_missing(value)
                || resembles_whole_board(value)
                || (may_have_letters && value.contains('/') && !value.contains(' '))
                || (index > 0 && reading.wanted.wants_moves() && is_moves(value)))
    })
}
