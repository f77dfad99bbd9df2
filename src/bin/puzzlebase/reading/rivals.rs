//! The columns that could hold the moves to grade. One is taken only if it has no rival, since
//! grading the answer key in place of the attempt passes everybody.

use puzzlebase::{Move, extract_answer};

use super::columns::{Column, Seen};
use super::names::Fit;
use super::values::is_moves;

const FEWEST_WORDS_IN_PROSE: usize = 3;

/// Of the free columns, those that could be the moves.
pub fn rivals<'a>(free: &[&'a Column], is_reply: bool) -> Vec<&'a Column> {
    let is_rival = |column: &&Column| match column.name {
        name if name.is_key || name.is_id || name.setting.is_some() => false,
        _ if column.keys.len() > 1 => column.name.is_step && has_one_move_each(column),
        name if name.moves > Fit::None => true,
        // Moves under `target` are the key.
        name if name.goal == Fit::Exact => false,
        name if name.is_descriptive => holds_moves(column, is_reply && !name.is_question),
        _ => column.any(may_be_an_attempt),
    };
    let all = Vec::from_iter(free.iter().copied().filter(is_rival));
    // A family stands for its fields, and what is nested in an object or a list stands for that.
    let is_replaced = |column: &Column, other: &Column| match &other.keys[..] {
        [key] => key.strip_prefix(&column.keys[0]).is_some_and(|rest| rest.starts_with('.')),
        family => family.contains(&column.keys[0]),
    };
    let stays = |column: &&Column| {
        let is_whole = column.keys.len() > 1;
        is_whole || !all.iter().take(1000).any(|other| is_replaced(column, other))
    };
    all.iter().copied().filter(stays).collect()
}

/// Whether most of its values are moves, or in replies, have moves at their last mark.
pub fn holds_moves(column: &Column, is_reply: bool) -> bool {
    let has_answer =
        |text: &str| is_reply && extract_answer(text).is_ok_and(|answer| is_moves(&answer));
    column.mostly(|seen| {
        seen.board.is_none()
            && !seen.text.starts_with("{\"")
            && (is_moves(&seen.text) || has_answer(&seen.text))
    })
}

/// Whether a value is moves, a list, or prose. Numbers, dates and other single words are none.
fn may_be_an_attempt(Seen { text, is_json, board, .. }: &Seen) -> bool {
    let words = text
        .split_whitespace()
        .filter(|word| word.contains(|c: char| !c.is_ascii() || c.is_alphabetic()));
    // Some scripts have no spaces, and arrows that did not decode have no letters.
    let has_other_script =
        text.chars().filter(|&c| c >= '\u{2e80}').count() >= FEWEST_WORDS_IN_PROSE;
    let has_mark = text.contains(['<', '\\']) && extract_answer(text).ok().as_ref() != Some(text);
    let is_object = *is_json && text.starts_with('{');
    board.is_none()
        && !is_object
        && (words.count() >= FEWEST_WORDS_IN_PROSE
            || text.starts_with('[')
            || has_other_script
            || has_mark
            || is_moves(text))
}

fn has_one_move_each(family: &Column) -> bool {
    let is_single = |seen: &Seen| {
        seen.text.split(',').all(|field| field.trim().is_empty() || is_one_move(field))
    };
    family.values.is_empty() || family.mostly(is_single)
}

/// `up`, `R2`, `5` or `5 left`.
pub fn is_one_move(text: &str) -> bool {
    let is_direction = |text: &str| text.to_lowercase().parse::<Move>().is_ok();
    let rest = text.trim_matches(['[', ']', ' ']).trim_start_matches(|c: char| c.is_ascii_digit());
    let is_tile = text.trim().parse::<u16>().is_ok_and(|tile| tile < 2500);
    is_tile
        || is_direction(text)
        || is_direction(rest)
        || is_direction(text.trim_end_matches(char::is_numeric))
}
