//! Where a row of CSV ends and what its fields are, for a look at the first lines and for reading.

use std::cell::OnceCell;
use std::collections::VecDeque;
use std::io::Read;

use csv::StringRecord;
use memchr::{memchr, memchr2_iter, memchr3};

use super::fields::{Fields, MOST_FIELD_BYTES};
use crate::error::Error;
use crate::text::Source;

/// In the order in which they are tried: a board may hold commas, but seldom tabs.
pub const DELIMITERS: [u8; 3] = *b"\t;,";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Quotes {
    None,
    Closed,
    /// One closes within a field of a later line. The parser forgives that, but it shows that two
    /// stray quotes have swallowed the records between them.
    Stray,
    Open,
}

/// The length of the first row, which is all of the text until the row has ended.
#[inline(always)]
pub fn first_row(text: &str, delimiters: &[u8]) -> (usize, Quotes) {
    let (bytes, mut at, mut quotes) = (text.as_bytes(), 0, Quotes::None);
    while let Some(ahead) = memchr3(b'\n', b'\r', b'"', &bytes[at..]) {
        let start = at + ahead;
        at = start + 1;
        if bytes[start] != b'"' {
            return (start, quotes);
        } else if start > 0 && !delimiters.contains(&bytes[start - 1]) {
            continue;
        }
        // Within quotes, two stand for one.
        at = start;
        while bytes.get(at) == Some(&b'"') {
            let Some(inside) = memchr(b'"', &bytes[at + 1..]) else {
                return (text.len(), Quotes::Open);
            };
            at += inside + 2;
        }
        let next = bytes[at..].iter().find(|&&byte| byte != b' ').unwrap_or(&b'\n');
        let ends_field = delimiters.contains(next) || b"\r\n".contains(next);
        let is_stray = quotes == Quotes::Stray || (!ends_field && line_ends(&text[start..at]) > 0);
        quotes = if is_stray { Quotes::Stray } else { Quotes::Closed };
    }
    (text.len(), quotes)
}

pub struct Splitter {
    pub delimiter: u8,
    /// Making it takes longer than the rest of a small run, so it waits for the first quote.
    parser: Option<csv::Reader<VecDeque<u8>>>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { delimiter, parser: None }
    }

    #[inline(always)]
    pub fn split(&mut self, row: &str, has_quotes: bool, values: &mut StringRecord) {
        values.clear();
        if !has_quotes {
            let mut start = 0;
            for field in row.as_bytes().split(|&byte| byte == self.delimiter) {
                values.push_field(&row[start..start + field.len()]);
                start += field.len() + 1;
            }
            return;
        }
        let parser = self.parser.get_or_insert_with(|| {
            let mut builder = csv::ReaderBuilder::new();
            builder.delimiter(self.delimiter).has_headers(false).flexible(true);
            builder.from_reader(VecDeque::new())
        });
        parser.get_mut().extend(row.as_bytes());
        parser.get_mut().push_back(b'\n');
        parser.read_record(values).expect("text in memory is UTF-8, and rows may differ in width");
    }
}

/// A line that has more than separators, or several while a quoted field is open.
pub struct Line {
    pub text: String,
    /// Where it starts in the text ahead.
    pub start: usize,
    /// By each of the delimiters.
    splits: [OnceCell<Fields>; 3],
}

impl Line {
    /// The first one after `above`, without taking it from the source.
    pub fn peek<R: Read>(
        source: &mut Source<R>,
        above: Option<&Self>,
    ) -> Result<Option<Self>, Error> {
        let mut start = above.map_or(0, |line| line.start + line.text.len());
        loop {
            let (rest, is_full) =
                (&source.ahead()[start..], source.ahead().len() > MOST_FIELD_BYTES);
            let (mut end, quotes) = first_row(rest, &DELIMITERS);
            // Plain boards may end in these too.
            let unquoted = rest[..end].split('"').next().unwrap_or_default();
            end = unquoted.find(['\u{85}', '\u{2028}']).unwrap_or(end);
            if end == rest.len() && !is_full && source.read_more().map_err(Error::io)? {
                continue;
            }
            let rest = &source.ahead()[start..];
            if quotes == Quotes::Open && !is_full {
                end = rest[..end].find(['\n', '\r']).unwrap_or(end);
            }
            let (text, after) = rest.split_at(end.min(rest.len()));
            let is_content = |c: char| !c.is_whitespace() && !matches!(c, ',' | ';' | '"');
            if text.contains(is_content) || text == "\"\"" {
                return Ok(Some(Self { text: text.into(), start, splits: Default::default() }));
            }
            match after.chars().next() {
                Some(line_end) => start += text.len() + line_end.len_utf8(),
                None => return Ok(None),
            }
        }
    }

    pub fn has(&self, delimiter: u8) -> bool {
        self.text.as_bytes().contains(&delimiter)
    }

    pub fn split(&self, delimiter: u8) -> &Fields {
        let place = DELIMITERS.iter().position(|&other| other == delimiter).unwrap_or(0);
        self.splits[place].get_or_init(|| {
            let mut fields = Fields::default();
            Splitter::new(delimiter).split(&self.text, self.has(b'"'), &mut fields.values);
            fields
        })
    }
}

#[inline]
pub fn line_ends(text: &str) -> u64 {
    let ends = memchr2_iter(b'\n', b'\r', text.as_bytes());
    ends.filter(|&at| !text[at..].starts_with("\r\n")).count() as u64
}

/// Takes the line ends, byte order marks of joined files, and `others` at the front, and gives the
/// next character, which is left unread.
#[inline(always)]
pub fn next_start<R: Read>(source: &mut Source<R>, others: &str) -> Result<Option<char>, Error> {
    loop {
        match source.ahead().chars().next() {
            Some('\r') if source.ahead().starts_with("\r\n") => source.pass(2, 1),
            Some('\n' | '\r') => source.pass(1, 1),
            Some(c) if c == '\u{feff}' || others.chars().any(|o| o == c) => {
                source.pass(c.len_utf8(), 0)
            }
            None if source.read_more().map_err(Error::io)? => {}
            next => return Ok(next),
        }
    }
}

/// The number of fields that have text. An index, which comes first, needs no name.
pub fn filled(values: &StringRecord) -> usize {
    values.iter().skip(1).filter(|value| !value.trim().is_empty()).count() + 1
}
