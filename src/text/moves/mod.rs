//! Reading lists of moves as programs, students and language models write them.
//!
//! `extract` and `sentences` cut the answer out of a reply. `tidy` takes off emphasis, `labels` and `steps`; `path`
//! reads a path of boards; `items` turns anything else into directions and numbers, which `lists`
//! gives their meaning.

mod extract;
mod items;
mod labels;
mod lists;
mod path;
mod sentences;
mod steps;
mod tidy;
mod written;

pub use extract::extract_answer;
pub use lists::{one_ring_move, one_slide_move};
pub use written::{Order, Written};

use lists::List;
use tidy::{claims_unsolvable, tidy};
use written::MOST_MOVES;

use crate::error::Error;
use crate::model::metric::Metric;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::{self, Notation};
use crate::text::characters::must_be_decoded;

/// `ullddr`, `DR2U2L`, `['Up', 'Left']`, `4 3 2 1`, `5 left, 6 up`, `L0 R3`, or the boards on the way.
/// In the multi-tile metric, a tile pushes those between it and the blank, and boards may be a run apart.
#[inline]
pub fn read_moves(
    text: &str,
    start: &Position,
    notation: Notation,
    metric: Metric,
    order: Order,
) -> Result<Written, Error> {
    let may_be_plain = order == Order::Forward && start.shape() != Shape::RING;
    match may_be_plain.then(|| plain_letters(text)).flatten() {
        Some(moves) => Ok(Written::Directions(moves)),
        None => read_any(text, start, notation, metric, order),
    }
}

/// What `solve` writes.
#[inline]
fn plain_letters(text: &str) -> Option<Vec<Move>> {
    // By a table, since a branch on each letter would be mispredicted.
    const NO_MOVE: u8 = 4;
    static MOVES: [u8; 256] = {
        let (mut moves, mut index) = ([NO_MOVE; 256], 0);
        while index < 4 {
            moves[b"udlr"[index] as usize] = index as u8;
            index += 1;
        }
        moves
    };
    let indices = || text.bytes().map(|letter| MOVES[usize::from(letter)]);
    let is_plain = text.len() <= MOST_MOVES && indices().fold(0, |all, i| all | i) < NO_MOVE;
    let step = |index| Move::Slide(slide::Move::ALL[usize::from(index % 4)]);
    is_plain.then(|| indices().map(step).collect())
}

fn read_any(
    typed: &str,
    start: &Position,
    notation: Notation,
    metric: Metric,
    order: Order,
) -> Result<Written, Error> {
    let text = &tidy(typed);
    must_be_decoded(text)?;
    if claims_unsolvable(text) {
        return Ok(Written::Claim);
    }
    match path::path(text, start, metric) {
        Some(_) if order == Order::Undone => {
            Err(Error::invalid("a path of boards cannot be undone: give its moves"))
        }
        Some(moves) => moves,
        None if start.shape() == Shape::RING => lists::ring(List { typed, text }, start, order),
        None => lists::sliding(List { typed, text }, start, notation, metric, order),
    }
}
