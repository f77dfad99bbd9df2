//! Giving directions and numbers their meaning.

use super::items::{Item, Number, are_coordinates, items};
use super::written::{Order, Written, within_limit};
use crate::error::Error;
use crate::model::metric::{Metric, Run};
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::slide::Notation;
use crate::model::{ring, slide};
use crate::wording::quote;

const RING_MOVE: &str = "a direction and then a row or column, as in L0 or U5";

/// A list as it was typed, and as it is read: in lower case, and without what stands around it.
#[derive(Clone, Copy)]
pub struct List<'a> {
    pub typed: &'a str,
    pub text: &'a str,
}

/// Directions with repeat counts, tiles, or each tile with its direction.
pub fn sliding(
    list: List,
    start: &Position,
    notation: Notation,
    metric: Metric,
    order: Order,
) -> Result<Written, Error> {
    let (items, census) = checked(list, "up, down, left, right or a tile's number")?;
    if !start.is_numbered() && names_labels(list.text, &census) {
        return Err(Error::invalid(
            "a board with letters or equal tiles takes only directions as moves, and no tiles or boards",
        ));
    } else if !census.starts_with_number {
        let moves = directions(items)?.into_iter().map(Move::Slide).collect();
        return Ok(Written::Directions(order.arrange(moves, Move::inverse)));
    } else if census.numbers < census.items {
        return tiles_with_directions(items, list.text.starts_with("(1)"), start, metric, order);
    } else if are_coordinates(list.text, census.numbers) {
        return Err(Error::invalid(
            "these look like coordinates: give directions, or tile numbers",
        ));
    }
    let tiles = tiles(items.filter_map(|item| item.number()), census.numbers, start.shape())?;
    let tiles = order.arrange(tiles, |tile| tile);
    let moves = Written::by_playing(start, tiles.iter().copied().map(Ok), |board, tile| {
        board.run_of(tile, metric)
    })?;
    // A number of two digits may be a distance, and all of a 2x2's tiles are below 4.
    let has_blank = tiles.len() > 1 && tiles.contains(&0);
    let is_list = (census.numbers > 1 || tiles.len() > 2) && start.shape().cells() > 4;
    let may_be_codes = has_blank || (is_list && notation != Notation::Numbers);
    if may_be_codes && moves.is_cut_short() && tiles.iter().all(|&tile| tile <= 3) {
        return Err(Error::invalid(
            "these numbers cannot be played as tiles, and may be an environment's action codes: \
             write each as its direction, up, down, left or right",
        ));
    }
    if has_blank { Err(blank_is_no_tile()) } else { Ok(moves) }
}

/// Whether a list is of bare tiles, or has a letter that may be a tile, as `slide d left` has.
fn names_labels(text: &str, census: &Census) -> bool {
    let words = || text.split(|c: char| !c.is_alphabetic());
    let has_word =
        words().any(|word| ["up", "down", "left", "right", "slide", "tile"].contains(&word));
    (census.numbers > 0 && census.numbers == census.items)
        || (has_word && words().any(|word| word.len() == 1))
}

#[derive(Default)]
struct Census {
    items: usize,
    numbers: usize,
    starts_with_number: bool,
}

/// The items, once a first pass has found nothing else in the text. `expected` words the error.
fn checked<'a>(
    List { typed, text }: List<'a>,
    expected: &str,
) -> Result<(impl Iterator<Item = Item<'a>> + use<'a>, Census), Error> {
    let as_typed = |word: &'a str| {
        typed.to_ascii_lowercase().find(word).map_or(word, |at| &typed[at..][..word.len()])
    };
    let refusal = |word| {
        Error::invalid(format!("{} is not a move: expected {expected}", quote(as_typed(word))))
    };
    let (items, mut census) = (items(text), Census::default());
    for item in items.clone() {
        let is_number = item.map_err(refusal)?.number().is_some();
        census.starts_with_number |= is_number && census.items == 0;
        census.numbers += usize::from(is_number);
        census.items += 1;
        // A move is at most two items.
        within_limit(census.items.div_ceil(2))?;
    }
    if census.items == 0 && text.contains(char::is_alphabetic) {
        return Err(refusal(text));
    }
    Ok((items.flatten(), census))
}

/// Directions, each with an optional repeat count.
fn directions<'a>(items: impl Iterator<Item = Item<'a>>) -> Result<Vec<slide::Move>, Error> {
    let (mut items, mut moves) = (items.peekable(), Vec::new());
    while let Some(item) = items.next() {
        let Item::Direction(direction) = item else {
            return Err(mixed());
        };
        let count = items.next_if(|next| next.number().is_some_and(|count| count.is_glued));
        let count = count.and_then(|count| count.number());
        let count = count.map_or(1, |count| count.digits.parse().unwrap_or(usize::MAX));
        if count == 0 {
            return Err(Error::invalid("a sliding move cannot repeat 0 times"));
        }
        within_limit(moves.len().saturating_add(count))?;
        moves.extend(std::iter::repeat_n(direction, count));
    }
    Ok(moves)
}

