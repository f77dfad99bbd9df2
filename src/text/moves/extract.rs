//! The one rule for a reply that reasons first: drop the drafts, and take the last mark.

use super::labels::{initials, mentions_moves};
use super::sentences::{answer_at, cut_off, ends_sentence, without_latex};
use super::tidy::is_moves;
use crate::error::Error;

/// What opens a draft, and what closes it. The opening may have been part of the prompt.
const DRAFTS: [(&str, &str); 5] = [
    ("<think>", "</think>"),
    ("<thinking>", "</thinking>"),
    ("[think]", "[/think]"),
    ("<|channel|>analysis", "<|channel|>final"),
    // The same channels, once a tokenizer has dropped their special tokens.
    ("assistantanalysis", "assistantfinal"),
];
/// Besides these, any word between `<|` and `|>` is a stop token.
const STOP_TOKENS: [&str; 5] = ["</s>", "<eos>", "<end_of_turn>", "<|start|>assistant", "<pad>"];

/// How a mark holds its answer.
#[derive(Clone, Copy)]
enum Mark {
    /// Up to this closing tag.
    Tag(&'static str),
    /// Between the braces that follow.
    Box,
    /// As the value after a colon.
    JsonKey,
    /// The word `answer`, which its neighbours make `final answer`, a label or `answer is`.
    Answer,
    /// Words that count only where moves follow.
    Hint,
}

const MARKS: [(&str, Mark); 9] = [
    ("<answer>", Mark::Tag("</answer>")),
    ("<solution>", Mark::Tag("</solution>")),
    ("\\boxed", Mark::Box),
    ("\\fbox", Mark::Box),
    ("\"moves\"", Mark::JsonKey),
    ("'moves'", Mark::JsonKey),
    ("answer", Mark::Answer),
    ("solution", Mark::Hint),
    ("####", Mark::Hint),
];

/// The answer in a language model's reply, as text for [`Answers::grade_text`](crate::Answers::grade_text).
///
/// Drafts, such as `<think>...</think>`, are dropped. The answer is then at the last mark, whatever
/// its kind: `<answer>` tags, `\boxed{}`, `final answer`, a label such as `Answer:`, and the others
/// in `docs/input-rules.md`. A reply with no mark is its own answer. The time is linear in the reply.
///
/// ```
/// let reply = "Maybe \\boxed{up}? No.\n\n**Final answer:** down, right\n\nDone.";
/// assert_eq!(puzzlebase::extract_answer(reply)?, "down, right");
/// # Ok::<(), puzzlebase::Error>(())
/// ```
///
/// # Errors
/// If a draft or a mark is left open, the last mark has nothing after it, or its sentence gives
/// two answers. An earlier mark is never taken in its place.
pub fn extract_answer(reply: &str) -> Result<String, Error> {
    let text = without_stop_tokens(&without_drafts(reply)?);
    if text.trim().is_empty() && !reply.trim().is_empty() {
        return Err(cut_off("nothing follows the reasoning"));
    }
    // Only ASCII letters change, so a place in one text is the same place in the other.
    let lower = text.to_ascii_lowercase();
    let places = occurrences(&lower, &MARKS.map(|(word, _)| word));
    let mut answers = places.iter().enumerate().rev().filter_map(|(index, &(at, which))| {
        let ((word, mark), start) = (MARKS[which], index.checked_sub(1).map_or(0, |i| places[i].0));
        // Words are read up to the next mark, and brackets up to the next of their kind. So no
        // text is read more than a few times.
        let mut later = places[index + 1..].iter();
        let is_words = matches!(mark, Mark::Answer | Mark::Hint);
        let next = later.find(|(_, other)| *other == which || (is_words && *other < 4));
        let end = next.map_or(text.len(), |&(next, _)| next);
        let answer = mark.answer(&lower[start..at], &text[at + word.len()..end], word)?;
        Some((at, answer))
    });
    let Some((at, answer)) = answers.next() else {
        return Ok(text);
    };
    let answer = answer?;
    let is_enclosed =
        |earlier: usize| lower[earlier..].starts_with('<') && !lower[earlier..at].contains("</");
    for (earlier, other) in
        answers.take_while(|(earlier, _)| !ends_sentence(&lower[*earlier..at])).take(10)
    {
        match other {
            Err(error) if is_enclosed(earlier) => return Err(error),
            Ok(other)
                if !is_enclosed(earlier)
                    && is_moves(&other)
                    && initials(&other) != initials(&answer) =>
            {
                return Err(Error::invalid(
                    "the reply's last sentence gives two different answers",
                ));
            }
            _ => {}
        }
    }
    Ok(answer)
}

impl Mark {
    /// The answer that the mark gives, or `None` if it is only mentioned. `before` is in lower case.
    fn answer(self, before: &str, after: &str, word: &str) -> Option<Result<String, Error>> {
        let lower = after.to_ascii_lowercase();
        let inside = match self {
            Self::Tag(closer) => lower.find(closer).map(|end| &after[..end]),
            Self::Box => bracketed(
                after.trim_start().strip_prefix('{').or(after.trim().is_empty().then_some(""))?,
                *b"{}",
            ),
            Self::JsonKey => return json_value(after.trim_start().strip_prefix(':')?.trim_start()),
            Self::Answer | Self::Hint => return after_words(before, after, word),
        };
        let answer = inside.map(|inside| without_latex(inside).trim().to_owned());
        let first_line = after.trim_start_matches([' ', '{']).lines().next().unwrap_or_default();
        let is_named = ["the", "in", "inside", "within", "using", "use", "between", "an"]
            .contains(&before.trim_end_matches([' ', '`', '$']).rsplit(' ').next()?)
            || lower.split(['.', '\n']).next()?.contains(" tag");
        Some(match answer {
            Some(answer) if is_moves(&answer) => Ok(answer),
            Some(answer)
                if is_named
                    && answer.split_whitespace().count() <= 1
                    && !answer.contains(char::is_uppercase) =>
            {
                return None;
            }
            None if is_named && !is_moves(&without_latex(first_line)) && !first_line.is_empty() => {
                return None;
            }
            // There may be a lead-in or a remark inside.
            Some(answer) if !answer.is_empty() => Ok(within_mark(answer)),
            Some(_) => {
                Err(Error::invalid(format!("no answer was found: the last {word} is empty")))
            }
            None => Err(cut_off(&format!("{word} is not closed"))),
        })
    }
}

/// The moves in a mark's text, if what stands around them holds none. Otherwise the whole text.
fn within_mark(text: String) -> String {
    match answer_at(&text) {
        Ok((answer, rest)) if is_moves(&answer) && !mentions_moves(&rest) => answer,
        _ => text,
    }
}

/// The answer after `answer`, `solution` or `####`.
fn after_words(before: &str, after: &str, word: &str) -> Option<Result<String, Error>> {
    const MOST_LABEL_WORDS: usize = 3;
    let is_emphasis = |c: char| c.is_whitespace() && c != '\n' || "*_#>`-\"".contains(c);
    let is_part_of_word =
        before.ends_with(char::is_alphanumeric) || after.starts_with(char::is_alphabetic);
    if (is_part_of_word && word != "####") || before.ends_with("</") {
        return None;
    }
    let sentence =
        before.rsplit(['\n', '.', '!', '?', ':', '{', '>']).next()?.trim_matches(is_emphasis);
    let rest = after.trim_start_matches(is_emphasis);
    let rest = rest
        .strip_prefix('(')
        .and_then(|remark| remark.split_once(')'))
        .map_or(rest, |(_, rest)| rest);
    let (rest, line) = (rest.trim_start_matches(is_emphasis), before.rsplit('\n').next()?);
    let clause = rest.split(['\n', '.', '!', '?']).next()?.to_ascii_lowercase();
    let has_colon = rest.starts_with([':', '：']);
    // `Explanation of the answer:` labels an explanation.
    let is_short = sentence.split_whitespace().count() <= MOST_LABEL_WORDS
        && !sentence.split_whitespace().any(|word| ["of", "about", "on"].contains(&word));
    let is_final = sentence.ends_with("final") && word == "answer";
    let is_heading = is_short
        && clause.trim().is_empty()
        && !rest.starts_with(['.', '!', '?'])
        && line.trim_matches(is_emphasis) == sentence
        && (line.contains(['#', '*']) || sentence.is_empty() || sentence == "final");
    let verb = clause
        .split_whitespace()
        .position(|word| ["is", "be", "="].contains(&word.trim_matches([':', '*'])));
    let is_sure = word == "answer"
        && (is_heading
            || (has_colon && is_short)
            || (is_final && (verb.is_some() || clause.contains([':', '：']))));
    if !(is_sure
        || is_final
        || has_colon
        || word == "####"
        || (word == "answer" && verb == Some(0)))
    {
        return None;
    } else if sentence.ends_with("wrong") || sentence.ends_with("incorrect") {
        return Some(Err(Error::invalid("the reply calls its last answer wrong")));
    }
    let skipped =
        verb.filter(|_| !clause.contains(':') || verb == Some(0)).map_or(0, |verb| verb + 1);
    let rest = (0..skipped).fold(rest, |rest, _| {
        rest.trim_start().trim_start_matches(|c: char| !c.is_whitespace() && c != ':')
    });
    let answer =
        answer_at(if skipped > 0 || has_colon { rest } else { after }).map(|(answer, _)| answer);
    (is_sure || answer.as_ref().is_ok_and(|answer| is_moves(answer))).then_some(answer)
}

/// A list, a string or `null`. A number under `moves` is their count, and no answer.
fn json_value(text: &str) -> Option<Result<String, Error>> {
    let value = match text.chars().next() {
        Some('[') => bracketed(&text[1..], *b"[]").map(|list| format!("[{list}]")),
        Some(quote @ ('"' | '\'')) => {
            text[1..].split_once(quote).map(|(value, _)| value.replace("\\n", "\n"))
        }
        Some('0'..='9') => return None,
        Some(_) => return Some(Err(Error::invalid("no answer was found: \"moves\" holds none"))),
        None => None,
    };
    Some(value.ok_or_else(|| cut_off("the value of \"moves\" is not closed")))
}

/// The text up to the bracket that closes one which is open.
fn bracketed(text: &str, [open, close]: [u8; 2]) -> Option<&str> {
    let mut depth = 1;
    let end = text.bytes().position(|byte| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    });
    end.map(|end| &text[..end])
}

