//! Stage 3: where one board's rows end and the next one's begin.

use std::collections::VecDeque;
use std::mem::take;

use super::block::{Block, Gap};
use super::interpret::{SizeLine, interpret};
use super::items::{Form, Items};
use super::lex::{Kind, Line, Title};
use super::row::{Row, first_repeat, is_arrangement};
use crate::error::{Error, Remedy};
use crate::model::any;
use crate::model::slide::Size;

/// What the block holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum State {
    /// No row; perhaps a size line.
    #[default]
    Between,
    /// Nothing, but the last line ended a 3x3 that was answered at once.
    AfterGrid,
    /// Rows that more may follow.
    Gathering,
    /// A valid 3x3, held back in case it is the top of a 4x3.
    Holding,
}

/// A line, or `None` for the end of input, with the gap above it.
type Event = (Option<Kind>, Gap);

#[derive(Default)]
pub struct Grouper {
    pub may_read_ahead: bool,
    pub items: Items,
    state: State,
    block: Block,
    /// The other reading of the block's first row, if its blank is a `#`.
    without_hash: Option<Kind>,
    /// Lines to take again before any new one.
    events: VecDeque<Event>,
    gap: Gap,
    /// Whether a label has marked the next board as a goal.
    goal_is_next: bool,
}

impl Grouper {
    pub fn new(asked: Option<Size>) -> Self {
        Self { block: Block::new(asked), ..Self::default() }
    }

