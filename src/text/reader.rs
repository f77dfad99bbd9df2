//! A stream of boards: the four stages, driven one line at a time.

use std::fmt;
use std::io::Read;

use super::fast::{self, Found, OfOnePuzzle};
use super::group::Grouper;
use super::instance::Instance;
use super::items::{Form, Item};
use super::lex::{Kind, Lexer, Line};
use super::notes::Note;
use super::one_board::one_board;
use super::row::Row;
use super::source::Source;
use crate::error::{Error, ErrorKind, Remedy};
use crate::model::position::Position;
use crate::model::ring;
use crate::model::shape::Shape;
use crate::model::slide;

/// Reads any number of boards of either puzzle and any size, as people write them, in constant memory.
///
/// Cells may be separated by any separator, bracket, quote or drawn box, with the usual blanks,
/// comments, titles and size lines, in UTF-8 or UTF-16. `docs/input-rules.md` has the rules. The reader
/// buffers its input, and gives a complete 3x3 or ring board without waiting for the next line.
///
/// As an iterator it gives every board; [`Self::next_instance`] gives each start with its goal. A bad
/// board is an [`Error`] with its line, and reading goes on after it. An error of kind
/// [`Io`](ErrorKind::Io) is the last item.
pub struct PositionReader<R> {
    source: Source<R>,
    lexer: Lexer,
    grouper: Grouper,
    size: Option<Shape>,
    is_line_by_line: bool,
    is_paired: bool,
    /// Whether the last case had no goal, so that a goal now comes too late.
    lacked_goal: bool,
    line: u64,
    ended: bool,
}

