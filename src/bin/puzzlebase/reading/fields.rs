//! The fields of one record, from CSV or JSON alike. What is nested in JSON has a dotted name.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::fmt;

use csv::StringRecord;
use serde::Deserialize;
use serde::de::{Deserializer as _, IgnoredAny, MapAccess, SeqAccess, Visitor};
use serde_json::Deserializer;
use serde_json::value::RawValue;

use super::names::same_name;
use crate::problem::Problem;

const MOST_FIELDS: usize = 300_000;

pub fn too_large() -> Problem {
    Problem::new("this record is too large: the limit is 16 MiB, and 300,000 fields")
}

/// Its buffers serve one record after another.
#[derive(Clone, Default)]
pub struct Fields {
    /// Empty if the fields have only their numbers.
    pub names: StringRecord,
    pub values: StringRecord,
    /// For each value from JSON, whether it is still JSON, and not the text of a string.
    pub are_json: Vec<bool>,
    /// Whether the input has had text that did not decode.
    pub may_be_garbled: bool,
}

/// One field, or something nested in one.
#[derive(Clone, Default)]
pub struct Field<'a> {
    /// Nothing for JSON's `null`.
    pub text: Cow<'a, str>,
    pub is_json: bool,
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

    /// Fills them with the members of the JSON object or list at the front of a text, and gives
    /// its length. After an error, they are the members that came before it.
    #[inline]
    pub(super) fn fill(&mut self, json: &str) -> serde_json::Result<usize> {
        let mut parser = Deserializer::from_str(json);
        self.clear();
        parser.deserialize_any(Filler(self))?;
        Ok(parser.into_iter::<IgnoredAny>().byte_offset())
    }

    #[inline]
    pub(super) fn push_json(&mut self, raw: &str) {
        let text = raw.strip_prefix('"').and_then(|rest| {
            if rest.contains('\\') {
                serde_json::from_str::<String>(raw).ok().map(Cow::from)
            } else {
                rest.strip_suffix('"').map(Cow::from)
            }
        });
        self.values.push_field(text.as_deref().unwrap_or(raw));
        self.are_json.push(text.is_none());
    }

    #[inline]
    pub(super) fn is_too_wide(&self) -> bool {
        self.len() > MOST_FIELDS
    }

    /// A short row has empty fields at its end.
    #[inline]
    pub fn len(&self) -> usize {
        self.names.len().max(self.values.len())
    }

    pub fn name(&self, index: usize) -> Cow<'_, str> {
        self.names.get(index).map_or_else(|| (index + 1).to_string().into(), Cow::from)
    }

    /// Each field's name, or else its number. A second `note` is `note_2`, so no two are the same.
    pub fn keys(&self) -> Vec<String> {
        let given: HashSet<&str> = self.names.iter().collect();
        let mut copies = HashMap::new();
        let key = |index| {
            let name = self.name(index);
            let copy = copies.entry(name.clone()).or_insert(0);
            loop {
                *copy += 1;
                let key = if *copy == 1 { name.to_string() } else { format!("{name}_{copy}") };
                if *copy == 1 || !given.contains(key.as_str()) {
                    return key;
                }
            }
        };
        (0..self.len()).map(key).collect()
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

    #[inline]
    pub(super) fn field(&self, index: usize) -> Field<'_> {
        Field { text: self.text(index).into(), is_json: self.is_json(index) }
    }

    pub(super) fn position(&self, name: &str) -> Option<usize> {
        let exactly = self.names.iter().position(|other| other == name);
        exactly.or_else(|| self.names.iter().position(|other| same_name(other, name)))
    }

    /// The name of a member in a dotted name. A list's items count from 0.
    pub(super) fn step(&self, index: usize) -> Cow<'_, str> {
        self.names.get(index).map_or_else(|| index.to_string().into(), Cow::from)
    }

    /// What has a dotted name, such as `choices.0.text`. A member's own name may have dots too.
    pub(super) fn nested(&self, path: &str) -> Option<Field<'static>> {
        (0..self.len()).find_map(|index| match path.strip_prefix(&*self.step(index))? {
            "" => Some(Field {
                text: self.text(index).to_owned().into(),
                is_json: self.is_json(index),
            }),
            rest => {
                rest.strip_prefix('.').and_then(|rest| self.field(index).members()?.nested(rest))
            }
        })
    }
}

impl Field<'_> {
    /// The members, if it is a JSON object or list.
    #[inline]
    pub fn members(&self) -> Option<Fields> {
        if !(self.is_json && self.text.starts_with(['[', '{'])) {
            return None;
        }
        let mut members = Fields::default();
        members.fill(&self.text).ok().map(|_| members)
    }
}

/// Several fields as one list. Cells may be written with a decimal comma.
pub fn joined<'a>(texts: impl Iterator<Item = &'a str> + Clone) -> String {
    let fraction = if texts.clone().all(|text| text.ends_with(",0")) { ",0".len() } else { 0 };
    let mut list = String::with_capacity(64);
    for text in texts {
        list.push_str(&text[..text.len() - fraction]);
        list.push(',');
    }
    list.pop();
    list
}

struct Filler<'a>(&'a mut Fields);

#[derive(Deserialize)]
struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

impl<'de> Visitor<'de> for Filler<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("an object or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        while let Some((Key(name), value)) = map.next_entry::<_, &RawValue>()? {
            self.0.names.push_field(&name);
            self.0.push_json(value.get());
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<(), A::Error> {
        while let Some(value) = list.next_element::<&RawValue>()? {
            self.0.push_json(value.get());
        }
        Ok(())
    }
}
