//! JSON records: JSON Lines, or the items of an array or of an object keyed by id.

use std::cell::RefCell;
use std::{fmt, io};

use memchr::memchr_iter;
use puzzlebase::{Setup, Shape};
use serde::de::{Deserializer as _, Error as _, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

use super::fields::{Fields, too_large};
use super::names::{Fit, Name};
use super::records::Records;
use super::source::{MOST_RECORD_BYTES, Source, line_ends};
use super::values::{board, is_comment, is_near_miss, is_surely_board};
use crate::problem::{Problem, Stop};

/// Enough to tell whether a value is one record or holds many.
const FIRST_LOOK_BYTES: usize = 1 << 18;
/// What may stand between records. Joined files each bring a byte order mark.
const GAPS: [char; 6] = [' ', '\t', '\n', '\r', ',', '\u{feff}'];

/// The members of the value that starts so far ahead, and its length, unless it is long or bad.
pub fn first_look(
    source: &mut Source,
    start: usize,
) -> Result<(Fields, serde_json::Result<usize>), Stop> {
    let mut members = Fields::default();
    loop {
        let text = &source.ahead()[start..];
        let text = &text[..text.floor_char_boundary(FIRST_LOOK_BYTES)];
        // The parser takes a number that is cut short, such as `1e-`, for a bad one.
        let length = members.fill(text.trim_end_matches(['+', '-', '.', 'e', 'E']));
        let may_go_on = length.as_ref().is_err_and(|error| error.is_eof());
        if !(may_go_on
            && source.ahead().len() < start + FIRST_LOOK_BYTES
            && source.read_more(|| Ok(()))?)
        {
            return Ok((members, length));
        }
    }
}

/// Whether a value is a board, or a list that has one, such as `["867254301", 31]`.
pub fn holds_board(value: &str, setup: &Setup) -> bool {
    let list = value.starts_with('[').then(|| serde_json::from_str::<Vec<&RawValue>>(value).ok());
    is_surely_board(value, setup)
        || list
            .flatten()
            .is_some_and(|list| list.iter().any(|item| is_surely_board(item.get(), setup)))
}

pub fn read(source: &mut Source, records: &mut Records) -> Result<(), Stop> {
    // Only the first value may hold all the records, or the first of each file that was joined.
    let (mut may_hold_all, mut indent, mut rest_of_line) = (true, 0, 0usize);
    loop {
        let text = source.ahead();
        let gap = &text[..text.len() - text.trim_start_matches(GAPS).len()];
        indent = gap.rfind('\n').map_or(indent + gap.len(), |end| gap.len() - end - 1);
        rest_of_line = rest_of_line.saturating_sub(gap.len());
        source.consume(gap.len());
        let (line, is_json) = (source.line(), source.ahead().starts_with(['[', '{']));
        if is_json && may_hold_all && holds_records(source, records.setup())? {
            match read_items(source, records)? {
                Ok(()) => continue,
                Err(problem) => return records.give_up(source.line(), problem),
            }
        }
        may_hold_all &= !is_json;
        // Its end is sought once, since a line may have any number of values.
        if rest_of_line == 0 {
            rest_of_line = source.line_at(0).map_or(0, str::len);
        }
        if rest_of_line > MOST_RECORD_BYTES {
            return records.give_up(line, too_large());
        } else if rest_of_line == 0 {
            if source.read_more(|| records.pause())? {
                continue;
            }
            return Ok(());
        }
        let (length, result) = read_value(source, records, rest_of_line, indent)?;
        let text = &source.ahead()[..length];
        match result {
            Ok(()) => take_value(text, records),
            Err(_) if is_comment(text) => {}
            // Among JSON Lines, a line that is no JSON may be a board in any spelling.
            Err(_) if !is_json || board(text, records.setup()).is_some() => {
                records.fields().clear();
                records.fields().push("board", text, false);
            }
            Err(ref error) => records.refuse(line, not_json(error, text))?,
        }
        if result.is_ok()
            || !(is_comment(text) || (is_json && board(text, records.setup()).is_none()))
        {
            records.take(line, source.is_garbled)?;
        }
        rest_of_line = rest_of_line.saturating_sub(length);
        source.consume(length);
    }
}

/// Fills the record's fields with the value at the front, and gives the length of its text.
///
/// A value may go on past its first line, but not into a line that starts as it does and is no
/// further indented. So a line that was cut off spoils no other, and costs no search for its end.
#[inline]
fn read_value(
    source: &mut Source,
    records: &mut Records,
    first_line: usize,
    indent: usize,
) -> Result<(usize, serde_json::Result<()>), Stop> {
    let mut end = first_line;
    loop {
        let text = source.ahead();
        let error = match records.fields().fill(&text[..end]) {
            Ok(length) => return Ok((length, Ok(()))),
            Err(error) => error,
        };
        let starts_value = |&at: &usize| {
            let line = &text.as_bytes()[at + 1..];
            line.iter().take(indent + 1).find(|byte| !b" \t".contains(byte))
                == text.as_bytes().first()
        };
        let mut breaks = memchr_iter(b'\n', text.as_bytes());
        let next_value = error.is_eof().then(|| breaks.find(starts_value)).flatten();
        let whole_lines =
            || if source.has_ended() { text.len() } else { text.rfind(['\n', '\r']).unwrap_or(0) };
        let limit = if error.is_eof() { next_value.unwrap_or_else(whole_lines) } else { end };
        if limit > end {
            end = limit;
        } else if !error.is_eof()
            || next_value.is_some()
            || text.len() > MOST_RECORD_BYTES
            || !source.read_more(|| records.pause())?
        {
            return Ok((spoiled(source, records, first_line, indent)?, Err(error)));
        }
    }
}

/// The text of a bad value: its first line, and those under it that are further indented or close it.
fn spoiled(
    source: &mut Source,
    records: &mut Records,
    first_line: usize,
    indent: usize,
) -> Result<usize, Stop> {
    let mut end = first_line;
    let is_open = source.ahead()[..end].trim_end().ends_with(['{', '[']);
    while is_open && end < MOST_RECORD_BYTES {
        let rest = &source.ahead()[end..];
        let start = end + rest.len() - rest.trim_start_matches(['\n', '\r']).len();
        if source.line_at(start).is_none() && source.read_more(|| records.pause())? {
            continue;
        }
        match source.line_at(start) {
            Some(line) if line.len() - line.trim_start().len() > indent => end = start + line.len(),
            Some(line) if line.trim_start().starts_with(['}', ']']) => {
                return Ok(start + line.len());
            }
            _ => break,
        }
    }
    Ok(end)
}

/// A list that has filled the fields may be the rows or cells of one board instead.
#[inline]
fn take_value(text: &str, records: &mut Records) {
    let (setup, fields) = (records.setup(), records.fields());
    if text.starts_with('[')
        && !fields
            .values
            .iter()
            .any(|value| is_surely_board(value, setup) && fields.len() < Shape::EIGHT.cells())
        && board(text, setup).is_some()
    {
        fields.clear();
        fields.push("board", text, true);
    }
}

/// Whether the members of the value at the front are records, and not one record's fields.
fn holds_records(source: &mut Source, setup: &Setup) -> Result<bool, Stop> {
    const ENOUGH: usize = 100;
    let (members, length) = first_look(source, 0)?;
    let text = source.ahead();
    let values =
        Vec::from_iter(members.values.iter().filter(|&value| value != "null").take(ENOUGH));
    let is_list = text.starts_with('[');
    if is_list && text[1..].trim_start().starts_with('{') {
        return Ok(true);
    }
    let keys_of = |value: &str| {
        let mut fields = Fields::default();
        (value.starts_with('{') && fields.fill(value).is_ok()).then_some(fields.names)
    };
    let first_keys = values.first().and_then(|first| keys_of(first)).unwrap_or_default();
    let model = values.iter().find(|value| is_surely_board(value, setup));
    let is_item = |value: &&&str| match keys_of(value) {
        Some(keys) => {
            keys.iter().any(|key| first_keys.iter().take(ENOUGH).any(|first| first == key))
        }
        // A list of objects holds records, and is none.
        None if value.strip_prefix('[').is_some_and(|rest| rest.trim_start().starts_with('{')) => {
            false
        }
        None => {
            holds_board(value, setup)
                || model.map_or_else(
                    || board(value, setup).is_some(),
                    |board| is_near_miss(value, board),
                )
        }
    };
    let names_part =
        |name: Name| name.start.max(name.goal).max(name.end).max(name.moves) == Fit::Exact;
    let items = values.iter().filter(is_item).count();
    // A record has fields of several kinds, and a collection has items of one.
    let are_alike = |first: &&str| {
        values.iter().all(|value| value.starts_with(['[', '{']) == first.starts_with(['[', '{']))
    };
    let has_scalars = (0..members.len()).any(|index| {
        members.is_json(index) && members.value(index).len() < 6 && !members.is_null(index)
    });
    let is_spread = is_list && text[1..].starts_with(['\r', '\n']);
    let is_one_board =
        length.as_ref().is_ok_and(|&length| is_list && board(&text[..length], setup).is_some());
    if is_one_board
        || members.names.iter().take(ENOUGH).map(Name::of).any(names_part)
        || members.position("columns").is_some()
        || !(2 * items > values.len() || (is_spread && items > 0))
        || (!is_list
            && ((items == 1 && members.len() > 1)
                || has_scalars
                || !values.first().is_some_and(are_alike)))
    {
        return Ok(false);
    }
    // If another value follows on the next line, each line is a record.
    let Ok(length) = length else {
        return Ok(true);
    };
    let is_one_line = !text[..length].contains('\n');
    while source.ahead()[length..].trim_start().is_empty() && source.read_more(|| Ok(()))? {}
    let next = source.ahead()[length..].trim_start();
    Ok(!(next.starts_with('{') || (is_one_line && next.starts_with('['))))
}

/// Streams the items of the outermost array or object. After a problem, the rest cannot be read.
fn read_items(source: &mut Source, records: &mut Records) -> Result<Result<(), Problem>, Stop> {
    let items = RefCell::new(Items { source, records, item_bytes: 0, stop: None });
    let result =
        serde_json::Deserializer::from_reader(Shared(&items)).deserialize_any(Shared(&items));
    let Items { item_bytes, stop, .. } = items.into_inner();
    let problem =
        |error| if item_bytes > MOST_RECORD_BYTES { too_large() } else { not_json(&error, "") };
    stop.map_or(Ok(result.map_err(problem)), Err)
}

struct Items<'a, 's, 'r> {
    source: &'a mut Source<'s>,
    records: &'a mut Records<'r>,
    item_bytes: usize,
    /// Why reading ended early, which serde's errors cannot carry.
    stop: Option<Stop>,
}

