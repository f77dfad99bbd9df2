//! Stage 3: where one board's rows end and the next one's begin.

use std::collections::VecDeque;
use std::mem::take;

use super::block::{Block, Gap};
use super::first_row::{hash_starts_comment, is_size_of, is_top_of};
use super::interpret::{SizeLine, interpret};
use super::items::{Form, Items};
use super::lex::{Kind, Line, Title};
use super::row::{Row, first_repeat};
use crate::error::{Error, Remedy};
use crate::model::shape::Shape;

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
    /// No row, but a line is held back in case it is the top row of a large board.
    Doubting,
    /// The top of a board that is too large. The other rows are only counted.
    Counting,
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
    /// The line in doubt.
    held: Event,
    /// The last line that was taken for a row of a large board, and what else it could be.
    doubt: Option<(u64, Kind)>,
    /// Lines to take again before any new one, each with whether it marks a goal.
    events: VecDeque<(Event, bool)>,
    gap: Gap,
    /// Whether a label has marked the next board as a goal.
    goal_is_next: bool,
}

impl Grouper {
    pub fn new(asked: Option<Shape>) -> Self {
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
    pub fn pass(&mut self, count: u64, last: Shape, form: Form) {
        let is_grid = form == Form::Rows && last != Shape::RING;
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

    /// Whether something is held back, in case more rows follow.
    #[inline]
    pub fn is_holding(&self) -> bool {
        matches!(self.state, State::Holding | State::Doubting) && !self.goal_is_next
    }

    /// Lets go of it, since a whole board is known to come next.
    pub fn release(&mut self) {
        self.state = if self.state == State::Holding { self.close(None) } else { self.settle() };
        self.take_again();
    }

    fn run(&mut self, event: Event) {
        self.state = self.transition(event);
        self.take_again();
    }

    fn take_again(&mut self) {
        while let Some((event, marks_goal)) = self.events.pop_front() {
            self.goal_is_next |= marks_goal;
            self.state = self.transition(event);
        }
    }

    /// A goal's mark goes with its line, since earlier ones may be put back after it.
    fn put_back(&mut self, event: Event) {
        self.events.push_front((event, take(&mut self.goal_is_next)));
    }

    /// The one transition function. A line that ends the block is then taken again.
    fn transition(&mut self, (kind, gap): Event) -> State {
        use Kind::{Bad, Board, Comment, Either, Empty, HashRow, LoneMark, Row, Title};
        use State::{AfterGrid, Between, Counting, Doubting, Gathering, Holding};
        match (self.state, kind) {
            (_, Some(Comment)) => self.comment(gap),

            // The next line settles a doubt, and a board that is too large needs only its size.
            (Doubting, Some(Empty)) if gap.lines <= 1 => Doubting,
            (Doubting, next) => self.settle_by((next, gap)),
            (Counting, Some(Empty)) if !self.block.is_set_off_by(gap) => Counting,
            (Counting, Some(kind)) if self.is_counted(&kind) => {
                self.block.rows_not_kept += 1;
                Counting
            }
            (Counting, kind) => self.close_before((kind, gap)),

            // In any other state, a line may be of another kind than it seemed by itself.
            (_, Some(Either(row, otherwise))) => self.either(row, *otherwise, gap),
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
            (Between | AfterGrid, Some(kind @ Board(_))) if self.may_be_top(&kind) => {
                self.hold(kind, gap)
            }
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
            (Gathering, next) if is_size_of(&self.block, next.as_ref()) => {
                self.put_back((next, gap));
                self.block.size_line = self.block.take_rows().first().and_then(SizeLine::of);
                Between
            }
            (Gathering, next) if self.hash_starts_comment(next.as_ref()) => {
                self.put_back((next, gap));
                self.block.take_rows();
                let otherwise = self.without_hash.take();
                self.put_back((otherwise, Gap::default()));
                Between
            }
            (Gathering, Some(HashRow(row, other))) if !row.fits(self.block.width()) => {
                self.again(*other, gap)
            }
            (Gathering, Some(Row(row) | HashRow(row, _))) if self.takes(&row, gap) => {
                self.add(row, gap)
            }
            // A row of a large board can look like a small board.
            (Gathering, Some(Board(mut rows)))
                if rows.len() == 1 && self.block.is_extended_by(&rows[0]) =>
            {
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
        self.put_back((Some(kind), gap));
        self.state
    }

    /// A line is a row of a large board if the lines around it make one.
    fn either(&mut self, row: Row, otherwise: Kind, gap: Gap) -> State {
        let block = &self.block;
        // On a pipe, an answer that is due does not wait.
        let may_wait = |is_due: bool| self.may_read_ahead || !is_due;
        if block.expects_large_row(&row) {
            return self.doubtful_row(row, otherwise, gap);
        } else if block.rows.is_empty() {
            return match block.promised().is_none() && may_wait(is_good_board(&otherwise)) {
                true => self.hold(Kind::Either(row, otherwise.into()), gap),
                false => self.again(otherwise, gap),
            };
        }
        let whole = block.board().ok().map(|board| board.shape().cells());
        if block.is_extended_by(&row)
            && !self.goal_is_next
            && may_wait(whole.is_some() && is_good_board(&otherwise))
        {
            self.doubtful_row(row, otherwise, gap)
        } else if whole > Some(Shape::MOST_PACKED_CELLS) {
            self.close_before((Some(Kind::Either(row, otherwise.into())), gap))
        } else {
            self.again(otherwise, gap)
        }
    }

    fn doubtful_row(&mut self, row: Row, otherwise: Kind, gap: Gap) -> State {
        let is_bad =
            matches!(otherwise, Kind::Board(_) | Kind::Bad(_)) && !is_good_board(&otherwise);
        self.doubt = (!is_bad).then_some((row.line, otherwise));
        self.again(Kind::Row(row), gap)
    }

    /// Whether a flat board could be the top row of a large one, as `0 1 2 3 4 5 6 7 8` is.
    fn may_be_top(&self, line: &Kind) -> bool {
        self.may_read_ahead && self.block.promised().is_none() && line.as_row().is_some()
    }

    fn hold(&mut self, line: Kind, gap: Gap) -> State {
        self.block.is_goal |= take(&mut self.goal_is_next);
        self.held = (Some(line), gap);
        State::Doubting
    }

    fn settle_by(&mut self, next: Event) -> State {
        let lines = self.held.0.as_ref().zip(next.0.as_ref());
        let is_top = !self.goal_is_next && lines.is_some_and(|(held, next)| is_top_of(held, next));
        self.put_back(next);
        self.state = State::Between;
        match take(&mut self.held) {
            (Some(Kind::Either(row, otherwise)), gap) if is_top => {
                self.doubtful_row(row, *otherwise, gap)
            }
            (Some(Kind::Board(mut rows)), gap) if is_top => {
                self.first_row(rows.remove(0), None, gap)
            }
            held => {
                self.held = held;
                self.settle()
            }
        }
    }

    /// The line in doubt is what it seemed by itself.
    fn settle(&mut self) -> State {
        match take(&mut self.held) {
            (Some(Kind::Board(rows)), gap) => return self.whole_board(rows, gap),
            (Some(Kind::Either(_, otherwise)), gap) => self.put_back((Some(*otherwise), gap)),
            _ => {}
        }
        State::Between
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
        let is_under_size = size_line.is_some_and(|l| Shape::sliding(l.shape.0, l.shape.1).is_ok());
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
        let is_next_top = matches!(&rows[..], [row] if row.fits(self.block.width()))
            && self.block.board().is_ok();
        match interpret(&rows, None, self.block.asked) {
            Err(error) if !is_next_top => self.add(Row::unreadable(rows[0].line, error), gap),
            _ => self.close_before((Some(Kind::Board(rows)), gap)),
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
        if let Some((_, otherwise)) = self.doubt.take_if(|(line, _)| *line == row.line) {
            self.block.doubt_next_row(otherwise);
        }
        self.block.push(row, gap);
        match self.block.is_valid_eight() {
            true if self.may_read_ahead => State::Holding,
            true => {
                self.close(None);
                State::AfterGrid
            }
            false if self.block.is_too_large() && !self.items.are_one_line() => State::Counting,
            false if self.block.is_complete() => self.close(None),
            false => State::Gathering,
        }
    }

    /// Whether a line is one more row of a board that is too large. In a narrow one, `200 201` is.
    fn is_counted(&self, line: &Kind) -> bool {
        let width = self.block.width();
        line.as_row().is_some_and(|row| row.fits(width))
            || matches!(line, Kind::Board(rows) if rows.len() == width && !is_good_board(line))
    }

    fn takes(&self, row: &Row, gap: Gap) -> bool {
        !self.goal_is_next && !self.block.ends_before(row, gap)
    }

    fn may_lack_a_row(&self, gap: Gap) -> bool {
        let block = &self.block;
        (block.rows.len() > 1 || block.lacks_rows() || block.is_wide_top_row())
            && !(self.goal_is_next || block.has_promised_rows() || block.is_set_off_by(gap))
    }

    fn hash_starts_comment(&self, next: Option<&Kind>) -> bool {
        let is_among_lines = self.items.are_one_line();
        let otherwise = self.without_hash.as_ref();
        otherwise.is_some_and(|otherwise| {
            hash_starts_comment(&self.block, otherwise, next, is_among_lines)
        })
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
        self.put_back(event);
        self.close(next_board)
    }

    /// If the rows make no board, the doubtful ones are taken again as what else they could be. If
    /// there are none, those under the widest gap start over.
    fn close(&mut self, next_board: Option<Form>) -> State {
        if let Some(lines) = self.block.take_back_doubts() {
            lines.into_iter().rev().for_each(|(line, gap)| self.put_back((Some(line), gap)));
            return if self.block.rows.is_empty() { State::Between } else { State::Gathering };
        }
        while let Some(index) = self.block.likeliest_break() {
            for (row, gap) in self.block.split_off(index).rev() {
                self.put_back((Some(Kind::Row(row)), gap));
            }
        }
        self.items.close(&mut self.block, next_board);
        State::Between
    }
}

fn is_good_board(line: &Kind) -> bool {
    matches!(line, Kind::Board(rows) if interpret(rows, None, None).is_ok())
}

/// Whether the row is as wide as a 3x3, but has a tile that only a taller board has.
fn is_fourth_row(row: &Row) -> bool {
    row.fits(Shape::EIGHT.columns()) && row.tiles().any(|tile| tile as usize > Shape::EIGHT.cells())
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
