//! What comes out of grouping: a board or an error for each block, and an account of the titles.

use std::collections::VecDeque;

use super::block::{Block, Gap};
use super::interpret::interpret;
use super::lex::Title;
use super::notes::Note;
use super::row::{Row, is_numbered_header};
use crate::error::Error;
use crate::model::any::{Board, Puzzle};
use crate::model::ring;
use crate::model::slide::Size;

/// A board, or the error that stands in its place.
pub struct Item {
    pub line: u64,
    pub board: Result<Board, Error>,
    pub is_goal: bool,
}

/// How a board was laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Line,
    Rows,
}

impl Form {
    pub fn of(rows: &[Row]) -> Self {
        if rows.iter().all(|row| row.line == rows[0].line) { Self::Line } else { Self::Rows }
    }
}

#[derive(Default)]
pub struct Items {
    pub ready: VecDeque<Item>,
    total: u64,
    has_goal: bool,
    /// The last good board's, and the one's before it.
    layouts: [Option<(Puzzle, Form)>; 2],
    /// A first board that may be a header.
    header_line: Option<u64>,
    titles: u64,
    /// The line and the first word of the first title.
    first_title: Option<(u64, String)>,
    starts_with_title: bool,
    /// The first of the titles that still wait for their board.
    waiting_title: Option<Row>,
}

impl Items {
    /// Whether the first item, which may be a header, is past, and no title waits.
    #[inline]
    pub fn has_settled(&self) -> bool {
        self.total > 0 && self.waiting_title.is_none()
    }

    #[inline]
    pub fn count(&mut self, boards: u64, last: Board, form: Form) {
        self.total += boards;
        self.layouts = [Some((last.puzzle(), form)), self.layouts[0]];
    }

    /// A title may stand above the first board. A later one must end with a colon, or follow the
    /// first one's pattern: the same first word, or an empty line above it.
    pub fn admits(&self, title: &Title, gap: Gap, block: &Block) -> bool {
        let is_like = |(_, word): &(u64, String)| gap.lines > 0 || *word == title.first_word;
        let is_under_size_line =
            block.size_line.is_some_and(|line| Size::new(line.shape.0, line.shape.1).is_ok());
        title.ends_with_colon
            || (block.rows.is_empty() && (self.total == 0 || is_under_size_line))
            || self.waiting_title.is_some()
            || (self.starts_with_title && self.first_title.as_ref().is_some_and(is_like))
    }

    /// A goal's label is used, so it does not count as skipped.
    pub fn skip_title(&mut self, title: Title, labels_goal: bool) {
        if !labels_goal {
            self.titles += 1;
            self.starts_with_title |= self.total == 0;
            self.first_title.get_or_insert((title.otherwise.line, title.first_word));
        }
        self.waiting_title.get_or_insert(title.otherwise);
    }

    /// Answers the block, and empties it.
    pub fn close(&mut self, block: &mut Block, before_one_line_board: bool) {
        let (is_goal, size_line) = (block.is_goal, block.size_line);
        let Some(first) = block.rows.first() else {
            return block.size_line.take().into_iter().for_each(|line| self.refuse(line.unused()));
        };
        let line = first.line;
        if self.total == 0 && matches!(&block.rows[..], [row] if is_numbered_header(row)) {
            self.header_line = Some(line);
        }
        let mut board = block.board();
        let is_among_lines = before_one_line_board || self.are_one_line();
        // A stray number, or a count of cases, must not cost the good board under it.
        if let (Err(error), Some(size_line)) = (&board, size_line) {
            let alone = interpret(&block.rows, None, block.asked);
            if alone.is_ok() || is_among_lines {
                self.refuse(if alone.is_ok() { error.clone() } else { size_line.unused() });
                board = alone;
            }
        }
        let is_ring_block = block.is_ring() && block.rows.len() == ring::ROWS;
        let are_separate = Form::of(&block.rows) == Form::Rows
            && ((is_among_lines && !is_ring_block) || !block.looks_like_one_board());
        match board {
            Err(error) if are_separate => self.refuse_each_line(block, &error),
            board => self.add(Item { line, board, is_goal }, Form::of(&block.rows)),
        }
        block.clear();
    }

    /// Where a board is a line, a bad line keeps its place, so that later answers do not shift.
    fn refuse_each_line(&mut self, block: &Block, error: &Error) {
        for (index, row) in block.rows.iter().enumerate() {
            let board = match interpret(std::slice::from_ref(row), None, block.asked) {
                Ok(board) if self.layouts[0] == Some((board.puzzle(), Form::Line)) => Ok(board),
                Err(own) if row.fault.is_some() || !block.looks_like_one_board() => Err(own),
                _ if error.line() == Some(row.line) => Err(error.clone()),
                _ => {
                    let cause = format!("this makes no board with the lines beside it ({error})");
                    Err(Error::invalid(cause).at(row.line))
                }
            };
            let is_goal = block.is_goal && index == 0;
            self.add(Item { line: row.line, board, is_goal }, Form::Line);
        }
    }

    pub fn refuse(&mut self, error: Error) {
        let line = error.line().unwrap_or_default();
        self.add(Item { line, board: Err(error), is_goal: false }, Form::Line);
    }

    /// A size line and a title each need a board after them.
    pub fn end(&mut self, block: &Block) {
        let title = self.waiting_title.take().and_then(|title| title.fault);
        if let Some(size_line) = block.size_line {
            self.refuse(size_line.unused());
        } else if let Some(error) = title {
            self.titles = self.titles.saturating_sub(1);
            self.refuse(error);
        }
    }

    pub fn notes(&self, is_paired: bool) -> Vec<Note> {
        let titles = self.first_title.as_ref().filter(|_| self.titles > 0);
        let is_pair = matches!(self.layouts, [Some((Puzzle::Slide(_), Form::Rows)), _])
            && self.layouts[0] == self.layouts[1]
            && self.total == 2
            && !(self.has_goal || is_paired);
        let notes = [
            titles.map(|&(first_line, _)| Note::SkippedTitles { count: self.titles, first_line }),
            self.header_line.filter(|_| self.total > 1).map(|line| Note::MayBeHeader { line }),
            is_pair.then_some(Note::MayBePair),
        ];
        notes.into_iter().flatten().collect()
    }

    pub fn add(&mut self, item: Item, form: Form) {
        match item.board {
            Ok(board) => self.count(1, board, form),
            Err(_) => self.total += 1,
        }
        self.has_goal |= item.is_goal;
        self.waiting_title = None;
        self.ready.push_back(item);
    }

    fn are_one_line(&self) -> bool {
        matches!(self.layouts[0], Some((_, Form::Line)))
    }
}
