//! Stage 2: each line's kind. An open bracket joins lines into one.

mod cells;
mod comments;
mod goals;
mod labels;
mod prose;
mod rows;
mod tokens;

pub use cells::is_blank;
use comments::{before_hash_comment, without_c_comments};
use goals::{comment_marks_goal, label_marks_goal, title_marks_goal};
use labels::{bracket_name, split_label};
pub use prose::resembles_board;
use prose::{
    has_control_characters, is_decoration, is_false_comment, is_latex_frame, is_row_sized,
};
use rows::{row_of_words, rows_of};
use tokens::Tokens;

use super::row::{BLANK, Row, cell_count, first_repeat, is_arrangement};
use super::vocabulary::{is_goal_word, is_missing_value, words_of};
use crate::error::Error;
use crate::model::ring;
use crate::model::shape::Shape;
use crate::wording::quote;

/// A 50x50 takes 2,602 lines as indented JSON. This leaves room for one that is too large.
const MOST_JOINED_LINES: usize = 4000;
/// Digits that are glued are a row up to this width, as in `1234/5670`.
const WIDEST_GLUED_ROW: usize = 4;

#[derive(Debug, PartialEq)]
pub struct Line {
    pub kind: Kind,
    /// Whether its label, or the title or comment that it is, marks a goal.
    pub marks_goal: bool,
}

#[derive(Debug, PartialEq)]
pub enum Kind {
    /// An empty line, a rule, or an empty row of a spreadsheet.
    Empty,
    /// One mark, such as `-`, with its line. It is a rule, but may stand for a missing board.
    LoneMark(u64),
    Comment,
    /// A title if it stands where one may, and otherwise a bad line.
    Title(Title),
    Row(Row),
    /// A row whose blank is a `#`, and the line's kind if that starts a comment instead.
    HashRow(Row, Box<Kind>),
    /// A row of a large board if the lines around it make one, and otherwise this. `12 30` is also
    /// a 2x2, and `# 20 30` a comment.
    Either(Row, Box<Kind>),
    /// All the rows of a board, right or wrong, or its cells in one flat row.
    Board(Vec<Row>),
    /// An unreadable line, too long to be one row. (One that could be is a `Row` with a fault.)
    Bad(Row),
}

impl Kind {
    pub fn first_row(&self) -> Option<&Row> {
        match self {
            Self::Row(row) | Self::HashRow(row, _) => Some(row),
            Self::Board(rows) => rows.first(),
            _ => None,
        }
    }

    /// The line as one row of tiles that stand apart, if it could be one.
    pub fn as_row(&self) -> Option<&Row> {
        let is_one_row = !matches!(self, Self::Board(rows) if rows.len() > 1);
        let row = if let Self::Either(row, _) = self { Some(row) } else { self.first_row() };
        row.filter(|row| is_one_row && row.fault.is_none() && !row.is_glued() && !row.is_ring())
    }
}

#[derive(Debug, PartialEq)]
pub struct Title {
    /// What it is, if it is no title.
    pub otherwise: Row,
    pub first_word: String,
    pub ends_with_colon: bool,
    pub has_goal_word: bool,
}

#[derive(Default)]
pub struct Lexer {
    open: Option<OpenBracket>,
}

struct OpenBracket {
    number: u64,
    tokens: Tokens,
    marks_goal: bool,
    /// The later lines, each by itself, in case the bracket never closes.
    alone: Vec<Line>,
}

/// A line by itself.
enum Lexed {
    Whole(Line),
    Opens(OpenBracket),
}

impl Lexer {
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
    }

    /// Gives `emit` the lines that this one completes.
    pub fn push(&mut self, number: u64, text: &str, mut emit: impl FnMut(Line)) {
        let lexed = lex(number, text);
        if self.open.as_ref().is_some_and(|open| open.is_cut_off_by(&lexed)) {
            self.end(&mut emit);
        }
        let Some(mut open) = self.open.take() else {
            return match lexed {
                Lexed::Whole(line) => emit(line),
                Lexed::Opens(open) => self.open = Some(open),
            };
        };
        open.tokens.add_line(before_hash_comment(&without_c_comments(text), true).text);
        if open.tokens.depth == 0 {
            let mut kind = cells_kind(open.number, checked_rows(&open.tokens));
            // Later stages tell a board in rows from one on a line by its rows' line numbers.
            if let Kind::Board(rows) = &mut kind
                && let [_, .., last] = &mut rows[..]
            {
                last.line = number;
            }
            return emit(Line { kind, marks_goal: open.marks_goal });
        }
        open.alone.push(match lexed {
            Lexed::Whole(line) => line,
            Lexed::Opens(inner) => inner.unclosed(),
        });
        self.open = Some(open);
    }

    /// Gives up on an open bracket. Only its first line is lost.
    pub fn end(&mut self, mut emit: impl FnMut(Line)) {
        if let Some(open) = self.open.take() {
            emit(open.unclosed());
            open.alone.into_iter().for_each(emit);
        }
    }
}

