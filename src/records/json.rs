//! JSON records: JSON Lines, or the items of an array or of an object keyed by id.
//!
//! serde_json reads each item. Only the punctuation of the outermost array or object is read here,
//! so that one of any length is streamed.

use std::io::{BufRead, Read};

use serde_json::Value;
use serde_json::value::RawValue;

use super::fields::{Fields, last_error};
use super::json_value::{Failure, first_after, read_value, within_depth};
use super::names::{Fit, Name};
use super::values::{board, is_comment, is_near_miss, is_surely_board};
use crate::error::Error;
use crate::model::shape::Shape;
use crate::text::Source;
use crate::wording::quote;

pub struct Json<R> {
    source: Source<R>,
    size: Option<Shape>,
    line: u64,
    within: Within,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Within {
    /// Before the first value, which may hold all the records.
    Start,
    Lines,
    Array,
    Object,
    Ended,
}

impl<R: Read> Json<R> {
    pub fn new(source: Source<R>, size: Option<Shape>) -> Self {
        Self { line: source.line() + 1, source, size, within: Within::Start }
    }

    pub fn get_mut(&mut self) -> &mut R {
        self.source.get_mut()
    }

    /// Fills `fields` with the next record, and gives its line.
    #[inline]
    pub fn next(&mut self, fields: &mut Fields) -> Option<(u64, Result<(), Error>)> {
        loop {
            fields.clear();
            let is_inside = matches!(self.within, Within::Array | Within::Object);
            let next = self.next_byte();
            let line = self.line;
            let result = match next {
                _ if self.within == Within::Ended => return None,
                Err(error) => Err(self.give_up(error)),
                Ok(None) if is_inside => Err(self.give_up(Error::invalid("the JSON is cut off"))),
                Ok(None) => return None,
                Ok(Some(b']' | b'}')) if is_inside => {
                    self.take(1);
                    self.within = Within::Start;
                    continue;
                }
                Ok(Some(_)) if is_inside => {
                    self.item(fields).map_err(|failure| self.give_up(failure.into()))
                }
                Ok(Some(opener @ (b'[' | b'{'))) => match self.top_value(opener, fields) {
                    Some(result) => result,
                    None => continue,
                },
                Ok(Some(_)) => match self.whole_line(fields, None) {
                    Ok(()) if is_comment(fields.value(0)) => continue,
                    result => result,
                },
            };
            if result.is_err() {
                fields.clear();
            }
            return Some((line, result));
        }
    }

    /// A record, or `None` after stepping into a value that holds records.
    fn top_value(&mut self, opener: u8, fields: &mut Fields) -> Option<Result<(), Error>> {
        let is_array = opener == b'[';
        let holds_objects = is_array && first_after(&mut self.source, 1) == Ok(Some('{'));
        if !holds_objects {
            let length = read_value(&mut self.source, fields);
            let is_first = std::mem::replace(&mut self.within, Within::Lines) == Within::Start;
            let holds_records = match length {
                Ok(length) => is_first && self.holds_records(is_array, fields, length),
                Err(Failure::TooLarge) => {
                    is_first && fields.len() > 0 && self.are_items(is_array, fields)
                }
                Err(Failure::Broken(_)) => false,
            };
            match length {
                _ if holds_records => fields.clear(),
                Ok(length) => return Some(self.finish(fields, length, None)),
                Err(failure) => return Some(self.whole_line(fields, Some(failure.into()))),
            }
        }
        self.take(1);
        self.within = if is_array { Within::Array } else { Within::Object };
        None
    }

    /// Two boards in a list are two records, unless more lines follow: then each line is one.
    fn holds_records(&mut self, is_array: bool, fields: &Fields, length: usize) -> bool {
        let text = &self.source.ahead()[..length];
        let is_on_one_line = !text.contains('\n');
        let holds_objects = fields.values.iter().all(|value| value.starts_with('{'));
        if board(text, self.size).is_some() && is_array || !self.are_items(is_array, fields) {
            return false;
        }
        while is_on_one_line && !holds_objects && self.source.ahead()[length..].trim().is_empty() {
            if !self.source.read_more().unwrap_or(false) {
                return true;
            }
        }
        !is_on_one_line || holds_objects
    }

