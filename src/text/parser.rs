//! Any number of boards from a text that comes in pieces.

use std::collections::VecDeque;
use std::fmt;

use super::block::{Ahead, Block, Wait};
use super::fast::{self, Board};
use super::instance::{Instance, one_board};
use super::lex::{Kind, Role};
use super::lines::{Heading, Kept, Lines};
use super::pairing::{Paired, Pairing};
use super::row::Row;
use crate::error::Error;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::model::{ring, slide};

/// What comes after the text that a [`Parser`] is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// More text.
    More,
    /// Perhaps more, but its writer may be waiting for an answer. So a board with no label is
    /// given at once if it looks whole. More rows or a goal that come for it later are an error.
    Pause,
    /// Nothing.
    End,
}

/// What a [`Parser`] finds.
#[derive(Debug)]
pub enum Found<'a> {
    /// A board with the goal that the text gives it, or why some lines are none.
    One(Result<Instance, Error>),
    /// A run of 3x3 boards as programs write them, with no goals, and the lines that each takes.
    Slides(&'a [slide::Board], u64),
    /// A run of ring boards as programs write them, and the lines that each takes.
    Rings(&'a [ring::Board], u64),
}

/// Reads any number of boards of either puzzle and any size, in bounded memory and linear time.
///
/// A bad board is an [`Error`] with its line, and reading goes on after it.
///
/// ```
/// use puzzlebase::text::{Found, Parser, Rest};
///
/// let (mut parser, mut text) = (Parser::new(None), "start = 863074521\ngoal = 123804765");
/// let Some((1, Found::One(Ok(first)))) = parser.next(&mut text, Rest::End) else { panic!() };
/// assert_eq!(first.goal, Some("123804765".parse()?));
/// assert!(parser.next(&mut text, Rest::End).is_none());
/// # Ok::<(), puzzlebase::Error>(())
/// ```
#[derive(Default)]
pub struct Parser {
    size: Option<Shape>,
    is_line_by_line: bool,
    lines: Lines,
    pairing: Pairing,
    ready: VecDeque<(u64, Result<Instance, Error>)>,
    slides: Vec<slide::Board>,
    rings: Vec<ring::Board>,
    skipped: Heading,
    /// The last good board's shape, and whether it took one line.
    last_layout: Option<(Shape, bool)>,
    cases: u64,
    has_twin_grids: bool,
    /// The last line of a case that was given at a pause. Its lines stay, since more may belong to it.
    given_up_to: Option<u64>,
}

impl Parser {
    /// If `size` is given, sliding boards must have it, and flat lists of tiles take that shape.
    pub fn new(size: Option<Shape>) -> Self {
        Self { size: size.filter(|&size| size != Shape::RING), ..Self::default() }
    }

    /// Says that so many lines stand above the text, and that its own first line is no header.
    pub fn start_below(&mut self, lines: u64) {
        self.lines.passed = lines;
        self.pairing.trusts_first_line = true;
    }

    /// Says which goal is in use, if it is not `blank-last`. A title that names another is an error.
    pub fn expect_goal(&mut self, goal: Target) {
        self.lines.goal = goal;
    }

    /// Takes every second board for the goal of the one before it.
    pub fn take_pairs(&mut self) {
        self.pairing.is_paired = true;
    }

    /// Takes a board that might be a header or a goal for a board to solve, and not for an error.
    pub fn trust_boards(&mut self) {
        (self.pairing.trusts_labels, self.pairing.trusts_first_line) = (true, true);
    }

    /// Takes each line, empty or not, for exactly one board or one error.
    pub fn take_each_line(&mut self) {
        self.is_line_by_line = true;
        self.trust_boards();
    }

    /// How many titles have been skipped, and the line of the first.
    pub fn skipped_titles(&self) -> Option<(u64, u64)> {
        self.skipped.titles
    }

    /// Whether all that has come is two sliding boards of one size in rows, as a start and its goal
    /// are often written.
    pub fn has_two_grids(&self) -> bool {
        self.cases == 2 && self.has_twin_grids
    }

    /// What comes next, and its first line. It takes from the front of `text` what it is done with,
    /// and the next call must be given what it left, with any new text after that. `None` means
    /// that it needs more text, or at the [end](Rest::End), that there is nothing more.
    pub fn next(&mut self, text: &mut &str, rest: Rest) -> Option<(u64, Found<'_>)> {
        loop {
            if let Some((line, instance)) = self.ready.pop_front() {
                return Some((line, Found::One(instance)));
            }
            let line = self.lines.passed + 1;
            match self.take_run(text) {
                Some((Board::Slide(_), lines)) => {
                    return Some((line, Found::Slides(&self.slides, lines)));
                }
                Some((Board::Ring(_), lines)) => {
                    return Some((line, Found::Rings(&self.rings, lines)));
                }
                None => {}
            }
            let known = if self.lines.is_full() { Rest::End } else { Rest::More };
            if self.take_case(text, known) || self.scan(text, rest) {
                continue;
            } else if rest == Rest::End {
                self.lines.end();
            }
            if rest == Rest::More || !self.take_case(text, rest) {
                return None;
            }
        }
    }

    /// Looks at more lines: as many again as are waiting, so that a tall board is tried few times.
    fn scan(&mut self, text: &mut &str, rest: Rest) -> bool {
        const FEWEST_LINES: usize = 4;
        let (size, is_line_by_line) = (self.size, self.is_line_by_line);
        let whole = |line: &str| match fast::whole_text(line.as_bytes(), size) {
            _ if is_line_by_line => Some(one_board(line, size)),
            // Cells that stand apart may be a row of a larger board.
            board => board.filter(|_| !line.contains([' ', ','])).map(|board| Ok(board.into())),
        };
        let most = self.lines.kept.len().max(FEWEST_LINES);
        let count =
            (0..most).take_while(|_| self.lines.scan(text, rest == Rest::End, whole)).count();
        self.lines.release(0, text);
        count > 0
    }

    /// Takes the boards at the front that are spelled as programs write them, and gives the
    /// first one and the lines of each.
    fn take_run(&mut self, text: &mut &str) -> Option<(Board, u64)> {
        let Pairing { is_past_first, is_paired, has_goals_first, .. } = self.pairing;
        if !is_past_first
            || is_paired
            || has_goals_first
            || !self.lines.is_clear()
            || self.given_up_to.is_some()
        {
            return None;
        }
        let first = fast::whole_lines(text.as_bytes(), self.size);
        let first = first.filter(|first| first.lines == 1 || !self.is_line_by_line)?;
        let (count, bytes) = match first.board {
            Board::Slide(_) => fast::run(text.as_bytes(), first.lines, &mut self.slides)?,
            Board::Ring(_) => fast::run(text.as_bytes(), first.lines, &mut self.rings)?,
        };
        let ends_with_gap = ["\n\n", "\n\r\n"].iter().any(|gap| text[..bytes].ends_with(gap));
        *text = &text[bytes..];
        self.lines.skip(count * first.lines, ends_with_gap);
        self.cases += count;
        self.has_twin_grids = false;
        self.last_layout = Some((first.board.shape(), first.lines <= 2));
        Some((first.board, first.lines))
    }

    /// Makes the first case ready, if the lines so far settle it.
    fn take_case(&mut self, text: &mut &str, rest: Rest) -> bool {
        let lines = &self.lines;
        if lines.kept.is_empty() || (rest == Rest::Pause && !lines.is_at_rest(text)) {
            return false;
        }
        let last_gap = (rest != Rest::More).then_some(lines.gap);
        let (is_over, previous) = (rest == Rest::End, self.last_layout.map(|(shape, _)| shape));
        let ahead = Ahead { lines: &lines.kept, last_gap, is_over, size: self.size, previous };
        let case = match self.pairing.first_case(&ahead) {
            Ok(Some(case)) if rest != Rest::Pause || self.is_ready(&case) => case,
            Ok(None) if rest == Rest::End => {
                self.lines.release(self.lines.kept.len(), text);
                return true;
            }
            Ok(_) | Err(Wait) => return false,
        };
        let Paired { first, second, has_goal_first, instance, .. } = case;
        let (line, end) =
            (lines.kept[first.start].line.number, second.as_ref().unwrap_or(&first).end);
        let last_line = lines.kept[end - 1].line.number;
        let given_up_to = self.given_up_to.take();
        match instance {
            _ if given_up_to >= Some(last_line) => {}
            _ if given_up_to.is_some() => {
                let cause = "this belongs to the board above, which was answered when the input \
                             paused: send all of a board, and its goal, at once";
                self.ready.push_back((line, Err(Error::invalid(cause).at(last_line))));
            }
            Err(error) if second.is_none() && self.is_among_lines(&first) => {
                for Kept { line, .. } in &lines.kept[first.start..end] {
                    let board = match ahead.alone(line, None) {
                        _ if line.is_comment() => continue,
                        Ok(board) if self.last_layout == Some((board.shape(), true)) => {
                            Ok(board.into())
                        }
                        Err(own) if line.row().is_none_or(|row| row.fault.is_some()) => Err(own),
                        _ => Err(Error::invalid(format!(
                            "this makes no board with the lines beside it ({error})"
                        ))),
                    };
                    self.ready.push_back((line.number, board.map_err(|e| e.at(line.number))));
                }
            }
            Err(error) if error.line().is_none() => {
                self.ready.push_back((line, Err(error.at(line))))
            }
            instance => self.ready.push_back((line, instance)),
        }
        if rest == Rest::Pause && end == lines.kept.len() {
            self.given_up_to = Some(last_line);
            return !self.ready.is_empty();
        }
        let layout = first.board.as_ref().ok().map(|board| (board.shape(), first.is_one_line()));
        self.has_twin_grids = second.is_none()
            && layout.is_some_and(|(shape, is_line)| shape != Shape::RING && !is_line)
            && (self.cases == 0 || (self.has_twin_grids && layout == self.last_layout));
        self.last_layout = layout.or(self.last_layout);
        self.cases += 1;
        self.skipped =
            lines.kept[..end].iter().fold(self.skipped, |all, kept| all.then(kept.heading));
        (self.pairing.is_past_first, self.pairing.has_goals_first) = (true, has_goal_first);
        self.lines.release(end, text);
        true
    }

    /// Whether a case may be answered while the text pauses.
    fn is_ready(&self, case: &Paired) -> bool {
        let is_whole =
            case.second.is_some() || (case.role == Role::Unlabelled && !self.pairing.is_paired);
        is_whole && case.second.as_ref().unwrap_or(&case.first).is_ready(self.size)
    }

    /// Whether a bad block stands directly among boards of one line each. Each of its lines then
    /// gets an error, so that later answers keep their places.
    fn is_among_lines(&self, block: &Block) -> bool {
        let is_close = |kept: &&Kept| kept.gap.lines == 0 && !kept.heading.starts_board();
        let is_line = |kept: &Kept| matches!(kept.line.kind, Kind::Whole(Ok(_)) | Kind::Rows(_));
        let follows_line = self.last_layout.is_some_and(|(_, is_line)| is_line)
            && self.lines.kept.get(block.start).filter(is_close).is_some();
        let is_ring = block.rows.len() == ring::ROWS && block.rows.iter().any(Row::is_ring);
        (follows_line || self.lines.kept.get(block.end).filter(is_close).is_some_and(is_line))
            && block.end > block.start + 1
            && !is_ring
    }
}

impl fmt::Debug for Parser {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Parser").field("lines", &self.lines.passed).finish_non_exhaustive()
    }
}
