//! What a column's name suggests. Letter case, spaces and punctuation never matter.

use puzzlebase::text::{Part, words_of};

const MOVES_WORDS: [&str; 5] = ["moves", "solution", "answer", "path", "response"];
/// These name an answer too, but a title or a record is likelier to have them.
const REPLY_WORDS: [&str; 14] = [
    "pred",
    "submitted",
    "reply",
    "replies",
    "responses",
    "resps",
    "output",
    "completion",
    "completions",
    "generation",
    "submission",
    "prediction",
    "attempt",
    "guess",
];
/// With one of these, a name is somebody's own try, as `best_attempt` is, unless it plainly says that
/// it is the key.
const ATTEMPT_WORDS: [&str; 12] = [
    "attempt",
    "guess",
    "predicted",
    "prediction",
    "pred",
    "submitted",
    "generated",
    "student",
    "your",
    "my",
    "player",
    "user",
];
/// A model's reasoning, which is no answer.
const DRAFT_WORDS: [&str; 5] = ["reasoning", "thinking", "thought", "thoughts", "analysis"];
/// Before a number, each names a column with one move, as in `move1`.
const STEP_NAMES: [&str; 5] = ["move", "moves", "step", "action", "m"];
/// With one of these, moves are the key and not the answer to grade. `pb` starts our own columns.
const KEY_WORDS: [&str; 18] = [
    "gt",
    "ref",
    "ideal",
    "official",
    "correct",
    "right",
    "expected",
    "optimal",
    "best",
    "shortest",
    "reference",
    "true",
    "truth",
    "gold",
    "key",
    "label",
    "teacher",
    "pb",
];
/// With one of these, a name is about the moves, as in `num_moves`.
const MEASURE_WORDS: [&str; 12] = [
    "n", "num", "number", "count", "length", "len", "file", "made", "min", "max", "total", "tokens",
];
/// With one of these, a name suggests no part at all, as in `puzzle_id` or `end_time`.
const TAG_WORDS: [&str; 4] = ["id", "time", "date", "timestamp"];
/// What was asked, which may show an answer's marks too.
const QUESTION_WORDS: [&str; 6] =
    ["prompt", "question", "instruction", "instructions", "input", "system"];
/// A name with only these words, or those for a question, describes a record and holds no answer.
const DESCRIPTIVE_WORDS: [&str; 19] = [
    "name",
    "who",
    "first",
    "last",
    "full",
    "student",
    "email",
    "address",
    "class",
    "group",
    "model",
    "note",
    "notes",
    "comment",
    "comments",
    "feedback",
    "title",
    "description",
    "task",
];
/// Columns of numbers that are no estimates.
const BOOKKEEPING_NAMES: [&str; 6] = ["id", "index", "unnamed0", "distance", "pbdistance", "line"];
/// What the command writes beside an answer.
const OUTPUT_NAMES: [&str; 11] = [
    "atleast",
    "atmost",
    "colors",
    "solutions",
    "verdict",
    "length",
    "remaining",
    "firstmistake",
    "solvedin",
    "mistakes",
    "error",
];

/// How well a name suits a part: `Your board` is loose, and `initial_state` is exact.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    #[default]
    None,
    Loose,
    Exact,
}

impl Fit {
    fn of(is_exact: bool, is_loose: bool) -> Self {
        match (is_exact, is_loose) {
            (true, _) => Self::Exact,
            (_, true) => Self::Loose,
            _ => Self::None,
        }
    }
}

/// What a column may say of how to read or grade its record.
#[derive(Clone, Copy, PartialEq)]
pub enum Setting {
    Size,
    Rows,
    Columns,
    Metric,
    /// Why a model stopped writing.
    Ending,
}

#[derive(Clone, Copy, Default)]
pub struct Name {
    pub start: Fit,
    pub goal: Fit,
    /// As [`Self::goal`], for the words that have other uses, such as `final`.
    pub end: Fit,
    pub moves: Fit,
    pub setting: Option<Setting>,
    /// `Correct answer`, or a column of the command's own, such as `verdict`.
    pub is_key: bool,
    pub is_draft: bool,
    pub is_descriptive: bool,
    pub is_question: bool,
    /// `move`, as in `move1`.
    pub is_step: bool,
    pub is_estimate: bool,
    pub is_id: bool,
    pub is_bookkeeping: bool,
}