/// Where each of the words starts, and which it is. No two overlap.
fn occurrences(text: &str, words: &[&str]) -> Vec<(usize, usize)> {
    let (mut found, mut at) = (Vec::new(), 0);
    while at < text.len() {
        let which =
            words.iter().position(|word| text.as_bytes()[at..].starts_with(word.as_bytes()));
        found.extend(which.map(|which| (at, which)));
        at += which.map_or(1, |which| words[which].len());
    }
    found
}

fn without_drafts(reply: &str) -> Result<String, Error> {
    let words = Vec::from_iter(DRAFTS.iter().flat_map(|&(opener, closer)| [opener, closer]));
    let (mut kept, mut start, mut open) = (String::new(), 0, None);
    for (at, which) in occurrences(&reply.to_ascii_lowercase(), &words) {
        let is_opener = which % 2 == 0;
        match open {
            None if is_opener => {
                kept.extend([&reply[start..at], "\n"]);
                open = Some(words[which]);
            }
            Some(_) if is_opener => {}
            Some(_) => (start, open) = (at + words[which].len(), None),
            None => (kept, start) = (String::new(), at + words[which].len()),
        }
    }
    open.map_or_else(
        || Ok(kept + &reply[start..]),
        |opener| Err(cut_off(&format!("{opener} is not closed"))),
    )
}

fn without_stop_tokens(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('｜', "|");
    let text = STOP_TOKENS.iter().fold(text, |text, token| text.replace(token, "\n"));
    let mut parts = text.split("<|");
    let mut kept = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_once("|>").filter(|(name, _)| !name.contains(char::is_whitespace)) {
            Some((_, rest)) => kept.extend(["\n", rest]),
            None => kept.extend(["<|", part]),
        }
    }
    kept
}
