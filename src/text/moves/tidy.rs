//! Taking off what stands around moves: emphasis, comments, remarks, a label and step numbers.

use super::items::items;
use super::labels::{initials, mentions_moves, without_label};
use super::steps::without_step_numbers;
use crate::text::characters::plain;

/// What is left, in lower case and with look-alikes folded.
pub fn tidy(text: &str) -> String {
    let folded = folded(text);
    let text = without_wrapping(&folded).trim_end_matches(['.', '!']);
    let unlabelled = without_wrapping(without_label(text));
    // `Step 1:` looks like a label, and `Moves: 1. up` has one.
    without_step_numbers(text)
        .or_else(|| without_step_numbers(unlabelled))
        .unwrap_or_else(|| unlabelled.into())
}

/// Whether a text is a list of moves on some board, or the claim that there are none.
pub fn is_moves(text: &str) -> bool {
    let text = tidy(text);
    text == "[]" || claims_unsolvable(&text) || is_list(&text)
}

/// Whether a text is moves with no label, so that it may carry on the list above it.
pub fn is_bare_moves(text: &str) -> bool {
    is_list(folded(text).trim().trim_end_matches(['.', '!']))
}

fn is_list(text: &str) -> bool {
    items(text).next().is_some() && items(text).all(|item| item.is_ok())
}

fn folded(text: &str) -> String {
    let fold = |c| match c {
        '\n' | '\r' => '\n',
        // It may have been an arrow.
        char::REPLACEMENT_CHARACTER => c,
        _ => plain(c).to_ascii_lowercase(),
    };
    let mut folded = String::from_iter(text.chars().map(fold).filter(|&c| c != '*'));
    // A list that Python saved as JSON has `\u2192` for an arrow.
    for arrow in ('←'..='↓').filter(|_| text.contains("\\u")) {
        folded = folded.replace(&format!("\\u{:04x}", u32::from(arrow)), &arrow.to_string());
    }
    if !folded.contains(['(', '/', '#']) {
        return folded;
    }
    let lines = Vec::from_iter(folded.lines().map(|line| without_remarks(without_comment(line))));
    // What is nothing but a comment is no empty list.
    Some(lines.join("\n")).filter(|moves| !moves.trim().is_empty()).unwrap_or(folded)
}

/// A `#` before a word starts a comment. Elsewhere it may be the blank in a path of boards.
fn without_comment(line: &str) -> &str {
    let code = line.split("// ").next().unwrap_or_default();
    let comment =
        code.split_once("# ").filter(|(_, comment)| comment.starts_with(char::is_alphabetic));
    comment.filter(|(code, _)| !code.ends_with('#')).map_or(code, |(code, _)| code)
}

/// Without `(5 moves)`, or a remark that only spells out the moves before it, as in `U (up)`.
/// Parentheses around moves of their own stay.
fn without_remarks(line: &str) -> String {
    let mut kept = String::new();
    for part in line.split_inclusive(')') {
        let ways = |text: &str| initials(text).replace(char::is_numeric, "");
        let is_remark = |&(before, inside): &(&str, &str)| {
            let is_aside =
                inside.contains(char::is_alphabetic) && !mentions_moves(inside) && !is_list(inside);
            let spells_out = !ways(before).is_empty()
                && ways(before) == ways(inside)
                && !before.contains(inside);
            before.contains(|c: char| !c.is_whitespace()) && (is_aside || spells_out)
        };
        let remark = part.strip_suffix(')').and_then(|part| part.rsplit_once('('));
        kept += remark.filter(is_remark).map_or(part, |(before, _)| before.trim_end());
    }
    kept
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

pub fn claims_unsolvable(text: &str) -> bool {
    const CLAIMS: [&str; 5] = ["unsolvable", "not solvable", "no solution", "impossible", "-1"];
    const ASIDES: [&str; 11] =
        ["", "that", "this", "the", "there", "it", "is", "puzzle", "board", "exists", "found"];
    let words = text.split(|c: char| !c.is_alphanumeric() && c != '-');
    let words: Vec<&str> = words.filter(|word| !ASIDES.contains(word)).take(4).collect();
    matches!(words[..], ["no", "solution", "possible"])
        || CLAIMS.contains(&words.join(" ").as_str())
}