impl Name {
    /// Of a dotted name, the last word says most: `doc.board` is a board. But any part can make it
    /// a goal or a key, as in `goal.board`.
    pub fn of(whole: &str) -> Self {
        let last =
            whole.rsplit('.').find(|part| part.contains(char::is_alphabetic)).unwrap_or(whole);
        let (words, folded) = (words_of(last), folded(last));
        let is_one_of = |list: &[&str]| list.contains(&folded.as_str());
        let mentions = |list: &[&str]| words.iter().any(|word| list.contains(&word.as_str()));
        let is_tag = mentions(&TAG_WORDS);
        let fit = |part: Part, within: &str| {
            let is_exact = part.is_named_by(last) || part.is_named_by(whole);
            Fit::of(is_exact, part.is_mentioned_by(within) && !is_tag)
        };
        // A form's question, such as `What is the optimal solution?`, heads the attempts.
        let is_attempt = words.len() > 3
            || mentions(&ATTEMPT_WORDS) && !mentions(&["correct", "expected", "gold", "key"]);
        // A guide's stages repeat parts of its moves.
        let is_key = is_one_of(&OUTPUT_NAMES)
            || whole.split('.').next() == Some("stages")
            || (words_of(whole).iter().any(|word| KEY_WORDS.contains(&word.as_str()))
                && !is_attempt);
        let moves = if is_key || is_tag || mentions(&MEASURE_WORDS) {
            Fit::None
        } else {
            let is_reply = mentions(&REPLY_WORDS) || whole.ends_with("message.content");
            Fit::of(is_one_of(&MOVES_WORDS), mentions(&MOVES_WORDS) || is_reply)
        };
        let describes = |word: &String| {
            [&DESCRIPTIVE_WORDS[..], &QUESTION_WORDS]
                .iter()
                .any(|list| list.contains(&word.as_str()))
        };
        // `student_input` is what a student typed, and `name2` may be anything.
        let may_be_more = last.contains(char::is_numeric) || (is_attempt && mentions(&["input"]));
        let is_descriptive = !words.is_empty() && words.iter().all(describes) && !may_be_more;
        Self {
            start: fit(Part::Start, last),
            goal: fit(Part::Goal, whole),
            end: fit(Part::End, last),
            moves,
            setting: match folded.as_str() {
                "size" | "shape" => Some(Setting::Size),
                "rows" | "height" => Some(Setting::Rows),
                "columns" | "cols" | "width" => Some(Setting::Columns),
                "metric" | "pbmetric" => Some(Setting::Metric),
                "finishreason" | "stopreason" | "donereason" => Some(Setting::Ending),
                _ => None,
            },
            is_key,
            is_draft: mentions(&DRAFT_WORDS) && moves == Fit::None,
            is_descriptive: is_descriptive || is_tag,
            is_question: is_descriptive && mentions(&QUESTION_WORDS),
            is_step: is_one_of(&STEP_NAMES),
            is_estimate: is_one_of(&["estimate", "heuristic", "h"]),
            is_id: mentions(&["id"]),
            is_bookkeeping: is_one_of(&BOOKKEEPING_NAMES),
        }
    }

    pub fn may_be_goal(self) -> bool {
        self.goal.max(self.end) > Fit::None
    }

    /// Whether a header is far likelier than a title or a record to have this field.
    pub fn marks_header(self) -> bool {
        self.start.max(self.goal).max(self.moves) == Fit::Exact || self.is_bookkeeping
    }

    /// Whether the name says enough that its column's later values need not be waited for.
    pub fn is_known(self) -> bool {
        self.marks_header()
            || self.is_key
            || self.is_descriptive
            || self.is_estimate
            || self.setting.is_some()
    }
}

pub fn folded(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

pub fn same_name(one: &str, other: &str) -> bool {
    one == other || (folded(one) == folded(other) && !folded(one).is_empty())
}
