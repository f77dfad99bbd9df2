//! Taking off what stands around moves: emphasis, a label, step numbers and a closing full stop.

use std::borrow::Cow;

use super::labels::without_label;
use super::steps::without_step_numbers;
use crate::text::characters::plain;

/// What is left, in lower case and with look-alikes folded.
pub fn tidy(text: &str) -> String {
    let fold = |c| if matches!(c, '\n' | '\r') { '\n' } else { plain(c).to_ascii_lowercase() };
    let text = &*with_arrows_unescaped(text);
    let mut folded = String::with_capacity(text.len());
    folded.extend(text.chars().map(fold).filter(|c| !matches!(c, '*' | '\0')));
    let text = without_wrapping(&folded).trim_end_matches(['.', '!']);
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
