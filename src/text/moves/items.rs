//! From the text of a list to its directions and numbers.

use crate::model::slide::Move;
use crate::text::characters::{Separator, plain};

#[derive(Clone, Copy)]
pub enum Item<'a> {
    Direction(Move),
    Number(Number<'a>),
}

#[derive(Clone, Copy)]
pub struct Number<'a> {
    pub digits: &'a str,
    /// Whether it is glued to the direction before it, as in `R2`.
    pub is_glued: bool,
    /// A letter follows directly, as in `2R`, which could be a count or a tile.
    pub touches_direction: bool,
}

impl<'a> Item<'a> {
    pub fn number(&self) -> Option<Number<'a>> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Direction(_) => None,
        }
    }
}

/// In the order of [`Move::ALL`].
const WORDS: [&str; 4] = ["up", "down", "left", "right"];
const ARROWS: [&str; 4] = ["↑⬆⇧￪", "↓⬇⇩￬", "←⬅⇦￩", "→➡⇨⮕⟶➔￫"];
/// Words that say nothing about the move.
pub const FILLERS: [&str; 8] = ["move", "slide", "tile", "blank", "then", "and", "the", "="];

/// Lazily, since a million moves must not take much memory. A word that is no move is the last item.
pub fn items(text: &str) -> impl Iterator<Item = Result<Item<'_>, &str>> + Clone {
    // In `up → left` and `5 → 6` the arrow only separates the moves.
    let first = text.chars().find(|&c| c.is_alphanumeric() || arrow(c).is_some());
    let has_other_arrows = text.contains(|c| arrow(c).is_some_and(|way| way != Move::Right));
    let arrows_are_moves = has_other_arrows || first.is_some_and(|c| arrow(c).is_some());
    let parts_words = move |c| is_separator(c) || (!arrows_are_moves && arrow(c).is_some());

    let mut words = text.split(parts_words).flat_map(split_at_dashes);
    let (mut word, mut rest) = ("", "");
    std::iter::from_fn(move || {
        let mut follows_to = false;
        while rest.is_empty() {
            word = without_type(without_emphasis(words.next()?));
            follows_to |= word == "to";
            rest = if word == "to" || FILLERS.contains(&word) { "" } else { word };
        }
        let Some((item, length)) = item(rest, rest.len() < word.len(), arrows_are_moves) else {
            return Some(Err(word));
        };
        rest = &rest[length..];
        // `5 to the left` is a move, but in `5 to 6` the 6 is a place, and no tile.
        Some(if follows_to && item.number().is_some() { Err("to") } else { Ok(item) })
    })
}

/// The item at the front, and its length. Arrows and words never mix: `right (→)` is one move.
fn item(text: &str, is_glued: bool, arrows_are_moves: bool) -> Option<(Item<'_>, usize)> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    if !digits.is_empty() {
        let touches_direction = rest.starts_with(char::is_alphabetic);
        return Some((Item::Number(Number { digits, is_glued, touches_direction }), digits.len()));
    } else if arrows_are_moves {
        let first = text.chars().next()?;
        return Some((Item::Direction(arrow(first)?), first.len_utf8()));
    }
    let starts_with =
        |name: &&str| text.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name));
    Move::ALL.into_iter().zip(WORDS).find_map(|(step, word)| {
        let spelling = [word, &word[..1]].into_iter().find(starts_with)?;
        Some((Item::Direction(step), spelling.len()))
    })
}

pub fn arrow(character: char) -> Option<Move> {
    if character.is_ascii() {
        return None;
    }
    Some(Move::ALL[ARROWS.iter().position(|arrows| arrows.contains(character))?])
}

pub fn is_separator(character: char) -> bool {
    const AS_EMOJI: char = '\u{fe0f}';
    let character = plain(character);
    Separator::of(character).is_some() || "()[]{}".contains(character) || character == AS_EMOJI
}

/// A dash is the separator in `u-l` and `up->left`, but `-1` must not pass for tile 1.
fn split_at_dashes(word: &str) -> impl Iterator<Item = &str> + Clone {
    let is_signed = word.strip_prefix('-').is_some_and(|rest| rest.starts_with(char::is_numeric));
    word.split(move |c| c == '-' && !is_signed)
}

/// A lone `_` stays, since it may stand for the blank.
fn without_emphasis(word: &str) -> &str {
    Some(word.trim_matches('_')).filter(|inner| !inner.is_empty()).unwrap_or(word)
}

/// `Move.RIGHT` and `MOVE_RIGHT` are `RIGHT`.
fn without_type(word: &str) -> &str {
    const TYPES: [&str; 4] = ["move", "dir", "direction", "action"];
    match word.split_once(['.', '_']) {
        Some((name, rest)) if TYPES.contains(&name.trim_end_matches('s')) => rest,
        _ => word,
    }
}

/// Whether the numbers come in pairs, as in `(1,2),(2,2)`, `1,2 2,2` or `[(1, 2)]`.
pub fn are_coordinates(text: &str, numbers: usize) -> bool {
    let gaps = || text.split(|c: char| c.is_ascii_digit()).filter(|gap| !gap.is_empty());
    if numbers == 2 {
        return gaps().next().is_some_and(|gap| gap.matches(['(', '[', '{']).count() > 1);
    }
    let starts_with_number = text.starts_with(|c: char| c.is_ascii_digit());
    let between = gaps().skip(usize::from(!starts_with_number)).take(numbers - 1);
    let mut between = between.map(|gap| gap.trim_matches(' '));
    let inner = between.next().filter(|_| numbers.is_multiple_of(2));
    inner.is_some_and(|inner| between.zip(1..).all(|(gap, at)| (gap == inner) == (at % 2 == 0)))
}