    /// Whether most of the values are records or boards, and no name says that they are fields.
    fn are_items(&self, is_array: bool, fields: &Fields) -> bool {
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
        // `["867254301", "uu"]` is one record, but in a list over several lines it is a bad board.
        let is_spread = is_array && self.source.ahead()[1..].starts_with(['\r', '\n']);
        let are_alike =
            values().all(|index| fields.is_json(index)) || !values().any(|i| fields.is_json(i));
        let items = values().filter(is_item).count();
        !names().any(|name| name.start.max(name.goal).max(name.weak_goal) == Fit::Exact)
            && split_table_data(fields).is_none()
            && are_alike
            && (2 * items > values().count() || (is_spread && items > 0))
    }

    /// One item of the outermost array or object.
    fn item(&mut self, fields: &mut Fields) -> Result<(), Failure> {
        let mut key = None;
        if self.within == Within::Object {
            let length = read_value(&mut self.source, fields)?;
            key = Some(fields.value(0).to_owned());
            self.take(length);
            if self.next_byte().map_err(Failure::Broken)? != Some(b':') {
                return Err(Failure::Broken(Error::invalid(
                    "this is not JSON: a colon is missing",
                )));
            }
            self.take(1);
            self.next_byte().map_err(Failure::Broken)?;
        }
        let length = read_value(&mut self.source, fields)?;
        self.finish(fields, length, key).map_err(Failure::Broken)
    }

    /// Takes the value that `fields` was read from, and adds the key that it had.
    #[inline]
    fn finish(
        &mut self,
        fields: &mut Fields,
        length: usize,
        key: Option<String>,
    ) -> Result<(), Error> {
        let text = &self.source.ahead()[..length];
        let depth = within_depth(text);
        if text.starts_with('[')
            && !fields.values.iter().any(|value| is_surely_board(value, self.size))
            && board(text, self.size).is_some()
        {
            fields.clear();
            push(fields, "board", text, true);
        }
        if let Some(key) = key {
            let rest = std::mem::take(fields);
            push(fields, if rest.position("id").is_some() { "key" } else { "id" }, &key, false);
            (0..rest.len())
                .for_each(|i| push(fields, &rest.name(i), rest.value(i), rest.is_json(i)));
        }
        self.take(length);
        depth
    }

    /// Among JSON Lines, a line that is no array or object is a board in any spelling.
    fn whole_line(&mut self, fields: &mut Fields, not_json: Option<Error>) -> Result<(), Error> {
        self.within = Within::Lines;
        self.line += 1;
        let text = self.source.next_line().unwrap_or(Ok(""));
        let is_board = || text.as_ref().is_ok_and(|text| board(text, self.size).is_some());
        if let Some(error) = not_json.filter(|_| !is_board()) {
            return Err(error);
        }
        fields.clear();
        push(fields, "board", text?, false);
        Ok(())
    }

    fn give_up(&mut self, error: Error) -> Error {
        self.within = Within::Ended;
        last_error(&error)
    }

    /// The first byte after any space and commas, which is left unread.
    #[inline]
    fn next_byte(&mut self) -> Result<Option<u8>, Error> {
        while self.within != Within::Ended {
            match self.source.fill_buf().map_err(Error::io)?.first().copied() {
                Some(byte) if byte.is_ascii_whitespace() || byte == b',' => {
                    self.line += u64::from(byte == b'\n');
                    self.source.consume(1);
                }
                // Each of several joined files may have a byte order mark.
                Some(0xef) if self.source.ahead().starts_with('\u{feff}') => {
                    self.source.consume('\u{feff}'.len_utf8());
                }
                other => return Ok(other),
            }
        }
        Ok(None)
    }

    #[inline]
    fn take(&mut self, length: usize) {
        self.line +=
            self.source.ahead().as_bytes()[..length].iter().filter(|&&b| b == b'\n').count() as u64;
        self.source.consume(length);
    }
}

fn push(fields: &mut Fields, name: &str, value: &str, is_json: bool) {
    fields.names.push_field(name);
    fields.values.push_field(value);
    fields.are_json.push(is_json);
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
