//! Taking the numbers off a list of steps.

use super::items::FILLERS;

/// `1. up 2. left`, `1) up` or `step 1: up`, if the text starts so. Only the next number in order is
/// taken for a step's, and one at the start of a line is preferred to one inside a line.
pub fn without_step_numbers(text: &str) -> Option<String> {
    let mut head = head_of(text, 0);
    let first = text[head..].strip_prefix(['0', '1'])?;
    let mark = first.chars().next().filter(|&mark| ".):".contains(mark))?;
    let (mut kept, mut start) = (String::new(), 0);
    for step in usize::from(text[head..].starts_with('1')).. {
        let number = format!("{step}{mark}");
        if head < start {
            head = text[start..].find('\n').map_or(text.len(), |end| head_of(text, start + end));
        }
        let is_whole = |after: &str| !after.starts_with(char::is_numeric);
        let is_at_head = text[head..].strip_prefix(&number).is_some_and(is_whole);
        // In `1. move tile 2. 2. move tile 3`, the first `2.` is a tile: a step is never empty.
        let ends_a_step = |&at: &usize| {
            !text[..at].ends_with(char::is_alphanumeric)
                && is_whole(&text[at + number.len()..])
                && text[start..at].split_whitespace().any(|word| !FILLERS.contains(&word))
        };
        let mut inside = text[start..].match_indices(&number).map(|(at, _)| start + at);
        let Some(at) = is_at_head.then_some(head).or_else(|| inside.find(ends_a_step)) else {
            break;
        };
        let moves = text[start..at].trim_end().trim_end_matches("step").trim_end_matches("move");
        kept.extend([moves.trim_end().trim_end_matches('.'), " "]);
        start = at + number.len();
    }
    (start > 0).then(|| kept + &text[start..])
}

/// Where a step's number would stand, on the first line with any text from `start` on.
fn head_of(text: &str, start: usize) -> usize {
    let line = text[start..].trim_start();
    let rest = ["step", "move"].into_iter().find_map(|word| line.strip_prefix(word));
    text.len() - rest.unwrap_or(line).trim_start().len()
}
