//! The lines that have been looked at, and are not yet part of a board.
//!
//! Only lines that may hold cells are kept. Empty lines, titles and comments become the gap and the
//! heading of the next one.

use std::collections::VecDeque;
use std::mem::take;

use super::lex::{Kind, Lexer, Line, Role};
use super::vocabulary::Part;
use crate::error::Error;
use crate::model::position::Position;
use crate::model::target::Target;

const MOST_LINE_BYTES: usize = 1 << 20;
/// Past either limit, the first board is read as if the text ended there.
const MOST_LINES_AHEAD: usize = 1000;
const MOST_BYTES_AHEAD: usize = 4 << 20;

/// What stands between a line and the one above it. Any empty line outweighs a comment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    /// Empty lines and rules.
    pub lines: usize,
    pub has_comment: bool,
}

/// What the titles, comments and label before some cells say.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Heading {
    pub role: Role,
    /// How many titles were skipped, and the line of the first.
    pub titles: Option<(u64, u64)>,
}

impl Heading {
    pub fn then(self, nearer: Self) -> Self {
        let both = self.titles.zip(nearer.titles).map(|((a, first), (b, _))| (a + b, first));
        Self { role: self.role.then(nearer.role), titles: both.or(self.titles).or(nearer.titles) }
    }

    /// Whether no rows above it belong to the same board. `Row 2:` labels only its own line.
    pub fn starts_board(self) -> bool {
        self.titles.is_some() || self.role >= Role::Start
    }
}

pub struct Kept {
    pub line: Line,
    pub gap: Gap,
    pub heading: Heading,
}

#[derive(Default)]
pub struct Lines {
    pub kept: Vec<Kept>,
    /// What stands under the last line that is kept.
    pub gap: Gap,
    pub heading: Heading,
    /// What the first title in that heading is, if no board follows.
    unused_title: Option<Error>,
    /// The lines above the text's front.
    pub passed: u64,
    /// The bytes in each line that has been looked at, from the text's front on, and their sum.
    lengths: VecDeque<u32>,
    scanned: usize,
    /// A CR ends a line at once, and its LF may come with the next piece.
    follows_return: bool,
    is_in_long_line: bool,
    lexer: Lexer,
    /// The goal of boards that have none of their own.
    pub goal: Target,
    /// The first line that is neither a title nor a comment.
    top_line: Option<u64>,
    /// The first word of a title at the top, which later ones may follow.
    first_title: Option<String>,
}

impl Lines {
    pub fn is_full(&self) -> bool {
        let is_far = self.kept.len() >= MOST_LINES_AHEAD || self.scanned >= MOST_BYTES_AHEAD;
        is_far && !self.kept.is_empty()
    }

    /// Whether all of the text is in whole lines, and no title or open bracket promises more.
    pub fn is_at_rest(&self, text: &str) -> bool {
        self.scanned == text.len()
            && self.lexer.open_line().is_none()
            && !self.heading.starts_board()
    }

    /// Whether nothing above the text's front bears on what is there.
    pub fn is_clear(&self) -> bool {
        let heading = self.kept.first().map_or(self.heading, |first| first.heading);
        heading == Heading::default() && !self.is_in_long_line
    }

    /// Looks at one more line, if the text has one. `whole` may read it without the lexer.
    pub fn scan(
        &mut self,
        text: &str,
        has_ended: bool,
        whole: impl Fn(&str) -> Option<Result<Position, Error>>,
    ) -> bool {
        let rest = text.get(self.scanned..).unwrap_or_default();
        let end = line_end(rest.as_bytes());
        if rest.is_empty() || !(end.is_some() || has_ended || rest.len() > MOST_LINE_BYTES) {
            return false;
        }
        let (length, with_end) = end.unwrap_or((rest.len(), rest.len()));
        let is_rest_of_line =
            self.is_in_long_line || (self.follows_return && rest.starts_with('\n'));
        self.is_in_long_line = end.is_none();
        self.follows_return = rest[..with_end].ends_with('\r');
        self.scanned += with_end;
        if is_rest_of_line {
            // With no line to add it to, it leaves with the next call of `release`.
            if let Some(last) = self.lengths.back_mut() {
                *last += with_end as u32;
            }
            return true;
        }
        self.lengths.push_back(with_end as u32);
        let (number, mut lines) = (self.passed + self.lengths.len() as u64, Vec::new());
        let board = match length {
            ..=MOST_LINE_BYTES if self.lexer.open_line().is_some() => None,
            ..=MOST_LINE_BYTES => whole(&rest[..length]),
            _ => Some(Err(Error::invalid("this line is too long: the limit is 1 MiB"))),
        };
        match board {
            Some(board) => {
                self.lexer.give_up(&mut lines);
                lines.push(Line::new(number, Kind::Whole(board.map_err(|error| error.at(number)))));
            }
            None => self.lexer.push(number, &rest[..length], &mut lines),
        }
        lines.into_iter().for_each(|line| self.keep(line));
        true
    }

