//! Deciding where one board's rows end and the next one's begin.

use std::collections::VecDeque;

use super::board::{Declared, board_of, promised_shape, usual_width};
use super::line::{Classifier, Line, Prose};
use super::rows::{BLANK, Row, first_repeat};
use crate::slide::Size;
use crate::{Error, any};

/// Bounds the memory of a board that is going to be refused anyway.
const MOST_ROWS: usize = 100;

/// Takes lines, and gives boards or errors, each with its first line.
#[derive(Default)]
pub struct Assembler {
    pub asked: Option<Size>,
    pub ready: VecDeque<(u64, Result<any::Board, Error>)>,
    classifier: Classifier,
    /// The board in progress, and its size line.
    rows: Vec<Row>,
    declared: Option<Declared>,
    /// What came since the last row.
    gap: usize,
    after_comment: bool,
    /// A title that still waits for its board.
    title: Option<Error>,
    /// The first word of the title above the first board.
    first_title: Option<String>,
    has_begun: bool,
    /// The last line of the last 3x3 that came as three rows.
    pub end_of_grid: Option<u64>,
}

impl Assembler {
    /// Whether the next line starts afresh.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.ready.is_empty()
            && self.rows.is_empty()
            && self.declared.is_none()
            && self.classifier.is_idle()
    }

    /// Notes that cells were read, here or by the fast path.
    #[inline]
    pub fn saw_cells(&mut self) {
        (self.has_begun, self.gap, self.after_comment) = (true, 0, false);
        self.title = None;
    }

    pub fn push(&mut self, number: u64, text: &str) {
        if self.classifier.is_interrupted_by(text) {
            self.abandon_bracket();
        }
        // A first row may yet prove to be a size line or a comment.
        let is_sure = |first: &Row| first.size.is_none() && first.before_hash.is_none();
        let width = match &self.rows[..] {
            [] => None,
            [first] if !is_sure(first) => None,
            [_, second, ..] if self.gap > second.gap => None,
            rows => Some(usual_width(rows)).filter(|width| (2..=5).contains(width)),
        };
        match self.classifier.classify(number, text, width) {
            None => {}
            Some(Line::Comment) => self.after_comment = true,
            Some(Line::Empty) => self.empty_line(),
            Some(Line::Prose(prose)) => self.prose(prose),
            Some(Line::Unreadable { error, is_row }) => self.unreadable(error, is_row),
            Some(Line::Rows(mut rows)) => {
                (rows[0].gap, rows[0].after_comment) = (self.gap, self.after_comment);
                self.saw_cells();
                self.cells(rows);
            }
        }
    }

    /// A line that could not be decoded.
    pub fn push_error(&mut self, error: Error) {
        self.abandon_bracket();
        self.unreadable(error, false);
    }

    pub fn end(&mut self) {
        self.abandon_bracket();
        self.finish_all();
        if let Some(declared) = self.declared.take() {
            let (rows, columns) = declared.shape;
            let cause = format!(
                "this is not a board; as the size {rows}x{columns}, it has no rows after it"
            );
            self.fail(Error::invalid(cause).at(declared.line));
        }
        if let Some(title) = self.title.take() {
            self.fail(title);
        }
    }

    fn abandon_bracket(&mut self) {
        if let Some(error) = self.classifier.abandon() {
            self.unreadable(error, false);
        }
    }

    fn empty_line(&mut self) {
        self.gap += 1;
        // A boxed or double-spaced board has a gap after every row.
        let spacing = self.rows.get(1).map_or(1, |row| row.gap) + usize::from(self.awaits_rows());
        let is_lone_size = matches!(&self.rows[..], [row] if row.size.is_some() && !row.fits(4));
        let is_settled = || self.board().is_ok() || !self.could_grow();
        if self.gap == spacing + 1 && !self.rows.is_empty() && !is_lone_size && is_settled() {
            self.finish_all();
        }
    }

    fn prose(&mut self, prose: Prose) {
        let like_first = |word: &String| self.gap > 0 || *word == prose.first_word;
        let is_expected = self.title.is_some() || self.first_title.as_ref().is_some_and(like_first);
        let after_size_line = self.declared.is_some() && self.rows.is_empty();
        if self.has_begun && !prose.ends_with_colon && !is_expected && !after_size_line {
            return self.unreadable(prose.error, false);
        }
        if !self.has_begun {
            self.first_title.get_or_insert(prose.first_word);
        }
        self.finish_all();
        self.title.get_or_insert(prose.error);
    }

    /// A bad line spoils the rows above it, which might otherwise pass for a smaller board.
    fn unreadable(&mut self, error: Error, is_row: bool) {
        let row = Row {
            line: error.line().unwrap_or_default(),
            gap: self.gap,
            fault: Some(error),
            ..Row::default()
        };
        self.saw_cells();
        if self.has_promised_rows() || (self.rows.len() == 1 && !is_row) {
            self.finish_all();
        }
        let stands_alone = self.rows.is_empty() && !is_row;
        self.rows.push(row);
        if stands_alone || self.is_complete() {
            self.finish();
        }
    }

    fn cells(&mut self, mut rows: Vec<Row>) {
        // A bad board directly under two rows may be their last row, mistyped.
        if self.rows.len() > 1
            && rows[0].gap == 0
            && (rows.len() > 1 || self.is_flat(&rows[0]))
            && let Err(error) = board_of(&rows, None, self.asked)
        {
            return self.unreadable(error, false);
        }
        // Finishing can leave the rows after a gap behind, which then get the same look.
        let is_whole = loop {
            self.reconsider_first_row(&rows);
            let is_whole = rows.len() > 1 || self.is_flat(&rows[0]);
            if self.rows.is_empty() || (!is_whole && self.continues_with(&rows[0])) {
                break is_whole;
            }
            self.finish();
        };
        let first = &rows[0];
        if let Some(declared) = self.declared.take_if(|d| first.is_ring() && d.shape != (4, 6)) {
            self.fail(declared.mismatch("a ring board"));
        }
        // `3` and `3x3` can only be sizes.
        let is_no_row = (first.width() == 1 && !first.fits(2)) || first_repeat([first]).is_some();
        if let Some(shape) = first.size.filter(|&(r, c)| r == c && r < 100 && is_no_row)
            && self.rows.is_empty()
            && self.declared.is_none()
            && !is_whole
        {
            let line = first.line;
            self.declared = Some(Declared { line, shape });
            return;
        }
        self.rows.append(&mut rows);
        // A stray number or a count of cases must not cost the good board under it.
        if let Some(declared) = self.declared
            && (is_whole || (self.rows.len() == 3 && usual_width(&self.rows) != declared.shape.1))
            && let (Err(error), Ok(_)) = (self.board(), board_of(&self.rows, None, self.asked))
        {
            self.declared = None;
            self.fail(error);
        }
        if is_whole {
            self.emit(self.board());
        } else if self.is_complete() {
            self.finish();
        }
    }

    /// A lone row that the next line does not match is its other reading: a size, or a comment.
    fn reconsider_first_row(&mut self, next: &[Row]) {
        let ([first], second) = (&mut self.rows[..], &next[0]) else {
            return;
        };
        let by_empty_cell = second.fits(first.width()) || first.fits(second.width());
        let matches =
            first.width() == second.width() || (by_empty_cell && !first.cells.contains(&BLANK));
        if next.len() == 1 && matches {
            return;
        }
        let describes_next = |&(rows, columns): &(usize, usize)| {
            let fits = second.fits(columns) || second.fits(rows * columns);
            (fits && rows > 1) || (second.is_ring() && rows == columns)
        };
        if let Some(shape) = first.size.filter(describes_next)
            && self.declared.is_none()
        {
            let line = first.line;
            self.declared = Some(Declared { line, shape });
            self.rows.clear();
        } else if first.before_hash == Some(0) {
            self.rows.clear();
        } else if first.before_hash == Some(second.width()) {
            first.cells.truncate(second.width());
        }
    }

    /// Whether a single row is a whole board's cells, right or wrong, and not a large board's row.
    fn is_flat(&self, row: &Row) -> bool {
        let (width, large) = (row.width(), row.tiles().filter(|&tile| tile > 9).count());
        let is_self_contained = || row.tiles().all(|tile| tile as usize <= width);
        match self.promised() {
            _ if row.is_ring() => width > 12,
            Some((_, columns)) if width == columns => false,
            Some((rows, columns)) if row.fits(rows * columns) => true,
            _ if self.rows.len() == 2 && width < 6 => false,
            _ if row.glued => width > 4,
            _ if width == 6 => is_self_contained() && row.tiles().all(|tile| tile < 6),
            _ if width > 15 => is_self_contained() && row.tiles().any(|tile| tile == 0),
            _ => width > 7 && (large == 0 || (width == 9 && large == 1)),
        }
    }

    fn continues_with(&self, row: &Row) -> bool {
        let Some(readable) = self.rows.iter().find(|row| row.fault.is_none()) else {
            return true;
        };
        let (count, width) = (self.rows.len(), usual_width(&self.rows));
        let is_more = || row.fits(width) && first_repeat(self.rows.iter().chain([row])).is_none();
        // The two rows of a 2x4 share no tile, or one after a typo. Two flat 2x2 boards share most.
        let shared = || row.tiles().filter(|&tile| readable.tiles().any(|t| t == tile)).count();
        if readable.is_ring() || row.is_ring() {
            readable.is_ring() == row.is_ring()
        } else if count == 1 && width == 4 && row.width() == 4 && shared() >= 3 {
            false
        } else if self.has_promised_rows() {
            // Only a tile that is too large for the promised size shows that the board goes on.
            row.tiles().any(|tile| tile as usize >= count * width) && row.fits(width)
        } else if width > 4 && count == 1 && !row.fits(width) {
            // A first row with a cell or two too many.
            width < 6 && row.width() > 2
        } else {
            let is_full = width > 4 || count >= if width == 3 { 3 } else { 4 };
            let is_declared = self.declared.is_some_and(|declared| declared.shape.1 == width);
            !is_full || is_declared || is_more() || self.awaits_rows()
        }
    }

    /// Whether to answer now, without waiting for another line.
    fn is_complete(&self) -> bool {
        let (count, width) = (self.rows.len(), usual_width(&self.rows));
        match self.declared {
            _ if self.rows.iter().any(Row::is_ring) => count == 4,
            _ if count >= MOST_ROWS => true,
            Some(Declared { shape, .. }) if shape.1 == width => count >= shape.0,
            _ if width == 3 && count == 3 => self.board().is_ok() || !self.could_grow(),
            _ => count >= 4 && !self.could_grow(),
        }
    }

    /// Whether the rows could be the top of a larger board.
    fn could_grow(&self) -> bool {
        let width = usual_width(&self.rows);
        let is_sound = |row: &Row| row.fault.is_none() && row.fits(width);
        self.rows.iter().all(is_sound) && first_repeat(&self.rows).is_none() || self.awaits_rows()
    }

    /// Whether the first row, such as `2x3` or `4 2`, may be a size line whose rows are still due.
    fn awaits_rows(&self) -> bool {
        let is_due = |(rows, columns)| {
            columns == usual_width(&self.rows) && (self.rows.len()..=4).contains(&rows)
        };
        self.rows.first().and_then(|row| row.size).is_some_and(is_due) && self.declared.is_none()
    }

    fn promised(&self) -> Option<(usize, usize)> {
        promised_shape(self.declared, self.asked)
    }

    fn has_promised_rows(&self) -> bool {
        self.promised() == Some((self.rows.len(), usual_width(&self.rows)))
    }

    fn board(&self) -> Result<any::Board, Error> {
        board_of(&self.rows, self.declared, self.asked)
    }

    fn finish_all(&mut self) {
        while !self.rows.is_empty() {
            self.finish();
        }
    }

    /// Answers the rows. If they make no board, those after their widest gap start over.
    fn finish(&mut self) {
        let board = self.board();
        let distance = |row: &Row| row.gap + usize::from(row.after_comment);
        let distances = || self.rows[1..].iter().map(distance);
        let widest = distances().max().filter(|&widest| Some(widest) > distances().min());
        let apart = (1..self.rows.len()).find(|&i| Some(distance(&self.rows[i])) == widest);
        let is_large = || self.rows.iter().flat_map(Row::tiles).any(|tile| tile > 9);
        match apart {
            Some(index) if board.is_err() && !is_large() && self.declared.is_none() => {
                let later = self.rows.split_off(index);
                self.finish_all();
                for row in later {
                    self.cells(vec![row]);
                }
            }
            _ => self.emit(board),
        }
    }

    fn emit(&mut self, mut board: Result<any::Board, Error>) {
        let (line, count) = (self.rows[0].line, self.rows.len());
        let is_three_wide = self.rows.iter().all(|row| row.width() == 3);
        if is_three_wide
            && self.end_of_grid == line.checked_sub(1)
            && self.rows[0].tiles().any(|t| t > 9)
        {
            let left_over =
                |error| Error::invalid(format!("this row is left over: {error}")).at(line);
            board = Size::new(3 + count, 3).map_err(left_over).and(board);
        }
        self.end_of_grid = (is_three_wide && count == 3).then(|| self.rows[2].line);
        self.ready.push_back((line, board));
        self.rows.clear();
        self.declared = None;
    }

    fn fail(&mut self, error: Error) {
        let line = error.line().unwrap_or_default();
        self.ready.push_back((line, Err(error)));
    }
}
