//! The two shapes of a judge's input: boards until the end, or a count and then that many cases.

use std::io::BufRead;
use std::str::FromStr;

use puzzlebase::{Error, PositionReader, Shape, Source, slide};

use crate::input::{Dialogue, no_board};
use crate::output::{Out, Problem, Stop};
use crate::wording::{counted, quote};

/// Answers each board, in any spelling, and tells whether there was one.
pub fn each_board(
    input: Dialogue,
    size: Shape,
    mut answer: impl FnMut(slide::Board, &mut Out) -> Result<(), Error>,
) -> Result<bool, Stop> {
    each_run(input, size, |boards, lines, out| {
        boards.iter().zip(lines).try_for_each(|(&board, line)| {
            answer(board, out).map_err(|error| Problem::from(error).at(line))
        })
    })
}

/// The same for as many boards at a time as have arrived, with their lines.
pub fn each_run(
    input: Dialogue,
    size: Shape,
    mut answer: impl FnMut(
        &[slide::Board],
        &mut dyn Iterator<Item = u64>,
        &mut Out,
    ) -> Result<(), Problem>,
) -> Result<bool, Stop> {
    let mut reader = PositionReader::from_source(Source::new(input), Some(size));
    let (mut run, mut has_board) = (Vec::new(), false);
    while let Some(board) = reader.next() {
        let line = reader.line();
        let Some(board) = board?.as_slide() else {
            return Err(Problem::new("this is a ring board: its judge is hdu3278").at(line).into());
        };
        let mut lines = std::iter::once(line).chain(reader.plain_boards(&mut run));
        run.insert(0, board);
        answer(&run, &mut lines, reader.get_mut().out)?;
        has_board = true;
    }
    Ok(has_board)
}

/// For an input that must have a board.
pub fn require_board(has_board: bool) -> Result<(), Stop> {
    if has_board { Ok(()) } else { Err(no_board().into()) }
}

/// Reads the count, and answers that many cases. `read` finds a case, or the end of input.
#[inline]
pub fn each_counted_case<C>(
    input: Dialogue,
    mut read: impl FnMut(&mut Words) -> Result<Option<C>, Problem>,
    mut answer: impl FnMut(C, &mut Out) -> Result<(), Error>,
) -> Result<(), Stop> {
    let mut words = Words { source: Source::new(input), line: String::new(), read: 0, passed: 0 };
    let empty = || Problem::new("the input is empty: it must start with a count of cases");
    let first = words.next()?.ok_or_else(empty)?;
    let count_line = words.line();
    let promised: u64 = first.parse().map_err(|_| {
        let cause = format!("the input must start with a count of cases, not {}", quote(&first));
        Problem::new(cause).at(count_line)
    })?;
    let promise = counted(promised, "case");
    for answered in 0..promised {
        let Some(case) = read(&mut words)? else {
            let cause = format!("the count promises {promise}, but the input has {answered}");
            return Err(Problem::new(cause).at(count_line).into());
        };
        answer(case, words.source.get_mut().out).map_err(|e| Problem::from(e).at(words.line()))?;
    }
    if let Some(word) = words.next()? {
        let cause = format!("the count promises {promise}, but {} follows them", quote(&word));
        return Err(Problem::new(cause).at(words.line()).into());
    }
    Ok(())
}

/// Words on any lines, as a solver's `scanf` reads them.
pub struct Words<'a> {
    source: Source<Dialogue<'a>>,
    /// The current line, and how much of it has been read.
    line: String,
    read: usize,
    /// The lines that were passed over, which the source has not counted.
    passed: u64,
}

impl Words<'_> {
    /// The number of the last word's line.
    pub fn line(&self) -> u64 {
        self.source.line() + self.passed
    }

    /// The text that has arrived, if the next word is on a later line.
    #[inline]
    pub fn lines_ahead(&self) -> Option<&str> {
        (self.read == self.line.len()).then(|| self.source.ahead())
    }

    /// Passes over whole lines at the front of [`Self::lines_ahead`].
    #[inline]
    pub fn pass(&mut self, bytes: usize, lines: usize) {
        self.source.consume(bytes);
        self.passed += lines as u64;
    }

    /// A board with one character for each cell, whose words are cells, rows, or all of it.
    pub fn board<B>(&mut self, rows: usize, columns: usize) -> Result<Option<B>, Problem>
    where
        B: FromStr<Err = Error>,
    {
        let split = |word: &str, before: usize| {
            let cells: Vec<char> = word.chars().filter(|&c| c != '/').collect();
            let length = cells.len();
            if [1, columns, rows * columns].contains(&length) && before.is_multiple_of(length) {
                return Ok(cells);
            }
            let (word, length) = (quote(word), counted(length, "cell"));
            Err(format!("{word} has {length}, but a board has {rows} rows of {columns}"))
        };
        self.gather(rows * columns, split, |cells| String::from_iter(cells).parse())
    }

    /// A board with one number for each cell.
    pub fn numbers(&mut self, size: Shape) -> Result<Option<slide::Board>, Problem> {
        let split = |word: &str, _| match word.parse() {
            Ok(tile) => Ok(vec![tile]),
            Err(_) => Err(format!("{} is not a tile of a {size} board", quote(word))),
        };
        self.gather(size.cells(), split, |tiles| slide::Board::new(size, tiles))
    }

    /// `split` gives the cells of a word, and is told how many came before it.
    fn gather<C, B>(
        &mut self,
        total: usize,
        split: impl Fn(&str, usize) -> Result<Vec<C>, String>,
        build: impl Fn(&[C]) -> Result<B, Error>,
    ) -> Result<Option<B>, Problem> {
        let mut cells = Vec::new();
        let mut first_line = None;
        while cells.len() < total {
            let Some(word) = self.next()? else {
                let cause =
                    format!("the input ends after {} of this board's {total} cells", cells.len());
                return first_line.map_or(Ok(None), |line| Err(Problem::new(cause).at(line)));
            };
            first_line.get_or_insert(self.line());
            let more = split(&word, cells.len());
            cells.extend(more.map_err(|cause| Problem::new(cause).at(self.line()))?);
        }
        build(&cells).map(Some).map_err(|error| Problem::from(error).at(first_line))
    }

    fn next(&mut self) -> Result<Option<String>, Problem> {
        while self.read == self.line.len() {
            let number = self.line() + 1;
            let Some(line) = self.source.next_line() else {
                return Ok(None);
            };
            // Old test files end with a DOS end-of-file mark.
            let is_padding = |c: char| c.is_whitespace() || c == '\u{1a}';
            let line = line.map_err(|error| Problem::from(error).at(number))?;
            line.trim_matches(is_padding).clone_into(&mut self.line);
            self.read = 0;
        }
        let rest = self.line[self.read..].trim_start();
        let word = rest.split(char::is_whitespace).next().unwrap_or(rest);
        self.read = self.line.len() - rest.len() + word.len();
        Ok(Some(word.into()))
    }
}
