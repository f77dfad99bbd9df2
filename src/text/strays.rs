//! Rows that look like a board and a stray part, as with a doubled row, are one bad block.

use super::block::{Ahead, Block, Wait};
use super::interpret::interpret;
use super::lex::Kind;
use super::lines::{Gap, Kept};
use super::row::Row;
use crate::model::shape::Shape;

impl Ahead<'_> {
    /// The block that starts here, with any stray part that directly follows it. Two parts are
    /// joined only if they are set off from all other lines, or if the first is a board with fewer
    /// rows than the one before. Otherwise they may be boards with no gap between them.
    pub fn whole_block_at(&self, start: usize, is_top: bool) -> Result<Option<Block>, Wait> {
        let Some(first) = self.block_at(start)? else {
            return Ok(None);
        };
        let top = &self.lines[first.start];
        let (Some(top_row), Some(last)) = (top.line.row(), first.rows.last()) else {
            return Ok(Some(first));
        };
        let (height, width) = (first.rows.len(), last.width());
        let may_be_line = height == 1 && (first.board.is_ok() || width > 5);
        let is_taller = |shape: Shape| shape.columns() == width && shape.rows() > height;
        let is_cut_short = first.board.is_ok() && self.previous.is_some_and(is_taller);
        if may_be_line
            || !(is_top || is_set_off(top) || top_row.is_size_beside(last) || is_cut_short)
            || !self.get(first.end)?.is_some_and(|next| is_next_row(next, last, height * width))
        {
            return Ok(Some(first));
        }
        let second = self.block_at(first.end)?;
        let Some(second) = second.filter(|second| second.is_closed || is_cut_short) else {
            return Ok(Some(first));
        };
        let is_half = |bad: &Block| height < width && tiles_from(height * width, &bad.rows) > 1;
        let is_stray = match (&first.board, &second.board) {
            (Ok(_), Ok(_)) => false,
            (Ok(_), Err(_)) if is_cut_short => true,
            (Ok(_), Err(_)) if second.rows.len() == height => is_half(&second),
            (Ok(_), Err(_)) => second.rows.len() < height,
            (Err(_), _) => second.rows.len() != height || is_half(&first),
        };
        if !is_stray {
            return Ok(Some(first));
        }
        let rows = [first.rows, second.rows].concat();
        let board = interpret(&rows, None, self.size).and(first.board).and(second.board);
        Ok(Some(Block { start: first.start, rows, board, ..second }))
    }
}

fn is_set_off(kept: &Kept) -> bool {
    kept.gap != Gap::default() || kept.heading.starts_board()
}

/// Whether a line may be one more row under `last`, which ends so many cells.
fn is_next_row(next: &Kept, last: &Row, cells: usize) -> bool {
    let is_alike = match &next.line.kind {
        Kind::Row(row) if row.is_size_beside(last) => false,
        Kind::Row(row) if row.matches(last) => true,
        // A row with a cell too many or too few counts, if it has a tile of a taller board.
        Kind::Row(row) => {
            let may_be_size = row.size.is_some_and(|(a, b)| Shape::sliding(a, b).is_ok());
            let is_near = row.width() > 1 && row.width().abs_diff(last.width()) == 1;
            is_near && !may_be_size && tiles_from(cells, std::slice::from_ref(row)) > 0
        }
        // `10 119`, which has lost a space, reads as two glued rows.
        Kind::Rows(rows) => rows.len() + 1 == last.width(),
        _ => false,
    };
    is_alike && !is_set_off(next)
}

/// How many of the rows' tiles are at least `least`.
fn tiles_from(least: usize, rows: &[Row]) -> usize {
    rows.iter().flat_map(Row::tiles).filter(|&tile| tile as usize >= least).count()
}