    /// Whether nothing that came before bears on a whole board that comes now.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.is_between() && self.items.ready.is_empty()
    }

    /// The same, but for the items that are ready.
    #[inline]
    pub fn is_between(&self) -> bool {
        matches!(self.state, State::Between | State::AfterGrid)
            && self.block.size_line.is_none()
            && !(self.goal_is_next || self.block.is_goal)
            && self.items.has_settled()
    }

    /// Takes note of boards that were read without it, while it was idle.
    #[inline]
    pub fn pass(&mut self, count: u64, last: any::Board, form: Form) {
        let is_grid = form == Form::Rows && last.puzzle() != any::Puzzle::Ring;
        self.state = if is_grid { State::AfterGrid } else { State::Between };
        self.gap = Gap::default();
        self.items.count(count, last, form);
    }

    pub fn push(&mut self, Line { mut kind, marks_goal }: Line) {
        self.goal_is_next |= marks_goal;
        if let Kind::LoneMark(line) = kind {
            self.items.titles.count(line);
            kind = Kind::Empty;
        }
        self.gap.lines += usize::from(kind == Kind::Empty);
        let gap = if kind == Kind::Empty { self.gap } else { take(&mut self.gap) };
        self.run((Some(kind), gap));
    }

    pub fn end(&mut self) {
        self.run((None, Gap::default()));
    }

    fn run(&mut self, event: Event) {
        self.state = self.transition(event);
        while let Some(event) = self.events.pop_front() {
            self.state = self.transition(event);
        }
    }

    /// The one transition function. A line that ends the block is then taken again.
    fn transition(&mut self, (kind, gap): Event) -> State {
        use Kind::{Bad, Board, Comment, Empty, HashRow, LoneMark, Row, Title};
        use State::{AfterGrid, Between, Gathering, Holding};
        match (self.state, kind) {
            // In any state, a line may be of another kind than it seemed by itself.
            (_, Some(Comment)) => self.comment(gap),
            (_, Some(Row(row))) | (Between | AfterGrid, Some(HashRow(row, _)))
                if self.block.is_promised_flat(&row) =>
            {
                self.again(Board(vec![row]), gap)
            }
            (_, Some(Title(title))) if !self.admits(&title, gap) => {
                self.again(Bad(title.otherwise), gap)
            }

            // With no rows waiting.
            (AfterGrid, Some(Row(row))) if is_fourth_row(&row) && gap.lines == 0 => {
                self.left_over(&row)
            }
            (Between | AfterGrid, Some(Empty | LoneMark(_))) => self.state,
            (Between | AfterGrid, Some(Title(title))) => self.title(title),
            (Between | AfterGrid, Some(Board(rows))) => self.whole_board(rows, gap),
            (Between | AfterGrid, Some(Bad(row))) => self.whole_board(vec![row], gap),
            (Between | AfterGrid, Some(Row(row))) => self.first_row(row, None, gap),
            (Between | AfterGrid, Some(HashRow(row, other))) => {
                self.first_row(row, Some(*other), gap)
            }
            (Between | AfterGrid, None) => {
                self.items.end(&self.block);
                Between
            }

            // With a 3x3 waiting, which only a fourth row adds to.
            (Holding, Some(Empty)) if !self.block.is_set_off_by(gap) => Holding,
            (Holding, Some(Row(row))) if is_fourth_row(&row) => self.add(row, gap),

            // With rows waiting. A lone one may yet prove to be a size or a comment.
            (Gathering, Some(Empty)) if !self.block.ends_at(gap) => Gathering,
            (Gathering, next) if self.is_size_of(next.as_ref()) => {
                self.events.push_front((next, gap));
                self.block.size_line = self.block.take_rows().first().and_then(SizeLine::of);
                Between
            }
            (Gathering, next) if self.hash_starts_comment(next.as_ref()) => {
                self.events.push_front((next, gap));
                self.block.take_rows();
                self.events.push_front((self.without_hash.take(), Gap::default()));
                Between
            }
            (Gathering, Some(HashRow(row, other))) if !row.fits(self.block.width()) => {
                self.again(*other, gap)
            }
            (Gathering, Some(Row(row) | HashRow(row, _))) if self.takes(&row, gap) => {
                self.add(row, gap)
            }
            // A row of a large board can look like a small board.
            (Gathering, Some(Board(mut rows))) if self.block.is_extended_by(&rows) => {
                self.add(rows.remove(0), gap)
            }
            // A bad line directly under two rows may be their last row, mistyped.
            (Gathering, Some(Bad(row))) if self.may_lack_a_row(gap) => self.add(row, gap),
            (Gathering, Some(Board(rows))) if self.may_lack_a_row(gap) => {
                self.board_or_last_row(rows, gap)
            }
            (Gathering | Holding, kind) => self.close_before((kind, gap)),
        }
    }

    fn again(&mut self, kind: Kind, gap: Gap) -> State {
        self.events.push_front((Some(kind), gap));
        self.state
    }

    /// The gap goes on through a comment.
    fn comment(&mut self, gap: Gap) -> State {
        if self.events.is_empty() {
            self.gap = Gap { has_comment: true, ..gap };
        }
        self.state
    }

    /// Whether a title may stand here. Elsewhere it is a bad line.
    fn admits(&self, title: &Title, gap: Gap) -> bool {
        let size_line = self.block.size_line;
        let is_under_size = size_line.is_some_and(|l| Size::new(l.shape.0, l.shape.1).is_ok());
        let is_at_top = self.block.rows.is_empty() && (self.items.is_at_start() || is_under_size);
        self.goal_is_next || is_at_top || self.items.titles.admit_later(title, gap)
    }

    fn title(&mut self, title: Title) -> State {
        match self.goal_is_next {
            true => self.items.titles.wait_for_board(title),
            false => self.items.titles.skip(title, self.items.is_at_start()),
        }
        State::Between
    }

    fn whole_board(&mut self, mut rows: Vec<Row>, gap: Gap) -> State {
        let columns = self.block.promised().map(|(_, columns)| columns);
        if rows.len() == 1 && columns == Some(rows[0].width()) {
            return self.first_row(rows.remove(0), None, gap);
        }
        self.block.is_goal |= take(&mut self.goal_is_next);
        self.block.rows = rows;
        self.items.close(&mut self.block, None);
        State::Between
    }

    fn board_or_last_row(&mut self, rows: Vec<Row>, gap: Gap) -> State {
        match interpret(&rows, None, self.block.asked) {
            Ok(_) => self.close_before((Some(Kind::Board(rows)), gap)),
            Err(error) => self.add(Row::unreadable(rows[0].line, error), gap),
        }
    }

    fn first_row(&mut self, row: Row, without_hash: Option<Kind>, gap: Gap) -> State {
        // `3` and `3x3` can only be sizes.
        let is_no_row = (row.width() == 1 && !row.fits(2)) || first_repeat([&row]).is_some();
        let size_line = SizeLine::of(&row).filter(|_| is_no_row);
        if size_line.is_some() {
            self.items.close(&mut self.block, None);
            self.block.size_line = size_line;
            return State::Between;
        }
        self.block.is_goal |= take(&mut self.goal_is_next);
        self.without_hash = without_hash;
        self.add(row, gap)
    }

    fn add(&mut self, row: Row, gap: Gap) -> State {
        self.block.push(row, gap);
        match self.block.is_valid_eight() {
            true if self.may_read_ahead => State::Holding,
            true => {
                self.close(None);
                State::AfterGrid
            }
            false if self.block.is_complete() => self.close(None),
            false => State::Gathering,
        }
    }

    fn takes(&self, row: &Row, gap: Gap) -> bool {
        !self.goal_is_next && !self.block.ends_before(row, gap)
    }

    fn may_lack_a_row(&self, gap: Gap) -> bool {
        let block = &self.block;
        block.rows.len() > 1
            && !(self.goal_is_next || block.has_promised_rows() || block.is_set_off_by(gap))
    }

    /// Whether the block's only row, such as `2 3`, is no row like the next but describes it.
    fn is_size_of(&self, next: Option<&Kind>) -> bool {
        let ([first], None, Some(second)) =
            (&self.block.rows[..], self.block.size_line, next.and_then(Kind::first_row))
        else {
            return false;
        };
        let describes = |(rows, columns): (usize, usize)| {
            rows.min(columns) > 1 && (second.fits(columns) || second.fits(rows * columns))
        };
        let is_like = next.is_some_and(|next| is_row_like(first, next));
        // `2x3` is no row of a board whose other cells stand apart.
        let is_odd_one =
            first.is_glued() && first.fits(Size::EIGHT.columns()) && !second.is_glued();
        first.size.is_some_and(describes) && (!is_like || is_odd_one)
    }

    /// Whether the `#` in the block's only row starts a comment, since no row like it follows.
    fn hash_starts_comment(&self, next: Option<&Kind>) -> bool {
        let ([first], Some(otherwise)) = (&self.block.rows[..], &self.without_hash) else {
            return false;
        };
        let is_comment = *otherwise == Kind::Comment;
        let is_number = first.width() == 2 || self.items.are_one_line();
        let is_wide = |row: &Row| row.width() > Size::FIFTEEN.columns();
        let is_flat_board = first.width().is_multiple_of(2) && is_arrangement(&self.block.rows);
        match next.zip(next.and_then(Kind::first_row)) {
            _ if is_wide(first) && is_flat_board => false,
            None => self.block.board().is_err(),
            // `# 2` numbers the board under it, good or bad.
            Some((_, second)) if second.fault.is_some() && is_comment && is_number => true,
            Some((next, second)) if second.fault.is_some() || is_row_like(first, next) => false,
            Some((Kind::HashRow(row, other), _)) if is_wide(row) && is_row_like(first, other) => {
                false
            }
            Some((Kind::HashRow(second, _), _)) if !is_comment => {
                otherwise.first_row().is_some_and(|row| row.width() == second.width())
            }
            Some((next, _)) => {
                let fits = |row: &Row| row.size.is_some() || is_row_like(row, next);
                is_comment || otherwise.first_row().is_some_and(fits)
            }
        }
    }

    fn left_over(&mut self, row: &Row) -> State {
        let cause = "this row is left over: the three above it were answered as a 3x3 board, \
                     but may be the top of a 4x3";
        self.items.refuse(Error::invalid(cause).at(row.line).with_remedy(Remedy::Size));
        State::Between
    }

    fn close_before(&mut self, event: Event) -> State {
        let next_board = match &event.0 {
            Some(Kind::Board(rows)) => Some(Form::of(rows)),
            Some(Kind::Row(row)) if row.is_ring() => Some(Form::Rows),
            _ => None,
        };
        self.events.push_front(event);
        self.close(next_board)
    }

    /// The one rule of recovery: if the rows make no board, those under their widest gap start over.
    fn close(&mut self, next_board: Option<Form>) -> State {
        while let Some(index) = self.block.likeliest_break() {
            for (row, gap) in self.block.split_off(index).rev() {
                self.events.push_front((Some(Kind::Row(row)), gap));
            }
        }
        self.items.close(&mut self.block, next_board);
        State::Between
    }
}

