//! JSON records: JSON Lines, or the items of an array or of an object keyed by id.
//!
//! serde_json reads each item. Only the punctuation of the outermost array or object is read here,
//! so that one of any length is streamed.

use std::io::{BufRead, Read};

use puzzlebase::any::{Board, Source};
use puzzlebase::slide::Size;
use serde_json::value::RawValue;

use super::fields::{Fields, is_surely_board, unreadable};
use super::json_value::{Failure, read_value, within_depth};
use super::line::is_comment;
use super::names;
use super::tables::split_table_data;
use crate::output::Problem;

pub struct Json<R> {
    source: Source<R>,
    size: Option<Size>,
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
    pub fn new(source: Source<R>, size: Option<Size>) -> Self {
        Self { line: source.line() + 1, source, size, within: Within::Start }
    }

    pub fn get_mut(&mut self) -> &mut R {
        self.source.get_mut()
    }

    /// Fills `fields` with the next record, and gives its line.
    #[inline]
    pub fn next(&mut self, fields: &mut Fields) -> Option<(u64, Result<(), Problem>)> {
        loop {
            fields.clear();
            let is_inside = matches!(self.within, Within::Array | Within::Object);
            let next = self.next_byte();
            let line = self.line;
            let result = match next {
                _ if self.within == Within::Ended => return None,
                Err(problem) => Err(self.give_up(problem)),
                Ok(None) if is_inside => Err(self.give_up(Problem::new("the JSON is cut off"))),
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
                    Ok(()) if self.holds_comment(fields) => continue,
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
    fn top_value(&mut self, opener: u8, fields: &mut Fields) -> Option<Result<(), Problem>> {
        let is_array = opener == b'[';
        let holds_objects = is_array && self.source.ahead()[1..].trim_start().starts_with('{');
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
        if Board::parse(text, self.size).is_ok() && is_array || !self.are_items(is_array, fields) {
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
        let is_item = |&index: &usize| {
            let value = fields.value(index);
            let is_list_of_fields = || {
                let list: Vec<&RawValue> = serde_json::from_str(value).unwrap_or_default();
                list.iter().any(|field| is_surely_board(field.get(), self.size))
            };
            let is_mistyped = || {
                !fields.names.iter().any(names::is_known) && fields.is_near_miss(index, self.size)
            };
            value.starts_with('{')
                || Board::parse(value, self.size).is_ok()
                || is_list_of_fields()
                || is_mistyped()
        };
        // `["867254301", "uu"]` is one record, but in a list over several lines it is a bad board.
        let is_spread = is_array && self.source.ahead()[1..].starts_with(['\r', '\n']);
        let are_alike =
            values().all(|index| fields.is_json(index)) || !values().any(|i| fields.is_json(i));
        let items = values().filter(is_item).count();
        !fields.names.iter().any(|name| names::is_board(name) || names::is_goal(name))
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
                return Err(Failure::Broken(Problem::new("this is not JSON: a colon is missing")));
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
    ) -> Result<(), Problem> {
        let text = &self.source.ahead()[..length];
        let depth = within_depth(text);
        if text.starts_with('[')
            && fields.boards(self.size).next().is_none()
            && Board::parse(text, self.size).is_ok()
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
    fn whole_line(
        &mut self,
        fields: &mut Fields,
        not_json: Option<Problem>,
    ) -> Result<(), Problem> {
        self.within = Within::Lines;
        self.line += 1;
        let text = self.source.next_line().unwrap_or(Ok(""));
        let is_board = || text.as_ref().is_ok_and(|text| Board::parse(text, self.size).is_ok());
        if let Some(problem) = not_json.filter(|_| !is_board()) {
            return Err(problem);
        }
        fields.clear();
        push(fields, "board", text?, false);
        Ok(())
    }

    fn holds_comment(&self, line: &Fields) -> bool {
        is_comment(line.value(0)) && Board::parse(line.value(0), self.size).is_err()
    }

    fn give_up(&mut self, problem: Problem) -> Problem {
        self.within = Within::Ended;
        Problem::new(format!("{}; the rest is not read", problem.cause))
    }

    /// The first byte after any space and commas, which is left unread.
    #[inline]
    fn next_byte(&mut self) -> Result<Option<u8>, Problem> {
        while self.within != Within::Ended {
            match self.source.fill_buf().map_err(unreadable)?.first().copied() {
                Some(byte) if byte.is_ascii_whitespace() || byte == b',' => {
                    self.line += u64::from(byte == b'\n');
                    self.source.consume(1);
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
