//! Telling a label, such as `Answer:`, from moves that happen to stand before a colon.

use super::items::{FILLERS, arrow};

/// A label may hold a number only beside one of these, as in `Solution 2:`.
const NUMBERED_LABELS: [&str; 4] = ["solution", "answer", "path", "moves"];
/// The number in `Length: 5` is no tile.
const COUNTING_LABELS: [&str; 8] =
    ["length", "steps", "moves", "cost", "number", "count", "distance", "depth"];
/// Before these, `right` means correct.
const ANSWERS: [&str; 9] =
    ["answer", "solution", "path", "moves", "sequence", "order", "steps", "way", "route"];
/// After one of these, or after a filler, a direction is a move.
const LEADS_TO_A_MOVE: [&str; 12] = [
    "go", "goes", "going", "moves", "moving", "slides", "first", "start", "with", "is", "it", "to",
];

/// Without `Answer:`, `Solution 2:` or `path =`.
pub fn without_label(text: &str) -> &str {
    let Some((label, rest)) = text.split_once([':', '=']) else {
        return text;
    };
    let has = |list: &[&str]| words(label).any(|word| list.contains(&word.text));
    let is_label = words(label).any(|word| !is_moves(word.text))
        && (!label.contains(char::is_numeric) || has(&NUMBERED_LABELS))
        && !holds_moves(label);
    let is_count =
        rest.trim().parse::<u8>().is_ok_and(|count| count < 100) && has(&COUNTING_LABELS);
    // With nothing after it, it may be an answer that was cut off.
    if is_label && !is_count && !rest.trim().is_empty() { rest } else { text }
}

/// Whether taking this for a label could drop a move. One word that looks like a move may be prose,
/// as in `To sum up` or `The right answer`; two are a list.
pub fn holds_moves(label: &str) -> bool {
    let label = &without_legend(label);
    let numbers = label.split(|c: char| c.is_alphabetic()).next().unwrap_or_default();
    let starts_with_tiles =
        numbers.split(|c: char| !c.is_numeric()).filter(|n| !n.is_empty()).count() > 1;
    let mut moves = words(label).filter(|word| is_moves(word.text) && !word.means_correct());
    match (moves.next(), moves.next()) {
        _ if starts_with_tiles || label.contains(|c| arrow(c).is_some()) => true,
        (Some(only), None) => label.contains(char::is_numeric) || !only.is_prose(),
        (first, _) => first.is_some(),
    }
}

/// Whether a remark has anything that could be a move: a direction, two numbers, or a repeat.
pub fn mentions_moves(remark: &str) -> bool {
    const REPEATS: [&str; 6] = ["twice", "thrice", "times", "repeat", "repeated", "x"];
    let numbers = remark.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty());
    let is_repeat = |word: Word| REPEATS.contains(&word.text.to_ascii_lowercase().as_str());
    numbers.count() > 1
        || words(remark).any(is_repeat)
        || initials(remark).contains(char::is_alphabetic)
}

/// The letter of each direction in a text, and its digits, however the moves are spelled.
pub fn initials(text: &str) -> String {
    let text = text.to_ascii_lowercase();
    let ways = words(&text).filter(|word| is_moves(word.text)).map(|word| letters(word.text));
    let mut initials: String = ways.collect();
    if initials.is_empty() {
        initials.extend(text.chars().filter_map(arrow).map(|way| way.letter()));
    }
    initials.extend(text.matches(|c: char| c.is_ascii_digit()));
    initials
}

/// Without the key in `Moves (U/D/L/R):`, which names each direction once.
fn without_legend(label: &str) -> String {
    let is_legend = |inside: &str| {
        let ways = words(inside)
            .filter(|word| is_moves(word.text))
            .flat_map(|word| letters(word.text).into_bytes());
        let mut ways: Vec<u8> = ways.take(5).collect();
        ways.sort_unstable();
        ways == b"dlru"
    };
    let parts =
        label.split_once('(').and_then(|(before, rest)| Some((before, rest.split_once(')')?)));
    match parts {
        Some((before, (inside, after))) if is_legend(inside) => [before, after].concat(),
        _ => label.into(),
    }
}

/// A word, with the text on each side.
struct Word<'a> {
    before: &'a str,
    text: &'a str,
    after: &'a str,
}

impl Word<'_> {
    fn means_correct(&self) -> bool {
        let next = self.after.strip_prefix(' ').and_then(|after| words(after).next());
        self.text == "right" && next.is_some_and(|next| ANSWERS.contains(&next.text))
    }

    /// Whether the word stands inside a sentence that is about something else.
    fn is_prose(&self) -> bool {
        let leads = |word: &str| FILLERS.contains(&word) || LEADS_TO_A_MOVE.contains(&word);
        let previous = self.before.strip_suffix(' ').filter(|b| b.ends_with(char::is_alphabetic));
        let previous = previous.and_then(|before| words(before).last());
        let ends_a_clause = self.after.starts_with([',', '.', ';'])
            || words(self.after).next().is_some_and(|next| ["and", "then"].contains(&next.text));
        let writes_it_down =
            self.before.ends_with("write it ") || self.before.ends_with("break it ");
        previous.is_some_and(|word| writes_it_down || !leads(word.text)) && !ends_a_clause
    }
}

/// An apostrophe stays inside its word, so the end of `I'd` is no move.
fn words(text: &str) -> impl Iterator<Item = Word<'_>> {
    let mut start = 0;
    let is_gap = |c: char| !c.is_alphabetic() && c != '\'';
    let words = text.split_inclusive(is_gap).map(move |part| {
        let word = part.trim_end_matches(is_gap);
        let (before, after) = (&text[..start], &text[start + word.len()..]);
        start += part.len();
        Word { before, text: word.trim_matches('\''), after }
    });
    words.filter(|word| !word.text.is_empty())
}

fn is_moves(word: &str) -> bool {
    letters(word).chars().all(|letter| "udlr".contains(letter))
}

/// `upleft` is `ul`.
fn letters(word: &str) -> String {
    word.replace("up", "u").replace("down", "d").replace("left", "l").replace("right", "r")
}