impl<R: Read> PositionReader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self::with_size(input, None)
    }

    /// If `size` is given, sliding boards must have it, and flat lists of tiles take that shape.
    pub fn with_size(input: R, size: Option<Shape>) -> Self {
        Self::from_source(Source::new(input), size)
    }

    /// The same for what is left of a source. Its count of lines goes on.
    #[doc(hidden)]
    pub fn from_source(source: Source<R>, size: Option<Shape>) -> Self {
        let size = size.filter(|&size| size != Shape::RING);
        Self {
            source,
            lexer: Lexer::default(),
            grouper: Grouper::new(size),
            size,
            is_line_by_line: false,
            is_paired: false,
            lacked_goal: false,
            line: 0,
            ended: false,
        }
    }

    /// Whether it may read past a board before giving it: to find a labelled goal, or more rows under
    /// what looks like a whole board. That suits a file, but not a pipe whose other end waits for each answer.
    #[must_use]
    pub fn read_ahead(mut self, may: bool) -> Self {
        self.grouper.may_read_ahead = may;
        self
    }

    /// Whether each line, empty or not, is exactly one board or one error.
    #[must_use]
    pub fn line_by_line(self, is_line_by_line: bool) -> Self {
        Self { is_line_by_line, ..self }
    }

    /// Whether [`Self::next_instance`] takes every second board for the goal of the one before it.
    #[must_use]
    pub fn pairs(self, is_paired: bool) -> Self {
        Self { is_paired, ..self }
    }

    /// The line, from 1, on which the last item began.
    #[inline]
    pub fn line(&self) -> u64 {
        self.line
    }

    /// The input. The reader may hold bytes that it has already taken from it.
    pub fn get_mut(&mut self) -> &mut R {
        self.source.get_mut()
    }

    /// What the user should be told of the input so far.
    pub fn notes(&self) -> Vec<Note> {
        self.grouper.items.notes(self.is_paired)
    }

    /// The next start, with its goal. Without [`Self::read_ahead`] or [`Self::pairs`], a start is
    /// given at once, and a goal after it is an error.
    ///
    /// ```
    /// let text = "start = 863074521\ngoal = 123804765";
    /// let mut reader = puzzlebase::PositionReader::new(text.as_bytes()).read_ahead(true);
    /// assert_eq!(reader.next_instance().unwrap()?.goal, Some("123804765".parse()?));
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    pub fn next_instance(&mut self) -> Option<Result<Instance, Error>> {
        let Item { line, board, is_goal } = self.next_item()?;
        self.line = line;
        if std::mem::take(&mut self.lacked_goal) && is_goal {
            let cause = "this is labelled as a goal, but the board before it is already answered";
            return Some(Err(Error::invalid(cause).at(line).with_remedy(Remedy::Pairs)));
        }
        let may_have_goal = self.is_paired || (self.grouper.may_read_ahead && !is_goal);
        let next = may_have_goal.then(|| self.next_item()).flatten();
        if self.is_paired || next.as_ref().is_some_and(|next| next.is_goal) {
            let placed = |error: Error| if error.line().is_some() { error } else { error.at(line) };
            return Some(Instance::pair(board, next.map(|next| next.board)).map_err(placed));
        }
        next.into_iter().for_each(|next| self.grouper.items.ready.push_front(next));
        self.lacked_goal = !is_goal;
        Some(board.map(Instance::from))
    }

    /// Fills `boards` with the coming 3x3 boards that have no goal, are spelled as programs
    /// write them, and have arrived already, up to a few hundred. It returns the line of each. This
    /// is much quicker than [`Self::next_instance`], which takes whatever comes after them.
    #[doc(hidden)]
    pub fn plain_boards(
        &mut self,
        boards: &mut Vec<slide::Board>,
    ) -> impl Iterator<Item = u64> + use<R> {
        self.plain_run(boards)
    }

    /// The same for ring boards.
    #[doc(hidden)]
    pub fn plain_ring_boards(
        &mut self,
        boards: &mut Vec<ring::Board>,
    ) -> impl Iterator<Item = u64> + use<R> {
        self.plain_run(boards)
    }

    fn plain_run<B: OfOnePuzzle>(
        &mut self,
        boards: &mut Vec<B>,
    ) -> impl Iterator<Item = u64> + use<R, B> {
        boards.clear();
        let (first_line, lines_each) = match self.take_board_read_ahead() {
            Some((board, line)) => {
                boards.push(board);
                (line, 1)
            }
            None => (self.source.line() + 1, self.take_run(boards).unwrap_or(1)),
        };
        (0..boards.len() as u64).map(move |index| first_line + index * lines_each)
    }

    /// The board that was read in case it was a goal, if a plain one shows that it has none.
    fn take_board_read_ahead<B: OfOnePuzzle>(&mut self) -> Option<(B, u64)> {
        let ready = &self.grouper.items.ready;
        let &Item { line, board: Ok(ref board), is_goal: false } = ready.front()? else {
            return None;
        };
        let board = B::of(fast::Board::of(board)?)?;
        let is_plain = ready.len() == 1
            && !self.is_paired
            && self.lexer.is_idle()
            && self.grouper.is_between()
            && self.plain(self.source.buffered()).is_some();
        is_plain.then(|| self.grouper.items.ready.clear()).map(|()| (board, line))
    }

    /// Takes boards of the same number of lines, and returns that number.
    fn take_run<B: OfOnePuzzle>(&mut self, boards: &mut Vec<B>) -> Option<u64> {
        let waiting = self.source.buffered();
        let first = self.plain(waiting).filter(|_| !self.is_paired && self.is_idle())?;
        let (mut bytes, before_last) = fast::run(waiting, first.lines, boards);
        // Only another plain board shows that no goal or further row follows.
        if self.grouper.may_read_ahead && self.plain(&waiting[bytes..]).is_none() {
            boards.pop();
            bytes = before_last;
        }
        let (&last, count) = (boards.last()?, boards.len() as u64);
        self.source.skip(bytes, count * first.lines);
        self.grouper.pass(count, B::WRAP(last).shape(), first.form());
        self.line = self.source.line() + 1 - first.lines;
        self.lacked_goal = true;
        Some(first.lines)
    }

    fn is_idle(&self) -> bool {
        self.lexer.is_idle() && self.grouper.is_idle()
    }

    /// The board at the front, if it has a common spelling and has arrived whole.
    #[inline(always)]
    fn plain(&self, bytes: &[u8]) -> Option<Found> {
        fast::whole_lines(bytes, self.size)
            .filter(|found| found.lines == 1 || !self.is_line_by_line)
    }

    #[inline]
    fn next_item(&mut self) -> Option<Item> {
        let waiting = self.source.buffered();
        // Only another plain board shows that no further row follows.
        let may_go_on = |found: &Found| {
            self.grouper.may_read_ahead
                && found.may_be_top()
                && self.plain(&waiting[found.bytes..]).is_none()
        };
        let found = self.is_idle().then(|| self.plain(waiting)).flatten();
        let Some(found) = found.filter(|found| !may_go_on(found)) else {
            return self.next_by_stages();
        };
        let line = self.source.line() + 1;
        self.source.skip(found.bytes, found.lines);
        self.grouper.pass(1, found.board.shape(), found.form());
        Some(Item { line, board: Ok(found.board.into()), is_goal: false })
    }

    fn next_by_stages(&mut self) -> Option<Item> {
        while self.grouper.items.ready.is_empty() && !self.ended {
            // Releasing the held board here returns a file to the fast path.
            if self.grouper.is_holding()
                && self.lexer.is_idle()
                && self.plain(self.source.buffered()).is_some()
            {
                self.grouper.release();
                continue;
            }
            let Self { source, lexer, grouper, .. } = self;
            let line = source.line() + 1;
            match source.next_line() {
                // Rows in progress may be only the top of a board, so they get no answer.
                Some(Err(error)) if error.kind() == ErrorKind::Io => {
                    self.ended = true;
                    return Some(Item { line, board: Err(error), is_goal: false });
                }
                Some(text) if self.is_line_by_line => {
                    let board = text.and_then(|text| one_board(text, self.size));
                    let item = Item { line, board: board.map_err(|e| e.at(line)), is_goal: false };
                    grouper.items.add(item, Form::Line);
                }
                Some(Ok(text)) => lexer.push(line, text, |line| grouper.push(line)),
                Some(Err(error)) => {
                    lexer.end(|line| grouper.push(line));
                    let kind = Kind::Bad(Row::unreadable(line, error));
                    grouper.push(Line { kind, marks_goal: false });
                }
                None => {
                    lexer.end(|line| grouper.push(line));
                    grouper.end();
                    self.ended = true;
                }
            }
        }
        self.grouper.items.ready.pop_front()
    }
}

impl<R: Read> Iterator for PositionReader<R> {
    type Item = Result<Position, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let item = self.next_item()?;
        self.line = item.line;
        Some(item.board)
    }
}

impl<R> fmt::Debug for PositionReader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &self.line).finish_non_exhaustive()
    }
}
