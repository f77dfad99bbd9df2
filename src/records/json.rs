//! JSON records: JSON Lines, or the items of an array or of an object keyed by id.
//!
//! serde_json reads each item. Only the punctuation of the outermost array or object is read here,
//! so that one of any length is streamed.

use std::io::Read;

use serde_json::Value;
use serde_json::value::RawValue;

use super::fields::{Fields, Found, MOST_RECORD_BYTES, too_large};
use super::json_value::{FIRST_LOOK_BYTES, first_after, read_value, within_depth};
use super::line::{line_ends, next_start};
use super::names::{Fit, Name};
use super::values::{board, is_comment, is_near_miss, is_surely_board};
use crate::error::{Error, ErrorKind};
use crate::model::shape::Shape;
use crate::text::Source;
use crate::wording::quote;

const GAPS: &str = " ,\t\x0c";

pub struct Json {
    pub size: Option<Shape>,
    pub within: Within,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Within {
    /// Before the first value, which may hold all the records.
    Start,
    Lines,
    Array,
    Object,
}

impl Json {
    /// Fills `fields` with the next record, and sets its `line`.
    #[inline]
    pub fn next<R: Read>(
        &mut self,
        source: &mut Source<R>,
        fields: &mut Fields,
        line: &mut u64,
    ) -> Result<Found, Error> {
        loop {
            let is_inside = matches!(self.within, Within::Array | Within::Object);
            let next = next_start(source, GAPS)?;
            *line = source.line() + 1;
            match next {
                None if is_inside => return Err(Error::invalid("the JSON is cut off")),
                None => return Ok(Found::End),
                Some(']' | '}') if is_inside => self.within = Within::Start,
                Some('#' | '/') if is_inside => {
                    source.next_line().transpose()?;
                    continue;
                }
                Some(_) if is_inside => return self.item(source, fields),
                Some('[') if first_after(source, 1)? == Some('{') => self.within = Within::Array,
                Some('[') if self.holds_records(source, fields) => self.within = Within::Array,
                Some('{') if self.holds_records(source, fields) => self.within = Within::Object,
                Some(first) => match self.top_value(source, fields, first)? {
                    Found::Record if "#/`".contains(first) && is_comment(fields.value(0)) => {
                        continue;
                    }
                    found => return Ok(found),
                },
            }
            source.pass(1, 0);
        }
    }

    /// Among JSON Lines, a line that is no array or object is a board in any spelling.
    #[inline]
    fn top_value<R: Read>(
        &mut self,
        source: &mut Source<R>,
        fields: &mut Fields,
        first: char,
    ) -> Result<Found, Error> {
        self.within = Within::Lines;
        let is_json = matches!(first, '[' | '{');
        let not_json = match is_json.then(|| read_value(source, fields, MOST_RECORD_BYTES)) {
            Some(Ok(length)) => return self.take(source, fields, length),
            Some(Err(error)) if error.kind() == ErrorKind::Io => return Err(error),
            result => result.and_then(Result::err),
        };
        let text = source.next_line().unwrap_or(Ok(""))?;
        fields.clear();
        fields.push("board", text, false);
        Ok(not_json.filter(|_| board(text, self.size).is_none()).map_or(Found::Record, Found::Bad))
    }

    /// Two boards in a list are two records, unless more lines follow: then each line is one.
    #[inline]
    fn holds_records<R: Read>(&self, source: &mut Source<R>, fields: &mut Fields) -> bool {
        let length = match self.within {
            Within::Start => read_value(source, fields, FIRST_LOOK_BYTES),
            _ => return false,
        };
        let (text, is_array) = (source.ahead(), source.ahead().starts_with('['));
        let are_items = self.are_items(fields, is_array && text[1..].starts_with(['\r', '\n']));
        let Ok(Some(length)) = length else {
            return are_items && length.is_ok();
        };
        if !are_items || (is_array && board(&text[..length], self.size).is_some()) {
            return false;
        }
        let is_spread = text[..length].contains('\n');
        fields.values.iter().all(|value| value.starts_with('{'))
            || first_after(source, length)
                .is_ok_and(|next| next.is_none_or(|c| is_spread && c != '{'))
    }

