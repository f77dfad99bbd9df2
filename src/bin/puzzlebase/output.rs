//! Buffered standard output, messages and colour.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

use puzzlebase::{Position, Shape, ring};
use serde::Serialize;

use crate::problem::Stop;
use crate::progress;
use crate::wording::excerpt;

const FLUSH_AT_BYTES: usize = 1 << 16;

/// How a run ended. A later variant outranks an earlier one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    FaultFound = 1,
    Error = 2,
    ProgramDamaged = 3,
}

/// Standard output. Writing only fills a buffer; a failure shows at every flush from then on.
#[derive(Default)]
pub struct Out {
    buffer: Vec<u8>,
    failure: Option<Stop>,
}

impl Out {
    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        self.buffer.extend_from_slice(bytes);
    }

    /// What is yet to be written, to add to.
    #[inline]
    pub fn buffer(&mut self) -> &mut Vec<u8> {
        &mut self.buffer
    }

    pub fn text(&mut self, text: impl Display) {
        let _ = write!(self.buffer, "{text}");
    }

    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.buffer, "{text}");
    }

    /// A line of words with spaces between.
    #[inline]
    pub fn words<'a>(&mut self, words: impl Iterator<Item = &'a str>) {
        let start = self.buffer.len();
        for word in words {
            self.buffer.extend(word.bytes());
            self.buffer.push(b' ');
        }
        self.buffer.truncate(start.max(self.buffer.len().saturating_sub(1)));
        self.buffer.push(b'\n');
    }

    /// A line of ring moves.
    #[inline]
    pub fn ring_moves(&mut self, moves: impl Iterator<Item = ring::Move>) {
        self.words(moves.map(ring::Move::name));
    }

    /// A number and a line end. A table spares a branch on the digits, which would be mispredicted.
    #[inline]
    pub fn distance_line(&mut self, distance: u32) {
        static LINES: [[u8; 4]; 100] = {
            let mut lines = [[0; 4]; 100];
            let mut n = 0;
            while n < 100 {
                // The last byte is the length.
                lines[n as usize] = match n {
                    0..10 => [b'0' + n, b'\n', 0, 2],
                    _ => [b'0' + n / 10, b'0' + n % 10, b'\n', 3],
                };
                n += 1;
            }
            lines
        };
        match LINES.get(distance as usize) {
            Some(line) => self.padded(line, line[3].into()),
            None => self.line(distance),
        }
    }

    /// The first `length` bytes. Copying a fixed size and cutting it back beats a call to memcpy.
    #[inline]
    pub fn padded<const N: usize>(&mut self, bytes: &[u8; N], length: usize) {
        let end = self.buffer.len() + length;
        self.buffer.extend_from_slice(bytes);
        self.buffer.truncate(end);
    }

    /// A line of JSON.
    pub fn record(&mut self, record: &impl Serialize) {
        serde_json::to_writer(&mut self.buffer, record).expect("a record's keys are text");
        self.bytes(b"\n");
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> Result<(), Stop> {
        if self.buffer.len() < FLUSH_AT_BYTES { Ok(()) } else { self.flush() }
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
        progress::erase();
        if self.failure.is_none() && !self.buffer.is_empty() {
            let mut stdout = io::stdout().lock();
            let written = stdout.write_all(&self.buffer).and_then(|()| stdout.flush());
            self.failure = written.err().map(Stop::from);
        }
        self.buffer.clear();
        self.failure.clone().map_or(Ok(()), Err)
    }
}

/// A message on standard error. If that fails too, there is nowhere left to say so.
pub fn complain(message: impl Display) {
    progress::erase();
    let _ = io::stderr().write_all(format!("puzzlebase: {message}\n").as_bytes());
}

/// A file's name for a message.
pub fn name_of(path: impl AsRef<Path>) -> String {
    excerpt(&path.as_ref().to_string_lossy(), 200)
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Stop {
    Stop::Error(format!("cannot write {}: {error}", name_of(path)))
}

/// A board for a message. A large one is too long to repeat.
pub fn mention(board: &Position) -> String {
    if is_long(board) { format!("this {} board", board.shape()) } else { board.to_string() }
}

pub fn is_long(board: &Position) -> bool {
    board.shape().cells() > Shape::FIFTEEN.cells() && board.shape() != Shape::RING
}

pub fn wants_color() -> bool {
    anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never
}