fn tiles<'a>(
    numbers: impl Iterator<Item = Number<'a>>,
    count: usize,
    shape: Shape,
) -> Result<Vec<u16>, Error> {
    let has_one_digit_tiles = shape.cells() <= 10;
    let mut tiles = Vec::new();
    for Number { digits, .. } in numbers {
        // `4321` is four moves, but `12` among other numbers is more likely a mistake than two.
        if has_one_digit_tiles && (digits.len() != 2 || count == 1) {
            within_limit(digits.len())?;
            tiles.extend(digits.bytes().map(|digit| u16::from(digit - b'0')));
        } else {
            let tile = digits.parse().ok().filter(|&tile| usize::from(tile) < shape.cells());
            let refusal = || format!("{} is not a tile of a {shape} board", quote(digits));
            tiles.push(tile.ok_or_else(|| Error::invalid(refusal()))?);
        }
        within_limit(tiles.len())?;
    }
    Ok(tiles)
}

/// `5 left, 6 up`, where the direction is the tile's; `0 left, 0 up`, where it is the blank's; or
/// `1 right 2 down`, which counts the steps.
fn tiles_with_directions<'a>(
    items: impl Iterator<Item = Item<'a>>,
    starts_as_a_step: bool,
    start: &Position,
    metric: Metric,
    order: Order,
) -> Result<Written, Error> {
    let pair = |pair| match pair {
        (Item::Number(tile), Some(Item::Direction(way))) if !tile.touches_direction => {
            Ok((tile.digits.parse::<u32>().map_err(|_| mixed())?, Move::Slide(way)))
        }
        _ => Err(mixed()),
    };
    let pairs: Vec<_> = in_pairs(items).map(pair).collect::<Result<_, _>>()?;
    let is_counted =
        pairs[0].0 <= 1 && pairs.windows(2).all(|two| two[0].0.checked_add(1) == Some(two[1].0));
    let counts_steps = is_counted && (pairs.len() > 1 || starts_as_a_step);
    let blanks = pairs.iter().filter(|(tile, _)| *tile == 0).count();
    if 0 < blanks && blanks < pairs.len() && !counts_steps {
        return Err(blank_is_no_tile());
    }
    let pairs = order.arrange(pairs, |(tile, way)| (tile, way.inverse()));
    let moves = Written::by_playing(start, pairs.iter().map(Ok), |board, &(tile, way)| {
        if blanks == pairs.len() {
            return Some(way.into());
        }
        board.run_of(tile.try_into().ok()?, metric).filter(|run| run.step == way.inverse())
    })?;
    if counts_steps && moves.is_cut_short() {
        return Ok(Written::Directions(pairs.into_iter().map(|(_, way)| way).collect()));
    }
    Ok(moves)
}

/// `L0 R3` or `left 0, right 3`.
pub fn ring(list: List, start: &Position, order: Order) -> Result<Written, Error> {
    let moves = order.arrange(ring_moves(list)?, |step| step.map(ring::Move::inverse));
    Written::by_playing(start, moves.into_iter().map(Ok), |_, step| {
        step.map(|step| Run::from(Move::Ring(step)))
    })
}

/// A move of a line that the board does not have is `None`.
fn ring_moves(list: List) -> Result<Vec<Option<ring::Move>>, Error> {
    use ring::Direction::{Down, Left, Right, Up};
    let moves = in_pairs(checked(list, RING_MOVE)?.0).zip(1..).map(|(pair, number)| match pair {
        (Item::Direction(direction), Some(Item::Number(line))) => {
            let direction = [Up, Down, Left, Right][direction as usize];
            Ok(line.digits.parse().ok().and_then(|line| ring::Move::new(direction, line)))
        }
        _ => Err(Error::invalid(format!("move {number} is not {RING_MOVE}"))),
    });
    moves.collect()
}

fn in_pairs<T>(mut items: impl Iterator<Item = T>) -> impl Iterator<Item = (T, Option<T>)> {
    std::iter::from_fn(move || Some((items.next()?, items.next())))
}

pub fn one_slide_move(text: &str) -> Result<slide::Move, Error> {
    match directions(checked(List { typed: text, text }, "up, down, left or right")?.0).as_deref() {
        Ok(&[step]) => Ok(step),
        _ => Err(Error::invalid(format!("{} is not one move", quote(text)))),
    }
}

pub fn one_ring_move(text: &str) -> Result<ring::Move, Error> {
    match ring_moves(List { typed: text, text })?[..] {
        [Some(step)] => Ok(step),
        _ => Err(Error::invalid(format!(
            "{} is not one move: rows are L0-L3 and R0-R3, columns U0-U5 and D0-D5",
            quote(text)
        ))),
    }
}

fn blank_is_no_tile() -> Error {
    Error::invalid("0 is the blank, so these numbers are not the tiles that move")
}

fn mixed() -> Error {
    Error::invalid(
        "the moves mix directions and tile numbers (a repeat count follows directly, as in R2, \
         and a tile stands apart before its direction, as in 5 left)",
    )
}
