//! From bytes in any common encoding to lines, in bounded memory.

use std::borrow::Cow;
use std::io::{self, Read};

use crate::{Error, ErrorKind};

const MOST_LINE_BYTES: usize = 1 << 20;
/// Reads start small, since most inputs are one board, and double up to this.
const MOST_READ_BYTES: usize = 1 << 16;

/// Reads only when it has no whole line left, so a pipe is never waited on for more than needed.
pub struct Lines<R> {
    input: R,
    /// Unread UTF-8 lies at `start..end`.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    read_bytes: usize,
    encoding: Encoding,
    number: u64,
    after_cr: bool,
    in_refused_line: bool,
    ended: bool,
}

enum Encoding {
    Unknown,
    Utf8,
    Utf16 {
        unit: fn([u8; 2]) -> u16,
        /// The start of a character that the last read cut in two.
        held: Vec<u8>,
    },
}

impl<R: Read> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            buffer: Vec::new(),
            start: 0,
            end: 0,
            read_bytes: 512,
            encoding: Encoding::Unknown,
            number: 0,
            after_cr: false,
            in_refused_line: false,
            ended: false,
        }
    }

    pub fn input(&mut self) -> &mut R {
        &mut self.input
    }

    /// The number of the last line read, from 1.
    #[inline]
    pub fn number(&self) -> u64 {
        self.number
    }

    /// What has arrived of the next lines.
    #[inline]
    pub fn buffered(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// Passes over whole lines at the front of [`Self::buffered`].
    #[inline]
    pub fn skip(&mut self, bytes: usize, lines: u64) {
        self.start += bytes;
        self.number += lines;
        self.after_cr = false;
    }

    /// The next line without its end. After a line that is too long, reading can go on.
    pub fn next_line(&mut self) -> Option<Result<Cow<'_, str>, Error>> {
        let mut scanned = 0;
        let (length, with_end) = loop {
            if self.after_cr && self.start < self.end {
                self.start += usize::from(self.buffer[self.start] == b'\n');
                self.after_cr = false;
            }
            let unread = self.buffered();
            match line_end(unread, scanned) {
                Some((_, with_end)) if self.in_refused_line => {
                    self.take(with_end);
                    (self.in_refused_line, scanned) = (false, 0);
                    continue;
                }
                Some(found) => break found,
                None if self.in_refused_line => self.start = self.end,
                None if unread.len() > MOST_LINE_BYTES => {
                    let length = unread.len();
                    self.in_refused_line = true;
                    break (length, length);
                }
                None if self.ended && !unread.is_empty() => break (unread.len(), unread.len()),
                None => scanned = unread.len(),
            }
            if self.ended {
                return None;
            }
            if let Err(error) = self.fill() {
                (self.ended, self.start) = (true, self.end);
                return Some(Err(Error::new(ErrorKind::Io, error.to_string())));
            }
        };
        let start = self.start;
        self.take(with_end);
        self.number += 1;
        if length > MOST_LINE_BYTES {
            let error = Error::invalid("this line is too long: the limit is 1 MiB");
            return Some(Err(error.at(self.number)));
        }
        let line = &self.buffer[start..start + length];
        let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line);
        Some(Ok(match str::from_utf8(line) {
            Ok(text) => text.into(),
            // Older Windows files: Latin-1 has their no-break space and their accented titles.
            Err(_) => line.iter().map(|&byte| char::from(byte)).collect(),
        }))
    }

    /// Takes a line. A CR ends one at once, and an LF that comes with a later read is dropped then.
    fn take(&mut self, with_end: usize) {
        self.start += with_end;
        self.after_cr = self.buffer[self.start - 1] == b'\r';
    }

    fn fill(&mut self) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        let mut fresh = self.end;
        self.read()?;
        if let Encoding::Unknown = self.encoding {
            while self.end < 2 && !self.ended {
                self.read()?;
            }
            self.encoding = detect(&self.buffer[..self.end]);
            fresh = 0;
        }
        if let Encoding::Utf16 { unit, held } = &mut self.encoding {
            held.extend_from_slice(&self.buffer[fresh..self.end]);
            self.buffer.truncate(fresh);
            let text = from_utf16(held, *unit, self.ended);
            self.buffer.extend_from_slice(text.as_bytes());
            self.end = self.buffer.len();
        }
        Ok(())
    }

    fn read(&mut self) -> io::Result<()> {
        let limit = self.end + self.read_bytes;
        if self.buffer.len() < limit {
            self.buffer.resize(limit, 0);
        }
        let count = loop {
            match self.input.read(&mut self.buffer[self.end..limit]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                result => break result?,
            }
        };
        if count == self.read_bytes {
            self.read_bytes = (2 * count).min(MOST_READ_BYTES);
        }
        self.end += count;
        self.ended = count == 0;
        Ok(())
    }
}

/// The first line's length without and with its end, which is not before `from`.
fn line_end(bytes: &[u8], from: usize) -> Option<(usize, usize)> {
    (from..bytes.len()).find_map(|at| match bytes[..=at] {
        [.., b'\r'] if bytes.get(at + 1) == Some(&b'\n') => Some((at, at + 2)),
        [.., b'\n' | b'\r'] => Some((at, at + 1)),
        // Unicode's next line, line separator and paragraph separator.
        [.., 0xc2, 0x85] => Some((at - 1, at + 1)),
        [.., 0xe2, 0x80, 0xa8 | 0xa9] => Some((at - 2, at + 1)),
        _ => None,
    })
}

/// By the byte order mark, or by the zero byte of a first ASCII character.
fn detect(start: &[u8]) -> Encoding {
    let unit = match start {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => u16::from_be_bytes,
        _ => return Encoding::Utf8,
    };
    let held = Vec::new();
    Encoding::Utf16 { unit, held }
}

/// Drains the whole characters of `bytes`, or all of it at the end of input.
fn from_utf16(bytes: &mut Vec<u8>, unit: fn([u8; 2]) -> u16, ended: bool) -> String {
    let mut units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    units.pop_if(|last| !ended && (0xd800..0xdc00).contains(last));
    bytes.drain(..2 * units.len());
    let mut text = String::from_utf16_lossy(&units);
    if ended && !bytes.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}
