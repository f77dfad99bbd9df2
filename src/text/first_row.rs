//! What a line with no rows above it is, which only the next line can tell.

use super::block::Block;
use super::lex::Kind;
use super::row::{FEWEST_BOARD_CELLS, Row, first_repeat, is_arrangement};

/// Whether a line that could be something else is the top row of a large board, or its size.
pub fn is_top_of(line: &Kind, next: &Kind) -> bool {
    let Some((first, second)) = line.as_row().zip(next.as_row()) else {
        return false;
    };
    let goes_on = first.matches(second) && first_repeat([first, second]).is_none();
    goes_on || first.size.is_some_and(|(_, columns)| second.fits(columns))
}

/// Whether the block's only row, such as `2 3`, is no row like the next but describes it.
pub fn is_size_of(block: &Block, next: Option<&Kind>) -> bool {
    let ([first], None) = (&block.rows[..], block.size_line) else {
        return false;
    };
    let Some(second) = next.and_then(Kind::first_row) else {
        // No row has a title under it.
        let is_size = first.size.is_some_and(|(rows, columns)| rows.min(columns) > 1);
        return is_size && matches!(next, Some(Kind::Title(_)));
    };
    let describes = |(rows, columns): (usize, usize)| {
        rows.min(columns) > 1 && (second.fits(columns) || second.fits(rows * columns))
    };
    let is_like = next.is_some_and(|next| is_row_like(first, next));
    // `2x3` is no row of a board whose other cells stand apart.
    let is_odd_one = first.is_glued() && !second.is_glued();
    first.size.is_some_and(describes) && (!is_like || is_odd_one)
}

/// Whether the `#` in the block's only row starts a comment, since no row like it follows.
pub fn hash_starts_comment(
    block: &Block,
    otherwise: &Kind,
    next: Option<&Kind>,
    is_among_lines: bool,
) -> bool {
    let [first] = &block.rows[..] else {
        return false;
    };
    let is_comment = *otherwise == Kind::Comment;
    let is_number = first.width() == 2 || is_among_lines;
    let is_short = first.width() < FEWEST_BOARD_CELLS;
    let is_wide = |row: &Row| row.width() > FEWEST_BOARD_CELLS;
    let is_flat_board = first.width().is_multiple_of(2) && is_arrangement(&block.rows);
    match next.zip(next.and_then(Kind::first_row)) {
        _ if is_wide(first) && is_flat_board => false,
        None => block.board().is_err(),
        // `# 2` numbers the board under it, good or bad.
        Some((_, second)) if second.fault.is_some() && is_comment && is_number => true,
        // No board has two blanks.
        Some((Kind::HashRow(..), _)) if is_comment && is_number && is_short => true,
        Some((next, second)) if second.fault.is_some() || is_row_like(first, next) => false,
        Some((Kind::HashRow(row, other), _)) if is_wide(row) && is_row_like(first, other) => false,
        Some((Kind::HashRow(second, _), _)) if !is_comment => {
            otherwise.first_row().is_some_and(|row| row.width() == second.width())
        }
        Some((next, _)) => {
            let fits = |row: &Row| row.size.is_some() || is_row_like(row, next);
            is_comment || otherwise.first_row().is_some_and(fits)
        }
    }
}

/// Whether the next line can be a second row under `first`.
fn is_row_like(first: &Row, next: &Kind) -> bool {
    let (Kind::Row(second) | Kind::HashRow(second, _)) = next else {
        return false;
    };
    first.width() == second.width() || (first.matches(second) && !first.has_blank())
}
