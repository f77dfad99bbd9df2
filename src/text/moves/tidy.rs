//! Taking off what stands around moves: emphasis, a label, step numbers and a closing full stop.

use std::borrow::Cow;

use crate::text::characters::plain;

/// What is left, in lower case and with look-alikes folded.
pub fn tidy(text: &str) -> String {
    let fold = |c| if matches!(c, '\n' | '\r') { '\n' } else { plain(c).to_ascii_lowercase() };
    let text = &*with_arrows_unescaped(text);
    let text: String = text.chars().map(fold).filter(|c| !matches!(c, '*' | '\0')).collect();
    let text = text.trim().trim_end_matches(['.', '!']);
    let text = text
        .strip_prefix('_')
        .and_then(|t| t.strip_suffix('_'))
        .map_or(text, |inner| inner.trim_matches('_'));
    let unlabelled = without_label(text);
    // `Step 1:` looks like a label, and `Moves: 1. up` has one.
    without_step_numbers(unlabelled)
        .or_else(|| without_step_numbers(text))
        .unwrap_or_else(|| unlabelled.into())
}

/// A list that Python saved as JSON has `\u2192` for an arrow.
fn with_arrows_unescaped(text: &str) -> Cow<'_, str> {
    let arrows = ('←'..='↓').filter(|_| text.contains("\\u"));
    arrows.fold(text.into(), |text: Cow<str>, arrow| {
        text.replace(&format!("\\u{:04x}", u32::from(arrow)), &arrow.to_string()).into()
    })
}

pub fn claims_unsolvable(text: &str) -> bool {
    const CLAIMS: [&str; 6] =
        ["unsolvable", "not solvable", "no solution", "no solution exists", "impossible", "-1"];
    let text = text.trim_matches(|c: char| !c.is_alphanumeric() && c != '-');
    let text = text.strip_prefix("this puzzle is ").unwrap_or(text);
    CLAIMS.contains(&text.replace('_', " ").as_str())
}

/// Without `Answer:` or `path =`. A label has a word that is no move, and no number.
fn without_label(text: &str) -> &str {
    let is_label = |label: &str| {
        let is_moves = |word: &str| {
            let letters = ["up", "down", "left", "right"]
                .iter()
                .fold(word.into(), |w: String, way| w.replace(way, ""));
            letters.chars().all(|letter| "udlr".contains(letter))
        };
        !label.contains(char::is_numeric)
            && !label.split(|c: char| !c.is_alphabetic()).all(is_moves)
    };
    match text.split_once([':', '=']) {
        // With nothing after it, it may be an answer that was cut off.
        Some((label, rest)) if is_label(label) && !rest.trim().is_empty() => rest,
        _ => text,
    }
}

/// `1. up 2. left`, `1) up` or `step 1: up`, if the text starts so. Only a number that is due is
/// taken for a step's.
fn without_step_numbers(text: &str) -> Option<String> {
    let is_filler = |start: &str| matches!(start.trim(), "" | "step" | "move");
    let (mut kept, mut rest) = (String::new(), text);
    let (before, first) = text.split_at(text.find(['0', '1'])?);
    let mark =
        first[1..].chars().next().filter(|mark| ".):".contains(*mark) && is_filler(before))?;
    for step in usize::from(first.starts_with('1')).. {
        let number = format!("{step}{mark}");
        let stands_alone = |&(at, _): &(usize, &str)| {
            !rest[..at].ends_with(char::is_alphanumeric)
                && !rest[at + number.len()..].starts_with(char::is_numeric)
        };
        let Some((at, _)) = rest.match_indices(&number).find(stands_alone) else {
            break;
        };
        let moves = rest[..at].trim_end().trim_end_matches("step").trim_end_matches("move");
        kept.extend([moves.trim_end().trim_end_matches('.'), " "]);
        rest = &rest[at + number.len()..];
    }
    (rest.len() < text.len()).then(|| kept + rest)
}
