//! The two shapes of a judge's input: boards until the end, or a count and then that many cases.

use std::io::Read;
use std::str::FromStr;

use puzzlebase::text::{Parser, must_be_decoded};
use puzzlebase::{Error, Shape, slide};

use crate::input::no_board;
use crate::output::Out;
use crate::problem::{Problem, Stop};
use crate::reading::{BoardRun, Entry, Record, Sink, Source, parse_all};
use crate::wording::{counted, quote};

/// A judge's input, and the output that is flushed before each wait for it.
pub struct Dialogue<'a> {
    source: Source<'a>,
    out: &'a mut Out,
}

impl<'a> Dialogue<'a> {
    pub fn new(input: &'a mut dyn Read, out: &'a mut Out) -> Self {
        Self { source: Source::new(input, None), out }
    }
}

/// Answers each board, in any spelling, and tells whether there was one.
pub fn each_board(
    input: Dialogue,
    size: Shape,
    mut answer: impl FnMut(slide::Board, &mut Out) -> Result<(), Error>,
) -> Result<bool, Stop> {
    each_run(input, size, |boards, out| boards.iter().try_for_each(|&board| answer(board, out)))
}

/// Answers as many boards at a time as have arrived, and tells whether there was one.
pub fn each_run(
    Dialogue { mut source, out }: Dialogue,
    size: Shape,
    mut answer: impl FnMut(&[slide::Board], &mut Out) -> Result<(), Error>,
) -> Result<bool, Stop> {
    let (mut parser, mut boards) =
        (Parser::new(Some(size)), Boards { answer: &mut answer, out, has_any: false });
    parser.trust_boards();
    parse_all(&mut source, &mut parser, &mut boards)?;
    Ok(boards.has_any)
}

type AnswerRun<'a> = &'a mut dyn FnMut(&[slide::Board], &mut Out) -> Result<(), Error>;

struct Boards<'a> {
    answer: AnswerRun<'a>,
    out: &'a mut Out,
    has_any: bool,
}

impl Sink for Boards<'_> {
    fn take(&mut self, Entry { line, case }: Entry, _: &Record) -> Result<(), Stop> {
        let (case, refusal) = (case?, |cause| Err(Problem::new(cause).at(line).into()));
        self.has_any = true;
        match case.board.as_slide() {
            None => refusal("this is a ring board: its judge is hdu3278"),
            Some(_) if case.goal.is_some() => refusal("this judge has one fixed goal"),
            Some(board) => {
                Ok((self.answer)(&[board], self.out).map_err(|e| Problem::from(e).at(line))?)
            }
        }
    }

    fn take_run(&mut self, run: BoardRun) -> Result<bool, Stop> {
        let BoardRun::Slides(boards) = run else {
            return Ok(false);
        };
        (self.answer)(boards, self.out)?;
        self.out.flush_if_full().map(|()| true)
    }

    fn pause(&mut self) -> Result<(), Stop> {
        self.out.flush()
    }
}

/// For an input that must have a board.
pub fn require_board(has_board: bool) -> Result<(), Stop> {
    if has_board { Ok(()) } else { Err(no_board().into()) }
}

/// Reads the count, and answers that many cases. `read` finds a case, or the end of input.
#[inline]
pub fn each_counted_case<C>(
    input: Dialogue,
    mut read: impl FnMut(&mut Words) -> Result<Option<C>, Stop>,
    mut answer: impl FnMut(C, &mut Out) -> Result<(), Error>,
) -> Result<(), Stop> {
    let mut words = Words { input, line: 1 };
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
        answer(case, words.input.out).map_err(|e| Problem::from(e).at(words.line()))?;
        words.input.out.flush_if_full()?;
    }
    if let Some(word) = words.next()? {
        let cause = format!("the count promises {promise}, but {} follows them", quote(&word));
        return Err(Problem::new(cause).at(words.line()).into());
    }
    Ok(())
}

/// Words on any lines, as a solver's `scanf` reads them.
pub struct Words<'a> {
    input: Dialogue<'a>,
    line: u64,
}

impl Words<'_> {
    /// The number of the last word's line.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The text that has arrived, from the end of the last word on.
    #[inline]
    pub fn ahead(&self) -> &str {
        self.input.source.ahead()
    }

    /// Passes over whole words at the front of [`Self::ahead`].
    #[inline]
    pub fn pass(&mut self, bytes: usize) {
        self.input.source.consume(bytes);
        self.line = self.input.source.line();
    }

    /// A board with one character for each cell, whose words are cells, rows, or all of it.
    pub fn board<B>(&mut self, rows: usize, columns: usize) -> Result<Option<B>, Stop>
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
    pub fn numbers(&mut self, size: Shape) -> Result<Option<slide::Board>, Stop> {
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
    ) -> Result<Option<B>, Stop> {
        let mut cells = Vec::new();
        let mut first_line = None;
        while cells.len() < total {
            let Some(word) = self.next()? else {
                let cause =
                    format!("the input ends after {} of this board's {total} cells", cells.len());
                return first_line
                    .map_or(Ok(None), |line| Err(Problem::new(cause).at(line).into()));
            };
            first_line.get_or_insert(self.line());
            let more = split(&word, cells.len());
            cells.extend(more.map_err(|cause| Problem::new(cause).at(self.line()))?);
        }
        build(&cells).map(Some).map_err(|error| Problem::from(error).at(first_line).into())
    }

    fn next(&mut self) -> Result<Option<String>, Stop> {
        const MOST_WORD_BYTES: usize = 1 << 20;
        // Old test files end with a DOS end-of-file mark.
        let is_gap = |c: char| c.is_whitespace() || c == '\u{1a}';
        loop {
            let Dialogue { source, out } = &mut self.input;
            source.consume(source.ahead().len() - source.ahead().trim_start_matches(is_gap).len());
            let (text, is_all) =
                (source.ahead(), source.has_ended() || source.ahead().len() > MOST_WORD_BYTES);
            if let Some(end) = text.find(is_gap).or(is_all.then_some(text.len())) {
                let word = text[..end].to_owned();
                must_be_decoded(&word).map_err(|error| {
                    Problem::new(error.cause() + ": save it as UTF-8").at(source.line())
                })?;
                return Ok((end > 0).then(|| self.pass(end)).map(|()| word));
            }
            source.read_more(|| out.flush())?;
        }
    }
}
