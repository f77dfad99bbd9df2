//! An input's text: what has arrived and is not yet read.

use std::io::{ErrorKind, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};
use memchr::{memchr, memchr2, memchr2_iter};
use puzzlebase::text::Rest;

use crate::problem::Stop;

/// It is no multiple of 4 KiB on purpose. The buffers would then lie alike in their pages, and some
/// AMD processors copy between such buffers several times slower.
const READ_BYTES: usize = 40_000;
/// Room for a 50x50's solution in any notation, or for a very long reply.
pub const MOST_RECORD_BYTES: usize = 16 << 20;

pub struct Source<'a> {
    decoder: DecodeReaderBytes<&'a mut dyn Read, Vec<u8>>,
    buffer: Vec<u8>,
    text: String,
    /// Where the unread text starts.
    start: usize,
    pub rest: Rest,
    /// Whether any text so far has a NUL, or bytes that did not decode.
    pub is_garbled: bool,
    lines_read: u64,
    follows_return: bool,
}

impl<'a> Source<'a> {
    /// A byte order mark overrules `encoding`.
    pub fn new(input: &'a mut dyn Read, encoding: Option<&'static Encoding>) -> Self {
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(encoding.or(Some(UTF_8)))
            .bom_override(true)
            .build_with_buffer(input, vec![0; READ_BYTES]);
        Self {
            decoder: decoder.expect("the buffer holds a character"),
            buffer: vec![0; READ_BYTES],
            text: String::new(),
            start: 0,
            rest: Rest::More,
            is_garbled: false,
            lines_read: 0,
            follows_return: false,
        }
    }

    #[inline]
    pub fn ahead(&self) -> &str {
        &self.text[self.start..]
    }

    /// The first byte that is ahead, for a reader that may stand within a character.
    #[inline]
    pub fn first_byte(&self) -> Option<u8> {
        self.text.as_bytes().get(self.start).copied()
    }

    pub fn has_ended(&self) -> bool {
        self.rest == Rest::End
    }

    /// The line, from 1, of the text that is ahead.
    #[inline]
    pub fn line(&self) -> u64 {
        self.lines_read + 1
    }

    /// Passes over some text, and counts its lines.
    #[inline]
    pub fn consume(&mut self, length: usize) {
        let text = &self.text.as_bytes()[self.start..][..length];
        if let Some(&last) = text.last() {
            self.lines_read += line_ends(text) - u64::from(self.follows_return && text[0] == b'\n');
            self.follows_return = last == b'\r';
        }
        self.start += length;
    }

    /// Passes over some text, for a reader that counts the lines itself.
    pub fn advance(&mut self, length: usize) {
        self.start += length;
    }

    /// Gets more text, or else learns that the input pauses or has ended. It is false if that end
    /// was already known. After a pause it must wait, so it calls `before_waiting` first.
    pub fn read_more(
        &mut self,
        before_waiting: impl FnOnce() -> Result<(), Stop>,
    ) -> Result<bool, Stop> {
        match self.rest {
            Rest::End => return Ok(false),
            Rest::Pause => before_waiting()?,
            Rest::More => {}
        }
        self.text.drain(..std::mem::take(&mut self.start));
        // What is not yet read will be parsed again, so the text doubles to keep that linear.
        let wanted = 2 * self.text.len() + 1;
        self.rest = Rest::More;
        while self.rest == Rest::More && self.text.len() < wanted {
            match self.decoder.read(&mut self.buffer) {
                Ok(0) => self.rest = Rest::End,
                Ok(length) => {
                    let text = str::from_utf8(&self.buffer[..length])
                        .expect("the decoder gives whole characters");
                    self.is_garbled |= memchr(0, text.as_bytes()).is_some()
                        || (!text.is_ascii() && text.contains(char::REPLACEMENT_CHARACTER));
                    self.text.push_str(text);
                }
                Err(error) if error.kind() == ErrorKind::WouldBlock => self.rest = Rest::Pause,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Err(Stop::Error(format!("cannot read the input: {error}"))),
            }
        }
        Ok(true)
    }

    /// The line that starts so far ahead, without its end, if it has arrived whole or is too long.
    #[inline]
    pub fn line_at(&self, start: usize) -> Option<&str> {
        let text = &self.ahead()[start..];
        let is_all = self.has_ended() || text.len() > MOST_RECORD_BYTES;
        memchr2(b'\n', b'\r', text.as_bytes()).map(|end| &text[..end]).or(is_all.then_some(text))
    }

    /// Passes over one line of any length. It is false at the end of the input.
    pub fn skip_line(&mut self) -> Result<bool, Stop> {
        let line = self.line();
        while self.line() == line
            || (self.follows_return && self.first_byte().is_none_or(|b| b == b'\n'))
        {
            let text = self.ahead().as_bytes();
            self.consume(memchr2(b'\n', b'\r', text).map_or(text.len(), |end| end + 1));
            if self.first_byte().is_none() && !self.read_more(|| Ok(()))? {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// A line ends with LF, CR, or both.
#[inline]
pub fn line_ends(text: &[u8]) -> u64 {
    let ends = memchr2_iter(b'\n', b'\r', text);
    ends.filter(|&at| !text[at..].starts_with(b"\r\n")).count() as u64
}
