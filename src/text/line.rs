//! What a line is: empty, a comment, prose, or cells.

use std::borrow::Cow;

use super::rows::{BLANK, Row, first_repeat, rows_of};
use super::title::{is_false_comment, is_row_sized, resembles_board};
use super::tokens::{Separator, Token, Tokens, plain};
use crate::Error;
use crate::wording::quote;

pub enum Line {
    /// Or a rule, or an empty row of a spreadsheet.
    Empty,
    Comment,
    /// A title if it stands where one may, and otherwise an error.
    Prose(Prose),
    Rows(Vec<Row>),
    Unreadable {
        error: Error,
        is_row: bool,
    },
}

pub struct Prose {
    pub error: Error,
    pub first_word: String,
    pub ends_with_colon: bool,
}

/// Classifies lines, and joins them while a bracket is open.
#[derive(Default)]
pub struct Classifier {
    /// With the line where the bracket opened.
    open: Option<(u64, Tokens)>,
}

impl Classifier {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    /// Gives up on an open bracket.
    pub fn abandon(&mut self) -> Option<Error> {
        let (number, _) = self.open.take()?;
        let cause = "a bracket opens here and is not closed after one board";
        Some(Error::invalid(cause).at(number))
    }

    /// Whether an open bracket already holds cells, and this line is a whole board by itself.
    pub fn is_interrupted_by(&self, text: &str) -> bool {
        let cells = |tokens: &Tokens| rows_of(tokens).map_or(0, |rows| cell_count(&rows));
        self.open.as_ref().is_some_and(|(_, open)| {
            let line = Tokens::of(text);
            let is_whole = || super::one_board(text, None).is_ok();
            line.depth == 0 && cells(&line) >= 9 && cells(open) > 0 && is_whole()
        })
    }

    /// `width` is that of the board in progress. `None` means that a bracket is still open.
    pub fn classify(&mut self, number: u64, text: &str, width: Option<usize>) -> Option<Line> {
        let uncommented = &*without_c_comments(text);
        let (code, before_hash) = split_at_hash(uncommented, width, self.open.is_some());
        if let Some((number, mut tokens)) = self.open.take() {
            tokens.add_line(code);
            return self.conclude(number, tokens, None);
        }
        let is_latex_frame =
            ["\\begin{", "\\end{", "\\hline"].iter().any(|start| code.trim().starts_with(start));
        if code.chars().all(|c| is_decoration(plain(c)))
            || (is_latex_frame && !resembles_board(code))
        {
            return Some(match uncommented[code.len()..].strip_prefix('#') {
                Some(comment) if is_false_comment(comment) => {
                    let cause = format!("{} is neither a board nor a comment", quote(text.trim()));
                    let (error, is_row) = (Error::invalid(cause).at(number), is_row_sized(text));
                    Line::Unreadable { error, is_row }
                }
                _ if code.len() < text.len() => Line::Comment,
                _ => Line::Empty,
            });
        }
        let tokens = tokens_of(code);
        let error = match rows_of(&tokens) {
            Ok(rows) if has_substance(&rows) => return self.conclude(number, tokens, before_hash),
            _ if tokens.depth > 0 && !has_prose(&tokens) => {
                return self.conclude(number, tokens, None);
            }
            Ok(_) => None,
            Err(error) => Some(error),
        };
        let not_a_board = || Error::invalid(format!("{} is not a board", quote(text.trim())));
        Some(if resembles_board(code) || has_stray_characters(code) {
            let error = error.unwrap_or_else(not_a_board).at(number);
            let is_row = is_row_sized(code);
            Line::Unreadable { error, is_row }
        } else {
            let mut words = text.split(|c: char| !c.is_alphabetic());
            Line::Prose(Prose {
                error: not_a_board().at(number),
                first_word: words.find(|w| !w.is_empty()).unwrap_or_default().into(),
                ends_with_colon: text.trim_end().ends_with([':', '：', '=']),
            })
        })
    }

    fn conclude(&mut self, line: u64, tokens: Tokens, before_hash: Option<usize>) -> Option<Line> {
        if tokens.depth > 0 && !tokens.is_too_long() {
            self.open = Some((line, tokens));
            return None;
        }
        let rows = match tokens.has_stray_close {
            true => Err(Error::invalid("a bracket closes here that was not opened")),
            false => rows_of(&tokens),
        };
        let numbered = |row| Row { line, before_hash, ..row };
        Some(match rows {
            Ok(rows) => Line::Rows(rows.into_iter().map(numbered).collect()),
            Err(error) => Line::Unreadable { error: error.at(line), is_row: false },
        })
    }
}