    /// Whether most of the values are records or boards, and no name says that they are fields.
    /// `["867254301", "uu"]` is one record, but spread over several lines it has a bad board.
    fn are_items(&self, fields: &Fields, is_spread: bool) -> bool {
        const ENOUGH: usize = 100;
        let values = || (0..fields.len().min(ENOUGH)).filter(|&index| !fields.is_null(index));
        let names = || fields.names.iter().take(ENOUGH).map(Name::of);
        let model =
            values().map(|i| fields.value(i)).find(|value| is_surely_board(value, self.size));
        let model = model.filter(|_| !names().any(Name::is_known));
        let is_item = |&index: &usize| {
            let value = fields.value(index);
            value.starts_with('{')
                || board(value, self.size).is_some()
                || holds_board_as_field(value, self.size)
                || model.is_some_and(|board| is_near_miss(value, board))
        };
        let are_alike =
            values().all(|index| fields.is_json(index)) || !values().any(|i| fields.is_json(i));
        let items = values().filter(is_item).count();
        let is_board_among_nulls = items == 1 && model.is_some() && fields.names.len() > 1;
        !names().any(|name| name.start.max(name.goal).max(name.weak_goal) == Fit::Exact)
            && split_table_data(fields).is_none()
            && are_alike
            && !is_board_among_nulls
            && (2 * items > values().count() || (is_spread && items > 0))
    }

    /// One item of the outermost array or object. A key becomes its first field.
    #[inline]
    fn item<R: Read>(&self, source: &mut Source<R>, fields: &mut Fields) -> Result<Found, Error> {
        let read = |source: &mut _, fields: &mut _| {
            let length = read_value(source, fields, MOST_RECORD_BYTES)?;
            self.take(source, fields, length)
        };
        let found = read(source, fields)?;
        if self.within == Within::Array {
            return Ok(found);
        } else if next_start(source, GAPS)? != Some(':') {
            return Err(Error::invalid("this is not JSON: a colon is missing"));
        }
        source.pass(1, 0);
        next_start(source, GAPS)?;
        let (key, mut rest) = (fields.value(0).to_owned(), Fields::default());
        let found = read(source, &mut rest)?;
        fields.clear();
        fields.push(if rest.position("id").is_some() { "key" } else { "id" }, &key, false);
        (0..rest.len()).for_each(|i| fields.push(&rest.name(i), rest.value(i), rest.is_json(i)));
        Ok(found)
    }

    /// Takes the value that `fields` was read from. A list may be the rows or cells of one board.
    #[inline]
    fn take<R: Read>(
        &self,
        source: &mut Source<R>,
        fields: &mut Fields,
        length: Option<usize>,
    ) -> Result<Found, Error> {
        let text = &source.ahead()[..length.ok_or_else(too_large)?];
        let found = within_depth(text).map_or_else(Found::Bad, |()| Found::Record);
        if text.starts_with('[')
            && !fields.values.iter().any(|value| is_surely_board(value, self.size))
            && board(text, self.size).is_some()
        {
            fields.clear();
            fields.push("board", text, true);
        }
        source.pass(text.len(), line_ends(text));
        Ok(found)
    }
}

/// Whether a value is a list such as `["867254301", 31]`.
pub fn holds_board_as_field(value: &str, size: Option<Shape>) -> bool {
    let list = value.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(value).ok());
    list.flatten().is_some_and(|list| list.iter().any(|field| is_surely_board(field.get(), size)))
}

/// The field with the rows, in pandas' `orient="split"`, whose list of `columns` may read as a board.
fn split_table_data(fields: &Fields) -> Option<usize> {
    let list = |name| fields.position(name).filter(|&index| fields.value(index).starts_with('['));
    list("columns").and_then(|_| list("data"))
}

/// The error for a whole table inside one record, which must not pass for a board or a bad one.
pub fn nested_table(fields: &Fields, has_board: bool, size: Option<Shape>) -> Option<Error> {
    fn has_board_inside(value: &Value, depth: usize, size: Option<Shape>) -> bool {
        let is_or_has_board = |item: &Value| {
            (!item.is_object() && is_surely_board(&item.to_string(), size))
                || (depth > 1 && has_board_inside(item, depth - 1, size))
        };
        value.as_array().is_some_and(|items| items.iter().any(is_or_has_board))
            || value.as_object().is_some_and(|items| items.values().any(is_or_has_board))
    }
    let is_table = |&index: &usize| {
        let value = fields.is_json(index).then(|| serde_json::from_str(fields.value(index)).ok());
        value.flatten().is_some_and(|value| has_board_inside(&value, 3, size))
    };
    let index = split_table_data(fields)
        .or_else(|| (0..fields.len()).filter(|_| !has_board).find(is_table))?;
    Some(Error::invalid(format!(
        "the boards are nested in {}: give a list of records, each with its board as a field \
         (in pandas, orient=\"records\")",
        quote(&fields.name(index))
    )))
}
