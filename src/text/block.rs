//! The first board of some lines, and where it ends. A mistake spoils its own block of rows, whole.
//!
//! Some lines have two readings, and the lines around them decide. Each reading is tried, and the
//! largest board wins. If none gives a board, the one that explains the most lines words the error.

use std::cmp::Reverse;

use super::gather::Gathered;
use super::interpret::{SizeLine, interpret};
use super::lex::{Kind, Line};
use super::lines::{Gap, Heading, Kept};
use super::row::{FEWEST_BOARD_CELLS, Row, Sides, usual_width};
use crate::error::Error;
use crate::model::position::Position;
use crate::model::shape::Shape;

/// The lines so far do not tell.
pub struct Wait;

pub struct Block {
    /// Its first line and the one after its last, among those that are kept.
    pub start: usize,
    pub end: usize,
    pub rows: Vec<Row>,
    pub board: Result<Position, Error>,
    /// Whether something other than its tiles shows its end, such as a gap, a title or a size.
    pub is_closed: bool,
    /// The first line that is surely not part of it. Comments may stand between `end` and this.
    pub stop: usize,
}

/// Which lines are taken for their other row.
#[derive(Clone, Copy, Default)]
struct Choice {
    first: bool,
    /// Any later line but a comment, where that suits the rows above it better.
    later: bool,
    /// One comment at most, since its `#` is then the blank.
    comment: Option<usize>,
}

pub struct Ahead<'a> {
    pub lines: &'a [Kept],
    /// What stands under the last line, if no more lines will come.
    pub last_gap: Option<Gap>,
    /// Whether the text has ended, and not just paused.
    pub is_over: bool,
    /// The size that the caller asked for.
    pub size: Option<Shape>,
    /// The shape of the last good board.
    pub previous: Option<Shape>,
}

