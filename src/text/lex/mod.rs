//! Each line's kind. An open bracket joins lines into one.

mod cells;
mod comments;
mod labels;
mod prose;
mod roles;
mod rows;
mod tokens;

pub use cells::is_blank;
use comments::{before_hash_comment, without_c_comments};
use labels::{bracket_name, split_label};
pub use prose::resembles_board;
use prose::{has_control_characters, is_decoration, is_false_comment, is_row_sized, why_not};
pub use roles::Role;
use rows::{mistyped_row, row_of_words, rows_of};
use tokens::Tokens;

use super::row::{BLANK, Row, cell_count, first_repeat, is_arrangement};
use super::vocabulary::{is_missing_value, starts_comment};
use crate::error::Error;
use crate::model::position::Position;
use crate::model::ring;
use crate::model::shape::Shape;
use crate::wording::quote;

/// A 50x50 takes 2,602 lines as indented JSON. This leaves room for one that is too large.
const MOST_JOINED_LINES: usize = 4000;
/// Digits that are glued are a row up to this width, as in `1234/5670`.
const WIDEST_GLUED_ROW: usize = 4;

#[derive(Debug)]
pub struct Line {
    pub number: u64,
    /// What the line is by itself.
    pub kind: Kind,
    /// What it is instead, if the lines around it need that to make a board. `12 30` is a 2x2 or a
    /// row of a tall board, and `# 2 3` is a comment or a row that starts with the blank.
    pub other_row: Option<Row>,
    /// What its label says, or the title or comment that it is.
    pub role: Role,
}

#[derive(Debug)]
pub enum Kind {
    /// An empty line, a rule, or an empty row of a spreadsheet.
    Empty,
    Comment,
    /// A title if it stands where one may, and otherwise a bad line with this error.
    Title(Error, String),
    /// One row, or all the cells of a board in a flat list.
    Row(Row),
    /// All the rows of a board, right or wrong, which a size line above may yet bear on.
    Rows(Vec<Row>),
    /// A board on which no other line bears, or why the line is none.
    Whole(Result<Position, Error>),
}

impl Line {
    pub fn new(number: u64, kind: Kind) -> Self {
        Self { number, kind, other_row: None, role: Role::Unlabelled }
    }

    pub fn row(&self) -> Option<&Row> {
        if let Kind::Row(row) = &self.kind { Some(row) } else { None }
    }

    pub fn is_comment(&self) -> bool {
        matches!(self.kind, Kind::Comment)
    }
}

#[derive(Default)]
pub struct Lexer {
    open: Option<OpenBracket>,
}

struct OpenBracket {
    number: u64,
    tokens: Tokens,
    role: Role,
    /// The later lines, each by itself, in case the bracket never closes.
    alone: Vec<Line>,
}

/// A line by itself.
enum Lexed {
    Whole(Line),
    Opens(OpenBracket),
}

impl Lexer {
    /// The line of a bracket that is still open.
    pub fn open_line(&self) -> Option<u64> {
        self.open.as_ref().map(|open| open.number)
    }

    /// Adds to `lines` those that this one completes.
    pub fn push(&mut self, number: u64, text: &str, lines: &mut Vec<Line>) {
        let lexed = lex(number, text);
        if self.open.as_ref().is_some_and(|open| open.is_cut_off_by(&lexed)) {
            self.give_up(lines);
        }
        let Some(mut open) = self.open.take() else {
            return match lexed {
                Lexed::Whole(line) => lines.push(line),
                Lexed::Opens(open) => self.open = Some(open),
            };
        };
        open.tokens.add_line(before_hash_comment(&without_c_comments(text), true).text);
        if open.tokens.depth == 0 {
            let mut kind = cells_kind(open.number, text, checked_rows(&open.tokens));
            // Later stages tell a board in rows from one on a line by its rows' line numbers.
            if let Kind::Rows(rows) = &mut kind
                && let [_, .., last] = &mut rows[..]
            {
                last.line = number;
            }
            return lines.push(Line { role: open.role, ..Line::new(open.number, kind) });
        }
        open.alone.push(match lexed {
            Lexed::Whole(line) => line,
            Lexed::Opens(inner) => inner.unclosed(),
        });
        self.open = Some(open);
    }

    /// Gives up on an open bracket. Only its first line is lost.
    pub fn give_up(&mut self, lines: &mut Vec<Line>) {
        if let Some(open) = self.open.take() {
            lines.push(open.unclosed());
            lines.extend(open.alone);
        }
    }
}

