//! CSV records, each with the line on which it starts.

use std::io::{self, BufRead, Read};

use csv::StringRecord;

use super::fields::{Fields, MOST_RECORD_BYTES, last_error, too_large};
use super::heading::{Heading, line_ends};
use super::line::parser;
use super::values::is_comment_row;
use crate::error::Error;
use crate::text::Source;

/// A source gives no NUL, so one after the last line ends up in a field only if a quote is open.
const END_MARK: &[u8] = b"\n\0";

pub struct Csv<R> {
    reader: csv::Reader<Feed<R>>,
    /// Its lines count from the start of the input.
    pub heading: Heading,
    has_ended: bool,
    /// The lines above the header, and each header after the first, as where files were joined.
    pub titles: u64,
    pub first_title: Option<u64>,
}

/// Gives the parser a line at a time, to count lines and bytes as a record takes them.
struct Feed<R> {
    source: Source<R>,
    delimiter: u8,
    end_mark: &'static [u8],
    line: u64,
    last_byte: u8,
    /// Of the record in progress.
    first_line: Option<u64>,
    bytes: usize,
    /// What the line in progress has shown of a quote that an earlier line opened.
    quote: Quote,
}

/// The parser forgives a quote that closes within a field, but on a later line that shows that two
/// stray quotes have swallowed the records between them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Quote {
    Settled,
    Open,
    /// Unless another follows directly.
    Closed,
    Stray,
}

impl<R: Read> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes > MOST_RECORD_BYTES + "\r\n".len() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        // Each of several joined files may have a byte order mark.
        while self.first_line.is_none()
            && self.source.fill_buf()?.starts_with("\u{feff}".as_bytes())
        {
            self.source.consume('\u{feff}'.len_utf8());
        }
        let text = self.source.fill_buf()?;
        let text = &text[..text.len().min(buffer.len())];
        let length = memchr::memchr2(b'\n', b'\r', text).map_or(text.len(), |end| end + 1);
        let Some(&last) = text[..length].last() else {
            return self.end_mark.read(&mut buffer[..1]);
        };
        buffer[..length].copy_from_slice(&text[..length]);
        let goes_on = self.first_line.is_some() && matches!(self.last_byte, b'\n' | b'\r');
        if goes_on && self.quote != Quote::Stray {
            self.quote = Quote::Open;
        }
        if self.quote != Quote::Settled {
            self.quote =
                text[..length].iter().fold(self.quote, |quote, &byte| match (quote, byte) {
                    (Quote::Open, b'"') => Quote::Closed,
                    (Quote::Closed, b'"') => Quote::Open,
                    (Quote::Closed, b'\n' | b'\r') => Quote::Settled,
                    (Quote::Closed, _) if byte == self.delimiter => Quote::Settled,
                    (Quote::Closed, _) if byte != b' ' => Quote::Stray,
                    _ => quote,
                });
        }
        let ends_line = matches!(last, b'\n' | b'\r');
        if length > 1 || !ends_line || self.first_line.is_some() {
            self.first_line.get_or_insert(self.line);
            self.bytes += length;
        }
        let completes_crlf = length == 1 && [self.last_byte, last] == *b"\r\n";
        self.line += u64::from(ends_line && !completes_crlf);
        self.last_byte = last;
        self.source.consume(length);
        Ok(length)
    }
}

impl<R: Read> Csv<R> {
    pub fn new(mut source: Source<R>, mut heading: Heading) -> Self {
        let (above, skipped) = (&source.ahead()[..heading.bytes], source.line());
        let (line, last_byte) = (skipped + line_ends(above) + 1, above.bytes().last().unwrap_or(0));
        source.consume(heading.bytes);
        heading.first_line += skipped;
        let feed = Feed {
            source,
            delimiter: heading.delimiter,
            end_mark: END_MARK,
            line,
            last_byte,
            first_line: None,
            bytes: 0,
            quote: Quote::Settled,
        };
        Self {
            reader: parser(heading.delimiter).from_reader(feed),
            has_ended: false,
            titles: heading.titles.len() as u64,
            first_title: heading.titles.first().map(|line| line + skipped),
            heading,
        }
    }

    pub fn get_mut(&mut self) -> &mut R {
        self.reader.get_mut().source.get_mut()
    }

    /// Fills `fields` with the next record, and gives its line. The names stay from call to call.
    #[inline]
    pub fn next(&mut self, fields: &mut Fields) -> Option<(u64, Result<(), Error>)> {
        if fields.names.is_empty() && !self.heading.header.is_empty() {
            fields.names.clone_from(&self.heading.header);
        }
        while !self.has_ended {
            let result = self.reader.read_record(&mut fields.values);
            let feed = self.reader.get_mut();
            let line = feed.first_line.take().unwrap_or(feed.line);
            feed.bytes = 0;
            let values = &fields.values;
            let error = match result {
                Ok(false) => return None,
                Ok(true) if values.as_slice() == "\0" && values.len() == 1 => return None,
                Ok(true) if values.as_slice().ends_with('\0') => {
                    Error::invalid("a quote opens in this record and is never closed")
                }
                Ok(true) if feed.quote == Quote::Stray => Error::invalid(
                    "a quote opens in this record, and closes within a field of a later line",
                ),
                Ok(true) if is_filler(values) => continue,
                Ok(true) if *values == self.heading.header => {
                    self.titles += 1;
                    self.first_title.get_or_insert(line);
                    continue;
                }
                Ok(true) => return Some((line, Ok(()))),
                Err(error) => match error.into_kind() {
                    csv::ErrorKind::Io(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                        too_large()
                    }
                    csv::ErrorKind::Io(error) => Error::io(error),
                    _ => Error::invalid("this is not CSV"),
                },
            };
            self.has_ended = true;
            fields.values.clear();
            return Some((line, Err(last_error(&error))));
        }
        None
    }
}

/// An empty row or a comment. A lone `""` is a record with an empty cell.
#[inline]
fn is_filler(values: &StringRecord) -> bool {
    let is_blank = values.as_slice().trim_start().is_empty();
    (is_blank && (values.len() > 1 || !values[0].is_empty())) || is_comment_row(values)
}
