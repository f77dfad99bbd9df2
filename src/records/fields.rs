//! The fields of one record, from CSV or JSON alike.

use std::borrow::{Borrow, Cow};

use csv::StringRecord;

use super::names::same_name;
use crate::error::Error;
use crate::wording::quote;

pub const MOST_FIELD_BYTES: usize = 1 << 20;
/// Room for the longest field with its escapes, and others beside it.
pub const MOST_RECORD_BYTES: usize = 4 << 20;
const MOST_FIELDS: usize = 300_000;
/// Room for a 50x50 and its goal, twice over. A later column counts only by its name.
pub const MOST_SEARCHED_COLUMNS: usize = 10_000;

pub fn too_large() -> Error {
    Error::invalid("this record is too large: the limit is 4 MiB, with 1 MiB in a field")
}

/// What comes next in an input. After any other error, there is no telling where a record starts.
pub enum Found {
    Record,
    Bad(Error),
    End,
}

/// One column, or those that hold a board's cells or a list's moves, in their order.
pub type Columns = Vec<usize>;

/// Its buffers serve one record after another.
#[derive(Clone, Default)]
pub struct Fields {
    /// Empty if the fields have only their numbers.
    pub names: StringRecord,
    pub values: StringRecord,
    /// For each value from JSON, whether it is still JSON, and not the text of a string.
    pub are_json: Vec<bool>,
}

impl Fields {
    pub(super) fn clear(&mut self) {
        self.names.clear();
        self.values.clear();
        self.are_json.clear();
    }

    pub(super) fn push(&mut self, name: &str, value: &str, is_json: bool) {
        self.names.push_field(name);
        self.values.push_field(value);
        self.are_json.push(is_json);
    }

    #[inline]
    pub(super) fn within_limits(&self) -> Result<(), Error> {
        let is_long = |text: &str| text.len() > MOST_FIELD_BYTES;
        if self.len() > MOST_FIELDS {
            Err(Error::invalid("this record has too many fields: the limit is 300,000"))
        } else if is_long(self.values.as_slice()) && self.values.iter().any(is_long) {
            Err(too_large())
        } else {
            Ok(())
        }
    }

    /// A short row has empty fields at its end.
    #[inline]
    pub fn len(&self) -> usize {
        self.names.len().max(self.values.len())
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The number of fields, without empty ones past the end of the header.
    #[inline]
    pub(super) fn width(&self) -> usize {
        if self.names.is_empty() || self.overflows() { self.len() } else { self.names.len() }
    }

    /// Whether there is a header, and a value beyond its last name.
    #[inline]
    pub(super) fn overflows(&self) -> bool {
        let is_filled = |index| !self.text(index).trim().is_empty();
        !self.names.is_empty() && (self.names.len()..self.len()).any(is_filled)
    }

    pub fn name(&self, index: usize) -> Cow<'_, str> {
        self.names.get(index).map_or_else(|| (index + 1).to_string().into(), Cow::from)
    }

    #[inline]
    pub fn value(&self, index: usize) -> &str {
        self.values.get(index).unwrap_or_default()
    }

    #[inline]
    pub fn is_json(&self, index: usize) -> bool {
        self.are_json.get(index) == Some(&true)
    }

    #[inline]
    pub(super) fn is_null(&self, index: usize) -> bool {
        self.is_json(index) && self.value(index) == "null"
    }

    /// The value, with nothing for JSON's `null`.
    #[inline]
    pub fn text(&self, index: usize) -> &str {
        if self.is_null(index) { "" } else { self.value(index) }
    }

    /// One field, or several as a list. Cells may be written with a decimal comma.
    #[inline(always)]
    pub(super) fn joined(&self, columns: &[usize]) -> Cow<'_, str> {
        if let [index] = *columns {
            return self.text(index).into();
        }
        let mut list = String::with_capacity(4 * columns.len());
        let texts = || columns.iter().map(|&index| self.text(index));
        let fraction = if texts().all(|text| text.ends_with(",0")) { ",0".len() } else { 0 };
        texts().for_each(|text| list.extend([&text[..text.len() - fraction], ","]));
        list.pop();
        list.into()
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        let exactly = self.names.iter().position(|other| other == name);
        exactly.or_else(|| self.names.iter().position(|other| same_name(other, name)))
    }

    /// The columns that a user means by a name, or by numbers from 1 and runs, such as `2-9,11`.
    pub(super) fn find(&self, column: &str) -> Result<Columns, Error> {
        let number = |text: &str| text.trim().parse().ok().filter(|n| (1..=self.len()).contains(n));
        let run = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Some(number(first)? - 1..number(last)?).filter(|run| !run.is_empty())
        };
        let runs: Option<Vec<_>> = column.split(',').map(run).collect();
        let named = || self.position(column).map(|index| vec![index]);
        runs.map(|runs| runs.into_iter().flatten().collect()).or_else(named).ok_or_else(|| {
            let (column, all) = (quote(column), self.list_all());
            Error::invalid(format!("there is no column {column}: the record has {all}"))
        })
    }

    /// What [`Self::find`] takes for these columns, as one word for a shell.
    pub(super) fn flag_for(&self, columns: &[usize]) -> String {
        let name = self.names.get(columns[0]).filter(|name| {
            !name.contains(|c: char| c.is_control() || c == '\'')
                && name.starts_with(char::is_alphanumeric)
                && self.find(name).is_ok_and(|found| found == columns)
        });
        let run = |run: &[usize]| match run {
            [first, .., last] => format!("{}-{}", first + 1, last + 1),
            _ => (run[0] + 1).to_string(),
        };
        match name {
            Some(name) if name.chars().all(|c| c.is_alphanumeric() || c == '_') => name.into(),
            Some(name) => format!("'{name}'"),
            None => Vec::from_iter(columns.chunk_by(|a, b| a + 1 == *b).map(run)).join(","),
        }
    }

    /// The text of a column, which may be among those that `--json` carried along as `input`.
    pub fn look_up(&self, column: &str) -> Result<String, Error> {
        let carried = || {
            let input: serde_json::Map<_, _> =
                serde_json::from_str(self.value(self.position("input")?)).ok()?;
            let (_, value) = input.iter().find(|(name, _)| same_name(name, column))?;
            Some(value.as_str().map_or_else(|| value.to_string(), String::from))
        };
        let own = self.find(column).map(|found| self.joined(&found).into());
        let text = own.or_else(|error| carried().ok_or(error))?;
        // Different names would come out the same.
        if text.contains(char::REPLACEMENT_CHARACTER) {
            let cause = format!("the value of {} did not decode (use --encoding)", quote(column));
            return Err(Error::invalid(cause));
        }
        Ok(text)
    }

    /// Names columns for a message.
    pub(super) fn list(&self, all: impl IntoIterator<Item: Borrow<Columns>>) -> String {
        const MOST_LISTED: usize = 20;
        let name = |columns: &Columns| match columns[..] {
            [index] if !self.names.is_empty() => quote(&self.name(index)),
            [index] => format!("column {}", index + 1),
            [first, .., last] => format!("columns {}-{}", first + 1, last + 1),
            [] => "no column".into(),
        };
        let names = Vec::from_iter(all.into_iter().take(MOST_LISTED).map(|c| name(c.borrow())));
        if names.is_empty() { "none".into() } else { names.join(", ") }
    }

    pub(super) fn list_all(&self) -> String {
        self.list((0..self.len()).map(|index| vec![index]))
    }
}
