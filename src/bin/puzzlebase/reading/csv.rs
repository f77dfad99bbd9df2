//! CSV records, each with the line on which it starts.

use csv::StringRecord;
use csv_core::ReadRecordResult;

use super::fields::too_large;
use super::preamble::Preamble;
use super::records::Records;
use super::source::{MOST_RECORD_BYTES, Source};
use super::values::{is_comment, is_moves, resembles_whole_board};
use crate::problem::{Problem, Stop};

/// The csv crate's parser, on text that has arrived. Its reader of streams could not pause.
pub struct Splitter {
    pub delimiter: u8,
    parser: csv_core::Reader,
    output: Vec<u8>,
    ends: Vec<usize>,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        let parser = csv_core::ReaderBuilder::new().delimiter(delimiter).build();
        Self { delimiter, parser, output: vec![0; 256], ends: vec![0; 32] }
    }

    /// Splits the first row of a text, and gives its length, unless more of it may come.
    #[inline]
    pub fn split(&mut self, text: &str, is_all: bool, values: &mut StringRecord) -> Option<usize> {
        let (mut read, mut written, mut fields) = (0, 0, 0);
        self.parser.reset();
        loop {
            // The parser takes empty input for the end.
            if read == text.len() && !is_all {
                return None;
            }
            let (input, output) = (&text.as_bytes()[read..], &mut self.output[written..]);
            let (result, more_read, more_written, more_fields) =
                self.parser.read_record(input, output, &mut self.ends[fields..]);
            (read, written, fields) =
                (read + more_read, written + more_written, fields + more_fields);
            match result {
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::OutputFull => self.output.resize(2 * written, 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * fields, 0),
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        let output = str::from_utf8(&self.output[..written]).expect("only ASCII was taken out");
        values.clear();
        let mut start = 0;
        for &end in &self.ends[..fields] {
            values.push_field(&output[start..end]);
            start = end;
        }
        Some(read)
    }

    /// Whether a stray quote has swallowed later lines, which the parser forgives. A field that
    /// rightly has a line break stands in the row exactly as a program would quote it.
    pub fn has_stray_quote(&self, row: &str, values: &StringRecord) -> bool {
        let is_quoted = |field: &str| row.contains(&format!("\"{}\"", field.replace('"', "\"\"")));
        let mut broken = values.iter().filter(|field| field.contains(['\n', '\r']));
        broken.any(|field| {
            (self.delimiter == b'\t' && field.contains('\t'))
                || !(is_quoted(field) || is_quoted(field.trim_end_matches(' ')))
        })
    }

    /// Whether a line is a comment. One that starts like it is a record if it has all the fields,
    /// and a board or moves among them, or an id such as `#3`.
    pub fn is_comment(&mut self, line: &str, width: usize) -> bool {
        let mut values = StringRecord::new();
        self.split(line, true, &mut values);
        let first = values.get(0).unwrap_or_default();
        let holds_part =
            values.iter().skip(1).any(|value| resembles_whole_board(value) || is_moves(value));
        let is_record =
            values.len() == width && width > 1 && (holds_part || !first.trim().contains(' '));
        is_comment(first) && !is_record
    }
}

pub fn read(
    source: &mut Source,
    preamble: &mut Preamble,
    records: &mut Records,
) -> Result<(), Stop> {
    let mut splitter = Splitter::new(preamble.delimiter);
    source.consume(preamble.length);
    records.fields().names.clone_from(&preamble.header);
    loop {
        let text = source.ahead();
        let gap = text.len() - text.trim_start_matches(['\n', '\r', '\u{feff}']).len();
        source.consume(gap);
        let (text, line, values) = (source.ahead(), source.line(), &mut records.fields().values);
        if text.trim_start_matches(' ').starts_with(['#', '/', '`'])
            && let Some(first_line) = source.line_at(0)
            && splitter.is_comment(first_line, preamble.width)
        {
            source.consume(first_line.len());
            continue;
        }
        let length = splitter.split(text, source.has_ended(), values);
        let row = &text[..length.unwrap_or(text.len())];
        let problem = match length {
            _ if row.len() > MOST_RECORD_BYTES => too_large(),
            None | Some(0) if source.read_more(|| records.pause())? => continue,
            None | Some(0) => return Ok(()),
            Some(length) => {
                let (row, values) = (&source.ahead()[..length], &records.fields().values);
                let is_stray = row.contains('"') && splitter.has_stray_quote(row, values);
                source.consume(length);
                if is_stray {
                    Problem::new(
                        "a stray quote opens in this record, and is not closed at a field's end",
                    )
                } else {
                    if values.as_slice() == preamble.header.as_slice() && *values == preamble.header
                    {
                        // Files were joined here.
                        preamble.titles.get_or_insert((0, line)).0 += 1;
                    } else if !is_empty_row(values) {
                        records.take(line, source.is_garbled)?;
                    }
                    continue;
                }
            }
        };
        return records.give_up(line, problem);
    }
}

/// A lone `""` is a record with an empty cell.
#[inline]
pub fn is_empty_row(values: &StringRecord) -> bool {
    values.as_slice().trim_start().is_empty() && (values.len() != 1 || !values[0].is_empty())
}
