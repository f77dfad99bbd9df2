//! Stage 1: from bytes to text and lines, in bounded memory.

use std::fmt;
use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, Encoding, UTF_8};

use crate::error::Error;

const MOST_LINE_BYTES: usize = 1 << 20;
/// Reads start small, since most inputs are one board, and double up to the most.
const FIRST_READ_BYTES: usize = 512;
const MOST_READ_BYTES: usize = 1 << 16;

/// The text of an input, for a program that looks at it, or reads some of it, before a
/// [`PositionReader`](crate::PositionReader) does. As a [`BufRead`], it gives UTF-8.
///
/// The input is UTF-8, or UTF-16 with a byte order mark. Any other byte becomes U+FFFD, and NUL is
/// dropped. It is read only when the text runs out, so a pipe is never waited on needlessly.
pub struct Source<R> {
    input: R,
    /// `None` once the input has ended.
    decoder: Option<Decoder>,
    bytes: Vec<u8>,
    text: String,
    /// Where the unread text starts.
    start: usize,
    line: u64,
    left_over: LeftOver,
}

/// What remains of the last line that was given.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LeftOver {
    Nothing,
    /// A CR ends a line at once, and its LF may come with a later read.
    LineFeed,
    /// The rest of a line that was too long.
    Text,
}

impl<R: Read> Source<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self::with_encoding(input, UTF_8)
    }

    /// A byte order mark overrules `encoding`.
    pub(crate) fn with_encoding(input: R, encoding: &'static Encoding) -> Self {
        Self {
            input,
            decoder: Some(encoding.new_decoder()),
            bytes: vec![0; FIRST_READ_BYTES],
            text: String::new(),
            start: 0,
            line: 0,
            left_over: LeftOver::Nothing,
        }
    }

    /// The input. The source may hold bytes that it has already taken from it.
    pub fn get_mut(&mut self) -> &mut R {
        &mut self.input
    }

    /// The number of lines that [`Self::next_line`] has given.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The text that has arrived and is not yet read.
    #[inline]
    pub fn ahead(&self) -> &str {
        &self.text[self.text.ceil_char_boundary(self.start)..]
    }

    /// Waits for more text, and adds it to what is [ahead](Self::ahead). False at the end of input.
    ///
    /// # Errors
    /// If reading fails or gives over 1 MiB of nothing but NUL, which ends the input.
    pub fn read_more(&mut self) -> io::Result<bool> {
        let read = self.text.floor_char_boundary(self.start);
        self.text.drain(..read);
        self.start -= read;
        let known = self.text.len();
        let mut bytes_without_text = 0;
        while self.text.len() == known {
            let Some(mut decoder) = self.decoder.take() else {
                return Ok(false);
            };
            if bytes_without_text > MOST_LINE_BYTES {
                let cause = "this is not text: a line of NUL bytes is too long, at over 1 MiB";
                return Err(io::Error::new(io::ErrorKind::InvalidData, cause));
            }
            let count = loop {
                match self.input.read(&mut self.bytes) {
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                    result => break result?,
                }
            };
            bytes_without_text += count;
            self.text.reserve(decoder.max_utf8_buffer_length(count).unwrap_or_default());
            let _ = decoder.decode_to_string(&self.bytes[..count], &mut self.text, count == 0);
            if self.text.as_bytes()[known..].contains(&0) {
                let fresh = self.text.split_off(known);
                self.text.extend(fresh.split('\0'));
            }
            self.decoder = (count > 0).then_some(decoder);
            if count == self.bytes.len() {
                self.bytes.resize((2 * count).min(MOST_READ_BYTES), 0);
            }
        }
        if self.left_over == LeftOver::LineFeed {
            self.start += usize::from(self.buffered().starts_with(b"\n"));
            self.left_over = LeftOver::Nothing;
        }
        Ok(true)
    }

    /// The next line, without its end: LF, CR, both, or one of Unicode's.
    ///
    /// # Errors
    /// If the line is over 1 MiB, after which reading can go on; or if reading fails.
    pub fn next_line(&mut self) -> Option<Result<&str, Error>> {
        // An end of several bytes arrives whole, so nothing is scanned twice.
        let mut scanned = 0;
        let (length, with_end) = loop {
            let waiting = self.buffered().len();
            match (line_end(self.buffered(), scanned), self.left_over) {
                (Some((_, with_end)), LeftOver::Text) => {
                    self.take(with_end);
                    continue;
                }
                (Some(found), _) => break found,
                (None, LeftOver::Text) => self.start += waiting,
                (None, _) if waiting > MOST_LINE_BYTES => break (waiting, waiting),
                (None, _) => scanned = waiting,
            }
            match self.read_more() {
                Ok(true) => {}
                Ok(false) if scanned > 0 => break (scanned, scanned),
                Ok(false) => return None,
                Err(error) => {
                    self.start = self.text.len();
                    return Some(Err(Error::io(error)));
                }
            }
        };
        let start = self.text.ceil_char_boundary(self.start);
        let end = self.start + length;
        self.take(with_end);
        self.line += 1;
        if length > MOST_LINE_BYTES && length == with_end {
            self.left_over = LeftOver::Text;
        }
        Some(within_line_limit(length, self.line).map(|()| &self.text[start..end]))
    }

    #[inline]
    pub(super) fn buffered(&self) -> &[u8] {
        &self.text.as_bytes()[self.start..]
    }

    /// Passes over whole lines at the front of [`Self::buffered`].
    #[inline]
    pub(super) fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.line += lines;
    }

    /// Passes over any text at the front, in which so many lines end.
    #[cfg(feature = "records")]
    #[inline]
    pub(crate) fn pass(&mut self, bytes: usize, lines: u64) {
        self.take(bytes);
        self.line += lines;
    }

    #[inline]
    fn take(&mut self, with_end: usize) {
        self.start += with_end;
        let may_go_on = self.start == self.text.len() && self.text.ends_with('\r');
        self.left_over = if may_go_on { LeftOver::LineFeed } else { LeftOver::Nothing };
    }
}

