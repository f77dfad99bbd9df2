//! What comes out of grouping: a board or an error for each block, and the notes on them.

use std::collections::VecDeque;

use super::block::Block;
use super::interpret::{SizeLine, interpret};
use super::notes::Note;
use super::row::{Row, is_numbered_header};
use super::titles::Titles;
use crate::error::{Error, Remedy};
use crate::model::position::Position;
use crate::model::ring;
use crate::model::shape::Shape;

/// A board, or the error that stands in its place.
pub struct Item {
    pub line: u64,
    pub board: Result<Position, Error>,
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
    pub titles: Titles,
    total: u64,
    has_goal: bool,
    /// The forms of the last two good boards.
    layouts: [Option<(Shape, Form)>; 2],
    /// A first board that may be a header.
    header_line: Option<u64>,
    /// Whether the last item was a start, which a goal may follow.
    has_start: bool,
    /// The first goal that followed no start.
    lone_goal_line: Option<u64>,
}

impl Items {
    /// Whether the first item, which may be a header, is past, and no title waits.
    #[inline]
    pub fn has_settled(&self) -> bool {
        !(self.is_at_start() || self.titles.are_waiting())
    }

    #[inline]
    pub fn is_at_start(&self) -> bool {
        self.total == 0
    }

    #[inline]
    pub fn count(&mut self, boards: u64, last: Shape, form: Form) {
        self.total += boards;
        self.has_start = true;
        self.layouts = [Some((last, form)), self.layouts[0]];
    }

    /// Answers the block, and empties it. `next_board` is the form of a whole board that ends it.
    pub fn close(&mut self, block: &mut Block, next_board: Option<Form>) {
        let (is_goal, size_line) = (block.is_goal, block.size_line);
        let Some(first) = block.rows.first() else {
            return block.size_line.take().into_iter().for_each(|line| self.refuse(line.unused()));
        };
        let line = first.line;
        if self.is_at_start() && matches!(&block.rows[..], [row] if is_numbered_header(row)) {
            self.header_line = Some(line);
        }
        let mut board = block.board();
        if let Err(error) = &board
            && self.is_at_start()
            && may_start_with_count(&block.rows, next_board)
        {
            let cause = format!("{}; is this line a count of cases?", error.cause());
            board = Err(Error::invalid(cause).at(line).with_remedy(Remedy::Skip));
        }
        let is_among_lines = next_board == Some(Form::Line) || self.are_one_line();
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
                Ok(board) if self.layouts[0] == Some((board.shape(), Form::Line)) => Ok(board),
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
        let error = block.size_line.map(SizeLine::unused).or_else(|| self.titles.end());
        error.into_iter().for_each(|error| self.refuse(error));
    }

    pub fn notes(&self, is_paired: bool) -> Vec<Note> {
        let is_pair = matches!(self.layouts[0], Some((shape, Form::Rows)) if shape != Shape::RING)
            && self.layouts[0] == self.layouts[1]
            && self.total == 2
            && !(self.has_goal || is_paired);
        let goal_word = self.titles.goal_word_line.filter(|_| self.total > 1 && !is_paired);
        let goal_word = goal_word.map(|line| Note::GoalWordInTitle { line });
        let notes = [
            self.titles.note(),
            self.header_line.filter(|_| self.total > 1).map(|line| Note::MayBeHeader { line }),
            self.lone_goal_line
                .filter(|_| self.total > 1)
                .map(|line| Note::GoalWithoutStart { line }),
            goal_word.or(is_pair.then_some(Note::MayBePair)),
        ];
        notes.into_iter().flatten().collect()
    }

    pub fn add(&mut self, item: Item, form: Form) {
        if item.is_goal && !self.has_start {
            self.lone_goal_line.get_or_insert(item.line);
        }
        match &item.board {
            Ok(board) => self.count(1, board.shape(), form),
            Err(_) => self.total += 1,
        }
        self.has_goal |= item.is_goal;
        self.has_start = !item.is_goal;
        self.titles.meet_board();
        self.ready.push_back(item);
    }

    pub fn are_one_line(&self) -> bool {
        matches!(self.layouts[0], Some((_, Form::Line)))
    }
}

/// Whether the first row is one number, such as `10` or `250`, and unlike what follows it.
fn may_start_with_count(rows: &[Row], next_board: Option<Form>) -> bool {
    const MOST_DIGITS: usize = 6;
    let first = &rows[0];
    let is_unlike = |next: &Row| !next.is_glued() || next.width() != first.width();
    let is_number = first.is_glued() && !first.is_ring() && first.width() <= MOST_DIGITS;
    is_number && rows.get(1).map_or(next_board.is_some(), is_unlike)
}
