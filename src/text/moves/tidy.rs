//! Taking off what stands around moves: emphasis, a label, step numbers and a closing full stop.

use std::borrow::Cow;

use crate::text::characters::plain;

/// What is left, in lower case and with look-alikes folded.
pub fn tidy(text: &str) -> String {
    let fold = |c| if matches!(c, '\n' | '\r') { '\n' } else { plain(c).to_ascii_lowercase() };
    let text = &*with_arrows_unescaped(text);
    let text: String = text.chars().map(fold).filter(|c| !matches!(c, '*' | '\0')).collect();
    let text = without_wrapping(&text).trim_end_matches(['.', '!']);
    let unlabelled = without_wrapping(without_label(text));
    // `Step 1:` looks like a label, and `Moves: 1. up` has one.
    without_step_numbers(text)
        .or_else(|| without_step_numbers(unlabelled))
        .unwrap_or_else(|| unlabelled.into())
}

/// Without a fence of Markdown, tags, or LaTeX's box around the whole.
fn without_wrapping(text: &str) -> &str {
    const WRAPPINGS: [(&str, &str); 8] = [
        ("<answer>", "</answer>"),
        ("```json", "```"),
        ("```python", "```"),
        ("```text", "```"),
        ("$$", "$$"),
        ("$", "$"),
        ("\\boxed{", "}"),
        ("\\text{", "}"),
    ];
    WRAPPINGS.iter().fold(text.trim(), |text, (opener, closer)| {
        text.strip_prefix(opener).and_then(|rest| rest.strip_suffix(closer)).unwrap_or(text).trim()
    })
}

/// A list that Python saved as JSON has `\u2192` for an arrow.
fn with_arrows_unescaped(text: &str) -> Cow<'_, str> {
    let arrows = ('←'..='↓').filter(|_| text.contains("\\u"));
    arrows.fold(text.into(), |text: Cow<str>, arrow| {
        text.replace(&format!("\\u{:04x}", u32::from(arrow)), &arrow.to_string()).into()
    })
}

pub fn claims_unsolvable(text: &str) -> bool {
    const CLAIMS: [&str; 5] = ["unsolvable", "not solvable", "no solution", "impossible", "-1"];
    const ASIDES: [&str; 10] =
        ["", "this", "the", "there", "it", "is", "puzzle", "board", "exists", "found"];
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words: Vec<&str> = words.filter(|word| !ASIDES.contains(word)).take(4).collect();
    matches!(words[..], ["no", "solution", "possible"])
        || CLAIMS.contains(&words.join(" ").as_str())
}

/// Without `Answer:`, `Solution 2:` or `path =`. A label has a word that is no move.
fn without_label(text: &str) -> &str {
    let Some((label, rest)) = text.split_once([':', '=']) else {
        return text;
    };
    let words = || label.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let is_label = match label.contains(char::is_numeric) {
        true => words().any(|word| NUMBERED_LABELS.contains(&word)) && !words().any(is_moves),
        false => !words().all(is_moves),
    };
    let is_count = rest.trim().parse::<u8>().is_ok_and(|count| count < 100)
        && words().any(|word| COUNTING_LABELS.contains(&word));
    // With nothing after it, it may be an answer that was cut off.
    if is_label && !is_count && !rest.trim().is_empty() { rest } else { text }
}

const NUMBERED_LABELS: [&str; 4] = ["solution", "answer", "path", "moves"];
/// The number in `Length: 5` is no tile.
const COUNTING_LABELS: [&str; 8] =
    ["length", "steps", "moves", "cost", "number", "count", "distance", "depth"];

fn is_moves(word: &str) -> bool {
    let without = |letters: String, way: &str| letters.replace(way, "");
    let letters = ["up", "down", "left", "right"].into_iter().fold(word.into(), without);
    letters.chars().all(|letter| "udlr".contains(letter))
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
