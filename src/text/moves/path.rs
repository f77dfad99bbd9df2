//! A solution written as the boards on its way. The start may be left out.

use super::items::{arrow, is_separator};
use super::written::Written;
use crate::error::Error;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::ring;
use crate::model::shape::Shape;
use crate::text::interpret::may_number_its_blank;
use crate::text::lex::is_blank;

/// `None` unless the text starts with a board of the start's shape. No list of tiles does, since
/// the blank is not a tile that moves.
pub fn path(text: &str, start: &Position, metric: Metric) -> Option<Result<Written, Error>> {
    let shape = start.shape();
    if shape == Shape::RING {
        let cells = words(text).flat_map(str::chars).map(ring::Color::from_letter);
        return follow(cells, start, metric, |cells| ring::Board::new(cells).map(Position::from));
    }
    let numbered_blank = may_number_its_blank(shape).then_some(shape.cells() as u16);
    let tile = move |cell: &str| match cell {
        _ if is_blank(cell) => Some(0),
        _ => {
            cell.parse::<u16>().ok().map(|tile| if Some(tile) == numbered_blank { 0 } else { tile })
        }
    };
    let cells = words(text).flat_map(|word| {
        let is_glued = shape.has_table() && tile(word) != Some(0);
        word.split_inclusive(move |_| is_glued).map(tile)
    });
    follow(cells, start, metric, |tiles| Position::new(shape, tiles))
}

/// Without each line's label, such as `After move 1:`.
fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let lines = text.lines().map(|line| match line.split_once(':') {
        Some((label, board))
            if label.contains(char::is_alphabetic) && !label.contains(['/', '[', ',']) =>
        {
            board
        }
        _ => line,
    });
    let is_gap = |c| is_separator(c) || c == '-' || arrow(c).is_some();
    lines.flat_map(move |line| line.split(is_gap)).filter(|word| !word.is_empty())
}

fn follow<C>(
    cells: impl Iterator<Item = Option<C>> + Clone,
    start: &Position,
    metric: Metric,
    board_of: impl Fn(&[C]) -> Result<Position, Error>,
) -> Option<Result<Written, Error>> {
    let is_all_cells = cells.clone().all(|cell| cell.is_some());
    let mut cells = cells.flatten();
    let mut boards = std::iter::from_fn(|| {
        let cells = Vec::from_iter(cells.by_ref().take(start.shape().cells()));
        (!cells.is_empty()).then(|| board_of(&cells))
    })
    .peekable();
    let repeats_start = boards.peek().filter(|_| is_all_cells)?.as_ref().ok()? == start;
    let boards = boards.zip(1usize..).skip(usize::from(repeats_start)).map(|(board, number)| {
        board.map_err(|error| Error::invalid(format!("board {number} of the path: {error}")))
    });
    Some(Written::by_playing(start, boards, |board, next| {
        board.neighbors_in(metric).find(|(_, neighbor)| *neighbor == next).map(|(run, _)| run)
    }))
}