impl OpenBracket {
    /// Whether to give up on the open bracket: it is past a limit, or a whole board has come that
    /// cannot be one more of its rows.
    fn is_cut_off_by(&self, next: &Lexed) -> bool {
        let is_board = |rows: &[Row]| match rows[0].is_ring() {
            true => cell_count(rows) == ring::CELLS,
            false => cell_count(rows) >= Shape::EIGHT.cells() && is_arrangement(rows),
        };
        let holds_cells = || self.tokens.list.iter().any(|&t| self.tokens.word(t).is_some());
        let is_next_row = |rows: &[Row]| {
            let goes_on = |held: Vec<Row>| first_repeat(held.iter().chain(rows)).is_none();
            !rows[0].is_glued() && !rows[0].is_ring() && rows_of(&self.tokens).is_ok_and(goes_on)
        };
        let brings_board = matches!(next, Lexed::Whole(Line { kind: Kind::Board(rows), .. })
            if is_board(rows) && holds_cells() && (rows.len() > 1 || !is_next_row(rows)));
        self.tokens.is_too_long() || self.alone.len() >= MOST_JOINED_LINES || brings_board
    }

    fn unclosed(&self) -> Line {
        let error = Error::invalid("a bracket opens here and is not closed after one board");
        Line { kind: Kind::Row(Row::unreadable(self.number, error)), marks_goal: self.marks_goal }
    }
}

fn lex(number: u64, text: &str) -> Lexed {
    let uncommented = &*without_c_comments(text);
    let code = before_hash_comment(uncommented, false);
    let lexed = lex_code(number, text, code.text);
    let Some(Lexed::Whole(other)) = code.otherwise.map(|code| lex_code(number, text, code)) else {
        return lexed;
    };
    let Lexed::Whole(Line { kind, marks_goal }) = lexed else {
        return lexed;
    };
    Lexed::Whole(match kind {
        Kind::Row(row) if !code.needs_large_board => {
            Line { kind: Kind::HashRow(row, other.kind.into()), marks_goal }
        }
        kind if !code.needs_large_board => Line { kind, marks_goal },
        Kind::Row(row) | Kind::Either(row, _) => {
            let marks_goal = marks_goal || other.marks_goal;
            Line { kind: Kind::Either(row, other.kind.into()), marks_goal }
        }
        _ => other,
    })
}

/// Whether a line is only a comment, where no row of a board can be meant.
pub fn is_comment(text: &str) -> bool {
    match lex(1, text) {
        Lexed::Whole(Line {
            kind: Kind::HashRow(_, otherwise) | Kind::Either(_, otherwise),
            ..
        }) => *otherwise == Kind::Comment,
        Lexed::Whole(line) => line.kind == Kind::Comment,
        Lexed::Opens(_) => false,
    }
}

/// `code` is the line without its comment.
fn lex_code(number: u64, text: &str, code: &str) -> Lexed {
    if is_missing_value(text) || is_missing_value(code) {
        let error =
            Error::invalid(format!("{} is a missing value, not a board", quote(text.trim())));
        let kind = Kind::Bad(Row::unreadable(number, error));
        return Lexed::Whole(Line { kind, marks_goal: false });
    } else if is_decoration(code) || is_latex_frame(code) {
        return Lexed::Whole(without_cells(number, text, code));
    }
    let (label, tokens) = split_label(code);
    let marks_goal = label_marks_goal(if label.is_empty() { bracket_name(code) } else { label });
    let rows = rows_of(&tokens);
    // A header such as `x,o` reads as nothing but blanks.
    let has_substance = rows.as_ref().is_ok_and(|rows| {
        rows[0].size.is_some() || rows.iter().flat_map(|row| &row.cells).any(|&c| c != BLANK)
    });
    let by_words =
        row_of_words(&tokens, rows.as_deref().ok()).map(|row| Row { line: number, ..row });
    let or_a_row = |kind: Kind| match by_words {
        Some(row) => Kind::Either(row, kind.into()),
        None => kind,
    };
    let is_prose = || rows.is_err() && tokens.list.iter().any(|&t| tokens.word(t).is_some());
    if tokens.depth > 0 && !tokens.is_too_long() && !is_prose() {
        return Lexed::Opens(OpenBracket { number, tokens, marks_goal, alone: Vec::new() });
    } else if has_substance {
        let rows = if tokens.has_stray_close { checked_rows(&tokens) } else { rows };
        return Lexed::Whole(Line { kind: or_a_row(cells_kind(number, rows)), marks_goal });
    }
    let not_a_board = || Error::invalid(format!("{} is not a board", quote(text.trim())));
    if resembles_board(code) || has_control_characters(code) {
        let kind = bad(number, code, rows.err().unwrap_or_else(not_a_board));
        return Lexed::Whole(Line { kind: or_a_row(kind), marks_goal });
    }
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let kind = Kind::Title(Title {
        otherwise: Row::unreadable(number, not_a_board()),
        first_word: words.find(|word| !word.is_empty()).unwrap_or_default().into(),
        ends_with_colon: text.trim_end().ends_with([':', '：', '=']),
        has_goal_word: words_of(code).iter().any(|word| is_goal_word(word)),
    });
    Lexed::Whole(Line { kind: or_a_row(kind), marks_goal: title_marks_goal(code) })
}