impl OpenBracket {
    /// Whether to give up on the open bracket: it is past a limit, or a whole board has come that
    /// cannot be one more of its rows.
    fn is_cut_off_by(&self, next: &Lexed) -> bool {
        let rows = match next {
            Lexed::Whole(Line { kind: Kind::Rows(rows), .. }) => &rows[..],
            Lexed::Whole(Line { kind: Kind::Row(row), .. }) => std::slice::from_ref(row),
            _ => &[],
        };
        let is_board = if rows.first().is_some_and(Row::is_ring) {
            cell_count(rows) == ring::CELLS
        } else {
            cell_count(rows) >= Shape::EIGHT.cells() && is_arrangement(rows)
        };
        let goes_on = |held: Vec<Row>| first_repeat(held.iter().chain(rows)).is_none();
        let is_next_row = || {
            matches!(rows, [row] if !row.is_glued() && !row.is_ring())
                && rows_of(&self.tokens).is_ok_and(goes_on)
        };
        let brings_board = is_board && self.tokens.has_words() && !is_next_row();
        self.tokens.is_too_long() || self.alone.len() >= MOST_JOINED_LINES || brings_board
    }

    fn unclosed(&self) -> Line {
        let error = Error::invalid("a bracket opens here and is not closed after one board");
        let row = Row::unreadable(self.number, error);
        Line { role: self.role, ..Line::new(self.number, Kind::Row(row)) }
    }
}

fn lex(number: u64, text: &str) -> Lexed {
    let uncommented = &*without_c_comments(text);
    let code = before_hash_comment(uncommented, false);
    let lexed = lex_code(number, text, code.text);
    let Some(Lexed::Whole(commented)) = code.otherwise.map(|code| lex_code(number, text, code))
    else {
        return lexed;
    };
    match lexed {
        Lexed::Whole(Line { kind: Kind::Row(row), other_row: None, role, .. })
        | Lexed::Whole(Line { other_row: Some(row), role, .. }) => {
            let role =
                commented.role.max(if commented.is_comment() { commented.role } else { role });
            Lexed::Whole(Line { other_row: Some(row), role, ..commented })
        }
        Lexed::Whole(_) if code.needs_large_board => Lexed::Whole(commented),
        lexed => lexed,
    }
}

/// Whether a line is only a comment. A `#` that is the blank of a whole board starts none.
pub fn is_comment(text: &str) -> bool {
    starts_comment(text) && matches!(lex(1, text), Lexed::Whole(line) if line.is_comment())
}

/// `code` is the line without its comment.
fn lex_code(number: u64, text: &str, code: &str) -> Lexed {
    if is_missing_value(text) || is_missing_value(code) {
        let cause = format!("{} is a missing value, not a board", quote(text.trim()));
        return Lexed::Whole(Line::new(number, Kind::Whole(Err(Error::invalid(cause).at(number)))));
    } else if is_decoration(code) {
        return Lexed::Whole(without_cells(number, text, code));
    }
    let (label, tokens) = split_label(code);
    let role = match Role::of_label(label) {
        // `array([` names a type, and only `goal([` says something of the board.
        Role::Unlabelled => Some(Role::of_label(bracket_name(code))).filter(|r| *r >= Role::Start),
        role => Some(role),
    };
    let (role, rows) = (role.unwrap_or_default(), rows_of(&tokens));
    if tokens.depth > 0 && !tokens.is_too_long() && (rows.is_ok() || !tokens.has_words()) {
        return Lexed::Opens(OpenBracket { number, tokens, role, alone: Vec::new() });
    }
    // A header such as `x,o` reads as nothing but blanks.
    let has_substance = rows.as_ref().is_ok_and(|rows| {
        rows[0].size.is_some() || rows.iter().flat_map(|row| &row.cells).any(|&c| c != BLANK)
    });
    let other_row = row_of_words(&tokens, rows.as_deref().ok());
    let other_row = other_row.map(|row| Row { line: number, ..row });
    if has_substance {
        let rows = if tokens.has_stray_close { checked_rows(&tokens) } else { rows };
        return Lexed::Whole(Line {
            number,
            kind: cells_kind(number, code, rows),
            other_row,
            role,
        });
    }
    let not_a_board = || Error::invalid(format!("{} is not a board", quote(text.trim())));
    Lexed::Whole(if resembles_board(code) || has_control_characters(code) {
        let line = mistyped(number, code, &tokens, rows.err().unwrap_or_else(not_a_board));
        Line { other_row: other_row.or(line.other_row), role, ..line }
    } else {
        let kind = Kind::Title(why_not(code, not_a_board()).at(number), text.trim().into());
        Line { number, kind, other_row, role: Role::of_title(code) }
    })
}

