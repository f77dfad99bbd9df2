//! The first lines of an input, looked at before its format is known.

use std::io::Read;

use csv::StringRecord;

use super::fields::{Fields, MOST_RECORD_BYTES};
use crate::error::Error;
use crate::text::Source;

/// In the order in which they are tried: a board may hold commas, but seldom tabs.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

/// A line that has more than separators, or several while a quoted field is open.
pub struct Line {
    pub text: String,
    /// Where it starts in the text ahead.
    pub start: usize,
    /// By each of the delimiters.
    splits: [std::cell::OnceCell<Fields>; 3],
}

impl Line {
    /// The first one after `above`, without taking it from the source.
    pub fn peek<R: Read>(
        source: &mut Source<R>,
        above: Option<&Self>,
    ) -> Result<Option<Self>, Error> {
        let mut start = above.map_or(0, |line| line.start + line.text.len());
        loop {
            let end = line_end(&source.ahead()[start..], true);
            let is_full = source.ahead().len() > MOST_RECORD_BYTES;
            if end.is_none() && !is_full && source.read_more().map_err(Error::io)? {
                continue;
            }
            let rest = &source.ahead()[start..];
            let (text, after) =
                rest.split_at(end.or_else(|| line_end(rest, false)).unwrap_or(rest.len()));
            let is_content = |c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '"');
            if text.contains(is_content) || text == "\"\"" {
                return Ok(Some(Self { text: text.into(), start, splits: Default::default() }));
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

    pub fn split(&self, delimiter: u8) -> &Fields {
        let place = DELIMITERS.iter().position(|&other| other == delimiter).unwrap_or(0);
        self.splits[place].get_or_init(|| {
            let mut values = StringRecord::new();
            // Making a parser takes longer than the rest of a small run.
            if self.text.contains('"') {
                let _ =
                    parser(delimiter).from_reader(self.text.as_bytes()).read_record(&mut values);
            } else {
                values.extend(self.text.split(char::from(delimiter)));
            }
            Fields { values, ..Fields::default() }
        })
    }
}

/// As for the parser, a quote opens only at the start of a field, or again straight after closing.
fn line_end(text: &str, heeds_quotes: bool) -> Option<usize> {
    let (mut is_quoted, mut may_open) = (false, true);
    text.find(|c| {
        let toggles = heeds_quotes && c == '"' && (is_quoted || may_open);
        is_quoted ^= toggles;
        may_open = toggles || matches!(c, '\t' | ';' | ',');
        matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}') && !is_quoted
    })
}

pub fn parser(delimiter: u8) -> csv::ReaderBuilder {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true);
    builder
}

pub fn filled(values: &StringRecord) -> usize {
    values.iter().filter(|value| !value.trim().is_empty()).count()
}
