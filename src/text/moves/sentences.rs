//! Where an answer in prose starts and ends: after any lead-in, and with its sentence, line or list.

use super::labels::{holds_moves, mentions_moves};
use super::tidy::is_bare_moves;
use crate::error::Error;

/// After one of these, the rest of a sentence is a remark.
const REMARKS: [&str; 7] = [" which ", " because ", " since ", " — ", " – ", " - ", "</"];

/// The answer at the start of a text, and what follows it.
pub fn answer_at(text: &str) -> Result<(String, String), Error> {
    let text = without_latex(text);
    let is_filler = |c: char| c.is_whitespace() || ":：*_=>`{}".contains(c);
    let is_fence =
        |piece: &str| piece.trim().strip_prefix("```").is_some_and(|name| !is_bare_moves(name));
    let mut pieces = pieces_of(&text).peekable();
    let (mut answer, mut follows_gap) = (String::new(), false);
    while let Some(&piece) = pieces.peek() {
        let bare = piece.trim_matches(is_filler);
        let moves = without_remark(if answer.is_empty() {
            piece.trim_start_matches(is_filler)
        } else {
            piece
        });
        let is_lead_in = piece.trim_end_matches(|c| c != ':' && is_filler(c)).ends_with(':');
        if bare.is_empty() || is_fence(piece) {
            follows_gap = true;
        } else if answer.is_empty() && is_lead_in && !holds_moves(&bare.to_ascii_lowercase()) {
            follows_gap = false;
        } else if answer.is_empty()
            || is_unfinished(&answer)
            || (is_item(piece) && is_item(&answer))
            || (!follows_gap && is_bare_moves(moves))
        {
            answer.extend([
                moves,
                if moves.len() < piece.len() && !moves.ends_with('\n') { "\n" } else { "" },
            ]);
            follows_gap = false;
        } else {
            break;
        }
        pieces.next();
    }
    if answer.is_empty() {
        return Err(cut_off("nothing follows its last mark"));
    } else if is_unfinished(&answer) {
        return Err(cut_off("the list is not finished"));
    }
    Ok((answer.trim_end_matches(is_filler).into(), pieces.collect()))
}

pub fn cut_off(sign: &str) -> Error {
    Error::invalid(format!("no answer was found, and the reply may have been cut off: {sign}"))
}

/// Lines, and the sentences in them. The `1.` of a step ends none.
fn pieces_of(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let bytes = text.as_bytes();
        let ends_piece = |&at: &usize| match bytes[at..] {
            [b'\n', ..] => true,
            [b'.' | b'!' | b'?', b' ' | b'*', ..] => !is_step_number(&text[..at]),
            _ => false,
        };
        let end = (0..bytes.len()).find(ends_piece).map_or(bytes.len(), |at| at + 1);
        let (piece, rest) = text.split_at(end);
        text = rest;
        (end > 0).then_some(piece)
    })
}

/// Whether a sentence so far ends with the number of a step, as `1` and `1. up 2` do.
fn is_step_number(sentence: &str) -> bool {
    sentence.ends_with(|c: char| c.is_ascii_digit()) && is_item(&format!("{sentence:.20}."))
}

pub fn ends_sentence(text: &str) -> bool {
    pieces_of(text).nth(1).is_some() || text.ends_with(['\n', '.', '?', '!'])
}

/// Whether a line starts with a bullet or the number of a step.
fn is_item(line: &str) -> bool {
    let line = line.trim_start_matches([' ', ':']);
    let word = line.trim_start_matches(['*', ' ']);
    let is_step = |start: &str| ["step ", "move "].iter().any(|w| w.eq_ignore_ascii_case(start));
    let number = if word.get(..5).is_some_and(is_step) { &word[5..] } else { word };
    let after = number.trim_start_matches(|c: char| c.is_ascii_digit());
    ["- ", "* ", "• "].iter().any(|bullet| line.starts_with(bullet))
        || (after.len() < number.len() && after.starts_with(['.', ')', ':']))
}

fn is_unfinished(list: &str) -> bool {
    let list = list.trim_end();
    let is_open = list.rfind(['[', ']']).is_some_and(|last| list[last..].starts_with('['));
    is_open || list.ends_with(',') || list.ends_with("->")
}

fn without_remark(piece: &str) -> &str {
    let starts = REMARKS.iter().filter_map(|start| piece.rfind(start));
    let remark = starts
        .filter(|&at| piece[..at].contains(char::is_alphanumeric) && !mentions_moves(&piece[at..]));
    remark.min().map_or(piece, |at| piece[..at].trim_end_matches([',', ' ']))
}

pub fn without_latex(text: &str) -> String {
    const DROPPED: [&str; 9] = [
        "mbox",
        "operatorname",
        "boxed",
        "quad",
        "qquad",
        "to",
        "mapsto",
        "implies",
        "displaystyle",
    ];
    let text = text.replace(['$', '~'], " ");
    let mut parts = text.split('\\');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (name, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_alphabetic).count());
        plain.extend(match name.to_ascii_lowercase().trim_start_matches("long") {
            "uparrow" => ["↑", rest],
            "downarrow" => ["↓", rest],
            "leftarrow" => ["←", rest],
            "rightarrow" => ["→", rest],
            // Spacing such as `\,`, and the marks around a formula.
            "" => [" ", rest.strip_prefix(['(', ')', '[', ']', '!']).unwrap_or(rest)],
            // These size a bracket, and are no moves.
            "left" | "right" | "space" => [" ", rest.trim_start_matches('.')],
            name if name.starts_with("text")
                || name.starts_with("math")
                || DROPPED.contains(&name) =>
            {
                [" ", rest]
            }
            _ => [" \\", part],
        });
    }
    plain
}
