//! From characters to words, separators and brackets.

/// More than any board that anyone writes. It bounds the memory of a line, or of an open bracket.
const MOST_TOKENS: usize = 8192;

/// What can stand between two cells, weakest first. In a line, the stronger kind parts the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    /// Nothing, as in `813`.
    Glued,
    Space,
    Comma,
    Tab,
    Bar,
    Semicolon,
    /// Within an open bracket.
    LineEnd,
    Slash,
    Bracket,
}

impl Separator {
    /// Whether two in a row have an empty cell between them.
    pub fn bounds_cells(self) -> bool {
        (Self::Comma..=Self::Semicolon).contains(&self)
    }

    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            ',' | '、' => Self::Comma,
            '\t' => Self::Tab,
            '|' | '&' | ':' | '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' => {
                Self::Bar
            }
            ';' => Self::Semicolon,
            '/' | '\\' => Self::Slash,
            ' ' | '"' | '\'' | '`' | '<' | '>' => Self::Space,
            _ => return None,
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Token {
    Word(String),
    /// With how many stand in a row.
    Gap(Separator, usize),
    Open,
    Close,
}

/// Folds the look-alikes that documents and web pages use into ASCII.
pub fn plain(character: char) -> char {
    match character {
        '\t' | '!'..='~' => character,
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '×' => 'x',
        '□' | '■' | '·' | '•' => '_',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{1a}' => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// The tokens of one line, or of several while a bracket is open.
#[derive(Default)]
pub struct Tokens {
    pub list: Vec<Token>,
    /// Brackets that are still open.
    pub depth: usize,
    pub has_stray_close: bool,
    /// Tokens, and characters of words.
    size: usize,
}

impl Tokens {
    pub fn of(line: &str) -> Self {
        let mut tokens = Self::default();
        tokens.add(line);
        tokens
    }

    pub fn add_line(&mut self, line: &str) {
        self.gap(Separator::LineEnd);
        self.add(line);
    }

    pub fn is_too_long(&self) -> bool {
        self.size > MOST_TOKENS
    }

    fn add(&mut self, line: &str) {
        let (mut characters, mut word) = (line.chars().map(plain), String::new());
        while let Some(character) = characters.next().filter(|_| !self.is_too_long()) {
            let is_name = word.starts_with(char::is_alphabetic);
            match character {
                '(' | '[' | '{' => {
                    if is_name {
                        word.clear();
                    }
                    self.word(&mut word);
                    self.push(Token::Open);
                    self.depth += 1;
                }
                ')' | ']' | '}' => {
                    self.word(&mut word);
                    self.close();
                }
                // The prefix of a byte string.
                '"' | '\'' if word == "b" && self.list.is_empty() => word.clear(),
                // NumPy prints the element type last.
                '=' if word == "dtype" => {
                    word.clear();
                    if characters.any(|c| c == ')') {
                        self.close();
                    }
                }
                '=' | ':' if self.depth > 0 && self.drop_key(&mut word) => {}
                '"' | '\'' if self.depth > 0 && word.is_empty() => {
                    let mut ahead = characters.clone();
                    if ahead.find(|&c| c != ' ') == Some(character) {
                        self.push(Token::Word("_".into()));
                        characters = ahead;
                    }
                }
                _ => match Separator::of(character) {
                    Some(separator) => {
                        self.word(&mut word);
                        self.gap(separator);
                        // The escape in a string of source code.
                        if character == '\\' && characters.clone().next() == Some('n') {
                            characters.next();
                        }
                    }
                    None => {
                        word.push(character);
                        self.size += 1;
                    }
                },
            }
        }
        self.word(&mut word);
    }

    fn push(&mut self, token: Token) {
        self.list.push(token);
        self.size += 1;
    }

    fn gap(&mut self, separator: Separator) {
        match self.list.last_mut() {
            Some(Token::Gap(last, count)) if *last == separator => *count += 1,
            _ => self.push(Token::Gap(separator, 1)),
        }
    }

    fn word(&mut self, word: &mut String) {
        let word = std::mem::take(word);
        // A board has one blank, so a mark that repeats among cells is a separator: `8-1-3`.
        let repeats = |&mark: &char| word.len() > 2 && word.matches(mark).nth(1).is_some();
        match ['-', '.', '_', '*'].into_iter().find(repeats) {
            Some(mark) if word.contains(char::is_alphanumeric) => {
                for part in word.split(mark).filter(|part| !part.is_empty()) {
                    self.push(Token::Word(part.into()));
                }
            }
            _ if matches!(word.as_str(), "" | "new" | "hline") => {}
            // The full stop after a list.
            _ if word == "." && self.depth == 0 && self.list.last() == Some(&Token::Close) => {}
            _ => self.push(Token::Word(word)),
        }
    }

    /// Drops the name in `"board":` or `tiles=`, if there is one.
    fn drop_key(&mut self, word: &mut String) -> bool {
        let is_key = |word: &str| word.len() > 1 && word.starts_with(char::is_alphabetic);
        if is_key(word) {
            word.clear();
            return true;
        }
        match &self.list[..] {
            [.., Token::Word(key), Token::Gap(Separator::Space, _)]
                if word.is_empty() && is_key(key) =>
            {
                self.list.truncate(self.list.len() - 2);
                true
            }
            _ => false,
        }
    }

    /// Brackets around one cell, as in `[8][ ][3]` or `Some(8)`, only frame it.
    fn close(&mut self) {
        self.has_stray_close |= self.depth == 0;
        self.depth = self.depth.saturating_sub(1);
        let is_space = |token: &Token| matches!(token, Token::Gap(Separator::Space, _));
        let mut inside = self.list.iter().enumerate().rev();
        let mut previous = || inside.find(|(_, token)| !is_space(token));
        match (previous(), previous()) {
            (Some((open, Token::Open)), _) => {
                let is_blank = open + 1 < self.list.len();
                self.list.truncate(open);
                if is_blank {
                    self.push(Token::Word("_".into()));
                }
            }
            (Some((_, Token::Word(_))), Some((open, Token::Open))) => {
                self.list.remove(open);
            }
            _ => self.push(Token::Close),
        }
    }
}
