//! Where an answer in prose starts and ends: after any lead-in, and with its sentence, line or list.

use super::labels::{holds_moves, initials, mentions_moves};
use super::tidy::{is_bare_moves, is_moves};
use crate::error::Error;

/// After one of these, the rest of a sentence is a remark.
const REMARKS: [&str; 7] = [" which ", " because ", " since ", " — ", " – ", " - ", "</"];

/// The answer at the start of a text, and what follows it.
pub fn answer_at(text: &str) -> Result<(String, String), Error> {
    let text = without_latex(text);
    let pieces = Vec::from_iter(pieces_of(&text));
    let (mut answer, mut rest) = (String::new(), &pieces[..]);
    // The last piece that was taken, and whether an empty line has come since.
    let (mut last, mut follows_gap) = ("", false);
    while let [piece, later @ ..] = rest {
        let trimmed = piece.trim_start_matches(is_filler);
        let moves = without_remark(if answer.is_empty() { trimmed } else { piece });
        if is_gap(piece) {
            follows_gap = true;
        } else if answer.is_empty() && is_lead_in(piece, later) {
            follows_gap = false;
        } else if answer.is_empty()
            || is_unfinished(&answer)
            || (is_item(piece) && is_item(&answer))
            || (is_bare_moves(moves)
                && (!follows_gap || [last, moves].into_iter().all(is_one_move)))
        {
            let is_bullet = is_item(piece) && step_number(piece).is_none();
            let kept = if is_bullet { moves.trim_end_matches(['.', '\n']) } else { moves };
            let has_lost_its_end = kept.len() < piece.len() && !kept.ends_with('\n');
            answer.extend([kept, if has_lost_its_end { "\n" } else { "" }]);
            (last, follows_gap) = (moves, false);
        } else if let Some(resumed) = resumed_list(last, rest)? {
            answer.push('\n');
            rest = resumed;
            continue;
        } else {
            break;
        }
        rest = later;
    }
    if answer.is_empty() {
        return Err(cut_off("nothing follows its last mark"));
    } else if is_unfinished(&answer) {
        return Err(cut_off("the list is not finished"));
    }
    Ok((answer.trim_end_matches(is_filler).into(), rest.concat()))
}

fn is_filler(character: char) -> bool {
    character.is_whitespace() || ":：*_=>`{}".contains(character)
}

/// An empty line, or a fence of Markdown.
fn is_gap(piece: &str) -> bool {
    let is_fence = piece.trim().strip_prefix("```").is_some_and(|name| !is_bare_moves(name));
    is_fence || piece.chars().all(is_filler)
}

/// It holds no moves, and either ends in a colon or has moves directly after it.
fn is_lead_in(piece: &str, later: &[&str]) -> bool {
    let words = piece.trim_matches(is_filler);
    if piece.trim_end_matches(|c| c != ':' && is_filler(c)).ends_with(':') {
        return !holds_moves(&words.to_ascii_lowercase());
    }
    let next = later.iter().find(|piece| !is_gap(piece));
    let is_directions = |next: &&str| {
        is_moves(next) && !next.contains(':') && initials(next).contains(char::is_alphabetic)
    };
    !mentions_moves(words)
        && !is_moves(words)
        && !is_unfinished(words)
        && next.is_some_and(is_directions)
}

fn is_one_move(piece: &str) -> bool {
    ["u", "d", "l", "r"].contains(&initials(piece).as_str())
}

/// Where a list goes on after remarks: at the next step's number, or at a bullet with no empty line
/// before it. To end it at the remark instead would grade a stump.
fn resumed_list<'a>(last: &str, rest: &'a [&'a str]) -> Result<Option<&'a [&'a str]>, Error> {
    let (remarks, list) = rest.split_at(rest.iter().position(|p| is_item(p)).unwrap_or(rest.len()));
    let goes_on = list.first().is_some_and(|next| match step_number(last) {
        Some(number) => step_number(next) == number.checked_add(1),
        None => is_item(last) && is_moves(next) && !remarks.iter().any(|piece| is_gap(piece)),
    });
    if !goes_on || remarks.is_empty() {
        return Ok(None);
    } else if remarks.iter().any(|remark| mentions_moves(remark)) {
        return Err(Error::invalid(
            "the answer's steps have a remark between them that may hold moves",
        ));
    }
    Ok(Some(list))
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
    let bullets = ["- ", "* ", "• "];
    bullets.iter().any(|bullet| line.trim_start_matches([' ', ':']).starts_with(bullet))
        || step_number(line).is_some()
}

/// The 2 in `2. up`, `2) up` or `**Step 2:** up`.
fn step_number(line: &str) -> Option<u32> {
    let word = line.trim_start_matches([':', '*', ' ']);
    let is_step = |start: &str| ["step ", "move "].iter().any(|w| w.eq_ignore_ascii_case(start));
    let number = if word.get(..5).is_some_and(is_step) { &word[5..] } else { word };
    let (digits, after) = number.split_at(number.bytes().take_while(u8::is_ascii_digit).count());
    digits.parse().ok().filter(|_| after.starts_with(['.', ')', ':']))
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
    // A lone `~` is a space. Two strike text out, so they stay, and make it no move.
    let text =
        Vec::from_iter(text.split("~~").map(|part| part.replace(['$', '~'], " "))).join("~~");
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
