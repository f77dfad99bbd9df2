//! CSV records, each with the line on which it starts.

use std::io::Read;

use csv::StringRecord;

use super::fields::{Fields, Found, MOST_RECORD_BYTES, too_large};
use super::heading::Heading;
use super::line::{Quotes, Splitter, first_row, line_ends, next_start};
use super::values::is_comment_row;
use crate::error::Error;
use crate::text::Source;

pub struct Csv {
    splitter: Splitter,
    pub heading: Heading,
}

impl Csv {
    pub fn new<R: Read>(source: &mut Source<R>, heading: Heading) -> Self {
        source.pass(heading.bytes, line_ends(&source.ahead()[..heading.bytes]));
        Self { splitter: Splitter::new(heading.delimiter), heading }
    }

    /// Fills `fields` with the next record, and sets its `line`. The names stay from call to call.
    #[inline(always)]
    pub fn next<R: Read>(
        &mut self,
        source: &mut Source<R>,
        fields: &mut Fields,
        line: &mut u64,
    ) -> Result<Found, Error> {
        if fields.names.is_empty() && !self.heading.header.is_empty() {
            fields.names.clone_from(&self.heading.header);
        }
        while next_start(source, "")?.is_some() {
            *line = source.line() + 1;
            let (length, quotes) = self.whole_row(source)?;
            let (row, has_quotes) = (&source.ahead()[..length], quotes != Quotes::None);
            self.splitter.split(row, has_quotes, &mut fields.values);
            source.pass(length, if has_quotes { line_ends(row) } else { 0 });
            let header = &self.heading.header;
            if fields.values.as_slice() == header.as_slice() && fields.values == *header {
                // Files were joined here.
                self.heading.skip_title(*line);
            } else if !is_filler(&fields.values) {
                return Ok(Found::Record);
            }
        }
        Ok(Found::End)
    }

    #[inline]
    fn whole_row<R: Read>(&self, source: &mut Source<R>) -> Result<(usize, Quotes), Error> {
        loop {
            let (length, quotes) = first_row(source.ahead(), &[self.splitter.delimiter]);
            if length > MOST_RECORD_BYTES {
                return Err(too_large());
            } else if length == source.ahead().len() && source.read_more().map_err(Error::io)? {
                continue;
            }
            let fate = match quotes {
                Quotes::Open => "is never closed",
                Quotes::Stray => "closes within a field of a later line",
                _ => return Ok((length, quotes)),
            };
            return Err(Error::invalid(format!("a quote opens in this record, and {fate}")));
        }
    }
}

/// An empty row or a comment. A lone `""` is a record with an empty cell.
#[inline]
fn is_filler(values: &StringRecord) -> bool {
    if values.as_slice().as_bytes().first().is_some_and(u8::is_ascii_alphanumeric) {
        return false;
    }
    let is_blank = values.as_slice().trim_start().is_empty();
    (is_blank && (values.len() > 1 || !values[0].is_empty())) || is_comment_row(values)
}
