//! From characters to words, separators and brackets. What source code and printed arrays add
//! around their cells is dropped here.

use crate::text::characters::{Separator, plain};

/// Twice a 50x50 in NumPy's longest floats. It bounds the memory of a line, or of an open bracket.
const MOST_SIZE: usize = 1 << 17;
/// The word that stands for an empty cell.
pub const EMPTY_CELL: &str = "_";
/// Words of Java and LaTeX that stand among cells.
const IGNORED_WORDS: [&str; 2] = ["new", "hline"];
/// A board has one blank, so a mark that repeats among cells is a separator: `8-1-3`.
const REPEATING_MARKS: [char; 4] = ['-', '.', '_', '*'];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// Where it starts and ends in the letters.
    Word(u32, u32),
    /// A separator, and how many of it stand in a row.
    Gap(Separator, u32),
    Open,
    Close,
}

/// The tokens of one line, or of several while a bracket is open.
pub struct Tokens {
    pub list: Vec<Token>,
    /// Brackets that are still open.
    pub depth: usize,
    pub has_stray_close: bool,
    /// Every word, and then the word in progress from `word_start`.
    letters: String,
    word_start: usize,
}

impl Tokens {
    pub fn of(line: &str) -> Self {
        let room = line.len().min(MOST_SIZE);
        let (list, letters) = (Vec::with_capacity(room), String::with_capacity(room));
        let mut tokens = Self { list, depth: 0, has_stray_close: false, letters, word_start: 0 };
        tokens.add(line);
        tokens
    }

    pub fn add_line(&mut self, line: &str) {
        self.gap(Separator::LineEnd);
        self.add(line);
    }

    pub fn is_too_long(&self) -> bool {
        self.list.len() + self.letters.len() > MOST_SIZE
    }

    pub fn has_words(&self) -> bool {
        self.list.iter().any(|token| matches!(token, Token::Word(..)))
    }

    pub fn word(&self, token: Token) -> Option<&str> {
        match token {
            Token::Word(start, end) => Some(&self.letters[start as usize..end as usize]),
            _ => None,
        }
    }

    fn add(&mut self, line: &str) {
        let mut characters = line.chars().map(plain);
        while let Some(character) = characters.next().filter(|_| !self.is_too_long()) {
            match character {
                '0'..='9' => self.letters.push(character),
                '(' | '[' | '{' => self.open(),
                ')' | ']' | '}' => self.close(),
                // The prefix of a byte string.
                '"' | '\'' if self.pending() == "b" && self.list.is_empty() => self.drop_word(),
                // NumPy prints the element type last.
                '=' if self.pending() == "dtype" => {
                    self.drop_word();
                    if characters.any(|c| c == ')') {
                        self.close();
                    }
                }
                '=' | ':' if self.depth > 0 && self.drop_key() => {}
                // An empty string in a list.
                '"' | '\'' if self.depth > 0 && self.pending().is_empty() => {
                    let mut ahead = characters.clone();
                    if ahead.find(|&c| c != ' ') == Some(character) {
                        self.empty_cell();
                        characters = ahead;
                    }
                }
                _ => match Separator::of(character) {
                    Some(separator) => {
                        self.end_word();
                        self.gap(separator);
                        // The escape in a string of source code.
                        if character == '\\' && characters.clone().next() == Some('n') {
                            characters.next();
                        }
                    }
                    None => self.letters.push(character),
                },
            }
        }
        self.end_word();
    }

    fn pending(&self) -> &str {
        &self.letters[self.word_start..]
    }

    fn drop_word(&mut self) {
        self.letters.truncate(self.word_start);
    }

    fn gap(&mut self, separator: Separator) {
        match self.list.last_mut() {
            Some(Token::Gap(last, count)) if *last == separator => *count += 1,
            _ => self.list.push(Token::Gap(separator, 1)),
        }
    }

    fn empty_cell(&mut self) {
        self.letters.push_str(EMPTY_CELL);
        self.end_word();
    }

    #[inline]
    fn end_word(&mut self) {
        let (start, end) = (self.word_start as u32, self.letters.len() as u32);
        match self.letters.as_bytes()[self.word_start..] {
            [] => {}
            // The full stop after a list.
            [b'.'] if self.depth == 0 && self.list.last() == Some(&Token::Close) => {}
            [_] | [_, _] => self.list.push(Token::Word(start, end)),
            _ => self.end_long_word(start),
        }
        self.word_start = self.letters.len();
    }

    #[inline(never)]
    fn end_long_word(&mut self, mut start: u32) {
        let word = &self.letters[self.word_start..];
        let repeats = |&mark: &char| word.matches(mark).nth(1).is_some();
        let mark = REPEATING_MARKS.into_iter().find(repeats);
        let mark = mark.filter(|_| word.contains(char::is_alphanumeric));
        for part in word.split(|c| Some(c) == mark) {
            let end = start + part.len() as u32;
            if !part.is_empty() && !IGNORED_WORDS.contains(&part) {
                self.list.push(Token::Word(start, end));
            }
            start = end + 1;
        }
    }

    /// Drops the name in `"board":` or `tiles=`, if there is one.
    fn drop_key(&mut self) -> bool {
        let is_key = |word: &str| word.len() > 1 && word.starts_with(char::is_alphabetic);
        match self.list[..] {
            _ if is_key(self.pending()) => self.drop_word(),
            [.., key, Token::Gap(Separator::Space, _)]
                if self.pending().is_empty() && self.word(key).is_some_and(is_key) =>
            {
                self.list.truncate(self.list.len() - 2);
            }
            _ => return false,
        }
        true
    }

    /// A name directly before a bracket, as in `array(`, is no cell.
    fn open(&mut self) {
        if self.pending().starts_with(char::is_alphabetic) {
            self.drop_word();
        }
        self.end_word();
        self.list.push(Token::Open);
        self.depth += 1;
    }

    /// Brackets around one cell, as in `[8][ ][3]` or `Some(8)`, only frame it.
    fn close(&mut self) {
        self.end_word();
        self.has_stray_close |= self.depth == 0;
        self.depth = self.depth.saturating_sub(1);
        let is_space = |token: &Token| matches!(token, Token::Gap(Separator::Space, _));
        let mut inside = self.list.iter().enumerate().rev();
        let mut previous = || inside.find(|(_, token)| !is_space(token));
        match (previous(), previous()) {
            (Some((open, Token::Open)), _) => {
                let holds_space = open + 1 < self.list.len();
                self.list.truncate(open);
                if holds_space {
                    self.empty_cell();
                }
            }
            (Some((_, Token::Word(..))), Some((open, Token::Open))) => {
                self.list.remove(open);
            }
            _ => self.list.push(Token::Close),
        }
    }
}
