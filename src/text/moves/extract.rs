//! Cutting the answer out of a reply that reasons first.

use crate::error::Error;

/// The answer in a language model's reply, as text for [`Answers::grade_text`](crate::Answers::grade_text).
///
/// It is the last `<answer>...</answer>`, or else the last `\boxed{...}`, or else the first
/// paragraph after the last `final answer`, in any letter case. Whatever comes before `</think>` is
/// a draft. LaTeX's text commands and arrows, and a closing remark in parentheses, are dropped. A
/// reply with none of these marks is its own answer. The time is linear in the reply.
///
/// ```
/// let reply = "Maybe up? No.\n\n**Final answer:** down, right (2 moves)\n\nDone.";
/// assert_eq!(puzzlebase::extract_answer(reply)?, "down, right");
/// # Ok::<(), puzzlebase::Error>(())
/// ```
///
/// # Errors
/// If the reply was cut off: a mark is opened and never closed, or has nothing after it.
pub fn extract_answer(reply: &str) -> Result<String, Error> {
    // The move reader ignores letter case too.
    let reply = reply.to_ascii_lowercase().replace("\r\n", "\n");
    let reply = after_thinking(&reply)?;
    let (tagged, boxed) = (last_tagged(reply)?, last_boxed(reply));
    let announced = reply.rfind(FINAL_ANSWER).map(|at| &reply[at + FINAL_ANSWER.len()..]);
    if announced.is_some_and(|rest| rest.contains(':') && after_lead_in(rest).is_empty()) {
        return Err(cut_off("nothing follows \"final answer\""));
    }
    let answer = match (tagged, boxed, announced) {
        // A box that is left open before the tags is only part of the reasoning.
        (Some((_, rest)), Some(Err(error)), _) if rest.contains(BOX) => return Err(error),
        (Some((answer, _)), ..) => answer,
        (None, Some(answer), _) => answer?,
        (None, None, Some(rest)) => first_paragraph(after_lead_in(rest))?,
        (None, None, None) => return Ok(reply.into()),
    };
    Ok(without_remark(without_latex(answer).trim()).into())
}

/// The answer at whichever mark comes last. If it differs from [`extract_answer`]'s, the reply may
/// have changed its mind.
pub fn last_marked_answer(reply: &str) -> Option<String> {
    let reply = reply.to_ascii_lowercase();
    let marks = ["<answer>", BOX, FINAL_ANSWER].map(|mark| reply.rfind(mark));
    extract_answer(&reply[marks.into_iter().max()??..]).ok()
}

const FINAL_ANSWER: &str = "final answer";
const BOX: &str = "\\boxed{";

fn cut_off(sign: &str) -> Error {
    Error::invalid(format!("the reply has no whole answer, and may have been cut off: {sign}"))
}

fn after_thinking(reply: &str) -> Result<&str, Error> {
    match reply.rsplit_once("</think>").map(|(_, rest)| rest) {
        Some(rest) if rest.trim().is_empty() => Err(cut_off("nothing follows </think>")),
        rest if rest.unwrap_or(reply).contains("<think>") => Err(cut_off("<think> is not closed")),
        rest => Ok(rest.unwrap_or(reply)),
    }
}

/// The text in the last tags, and what follows them.
fn last_tagged(reply: &str) -> Result<Option<(&str, &str)>, Error> {
    let rest = reply.rsplit_once("<answer>").map(|(_, rest)| rest.split_once("</answer>"));
    rest.map(|parts| parts.ok_or_else(|| cut_off("<answer> is not closed"))).transpose()
}

fn last_boxed(reply: &str) -> Option<Result<&str, Error>> {
    let (_, rest) = reply.rsplit_once(BOX)?;
    let mut depth = 1;
    let end = rest.bytes().position(|byte| {
        depth += i32::from(byte == b'{') - i32::from(byte == b'}');
        depth == 0
    });
    Some(end.map(|end| &rest[..end]).ok_or_else(|| cut_off("\\boxed{ is not closed")))
}

/// Without the rest of `**Final answer:**` or `The final answer is`.
fn after_lead_in(text: &str) -> &str {
    let is_mark = |c: char| c.is_whitespace() || ":：*_=>".contains(c);
    let text = text.trim_start_matches(is_mark);
    text.strip_prefix("is")
        .filter(|rest| rest.is_empty() || rest.starts_with(is_mark))
        .unwrap_or(text)
        .trim_start_matches(is_mark)
}

/// A list is one paragraph, even with empty lines between its items.
fn first_paragraph(text: &str) -> Result<&str, Error> {
    let is_item = |line: &str| {
        let line = line.trim_start_matches(['*', ' ']);
        let numbered = line.trim_start_matches("step ").trim_start_matches(char::is_numeric);
        line.starts_with("- ")
            || (numbered.len() < line.len() && numbered.starts_with(['.', ')', ':']))
    };
    let (mut end, mut follows_gap, is_list) = (0, false, is_item(text));
    for line in text.split_inclusive('\n') {
        let is_empty = line.trim().is_empty();
        if follows_gap && !is_empty && !(is_list && is_item(line)) {
            break;
        }
        (end, follows_gap) = (end + line.len(), is_empty);
    }
    let paragraph = text[..end].trim_end();
    let is_open = paragraph.matches('[').count() > paragraph.matches(']').count();
    if !paragraph.contains(|c: char| !c.is_ascii_punctuation() && !c.is_whitespace())
        && !paragraph.contains("[]")
    {
        Err(cut_off("nothing follows \"final answer\""))
    } else if is_open || paragraph.ends_with(',') || paragraph.ends_with("->") {
        Err(cut_off("the list is not finished"))
    } else {
        Ok(paragraph)
    }
}

fn without_latex(text: &str) -> String {
    const DROPPED: [&str; 21] = [
        "text",
        "textbf",
        "textit",
        "textrm",
        "texttt",
        "textsf",
        "mathrm",
        "mathbf",
        "mathit",
        "mathsf",
        "mathtt",
        "mbox",
        "operatorname",
        "boxed",
        "quad",
        "qquad",
        "to",
        "mapsto",
        "implies",
        "displaystyle",
        "space",
    ];
    let text = text.replace(['$', '~'], " ");
    let mut parts = text.split('\\');
    let mut plain = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let (name, rest) = part.split_at(part.bytes().take_while(u8::is_ascii_alphabetic).count());
        plain.extend(match name.trim_start_matches("long") {
            "uparrow" => ["↑", rest],
            "downarrow" => ["↓", rest],
            "leftarrow" => ["←", rest],
            "rightarrow" => ["→", rest],
            // Spacing such as `\,`, and the marks around a formula.
            "" => [" ", rest.strip_prefix(['(', ')', '[', ']', '!']).unwrap_or(rest)],
            // These size a bracket, and are no moves.
            "left" | "right" => [" ", rest.trim_start_matches('.')],
            _ if DROPPED.contains(&name) => [" ", rest],
            _ => [" \\", part],
        });
    }
    plain
}

/// Without `(5 moves)`. Parentheses around the whole list, or around each move, stay.
fn without_remark(answer: &str) -> &str {
    let is_mark = |c: char| c.is_whitespace() || ".*{}".contains(c);
    let remark =
        answer.trim_end_matches(is_mark).strip_suffix(')').and_then(|a| a.rsplit_once('('));
    let moves = remark.map(|(moves, _)| moves.trim_end());
    let has_moves = |moves: &&str| {
        let last = moves.trim_end_matches(|c: char| is_mark(c) || ",;->→".contains(c));
        !last.is_empty() && !last.ends_with([')', ':', '='])
    };
    moves.filter(has_moves).unwrap_or(answer)
}