pub fn within_line_limit(bytes: usize, line: u64) -> Result<(), Error> {
    match bytes <= MOST_LINE_BYTES {
        true => Ok(()),
        false => Err(Error::invalid("this line is too long: the limit is 1 MiB").at(line)),
    }
}

/// The first line's length without and with its end, which is not before `from`.
#[inline]
fn line_end(bytes: &[u8], mut from: usize) -> Option<(usize, usize)> {
    loop {
        let is_candidate = |byte: &u8| matches!(byte, b'\n' | b'\r' | 0xc2 | 0xe2);
        let at = from + bytes[from..].iter().position(is_candidate)?;
        match bytes[at..] {
            // The second is Unicode's next line, and then come its line and paragraph separators.
            [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => return Some((at, at + 2)),
            [0xe2, 0x80, 0xa8 | 0xa9, ..] => return Some((at, at + 3)),
            [b'\n' | b'\r', ..] => return Some((at, at + 1)),
            _ => from = at + 1,
        }
    }
}

/// The lines of a whole text, split as [`Source::next_line`] splits them.
pub fn lines_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let (length, with_end) = line_end(text.as_bytes(), 0).unwrap_or((text.len(), text.len()));
        let line = &text[..length];
        text = &text[with_end..];
        (with_end > 0).then_some(line)
    })
}

impl<R: Read> BufRead for Source<R> {
    #[inline]
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.buffered().is_empty() && self.read_more()? {}
        Ok(self.buffered())
    }

    #[inline]
    fn consume(&mut self, bytes: usize) {
        self.start = (self.start + bytes).min(self.text.len());
    }
}

impl<R: Read> Read for Source<R> {
    #[inline]
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl<R> fmt::Debug for Source<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Source").field("line", &self.line).finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The lines, which must be the same when the bytes arrive one by one.
    fn lines(bytes: &[u8]) -> Vec<String> {
        fn all(input: impl Read) -> Vec<String> {
            let mut source = Source::new(input);
            std::iter::from_fn(|| Some(source.next_line()?.unwrap().to_owned())).collect()
        }
        let nothing: Box<dyn Read> = Box::new(io::empty());
        let trickle = bytes.chunks(1).fold(nothing, |before, byte| Box::new(before.chain(byte)));
        assert_eq!(all(trickle), all(bytes));
        all(bytes)
    }

    #[test]
    fn every_line_end_parts_lines() {
        let text = "a\nb\r\nc\rd\u{85}e\u{2028}é…\r\r\n\ng";
        let expected = ["a", "b", "c", "d", "e", "é…", "", "", "g"];
        assert_eq!(lines(text.as_bytes()), expected);
        assert!(lines_of(text).eq(expected));
    }

    #[test]
    fn endless_nul_bytes_are_refused() {
        let mut source = Source::new(io::repeat(0));
        assert_eq!(source.next_line().unwrap().unwrap_err().kind(), crate::ErrorKind::Io);
        assert!(source.next_line().is_none());
    }

    #[test]
    fn a_mark_tells_the_encoding_and_other_bytes_follow_plain_rules() {
        assert_eq!(lines(b"\xef\xbb\xbf\xc3\xa9\n"), ["é"]);
        assert_eq!(lines(b"\xff\xfe\xe9\0\n\0"), ["é"]);
        assert_eq!(lines(b"\xfe\xff\0\xe9\0\n"), ["é"]);
        assert_eq!(lines(b"1\0\r\0\n\x002\0"), ["1", "2"]);
        assert_eq!(lines(b"\xc9tat"), ["\u{fffd}tat"]);
    }
}
