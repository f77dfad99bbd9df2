//! Reading lists of moves: letters, words or numbers, in any list.

use super::tokens::{Separator, plain};
use crate::error::quote;
use crate::{Error, ring, slide};

const MOST_MOVES: usize = 1_000_000;

pub enum SlideMoves {
    /// As written: the notation says whether the blank or the tile goes this way.
    Directions(Vec<slide::Move>),
    Tiles(Vec<u8>),
}

pub fn claims_unsolvable(text: &str) -> bool {
    text.trim_matches(is_separator).eq_ignore_ascii_case("unsolvable")
}

/// `ullddr`, `DR2U2L`, `['Up', 'Left']` or `4 3 2 1`.
pub fn read_slide(text: &str) -> Result<SlideMoves, Error> {
    let (mut directions, mut tiles) = (Vec::new(), Vec::new());
    let mut items = items(text, "up, down, left, right or a tile's number").peekable();
    while let Some(item) = items.next() {
        match item? {
            Item::Direction(direction) => {
                let count =
                    items.next_if(|next| matches!(next, Ok(Item::Number { glued: true, .. })));
                let count = match count {
                    Some(Ok(Item::Number { digits, .. })) => digits.parse().unwrap_or(usize::MAX),
                    _ => 1,
                };
                if count == 0 {
                    return Err(Error::invalid("a sliding move cannot repeat 0 times"));
                }
                within_limit(directions.len(), count)?;
                directions.extend(std::iter::repeat_n(direction, count));
            }
            // No tile has two digits, so `4321` is four moves.
            Item::Number { digits, .. } => {
                within_limit(tiles.len(), digits.len())?;
                tiles.extend(digits.bytes().map(|digit| digit - b'0'));
            }
        }
    }
    match (directions.is_empty(), tiles.is_empty()) {
        (_, true) => Ok(SlideMoves::Directions(directions)),
        (true, _) => Ok(SlideMoves::Tiles(tiles)),
        _ => Err(Error::invalid(
            "the moves mix directions and tile numbers (a repeat count follows directly, as in R2)",
        )),
    }
}

/// `L0 R3` or `left 0, right 3`. A move of a line that the board does not have is `None`.
pub fn read_ring(text: &str) -> Result<Vec<Option<ring::Move>>, Error> {
    use ring::Direction::{Down, Left, Right, Up};
    let form = "a direction and then a row or column, as in L0 or U5";
    let (mut moves, mut items) = (Vec::new(), items(text, form));
    while let Some(item) = items.next() {
        let (Item::Direction(direction), Some(Item::Number { digits, .. })) =
            (item?, items.next().transpose()?)
        else {
            return Err(Error::invalid(format!("move {} is not {form}", moves.len() + 1)));
        };
        within_limit(moves.len(), 1)?;
        let direction = [Up, Down, Left, Right][direction as usize];
        moves.push(digits.parse().ok().and_then(|line| ring::Move::new(direction, line)));
    }
    Ok(moves)
}

fn within_limit(moves: usize, more: usize) -> Result<(), Error> {
    match moves.saturating_add(more) <= MOST_MOVES {
        true => Ok(()),
        false => Err(Error::invalid("the list is too long: the limit is a million moves")),
    }
}

enum Item<'a> {
    Direction(slide::Move),
    /// `glued` to the direction before it.
    Number {
        digits: &'a str,
        glued: bool,
    },
}

fn is_separator(character: char) -> bool {
    let character = plain(character);
    Separator::of(character).is_some() || "()[]{}".contains(character)
}

fn items<'a>(text: &'a str, expected: &'a str) -> impl Iterator<Item = Result<Item<'a>, Error>> {
    // A dash parts `u-l` and `up->left`, but `-1` must not pass for tile 1.
    let words = text.split(is_separator).flat_map(|word| {
        let is_signed = word.starts_with('-') && word.len() > 1;
        word.split(move |c| c == '-' && !is_signed)
    });
    words.flat_map(move |word| {
        let mut rest = word;
        std::iter::from_fn(move || {
            let glued = rest.len() < word.len();
            let digits = rest.bytes().take_while(u8::is_ascii_digit).count();
            let (item, length) = match direction(rest) {
                _ if rest.is_empty() => return None,
                Some((direction, length)) => (Ok(Item::Direction(direction)), length),
                None if digits > 0 => {
                    let digits = &rest[..digits];
                    (Ok(Item::Number { digits, glued }), digits.len())
                }
                None => {
                    let (word, at) = (quote(word), quote(rest));
                    let place = if glued { format!("{at} in {word}") } else { word };
                    let cause = format!("{place} is not a move: expected {expected}");
                    (Err(Error::invalid(cause)), rest.len())
                }
            };
            rest = &rest[length..];
            Some(item)
        })
    })
}

/// The direction at the front, as a word or its first letter, and its length.
fn direction(text: &str) -> Option<(slide::Move, usize)> {
    let names = ["up", "down", "left", "right"];
    let starts_with =
        |name: &str| (text.get(..name.len())).is_some_and(|t| t.eq_ignore_ascii_case(name));
    slide::Move::ALL.into_iter().zip(names).find_map(|(step, name)| {
        let spelling = [name, &name[..1]].into_iter().find(|name| starts_with(name))?;
        Some((step, spelling.len()))
    })
}
