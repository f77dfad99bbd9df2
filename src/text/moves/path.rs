//! A solution written as the boards on its way. The start may be left out.

use super::items::{arrow, is_separator};
use super::limit::within_limit;
use crate::error::Error;
use crate::model::{ring, slide};
use crate::text::lex::is_blank;

type Moves<M> = Result<Vec<Option<M>>, Error>;

/// `None` unless the text starts with a board of the right size. No list of tiles does, since the
/// blank is not a tile that moves.
pub fn slide_path(text: &str, start: slide::Board) -> Option<Moves<slide::Move>> {
    let size = start.size();
    let tile = |cell: &str| match cell {
        _ if is_blank(cell) => Some(0),
        "9" if size == slide::Size::EIGHT => Some(0),
        _ => cell.parse::<u8>().ok(),
    };
    let cells = words(text).flat_map(|word| {
        let is_glued = size.has_table() && tile(word) != Some(0);
        word.split_inclusive(move |_| is_glued).map(tile)
    });
    let boards = boards(cells, size.cells(), start, |tiles| slide::Board::new(size, tiles))?;
    Some(boards.map(|boards| {
        resolve(start, boards, |board, next| {
            slide::Move::ALL.into_iter().find(|&step| board.play(step) == Some(next))
        })
    }))
}

pub fn ring_path(text: &str, start: ring::Board) -> Option<Moves<ring::Move>> {
    let cells = words(text).flat_map(str::chars).map(ring::Color::from_letter);
    let step = |before: &mut ring::Board, next| {
        let before = std::mem::replace(before, next);
        Some(ring::Move::ALL.into_iter().find(|&step| before.play(step) == next))
    };
    let boards = boards(cells, ring::CELLS, start, ring::Board::new)?;
    Some(boards.map(|boards| boards.into_iter().scan(start, step).collect()))
}

/// Plays along, since the meaning of each step depends on the board before it.
pub fn resolve<S>(
    mut board: slide::Board,
    steps: impl IntoIterator<Item = S>,
    move_of: impl Fn(slide::Board, S) -> Option<slide::Move>,
) -> Vec<Option<slide::Move>> {
    let moves = steps.into_iter().map(|step| {
        let step = move_of(board, step)?;
        board = board.play(step)?;
        Some(step)
    });
    moves.collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_separator(c) || c == '-' || arrow(c).is_some()).filter(|w| !w.is_empty())
}

/// The boards after the start.
fn boards<C, B: PartialEq>(
    cells: impl Iterator<Item = Option<C>>,
    cells_each: usize,
    start: B,
    board_of: impl Fn(&[C]) -> Result<B, Error>,
) -> Option<Result<Vec<B>, Error>> {
    let cells: Vec<C> = cells.collect::<Option<_>>()?;
    let first = board_of(cells.get(..cells_each)?).ok()?;
    let numbered = cells.chunks(cells_each).zip(1..).skip(usize::from(first == start));
    let boards = numbered.map(|(cells, number)| {
        within_limit(number - 1)?;
        board_of(cells).map_err(|e| Error::invalid(format!("board {number} of the path: {e}")))
    });
    Some(boards.collect())
}