fn cell_count(rows: &[Row]) -> usize {
    rows.iter().map(Row::width).sum()
}

/// A header such as `x,o` reads as nothing but blanks.
fn has_substance(rows: &[Row]) -> bool {
    let mut cells = rows.iter().flat_map(|row| &row.cells);
    rows[0].size.is_some() || cells.any(|&cell| cell != BLANK)
}

fn has_prose(tokens: &Tokens) -> bool {
    let is_word = |token: &_| matches!(token, Token::Word(_));
    tokens.list.iter().any(is_word) && rows_of(tokens).is_err()
}

/// Binary data, or another encoding, is not a title.
fn has_stray_characters(text: &str) -> bool {
    text.contains(|c: char| c < ' ' && plain(c) != ' ' && c != '\t')
}

fn is_decoration(character: char) -> bool {
    Separator::of(character).is_some()
        || matches!(character, '+' | '-' | '=' | '_' | '*' | '~' | '.' | '─'..='╿')
}

fn without_c_comments(line: &str) -> Cow<'_, str> {
    let line = line.find("//").map_or(line, |start| &line[..start]);
    match line.split_once("/*").and_then(|(before, rest)| Some((before, rest.split_once("*/")?.1)))
    {
        Some((before, after)) => format!("{before} {after}").into(),
        None => line.into(),
    }
}

/// The line's tokens, without a label such as `Start:`, `b =` or `int b[3][3]` before its cells.
fn tokens_of(line: &str) -> Tokens {
    let declaration = line.find('{').map(|brace| line.split_at(brace));
    let labels = ["=", "<-", ":"].into_iter().map(|mark| line.split_once(mark));
    let mut splits = std::iter::once(declaration).chain(labels).flatten();
    splits
        .find_map(|(label, rest)| after_label(label, rest, line))
        .unwrap_or_else(|| Tokens::of(line))
}

fn after_label(label: &str, rest: &str, line: &str) -> Option<Tokens> {
    let is_name = label.contains(char::is_alphabetic) || label.trim().is_empty();
    let is_cells = rows_of(&Tokens::of(label)).is_ok_and(|rows| cell_count(&rows) > 3);
    let holds_cells = is_cells || label.matches(char::is_numeric).count() > 4;
    let rest = Tokens::of(rest);
    // `Year: 2026` and `Moves: 14` stay titles.
    let is_row = |rows: Vec<Row>| cell_count(&rows) > 2 && first_repeat(&rows).is_none();
    let has_cells = rest.depth > 0 || rows_of(&rest).is_ok_and(is_row) || resembles_board(line);
    (is_name && !holds_cells && !rest.has_stray_close && has_cells).then_some(rest)
}

/// Cuts off a `#` comment. A `#` is the blank instead if the line then reads as a row or a board;
/// that comes with the number of cells before it.
fn split_at_hash(line: &str, width: Option<usize>, in_bracket: bool) -> (&str, Option<usize>) {
    let Some((before, after)) = line.split_once('#') else {
        return (line, None);
    };
    let after = after.split('#').next().unwrap_or_default();
    let with_hash = &line[..before.len() + 1 + after.len()];
    let Ok(rows) = rows_of(&tokens_of(with_hash)) else {
        return (before, None);
    };
    let (cells, is_even) = (cell_count(&rows), rows.iter().all(|r| r.fits(rows[0].width())));
    let punctuation = [',', '[', ']', '(', ')', '{', '}', '"', '\''];
    let is_blank = if in_bracket || Tokens::of(before).depth > 0 {
        let is_code = !before.trim().is_empty() || first_repeat(&rows).is_none();
        is_code && (after.contains(punctuation) || !before.contains(punctuation))
    } else {
        let is_row = rows.len() == 1 && width.map_or((2..=4).contains(&cells), |w| w == cells);
        let is_board = matches!(cells, 4 | 6 | 8 | 16) && (rows.len() > 1 || cells > 4);
        let is_tidy = first_repeat(&rows).is_none() && rows[0].tiles().all(|tile| tile < 16);
        is_even && (cells == 9 || ((is_row || is_board) && is_tidy))
    };
    match is_blank {
        true => (with_hash, rows[0].cells.iter().position(|&c| c == BLANK)),
        false => (before, None),
    }
}
