//! CSV records, each with the line on which it starts.

use std::io::{self, BufRead, Read};

use csv::StringRecord;
use puzzlebase::any::Source;

use super::fields::{Fields, MOST_RECORD_BYTES, too_large};
use super::heading::Heading;
use super::line::{is_comment, parser};
use crate::output::Problem;

/// A source gives no NUL, so one after the last line ends up in a field only if a quote is open.
const END_MARK: &[u8] = b"\n\0";

pub struct Csv<R> {
    reader: csv::Reader<Feed<R>>,
    header: StringRecord,
    has_ended: bool,
    /// The line of each header after the first, as where files were joined.
    pub repeated_headers: (u64, Option<u64>),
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
    has_stray_quote: bool,
}

impl<R: Read> Read for Feed<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.bytes > MOST_RECORD_BYTES + "\r\n".len() {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        let text = self.source.fill_buf()?;
        let text = &text[..text.len().min(buffer.len())];
        let length = memchr::memchr2(b'\n', b'\r', text).map_or(text.len(), |end| end + 1);
        let Some(&last) = text[..length].last() else {
            return self.end_mark.read(&mut buffer[..1]);
        };
        buffer[..length].copy_from_slice(&text[..length]);
        if self.first_line.is_some() && matches!(self.last_byte, b'\n' | b'\r') {
            self.has_stray_quote |= closes_within_field(&text[..length], self.delimiter);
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

/// For a line that starts inside quotes. The parser forgives such an end, but it shows that two
/// stray quotes have swallowed the records between them.
fn closes_within_field(line: &[u8], delimiter: u8) -> bool {
    let mut runs = line.chunk_by(|one, next| (*one == b'"') == (*next == b'"'));
    let is_closed = runs.any(|run| run[0] == b'"' && run.len() % 2 == 1);
    let after = runs.flatten().find(|&&byte| byte != b' ');
    is_closed && after.is_some_and(|byte| ![delimiter, b'\n', b'\r'].contains(byte))
}

impl<R: Read> Csv<R> {
    pub fn new(mut source: Source<R>, heading: Heading) -> Self {
        source.consume(heading.bytes);
        let line = source.line() + heading.lines + 1;
        let feed = Feed {
            source,
            delimiter: heading.delimiter,
            end_mark: END_MARK,
            line,
            last_byte: heading.last_byte,
            first_line: None,
            bytes: 0,
            has_stray_quote: false,
        };
        let reader = parser(heading.delimiter).from_reader(feed);
        Self { reader, header: heading.header, has_ended: false, repeated_headers: (0, None) }
    }

    pub fn get_mut(&mut self) -> &mut R {
        self.reader.get_mut().source.get_mut()
    }

    /// Fills `fields` with the next record, and gives its line. The names stay from call to call.
    #[inline]
    pub fn next(&mut self, fields: &mut Fields) -> Option<(u64, Result<(), Problem>)> {
        if fields.names.is_empty() && !self.header.is_empty() {
            fields.names.clone_from(&self.header);
        }
        while !self.has_ended {
            let result = self.reader.read_record(&mut fields.values);
            let feed = self.reader.get_mut();
            let line = feed.first_line.take().unwrap_or(feed.line);
            feed.bytes = 0;
            let values = &fields.values;
            let problem = match result {
                Ok(false) => return None,
                Ok(true) if values.as_slice() == "\0" && values.len() == 1 => return None,
                Ok(true) if values.as_slice().ends_with('\0') => {
                    Problem::new("a quote opens in this record and is never closed")
                }
                Ok(true) if feed.has_stray_quote => Problem::new(
                    "a quote opens in this record, and closes within a field of a later line",
                ),
                Ok(true) if is_filler(values) => continue,
                Ok(true) if *values == self.header => {
                    self.repeated_headers.0 += 1;
                    self.repeated_headers.1.get_or_insert(line);
                    continue;
                }
                Ok(true) => return Some((line, Ok(()))),
                Err(error) => match error.kind() {
                    csv::ErrorKind::Io(error) if error.kind() == io::ErrorKind::FileTooLarge => {
                        too_large()
                    }
                    _ => Problem::new(format!("cannot read: {error}")),
                },
            };
            self.has_ended = true;
            fields.values.clear();
            return Some((
                line,
                Err(Problem::new(format!("{}; the rest is not read", problem.cause))),
            ));
        }
        None
    }
}

/// An empty row or a comment. A lone `""` is a record with an empty cell.
#[inline]
fn is_filler(values: &StringRecord) -> bool {
    let is_blank = values.as_slice().trim_start().is_empty();
    match values.len() {
        1 => (is_blank && !values[0].is_empty()) || is_comment(&values[0]),
        _ => is_blank,
    }
}
