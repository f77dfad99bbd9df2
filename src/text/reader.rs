//! A stream of boards.

use std::fmt;
use std::io::Read;

use super::assemble::Assembler;
use super::decode::Lines;
use super::fast::{self, Found};
use crate::any::Board;
use crate::slide::Size;
use crate::{Error, ErrorKind};

/// Reads any number of boards of either puzzle, as people write them, in constant memory.
///
/// Cells may be parted by any separator, bracket, quote or drawn box, with the usual blanks,
/// comments, titles and size lines, in UTF-8 or UTF-16. `docs/input.md` has the rules. The reader
/// buffers its input, and gives a complete 3x3 or ring board without waiting for the next line.
///
/// A bad board is an [`Error`] with its line, and reading goes on after it. An error of kind
/// [`Io`](ErrorKind::Io) is the last item.
pub struct Reader<R> {
    lines: Lines<R>,
    assembler: Assembler,
    line: u64,
    ended: bool,
}

impl<R: Read> Reader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self::with_size(input, None)
    }

    /// If `size` is given, sliding boards must have it, and flat lists of tiles take that shape.
    pub fn with_size(input: R, size: Option<Size>) -> Self {
        let mut assembler = Assembler::default();
        assembler.asked = size;
        Self { lines: Lines::new(input), assembler, line: 0, ended: false }
    }

    /// The line, from 1, on which the last item began.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The input. The reader may hold bytes that it has already taken from it.
    pub fn get_mut(&mut self) -> &mut R {
        self.lines.input()
    }

    pub(crate) fn only_board(mut self) -> Result<Board, Error> {
        let none = || Error::invalid("there is no board in this text");
        let board = self.next().ok_or_else(none)??;
        match self.next().transpose()? {
            Some(_) => Err(Error::invalid("there is more than one board").at(self.line)),
            None => Ok(board),
        }
    }

    /// The next board, if it has a common spelling and has arrived whole.
    #[inline(always)]
    fn next_fast(&mut self) -> Option<Board> {
        if !self.assembler.is_idle() {
            return None;
        }
        let bytes = self.lines.buffered();
        if *bytes.first()? > b'9' {
            return fast::ring_lines(bytes).map(|found| Board::Ring(self.accept(found)));
        }
        let found = fast::slide_lines(bytes)?;
        let fits = self.assembler.asked.is_none_or(|size| size == Size::EIGHT);
        fits.then(|| Board::Slide(self.accept(found)))
    }

    #[inline(always)]
    fn accept<B>(&mut self, found: Found<B>) -> B {
        self.line = self.lines.number() + 1;
        self.lines.skip(found.bytes, found.lines);
        self.assembler.saw_cells();
        if found.lines == 3 {
            self.assembler.end_of_grid = Some(self.lines.number());
        }
        found.board
    }

    #[inline(never)]
    fn next_general(&mut self) -> Option<Result<Board, Error>> {
        loop {
            if let Some((line, item)) = self.assembler.ready.pop_front() {
                self.line = line;
                return Some(item);
            } else if self.ended {
                return None;
            }
            let number = self.lines.number() + 1;
            match self.lines.next_line() {
                Some(Ok(text)) => self.assembler.push(number, &text),
                // Rows in progress may be only the top of a board, so they get no answer.
                Some(Err(error)) if error.kind() == ErrorKind::Io => {
                    self.ended = true;
                    return Some(Err(error));
                }
                Some(Err(error)) => self.assembler.push_error(error),
                None => {
                    self.assembler.end();
                    self.ended = true;
                }
            }
        }
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, Error>;

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        match self.next_fast() {
            Some(board) => Some(Ok(board)),
            None => self.next_general(),
        }
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut reader = f.debug_struct("Reader");
        reader.field("line", &self.line).finish_non_exhaustive()
    }
}

pub fn one_board(text: &str, size: Option<Size>) -> Result<Board, Error> {
    let bytes = text.as_bytes();
    if let Some((board, length)) = fast::slide_text(bytes)
        && length == bytes.len()
        && size.is_none_or(|size| size == Size::EIGHT)
    {
        return Ok(Board::Slide(board));
    } else if let Some((board, length, _)) = fast::ring_text(bytes)
        && length == bytes.len()
    {
        return Ok(Board::Ring(board));
    }
    let board = Reader::with_size(bytes, size).only_board();
    match text.trim_end().contains(['\n', '\r']) {
        true => board,
        false => board.map_err(|error| error.at(None)),
    }
}