/// Whether the next line can be a second row under `first`.
fn is_row_like(first: &Row, next: &Kind) -> bool {
    let (Kind::Row(second) | Kind::HashRow(second, _)) = next else {
        return false;
    };
    let by_empty_cell = second.fits(first.width()) || first.fits(second.width());
    first.width() == second.width() || (by_empty_cell && !first.has_blank())
}

/// Whether the row is as wide as a 3x3, but has a tile that only a taller board has.
fn is_fourth_row(row: &Row) -> bool {
    row.fits(Size::EIGHT.columns()) && row.tiles().any(|tile| tile as usize > Size::EIGHT.cells())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::row::rows;

    /// The state after each line, and the number of items by then. An empty text is an empty line.
    fn trace(may_read_ahead: bool, lines: &[&str]) -> Vec<(State, usize)> {
        let mut grouper = Grouper { may_read_ahead, ..Grouper::default() };
        let step = |text: &&str| {
            let kind = if text.is_empty() { Kind::Empty } else { Kind::Row(rows(text).remove(0)) };
            grouper.push(Line { kind, marks_goal: false });
            (grouper.state, grouper.items.ready.len())
        };
        lines.iter().map(step).collect()
    }

    #[test]
    fn a_3x3_is_answered_at_once_unless_the_input_may_be_read_ahead() {
        let lines = ["1 2 3", "4 5 6", "7 8 0", "9 10 11", ""];
        assert_eq!(trace(false, &lines)[2..4], [(State::AfterGrid, 1), (State::Between, 2)]);
        let held = [(State::Holding, 0), (State::Gathering, 0), (State::Between, 1)];
        assert_eq!(trace(true, &lines)[2..], held);
    }

    #[test]
    fn a_smaller_board_ends_at_a_gap_wider_than_its_own() {
        assert_eq!(trace(false, &["4 1 2", "5 0 3", ""])[2], (State::Between, 1));
        let spaced = trace(false, &["4 1 2", "", "5 0 3", "", ""]);
        assert_eq!(spaced[3..], [(State::Gathering, 0), (State::Between, 1)]);
    }

    #[test]
    fn the_rows_under_the_widest_gap_of_a_broken_block_start_over() {
        let lines = ["8 1 3", "4 0 2", "", "8 1 3", "4 0 2", "7 6 5"];
        assert_eq!(
            trace(false, &lines)[3..],
            [(State::Gathering, 1), (State::Gathering, 1), (State::AfterGrid, 2)]
        );
    }
}