/// Both the parser's input and its visitor, since a wait for input must flush the answers so far.
struct Shared<'c, 'a, 's, 'r>(&'c RefCell<Items<'a, 's, 'r>>);

impl io::Read for Shared<'_, '_, '_, '_> {
    /// A byte at a time, as serde_json asks for them. So the source knows each item's line.
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let Items { source, records, item_bytes, stop } = &mut *self.0.borrow_mut();
        *item_bytes += 1;
        while *item_bytes <= MOST_RECORD_BYTES && stop.is_none() {
            if let Some(byte) = source.first_byte() {
                buffer[0] = byte;
                if byte > b'\r' {
                    source.advance(1)
                } else {
                    source.consume(1)
                };
                return Ok(1);
            }
            match source.read_more(|| records.pause()) {
                Ok(true) => {}
                Ok(false) => return Ok(0),
                Err(why) => *stop = Some(why),
            }
        }
        Err(io::ErrorKind::Other.into())
    }
}

impl Shared<'_, '_, '_, '_> {
    /// A key becomes the record's first field. It is false if reading must stop.
    fn take(&self, key: Option<&str>, item: &RawValue) -> bool {
        let Items { source, records, item_bytes, stop } = &mut *self.0.borrow_mut();
        let (text, fields) = (item.get(), records.fields());
        if fields.fill(text).is_ok() {
            take_value(text, records);
        } else {
            fields.names.push_field("board");
            fields.push_json(text);
        }
        if let Some(key) = key {
            let (own, fields) = (std::mem::take(records.fields()), records.fields());
            fields.push(if own.position("id").is_some() { "key" } else { "id" }, key, false);
            (0..own.len()).for_each(|i| fields.push(&own.name(i), own.value(i), own.is_json(i)));
            records.are_keyed = true;
        }
        *item_bytes = 0;
        *stop = records.take(source.line() - line_ends(text.as_bytes()), source.is_garbled).err();
        stop.is_none()
    }
}

impl<'de> Visitor<'de> for Shared<'_, '_, '_, '_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(item) = list.next_element::<Box<RawValue>>()? {
            self.take(None, &item).then_some(()).ok_or_else(|| A::Error::custom("stopped"))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((key, item)) = map.next_entry::<String, Box<RawValue>>()? {
            self.take(Some(&key), &item)
                .then_some(())
                .ok_or_else(|| A::Error::custom("stopped"))?;
        }
        Ok(())
    }
}

fn not_json(error: &serde_json::Error, text: &str) -> Problem {
    let message = error.to_string();
    // Its line counts from the record's start.
    let cause = message.split(" at line").next().unwrap_or_default();
    // Python writes these unless it is told not to.
    let is_float = cause == "expected value"
        && (text.is_empty() || text.contains("NaN") || text.contains("Infinity"));
    let advice = if is_float { " (JSON has no NaN or Infinity: write null)" } else { "" };
    Problem::new(format!("this is not JSON: {cause}{advice}"))
}
