//! Buffered standard output, messages and colour.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};

use crate::Error;
use crate::any::Board;

const FLUSH_AT_BYTES: usize = 1 << 16;

/// Why a command ends early.
#[derive(Clone)]
pub enum Stop {
    ClosedPipe,
    Error(String),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Error(error.to_string())
    }
}

/// A failed write.
impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Error(format!("cannot write the output: {error}")),
        }
    }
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

    pub fn text(&mut self, text: impl Display) {
        let _ = write!(self.buffer, "{text}");
    }

    pub fn line(&mut self, text: impl Display) {
        let _ = writeln!(self.buffer, "{text}");
    }

    /// A number under 100 and a line end. Lengths come at random, so none is branched on.
    #[inline(always)]
    pub fn distance_line(&mut self, distance: u32) {
        static LINES: [[u8; 4]; 100] = {
            let (mut lines, mut n) = ([[0; 4]; 100], 0);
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
        let line = &LINES[distance as usize];
        self.padded(line, line[3].into());
    }

    /// The first `length` bytes. Copying a fixed size and cutting it back beats a call to memcpy.
    #[inline(always)]
    pub fn padded<const N: usize>(&mut self, bytes: &[u8; N], length: usize) {
        let end = self.buffer.len() + length;
        self.buffer.extend_from_slice(bytes);
        self.buffer.truncate(end);
    }

    /// Starts the JSON record of a board. More fields may follow, and then [`Self::end_record`].
    pub fn board_record(&mut self, board: Board, distance: Option<u32>) {
        self.text(format_args!("{{\"board\":\"{board}\""));
        self.field("distance", &distance);
    }

    pub fn first_field(&mut self, key: &str, value: &impl serde::Serialize) {
        self.bytes(b"{");
        self.pair(key, value);
    }

    pub fn field(&mut self, key: &str, value: &impl serde::Serialize) {
        self.bytes(b",");
        self.pair(key, value);
    }

    fn pair(&mut self, key: &str, value: &impl serde::Serialize) {
        self.text(format_args!("\"{key}\":"));
        let _ = serde_json::to_writer(&mut self.buffer, value);
    }

    pub fn end_record(&mut self) {
        self.bytes(b"}\n");
    }

    #[inline]
    pub fn flush_if_full(&mut self) -> Result<(), Stop> {
        match self.buffer.len() < FLUSH_AT_BYTES {
            true => Ok(()),
            false => self.flush(),
        }
    }

    pub fn flush(&mut self) -> Result<(), Stop> {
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
    let _ = io::stderr().write_all(format!("puzzlebase: {message}\n").as_bytes());
}

pub fn wants_color() -> bool {
    let is =
        |name, test: fn(&std::ffi::OsStr) -> bool| std::env::var_os(name).is_some_and(|v| test(&v));
    io::stdout().is_terminal() && !is("NO_COLOR", |v| !v.is_empty()) && !is("TERM", |v| v == "dumb")
}
