//! One JSON value, read by serde_json into a record's fields.

use std::borrow::Cow;
use std::fmt;
use std::io::Read;

use serde::Deserialize;
use serde::de::{Deserializer as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::fields::{Fields, MOST_FIELD_BYTES};
use crate::error::Error;
use crate::text::Source;

/// JSON has no others.
pub const SPACES: [char; 4] = [' ', '\t', '\n', '\r'];
/// Enough to tell whether a value is one record or holds many. Each read starts the parser anew.
pub const FIRST_LOOK_BYTES: usize = 1 << 18;

/// Reads the value at the front into fields, without taking it, and gives its length, unless that
/// is over `limit`. Without a length, the fields are those that came before the end or the fault.
#[inline]
pub fn read_value<R: Read>(
    source: &mut Source<R>,
    fields: &mut Fields,
    limit: usize,
) -> Result<Option<usize>, Error> {
    loop {
        let text = source.ahead();
        let mut parser = Deserializer::from_str(text);
        fields.clear();
        let result = match text.trim_start_matches(SPACES).starts_with(['[', '{']) {
            true => parser.deserialize_any(Filler(fields)),
            false => <&RawValue>::deserialize(&mut parser).map(|raw| {
                fields.names.push_field("board");
                push_raw(fields, raw);
            }),
        };
        let length = parser.into_iter::<IgnoredAny>().byte_offset();
        // The parser takes a number that is cut short, such as `1e-`, for a bad one.
        let ends_in = |is_part: fn(char) -> bool| length >= text.len() && text.ends_with(is_part);
        let may_go_on = match &result {
            Ok(()) => ends_in(|c| c.is_ascii_digit()),
            Err(error) => error.is_eof() || ends_in(|c| "+-.eE".contains(c)),
        };
        if length > limit {
            return Ok(None);
        } else if !may_go_on || !source.read_more().map_err(Error::io)? {
            let rest = || source.ahead().get(length.saturating_sub(1)..).unwrap_or_default();
            return result.map(|()| Some(length)).map_err(|error| not_json(&error, rest()));
        }
    }
}

/// The first character from `start` on that is no space. It waits for one, and takes nothing.
pub fn first_after<R: Read>(source: &mut Source<R>, start: usize) -> Result<Option<char>, Error> {
    loop {
        let found = source.ahead()[start..].trim_start_matches(SPACES).chars().next();
        let is_full = source.ahead().len() > MOST_FIELD_BYTES;
        if found.is_some() || is_full || !source.read_more().map_err(Error::io)? {
            return Ok(found);
        }
    }
}

/// `rest` starts at about the fault.
fn not_json(error: &serde_json::Error, rest: &str) -> Error {
    let rest = rest.trim_start_matches([' ', ':', ',', '[', '-']);
    // Python writes these unless it is told not to.
    if let Some(word) = ["NaN", "Infinity"].into_iter().find(|word| rest.starts_with(word)) {
        return Error::invalid(format!("this is not JSON, which has no {word}: write null"));
    }
    let message = error.to_string();
    // Its line counts from the record's start.
    let cause = message.split(" at line").next().unwrap_or_default();
    Error::invalid(format!("this is not JSON: {cause}"))
}

/// Raw values escape serde_json's limit on nesting, so a record that could pass it is read in full.
#[inline]
pub fn within_depth(text: &str) -> Result<(), Error> {
    const DEEPEST: usize = 128;
    if text.len() < 2 * DEEPEST || text.matches(['[', '{']).count() < DEEPEST {
        return Ok(());
    }
    match serde_json::from_str::<serde_json::Value>(text) {
        Err(error) if error.to_string().starts_with("recursion limit") => {
            Err(Error::invalid("this record is nested too deeply: the limit is 128 levels"))
        }
        // A number too large for a float, or half a surrogate pair, is only carried along.
        _ => Ok(()),
    }
}

#[inline]
fn push_raw(fields: &mut Fields, raw: &RawValue) {
    let raw = raw.get();
    let text = raw.strip_prefix('"').and_then(|rest| match rest.contains('\\') {
        true => serde_json::from_str::<String>(raw).ok().map(Cow::from),
        false => rest.strip_suffix('"').map(Cow::from),
    });
    fields.values.push_field(text.as_deref().unwrap_or(raw));
    fields.are_json.push(text.is_none());
}

/// Fills the fields with an object's or a list's.
struct Filler<'a>(&'a mut Fields);

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Visitor<'de> for Filler<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((Key(name), value)) = map.next_entry()? {
            self.0.names.push_field(&name);
            push_raw(self.0, value);
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(value) = list.next_element()? {
            push_raw(self.0, value);
        }
        Ok(())
    }
}
