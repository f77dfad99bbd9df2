//! Keeping track of titles: which were skipped, and which still wait for their board.

use super::block::Gap;
use super::lex::Title;
use super::notes::Note;
use crate::error::Error;

#[derive(Default)]
pub struct Titles {
    skipped: u64,
    first_line: Option<u64>,
    /// The first skipped title with a goal word, which marked no goal.
    pub goal_word_line: Option<u64>,
    /// The first word of a title above the first board, which later ones may follow.
    pattern: Option<String>,
    /// The first title since the last board.
    waiting: Option<Waiting>,
}

struct Waiting {
    title: Title,
    is_counted: bool,
}

impl Titles {
    #[inline]
    pub fn are_waiting(&self) -> bool {
        self.waiting.is_some()
    }

    /// Below the first board, a title must end with a colon, stand under another, or follow the
    /// first one's pattern: the same first word, or an empty line above it.
    pub fn admit_later(&self, title: &Title, gap: Gap) -> bool {
        let is_like = |word: &String| gap.lines > 0 || *word == title.first_word;
        title.ends_with_colon || self.are_waiting() || self.pattern.as_ref().is_some_and(is_like)
    }

    pub fn count(&mut self, line: u64) {
        self.skipped += 1;
        self.first_line.get_or_insert(line);
    }

    pub fn skip(&mut self, title: Title, is_above_first_board: bool) {
        self.count(title.otherwise.line);
        if title.has_goal_word {
            self.goal_word_line.get_or_insert(title.otherwise.line);
        }
        if is_above_first_board {
            self.pattern.get_or_insert_with(|| title.first_word.clone());
        }
        self.waiting.get_or_insert(Waiting { title, is_counted: true });
    }

    /// For a goal's label, which is used and so does not count as skipped.
    pub fn wait_for_board(&mut self, title: Title) {
        self.waiting.get_or_insert(Waiting { title, is_counted: false });
    }

    pub fn meet_board(&mut self) {
        self.waiting = None;
    }

    /// A title with no board after it is a bad line after all.
    pub fn end(&mut self) -> Option<Error> {
        let Waiting { title, is_counted } = self.waiting.take()?;
        self.skipped -= u64::from(is_counted);
        title.otherwise.fault
    }

    pub fn note(&self) -> Option<Note> {
        let first_line = self.first_line.filter(|_| self.skipped > 0)?;
        Some(Note::SkippedTitles { count: self.skipped, first_line })
    }
}
