//! Reading lists of moves as programs, students and language models write them.
//!
//! `tidy` takes off labels, step numbers and emphasis; `path` reads a path of boards; `items`
//! turns anything else into directions and numbers, which are given their meaning here.

mod items;
mod limit;
mod path;
mod play;
mod tidy;

use items::{Item, Number, are_coordinates, items};
use limit::{MOST_MOVES, within_limit};
use path::resolve;
use tidy::{claims_unsolvable, tidy};

use crate::error::Error;
use crate::model::{ring, slide};
use crate::wording::quote;

pub enum SlideMoves {
    /// The claim that no moves solve the board.
    Unsolvable,
    /// As written: the notation says whether the blank or the tile goes this way.
    Directions(Vec<slide::Move>),
    /// Where the blank goes, worked out from tiles or boards. `None` cannot be played.
    Resolved(Vec<Option<slide::Move>>),
}

/// `ullddr`, `DR2U2L`, `['Up', 'Left']`, `4 3 2 1`, `5 left, 6 up`, or the boards on the way.
#[inline]
pub fn read_slide(text: &str, board: slide::Board) -> Result<SlideMoves, Error> {
    match plain_letters(text) {
        Some(moves) => Ok(SlideMoves::Directions(moves)),
        None => read_any_slide(text, board),
    }
}

/// What `solve` writes.
#[inline]
fn plain_letters(text: &str) -> Option<Vec<slide::Move>> {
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
    is_plain.then(|| indices().map(|index| slide::Move::ALL[usize::from(index % 4)]).collect())
}

fn read_any_slide(text: &str, board: slide::Board) -> Result<SlideMoves, Error> {
    let text = &tidy(text);
    if claims_unsolvable(text) {
        return Ok(SlideMoves::Unsolvable);
    } else if let Some(moves) = path::slide_path(text, board) {
        return moves.map(SlideMoves::Resolved);
    }
    let items = items(text, "up, down, left, right or a tile's number")?;
    let numbers: Vec<Number> = items.iter().filter_map(Item::number).collect();
    match items[..] {
        [] | [Item::Direction(_), ..] => directions(&items).map(SlideMoves::Directions),
        _ if numbers.len() < items.len() => tiles_with_directions(&items, board),
        _ if are_coordinates(text, &numbers) => {
            Err(Error::invalid("these look like coordinates: give directions, or tile numbers"))
        }
        _ => {
            Ok(SlideMoves::Resolved(resolve(board, tiles(&numbers, board)?, slide::Board::move_of)))
        }
    }
}

/// Each with an optional repeat count.
fn directions(items: &[Item]) -> Result<Vec<slide::Move>, Error> {
    let mut moves = Vec::new();
    for group in items.chunk_by(|_, next| next.number().is_some()) {
        let (direction, count) = match *group {
            [Item::Direction(direction)] => (direction, 1),
            [Item::Direction(direction), Item::Number(count)] if count.is_glued => {
                (direction, count.digits.parse().unwrap_or(usize::MAX))
            }
            _ => return Err(mixed()),
        };
        if count == 0 {
            return Err(Error::invalid("a sliding move cannot repeat 0 times"));
        }
        within_limit(moves.len().saturating_add(count))?;
        moves.extend(std::iter::repeat_n(direction, count));
    }
    Ok(moves)
}

fn tiles(numbers: &[Number], board: slide::Board) -> Result<Vec<u8>, Error> {
    let cells = board.size().cells();
    let has_one_digit_tiles = cells <= 10;
    let mut tiles = Vec::new();
    for Number { digits, .. } in numbers {
        // `4321` is four moves, but `12` among other numbers is more likely a mistake than two.
        let is_run = has_one_digit_tiles && (digits.len() != 2 || numbers.len() == 1);
        match tile_number(digits).filter(|&tile| usize::from(tile) < cells) {
            Some(tile) if !is_run => tiles.push(tile),
            _ if is_run => tiles.extend(digits.bytes().map(|digit| digit - b'0')),
            _ => {
                let (number, size) = (quote(digits), board.size());
                return Err(Error::invalid(format!("{number} is not a tile of a {size} board")));
            }
        }
        within_limit(tiles.len())?;
    }
    if tiles.len() > 1 && tiles.contains(&0) {
        return Err(Error::invalid("0 is the blank, so these numbers are not the tiles that move"));
    }
    Ok(tiles)
}

/// `5 left, 6 up`, where the direction is the tile's; or `1 right 2 down`, which counts the steps.
fn tiles_with_directions(items: &[Item], board: slide::Board) -> Result<SlideMoves, Error> {
    let pair = |pair: &[Item]| match *pair {
        [Item::Number(tile), Item::Direction(way)] if !tile.touches_direction => {
            Ok((tile_number(tile.digits).ok_or_else(mixed)?, way))
        }
        _ => Err(mixed()),
    };
    let pairs: Vec<_> = items.chunks(2).map(pair).collect::<Result<_, _>>()?;
    let moves = resolve(board, pairs.iter().copied(), |board, (tile, way)| {
        board.move_of(tile).filter(|step| step.inverse() == way)
    });
    let counts_steps = pairs.len() > 1 && pairs.iter().zip(1..).all(|(&(n, _), step)| n == step);
    Ok(match counts_steps && moves.contains(&None) {
        true => SlideMoves::Directions(pairs.into_iter().map(|(_, way)| way).collect()),
        false => SlideMoves::Resolved(moves),
    })
}

/// `L0 R3`, `left 0, right 3`, or the boards on the way; `None` for a claim of unsolvable. A move
/// of a line that the board does not have is `None` too.
pub fn read_ring(text: &str, board: ring::Board) -> Result<Option<Vec<Option<ring::Move>>>, Error> {
    let text = &tidy(text);
    match claims_unsolvable(text) {
        true => Ok(None),
        false => path::ring_path(text, board).unwrap_or_else(|| ring_moves(text)).map(Some),
    }
}

fn ring_moves(text: &str) -> Result<Vec<Option<ring::Move>>, Error> {
    use ring::Direction::{Down, Left, Right, Up};
    let form = "a direction and then a row or column, as in L0 or U5";
    let items = items(text, form)?;
    within_limit(items.len() / 2)?;
    let moves = items.chunks(2).zip(1..).map(|(pair, number)| match *pair {
        [Item::Direction(direction), Item::Number(line)] => {
            let direction = [Up, Down, Left, Right][direction as usize];
            Ok(line.digits.parse().ok().and_then(|line| ring::Move::new(direction, line)))
        }
        _ => Err(Error::invalid(format!("move {number} is not {form}"))),
    });
    moves.collect()
}

pub fn one_slide_move(text: &str) -> Result<slide::Move, Error> {
    match directions(&items(text, "up, down, left or right")?).as_deref() {
        Ok(&[step]) => Ok(step),
        _ => Err(Error::invalid(format!("{} is not one move", quote(text)))),
    }
}

pub fn one_ring_move(text: &str) -> Result<ring::Move, Error> {
    match ring_moves(text)?[..] {
        [Some(step)] => Ok(step),
        _ => Err(Error::invalid(format!(
            "{} is not one move: rows are L0-L3 and R0-R3, columns U0-U5 and D0-D5",
            quote(text)
        ))),
    }
}

pub fn tile_number(text: &str) -> Option<u8> {
    text.trim().parse().ok()
}

fn mixed() -> Error {
    Error::invalid(
        "the moves mix directions and tile numbers (a repeat count follows directly, as in R2, \
         and a tile stands apart before its direction, as in 5 left)",
    )
}