fn without_cells(number: u64, text: &str, code: &str) -> Line {
    let comment = text.get(code.len()..).unwrap_or_default();
    let kind = match comment {
        _ if comment.starts_with('#') && is_false_comment(comment) => {
            let cause = format!("{} is neither a board nor a comment", quote(text.trim()));
            bad(number, text, Error::invalid(cause))
        }
        _ if !comment.is_empty() => Kind::Comment,
        _ if matches!(text.trim(), "-" | "." | "_" | "*") => Kind::LoneMark(number),
        _ => Kind::Empty,
    };
    Line { marks_goal: kind == Kind::Comment && comment_marks_goal(comment), kind }
}

fn bad(number: u64, text: &str, error: Error) -> Kind {
    let row = Row::unreadable(number, error);
    if is_row_sized(text) { Kind::Row(row) } else { Kind::Bad(row) }
}

fn checked_rows(tokens: &Tokens) -> Result<Vec<Row>, Error> {
    match tokens.has_stray_close {
        true => Err(Error::invalid("a bracket closes here that was not opened")),
        false => rows_of(tokens),
    }
}

fn cells_kind(number: u64, rows: Result<Vec<Row>, Error>) -> Kind {
    let mut rows = match rows {
        Ok(rows) => rows,
        Err(error) => return Kind::Bad(Row::unreadable(number, error)),
    };
    rows.iter_mut().for_each(|row| row.line = number);
    match rows.len() == 1 && !is_flat_board(&rows[0]) {
        true => Kind::Row(rows.remove(0)),
        false => Kind::Board(rows),
    }
}

/// Whether a single row is meant for all the cells of a board, whatever the lines around it are.
fn is_flat_board(row: &Row) -> bool {
    let (width, eight) = (row.width(), Shape::EIGHT.cells());
    let too_large = || row.tiles().filter(|&tile| tile as usize > eight).count();
    match width {
        _ if row.is_ring() => width > ring::CELLS / 2,
        _ if row.is_glued() => width > WIDEST_GLUED_ROW && row.size.is_none(),
        // One tile that is too large is a typo. More make it a row of a 9x9 board.
        _ if width == eight => too_large() <= 1,
        // With an empty cell at an edge.
        _ if row.fits(eight) => {
            too_large() == 0 && !row.has_blank() && row.edges[0] != row.edges[1]
        }
        _ => width > eight && is_arrangement(std::slice::from_ref(row)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn kinds(text: &str) -> String {
        let (mut lexer, mut lines) = (Lexer::default(), Vec::new());
        text.lines().zip(1..).for_each(|(text, n)| lexer.push(n, text, |line| lines.push(line)));
        lexer.end(|line| lines.push(line));
        let name = |Line { kind, marks_goal }: Line| {
            let name = match kind {
                Kind::Empty | Kind::LoneMark(_) => "empty",
                Kind::Comment => "comment",
                Kind::Title(_) => "title",
                Kind::Row(row) if row.fault.is_some() => "bad-row",
                Kind::Row(_) => "row",
                Kind::HashRow(..) => "hash-row",
                Kind::Either(..) => "either",
                Kind::Board(_) => "board",
                Kind::Bad(_) => "bad",
            };
            format!("{}{name}", if marks_goal { "goal-" } else { "" })
        };
        lines.into_iter().map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn each_kind() {
        for (expected, lines) in [
            ("empty", &[" ", "+---+", ",,", "\\hline"][..]),
            ("comment", &["# note", "// 1 2 3", "#813402765", "# goal: spiral", "# end"]),
            (
                "title",
                &[
                    "Puzzle 1",
                    "x,o",
                    "Final exam",
                    "Target: 20 moves",
                    "Moves to goal:",
                    "Case 2 (goal 1)",
                ],
            ),
            ("row", &["8 1 3", "4,E,2", "2x3", "9 10 11 12", "GWGGWW", "4 1 2 5 0 3"]),
            ("hash-row", &["# 2 3", "8 1 3 #", "3 ## size"]),
            ("either", &["12 30", "123 104 85", "# 20 30", "23,"]),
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