impl Ahead<'_> {
    pub fn get(&self, index: usize) -> Result<Option<&Kept>, Wait> {
        self.lines.get(index).map(Some).or(self.last_gap.map(|_| None)).ok_or(Wait)
    }

    /// The first line from `start` on that is no comment, or else the end.
    fn past_comments(&self, mut start: usize) -> Result<usize, Wait> {
        while self.get(start)?.is_some_and(|kept| kept.line.is_comment()) {
            start += 1;
        }
        Ok(start)
    }

    /// The heading of the block that starts here. `None` if there are no more lines.
    pub fn heading_at(&self, start: usize) -> Result<Option<Heading>, Wait> {
        let end = (self.past_comments(start)? + 1).min(self.lines.len());
        Ok(self.lines[start..end].iter().map(|kept| kept.heading).reduce(Heading::then))
    }

    /// The block that starts here, with its size line if it has one. `2 3` may be a size or a row.
    pub fn block_at(&self, start: usize) -> Result<Option<Block>, Wait> {
        let as_rows = self.best_reading(start, None)?;
        let first = self.past_comments(start)?;
        let row = self.get(first)?.and_then(|kept| kept.line.row());
        let Some((row, size)) = row.and_then(|row| Some((row, SizeLine::of(row)?))) else {
            return Ok(as_rows);
        };
        let sized = self.best_reading(first + 1, Some(size))?;
        // `2x3` and `10` are no rows of a board whose other cells stand apart.
        let is_odd_one = |sized: &Block| sized.rows.first().is_none_or(|next| !next.is_glued());
        let is_no_row =
            row.is_only_size() || (row.is_glued() && sized.as_ref().is_some_and(is_odd_one));
        let below = sized.as_ref().and_then(|sized| sized.rows.first());
        // A lone `3` may be the start of the row `3 # 2`.
        let may_be_row = row.width() == 1 && self.lines[first].line.other_row.is_some();
        let is_sure = !may_be_row && below.is_some_and(|below| row.is_size_beside(below));
        let rows_are_good = !is_sure && as_rows.as_ref().is_some_and(|block| block.board.is_ok());
        let are_closed = match &as_rows {
            Some(block) if rows_are_good => block.is_closed || self.has_board_at(block.end)?,
            _ => false,
        };
        let is_shape = Shape::sliding(size.shape.0, size.shape.1).is_ok();
        let fits =
            |block: &Block| is_shape && (block.rows.len(), usual_width(&block.rows)) == size.shape;
        match sized {
            _ if are_closed && !is_no_row => return Ok(as_rows),
            Some(sized) if sized.board.is_ok() || is_sure || fits(&sized) => {
                return Ok(Some(Block { start: first, ..sized }));
            }
            _ if rows_are_good || !is_no_row => return Ok(as_rows),
            _ => {}
        }
        // A stray number, or a count of cases, must not cost the board under it.
        let error = match self.best_reading(first + 1, None)? {
            Some(Block { board: Ok(board), .. }) => {
                size.must_be(sides(&board)).err().unwrap_or_else(|| size.unused())
            }
            Some(next) if next.end > next.start + 1 => {
                return Ok(Some(Block { start: first, ..next }));
            }
            _ => size.unused(),
        };
        Ok(Some(Block::of_line(first, vec![row.clone()], Err(error))))
    }

    fn best_reading(&self, start: usize, size: Option<SizeLine>) -> Result<Option<Block>, Wait> {
        let first = self.past_comments(start)?;
        let has_other =
            |index: usize| self.lines.get(index).is_some_and(|k| k.line.other_row.is_some());
        let mut blocks = Vec::from_iter(self.read(first, size, Choice::default())?);
        if !(start..=blocks.first().map_or(first, |plain| plain.stop)).any(has_other) {
            return Ok(blocks.pop());
        }
        for takes_first in [false, true].into_iter().filter(|&takes| !takes || has_other(first)) {
            let choice = Choice { first: takes_first, later: true, comment: None };
            let block = self.read(first, size, choice)?;
            let stop = block.as_ref().map_or(first, |block| block.stop);
            blocks.splice(
                ..0,
                block.filter(|block| !takes_first || block.rows.len() > 1 || block.board.is_ok()),
            );
            for comment in (start..stop).filter(|&index| self.lines[index].line.is_comment()) {
                let choice = Choice { comment: Some(comment), ..choice };
                let block = self.read(first.min(comment), size, choice)?;
                blocks.extend(block.filter(|block| self.is_no_comment(block)));
            }
        }
        let merit = |block: &Block| match &block.board {
            Ok(board) => (true, board.shape().cells(), block.is_closed, Reverse(block.end)),
            Err(_) => (false, block.end, false, Reverse(0)),
        };
        // Of equals, the first is taken.
        blocks.sort_by_key(|block| Reverse(merit(block)));
        let longest_bad = blocks.iter().position(|block| block.board.is_err());
        let best = match longest_bad {
            Some(bad) if bad > 0 && self.is_top_of(&blocks[0], &blocks[bad])? => bad,
            _ => 0,
        };
        Ok(blocks.into_iter().nth(best))
    }

    /// Whether a good board is only the top of a bad one, as `23 10` may be of a tall board: the
    /// bad one's further lines are not set off, and are mostly no boards by themselves or together.
    fn is_top_of(&self, good: &Block, bad: &Block) -> Result<bool, Wait> {
        let further = self.lines.get(good.end..bad.end).unwrap_or_default();
        let boards = further.iter().filter(|kept| self.alone(&kept.line, None).is_ok());
        let is_set_off =
            self.gap_between(good.end - 1, good.end) > self.gap_between(good.start, good.start + 1);
        Ok(!is_set_off && 2 * boards.count() < further.len() && !self.has_board_at(good.end)?)
    }

    fn has_board_at(&self, start: usize) -> Result<bool, Wait> {
        let choice = Choice { later: true, ..Choice::default() };
        Ok(self
            .read(self.past_comments(start)?, None, choice)?
            .is_some_and(|block| block.board.is_ok()))
    }

    /// Whether a `#` is the blank of this block. `#123` is a 2x2 only among its like.
    fn is_no_comment(&self, block: &Block) -> bool {
        let is_like = |next: &Kept| {
            let mut rows = next.line.row().into_iter().chain(&next.line.other_row);
            rows.any(|row| row.width() == block.rows[0].width())
        };
        let has_company = self.size.is_some() || self.lines.get(block.end).is_none_or(is_like);
        block.board.is_ok() && (block.rows.len() > 1 || has_company)
    }

    /// The block that starts at a line, by one choice of readings.
    fn read(
        &self,
        start: usize,
        size: Option<SizeLine>,
        choice: Choice,
    ) -> Result<Option<Block>, Wait> {
        let Some(Kept { line, .. }) = self.get(start)? else {
            return Ok(None);
        };
        let first = match (&line.kind, &line.other_row) {
            (Kind::Comment, Some(row)) => row,
            (_, Some(row)) if choice.first => row,
            (Kind::Row(row), _) => row,
            (Kind::Rows(rows), _) if rows.len() > 1 => {
                return Ok(Some(Block::of_line(start, rows.clone(), self.alone(line, size))));
            }
            _ => return Ok(Some(Block::of_line(start, Vec::new(), self.alone(line, size)))),
        };
        let (mut rows, mut places, stop) = self.gather(start, first, size, choice)?;
        let mut gap_after = self.gap_between(places[places.len() - 1], stop);
        loop {
            let board = interpret(&rows, size, self.size);
            let gaps =
                Vec::from_iter(places.windows(2).map(|pair| self.gap_between(pair[0], pair[1])));
            let narrowest = gaps.iter().chain(self.lines.get(stop).map(|_| &gap_after)).min();
            let widest = gaps.iter().enumerate().max_by_key(|&(_, gap)| gap);
            let end = places[places.len() - 1] + 1;
            // Rows under a wider gap start over, unless they are the rest of a good board.
            if let Some((index, &gap)) = widest.filter(|&(_, gap)| Some(gap) > narrowest)
                && ((board.is_err() && gap.lines > 0)
                    || self.has_board_past(places[index + 1], end - usize::from(board.is_err()))?)
            {
                rows.truncate(index + 1);
                places.truncate(index + 1);
                gap_after = gap;
                continue;
            }
            let is_set_off = gap_after > gaps.last().copied().unwrap_or_default();
            let is_closed = is_set_off
                || size.is_some_and(|size| size.shape.0 == rows.len())
                || self.lines.get(stop).is_some_and(|k| {
                    k.heading.starts_board()
                        || k.line.row().is_none_or(|row| row.is_size_beside(first))
                });
            let is_closed = is_closed || (stop == self.lines.len() && self.is_over);
            return Ok(Some(Block { start, end, rows, board, is_closed, stop }));
        }
    }

    /// The rows that belong with `first`, whatever the gaps are; the line of each; and the line
    /// that stopped them.
    fn gather(
        &self,
        start: usize,
        first: &Row,
        size: Option<SizeLine>,
        choice: Choice,
    ) -> Result<(Vec<Row>, Vec<usize>, usize), Wait> {
        let (mut rows, mut places) = (Gathered::new(first.clone(), size), vec![start]);
        let mut index = start + 1;
        while !rows.is_complete()
            && let Some(Kept { line, heading, .. }) = self.get(index)?
            && !heading.starts_board()
        {
            if !line.is_comment() || choice.comment == Some(index) {
                let row = if choice.later { rows.reading_of(line) } else { line.row() };
                let below = match row {
                    Some(row) if !row.fits(first.width()) => self.get(index + 1)?,
                    _ => None,
                };
                match row.filter(|row| !rows.is_unlike(row)) {
                    Some(row) if row.is_size_beside(first) => break,
                    Some(row) if rows.takes(row, below.and_then(|k| k.line.row())) => {
                        rows.push(row.clone())
                    }
                    None if rows.may_lack_a_row() => {
                        let Some(row) = self.as_bad_row(line) else { break };
                        rows.push(row)
                    }
                    _ => break,
                }
                places.push(index);
            }
            index += 1;
        }
        Ok((rows.rows, places, index))
    }

    /// Whether a good board starts at a line, and goes on past `end`.
    fn has_board_past(&self, start: usize, end: usize) -> Result<bool, Wait> {
        let Some(first) = self.lines[start].line.row() else {
            return Ok(false);
        };
        let choice = Choice { later: true, ..Choice::default() };
        let (rows, places, _) = self.gather(start, first, None, choice)?;
        Ok(places.last() >= Some(&end) && interpret(&rows, None, self.size).is_ok())
    }

    /// All that stands between two lines.
    fn gap_between(&self, above: usize, below: usize) -> Gap {
        let gap_above = |index| self.lines.get(index).map_or(self.last_gap, |k: &Kept| Some(k.gap));
        let gaps = (above + 1..=below).filter_map(gap_above);
        gaps.fold(Gap { lines: 0, has_comment: below > above + 1 }, |all, gap| Gap {
            lines: all.lines + gap.lines,
            has_comment: all.has_comment || gap.has_comment,
        })
    }

    /// A line that is no board, and could not start one, as a row that spoils its block.
    fn as_bad_row(&self, line: &Line) -> Option<Row> {
        if line.row().is_some_and(|row| row.is_possible() || row.size.is_some()) {
            return None;
        }
        self.alone(line, None).err().map(|error| Row::unreadable(line.number, error))
    }

    /// The board of one line.
    pub fn alone(&self, line: &Line, size: Option<SizeLine>) -> Result<Position, Error> {
        match &line.kind {
            Kind::Row(row) => interpret(std::slice::from_ref(row), size, self.size),
            Kind::Rows(rows) => interpret(rows, size, self.size),
            Kind::Whole(board) => {
                let board = board.clone()?;
                size.map_or(Ok(()), |size| size.must_be(sides(&board))).map(|()| board)
            }
            Kind::Empty | Kind::Comment | Kind::Title(..) => {
                Err(Error::invalid("this is not a board"))
            }
        }
    }
}