fn without_cells(number: u64, text: &str, code: &str) -> Line {
    let comment = text.get(code.len()..).unwrap_or_default();
    if comment.starts_with('#') && is_false_comment(comment) {
        let cause = format!("{} is neither a board nor a comment", quote(text.trim()));
        mistyped(number, text, &Tokens::of(text), Error::invalid(cause))
    } else if comment.is_empty() {
        Line::new(number, Kind::Empty)
    } else {
        Line { role: Role::of_comment(comment), ..Line::new(number, Kind::Comment) }
    }
}

/// A short line is a row with a typo. A long one is a whole board with a typo, unless rows as long
/// stand beside it.
fn mistyped(number: u64, text: &str, tokens: &Tokens, error: Error) -> Line {
    let error = why_not(text, error).at(number);
    let row = mistyped_row(tokens, Row::unreadable(number, error.clone()));
    if is_row_sized(text) {
        return Line::new(number, Kind::Row(row));
    }
    let is_mostly_tiles = 2 * row.tiles().count() > row.width() && !text.contains('/');
    Line { other_row: is_mostly_tiles.then_some(row), ..Line::new(number, Kind::Whole(Err(error))) }
}

fn checked_rows(tokens: &Tokens) -> Result<Vec<Row>, Error> {
    if tokens.has_stray_close {
        return Err(Error::invalid("a bracket closes here that was not opened"));
    }
    rows_of(tokens)
}

fn cells_kind(number: u64, text: &str, rows: Result<Vec<Row>, Error>) -> Kind {
    let mut rows = match rows {
        Ok(rows) => rows,
        Err(error) => return Kind::Whole(Err(why_not(text, error).at(number))),
    };
    rows.iter_mut().for_each(|row| row.line = number);
    let is_whole_board = match &rows[..] {
        [row] if row.is_ring() => row.width() > ring::CELLS / 2,
        [row] => row.is_glued() && row.width() > WIDEST_GLUED_ROW && row.size.is_none(),
        _ => true,
    };
    if is_whole_board { Kind::Rows(rows) } else { Kind::Row(rows.remove(0)) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(text: &str) -> String {
        let (mut lexer, mut lines) = (Lexer::default(), Vec::new());
        text.lines().zip(1..).for_each(|(text, number)| lexer.push(number, text, &mut lines));
        lexer.give_up(&mut lines);
        let name = |line: Line| {
            let name = match line.kind {
                Kind::Empty => "empty",
                Kind::Comment => "comment",
                Kind::Title(..) => "title",
                Kind::Row(row) if row.fault.is_some() => "bad-row",
                Kind::Row(_) => "row",
                Kind::Rows(_) => "board",
                Kind::Whole(_) => "bad",
            };
            let goal = if line.role.is_goal() { "goal-" } else { "" };
            format!("{goal}{name}{}", if line.other_row.is_some() { "-or-row" } else { "" })
        };
        lines.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_kind() {
        for (expected, lines) in [
            ("empty", &[" ", "+---+", ",,", "\\hline", "];"][..]),
            ("comment", &["# note", "// 1 2 3", "#813402765", "# goal: spiral", "# end"]),
            ("title", &["Puzzle 1", "x,o", "Final exam", "Target: 20 moves", "Moves to goal:"]),
            ("row", &["8 1 3", "4,E,2", "2x3", "9 10 11 12", "GWGGWW", "4 1 2 5 0 3"]),
            ("comment-or-row", &["# 2 3", "# 20 30"]),
            ("row-or-row", &["8 1 3 #", "3 ## size", "23,"]),
            ("board-or-row", &["12 30", "123 104 85"]),
            ("board", &["813402766", "12/30", "b = [[1, 2], [3, 0]]", "final int[] b = {1,2/3,0}"]),
            ("bad-row", &["4 Z 2", "#N/A,8,6", "[8, 6, 7"]),
            ("bad", &["81340276Z", "\"\"", "1 2 3]", "#N/A", "null,"]),
            ("goal-title", &["Goal:", "Target state", "final", "End state:"]),
            ("goal-board", &["goalState = 813402765", "int GOAL[2][2] = {{1,2},{3,0}};"]),
            ("goal-comment", &["# Goal state"]),
        ] {
            lines.iter().for_each(|line| assert_eq!(kinds(line), expected, "{line}"));
        }
    }

    #[test]
    fn a_bracket_joins_lines_and_costs_only_its_own_if_it_never_closes() {
        assert_eq!(kinds("goal = [[1, 2],\n\n [3, 0]]\n1 2"), "goal-board row");
        assert_eq!(kinds("[8, 6, 7\n[1, 2\nN/A\n813402765"), "bad-row bad-row bad board");
        assert_eq!(kinds("[\n813402765\n813402765"), "bad-row board board");
    }
}
