//! The first lines of an input, looked at before its format is known.

use std::io::Read;

use csv::StringRecord;
use puzzlebase::any::Source;

use super::fields::{MOST_RECORD_BYTES, unreadable};
use crate::output::Problem;

/// In the order in which they are tried: a board may hold commas, but seldom tabs.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

/// A line that has more than separators, or several while a quote is open.
pub struct Line {
    pub text: String,
    /// Where it starts in the text ahead.
    pub start: usize,
}

impl Line {
    /// The first one after `above`, without taking it from the source.
    pub fn peek<R: Read>(
        source: &mut Source<R>,
        above: Option<&Self>,
        joins_quoted: bool,
    ) -> Result<Option<Self>, Problem> {
        let mut start = above.map_or(0, |line| line.start + line.text.len());
        loop {
            let mut is_quoted = false;
            let end = source.ahead()[start..].find(|c| {
                is_quoted ^= joins_quoted && c == '"';
                matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}') && !is_quoted
            });
            let is_full = source.ahead().len() > MOST_RECORD_BYTES;
            if end.is_none() && !is_full && source.read_more().map_err(unreadable)? {
                continue;
            }
            let rest = &source.ahead()[start..];
            let (text, after) = rest.split_at(end.unwrap_or(rest.len()));
            let is_content = |c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '"');
            if text.contains(is_content) || text == "\"\"" {
                return Ok(Some(Self { text: text.into(), start }));
            }
            match after.chars().next() {
                Some(line_end) if !is_full => start += text.len() + line_end.len_utf8(),
                _ => return Ok(None),
            }
        }
    }

    pub fn has(&self, delimiter: u8) -> bool {
        self.text.as_bytes().contains(&delimiter)
    }

    pub fn split(&self, delimiter: u8) -> StringRecord {
        let mut values = StringRecord::new();
        // Making a parser takes longer than the rest of a small run.
        if self.text.contains('"') {
            let _ = parser(delimiter).from_reader(self.text.as_bytes()).read_record(&mut values);
        } else {
            values.extend(self.text.split(char::from(delimiter)));
        }
        values
    }
}

pub fn parser(delimiter: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

pub fn filled(values: &StringRecord) -> usize {
    values.iter().filter(|value| !value.trim().is_empty()).count()
}

/// Longer than any cell, and than most ids.
pub fn is_long(value: &str) -> bool {
    value.trim().len() > "1230".len()
}

/// Or the fence around a block of Markdown. `#N/A` and `#23145786` are values.
pub fn is_comment(text: &str) -> bool {
    let is_value =
        |rest: &str| rest.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit());
    let is_fence = |language: &str| language.trim_end().chars().all(char::is_alphabetic);
    text.trim_start().strip_prefix('#').is_some_and(|rest| !is_value(rest))
        || text.starts_with("//")
        || text.strip_prefix("```").is_some_and(is_fence)
}