fn sides(board: &Position) -> Sides {
    (board.shape().rows(), board.shape().columns())
}

impl Block {
    fn of_line(index: usize, rows: Vec<Row>, board: Result<Position, Error>) -> Self {
        Self { start: index, end: index + 1, rows, board, is_closed: true, stop: index + 1 }
    }

    pub fn is_one_line(&self) -> bool {
        self.end == self.start + 1 && self.rows.iter().all(|row| row.line == self.rows[0].line)
    }

    /// Whether it may be answered while the text pauses: its end is certain, or it is a ring board,
    /// a 3x3 or a flat list with a real blank, or has the size that was asked for.
    pub fn is_ready(&self, asked: Option<Shape>) -> bool {
        let (height, width) = (self.rows.len(), usual_width(&self.rows));
        let tiles = self.rows.iter().flat_map(Row::tiles);
        // A tile that is too large may belong to a board with more rows, unless it is one digit of many.
        let has_own_tiles = tiles.max().is_none_or(|tile| (tile as usize) < height * width)
            || self.rows.iter().all(Row::is_glued);
        let is_usual = if self.rows.iter().any(Row::is_ring) {
            height == Shape::RING.rows()
        } else {
            let is_flat =
                height == 1 && width > FEWEST_BOARD_CELLS && width.isqrt().pow(2) == width;
            (is_flat || (height, width) == (3, 3))
                && has_own_tiles
                && self.rows.iter().any(Row::has_blank)
        };
        // One row may be the top of a board that has an empty line after each.
        is_usual || (self.is_closed && height != 1) || (asked.is_some() && self.board.is_ok())
    }
}