    /// An open bracket, and a title with no board after it, are bad lines after all.
    pub fn end(&mut self) {
        let mut lines = Vec::new();
        self.lexer.give_up(&mut lines);
        lines.into_iter().for_each(|line| self.keep(line));
        if let Some(error) = self.unused_title.take() {
            self.heading = Heading::default();
            self.keep(Line::new(error.line().unwrap_or_default(), Kind::Whole(Err(error))));
        }
    }

    fn keep(&mut self, mut line: Line) {
        match &line.kind {
            Kind::Empty => return self.gap.lines += 1,
            Kind::Comment if line.other_row.is_none() => {
                self.heading.role = self.heading.role.then(line.role);
                return self.gap.has_comment = true;
            }
            Kind::Title(_, text) if self.states_goal(text) => {
                let cause = "this is not the goal in use: give it as the goal of all the boards, or in a record";
                let kind = Kind::Whole(Err(Error::invalid(cause).at(line.number)));
                line = Line { kind, role: Role::Goal, ..line };
            }
            Kind::Title(error, text)
                if line.other_row.is_none() && self.admits(text, line.role) =>
            {
                // A goal's title is used, so it does not count as skipped.
                let titles = (!line.role.is_goal()).then_some((1, line.number));
                self.heading = self.heading.then(Heading { role: line.role, titles });
                self.unused_title.get_or_insert_with(|| error.clone());
                return;
            }
            Kind::Title(error, _) => {
                line =
                    Line { kind: Kind::Whole(Err(error.clone())), role: Role::Unlabelled, ..line };
            }
            _ => {}
        }
        self.top_line = self.top_line.or((!line.is_comment()).then_some(line.number));
        self.unused_title = None;
        let heading = take(&mut self.heading).then(Heading { role: line.role, titles: None });
        self.kept.push(Kept { line, gap: take(&mut self.gap), heading });
    }

    /// Whether a title gives another goal than the one in use, as `goal: 123/???/???` may.
    fn states_goal(&self, title: &str) -> bool {
        title.split_once([':', '=']).is_some_and(|(label, goal)| {
            Part::Goal.is_named_by(label)
                && !goal.contains([':', '='])
                && Target::parse(goal, None).is_ok_and(|goal| goal != self.goal)
        })
    }

    /// Below the first board, a title must name a start or a goal, end with a colon, stand under a
    /// title or a size, or follow the first one's pattern: the same first word, or an empty line
    /// above it. Anything else may be a mistyped board.
    fn admits(&mut self, title: &str, role: Role) -> bool {
        let first_word = title.split(|c: char| !c.is_alphabetic()).find(|word| !word.is_empty());
        let first_word = first_word.unwrap_or_default();
        if self.top_line.is_none() {
            self.first_title.get_or_insert_with(|| first_word.into());
        }
        // `2 3` may also be a board's last row, unless nothing stands close above it.
        let is_size = |Kept { line, gap, .. }: &Kept| {
            let is_apart = gap.lines > 0 || self.top_line == Some(line.number);
            line.row().is_some_and(|row| row.is_only_size() || (row.size.is_some() && is_apart))
        };
        role >= Role::Start
            || title.ends_with([':', '：', '='])
            || self.unused_title.is_some()
            || self.kept.last().is_some_and(is_size)
            || self
                .first_title
                .as_ref()
                .is_some_and(|word| self.gap.lines > 0 || word == first_word)
    }

    /// Forgets the first `count` lines that are kept, and takes from the text all that stands above
    /// the next one.
    pub fn release(&mut self, count: usize, text: &mut &str) {
        self.kept.drain(..count);
        let next = self.kept.first().map(|first| first.line.number).or(self.lexer.open_line());
        let done =
            next.map_or(self.lengths.len(), |next| next.saturating_sub(self.passed + 1) as usize);
        self.lengths.drain(..done);
        let left: usize = self.lengths.iter().map(|&length| length as usize).sum();
        *text = text.get(self.scanned - left..).unwrap_or_default();
        (self.passed, self.scanned) = (self.passed + done as u64, left);
    }

    /// Starts anew after whole lines that were taken from the text's front by other means.
    pub fn skip(&mut self, lines: u64, ends_with_gap: bool) {
        let (passed, first_title) = (self.passed + lines, self.first_title.take());
        let (gap, goal) =
            (Gap { lines: ends_with_gap.into(), has_comment: false }, take(&mut self.goal));
        *self = Self { passed, gap, goal, first_title, top_line: Some(0), ..Self::default() };
    }
}

/// The first line's length without and with its end: LF, CR, both, or one of Unicode's.
fn line_end(bytes: &[u8]) -> Option<(usize, usize)> {
    (0..bytes.len()).find_map(|at| match bytes[at..] {
        // The second is Unicode's next line, and then come its line and paragraph separators.
        [b'\r', b'\n', ..] | [0xc2, 0x85, ..] => Some((at, at + 2)),
        [0xe2, 0x80, 0xa8 | 0xa9, ..] => Some((at, at + 3)),
        [b'\n' | b'\r', ..] => Some((at, at + 1)),
        _ => None,
    })
}
