//! The command line again, with the flag that a board needs, for the user to paste.

use puzzlebase::{Remedy, Shape};

use crate::reading::Case;

/// Nobody would paste a longer one.
const MOST_BYTES: usize = 1000;

/// A line for each flag that would answer the case. A board that `was_typed` is in no argument or
/// file, so the lines have it.
pub fn lines(remedy: Option<Remedy>, case: &Case, was_typed: bool) -> String {
    let shape = case.board.shape();
    let mut flags = match remedy {
        Some(Remedy::Search) => vec!["--search"],
        Some(Remedy::SearchOrQuick) if shape.cells() > Shape::FIFTEEN.cells() => vec!["--quick"],
        Some(Remedy::SearchOrQuick) => vec!["--search", "--quick"],
        _ => return String::new(),
    };
    let words: Option<Vec<String>> = std::env::args_os().map(|w| w.into_string().ok()).collect();
    let mut words = words.unwrap_or_default();
    let Some(verb) = words.get(1) else {
        return String::new();
    };
    let is_bare = !words[2..].iter().any(|word| word.starts_with("--"));
    if verb == "solve" && is_bare && shape.rows().max(shape.columns()) <= 10 {
        flags.push("--guide");
    }
    if was_typed {
        words.retain(|word| word != "-" && word != "--pairs");
        if let Some(goal) = &case.goal {
            words.extend(["--goal".into(), goal.to_string()]);
        }
        words.push(case.board.to_string());
    }
    let words = Vec::from_iter(words.iter().map(|word| for_shell(word)));
    let (start, rest) = (words[..2].join(" "), words[2..].join(" "));
    if rest.len() > MOST_BYTES || rest.contains(|c: char| c.is_control() && c != '\n') {
        return String::new();
    }
    flags.iter().map(|flag| format!("\n  {start} {flag} {rest}")).collect()
}

pub fn for_shell(word: &str) -> String {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || "-_./,=:".contains(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', "'\\''"))
    }
}
