//! The rows gathered so far for one board, and what can be said of them.

use super::interpret::{SizeLine, interpret, promised_shape};
use super::row::{FEWEST_BOARD_CELLS, Row, Shape, first_repeat, usual_width};
use crate::error::Error;
use crate::model::slide::Size;
use crate::model::{any, ring};

/// Bounds the memory of a board that is going to be refused anyway.
const MOST_ROWS: usize = 100;
/// No mistyped row of a board with a table is this wide.
const WIDE: usize = 6;
/// The usual board of each width, as rows and columns. The last stands for wider ones too.
const USUAL_SHAPES: [Shape; 5] = [(4, 2), (3, 3), (4, 4), (3, 5), (2, WIDE)];

/// What stands between a row and the one above it. Any empty line outweighs a comment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Gap {
    /// Empty lines and rules.
    pub lines: usize,
    pub has_comment: bool,
}

#[derive(Default)]
pub struct Block {
    /// The size that the caller asked for.
    pub asked: Option<Size>,
    pub size_line: Option<SizeLine>,
    pub is_goal: bool,
    pub rows: Vec<Row>,
    /// Above each row that came on a line of its own.
    gaps: Vec<Gap>,
}

impl Block {
    pub fn new(asked: Option<Size>) -> Self {
        Self { asked, ..Self::default() }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.asked);
    }

    pub fn take_rows(&mut self) -> Vec<Row> {
        self.gaps.clear();
        std::mem::take(&mut self.rows)
    }

    pub fn split_off(
        &mut self,
        index: usize,
    ) -> impl DoubleEndedIterator<Item = (Row, Gap)> + use<> {
        self.rows.split_off(index).into_iter().zip(self.gaps.split_off(index))
    }

    pub fn push(&mut self, row: Row, gap: Gap) {
        self.rows.push(row);
        self.gaps.push(gap);
    }

    pub fn board(&self) -> Result<any::Board, Error> {
        interpret(&self.rows, self.size_line, self.asked)
    }

    pub fn promised(&self) -> Option<Shape> {
        promised_shape(self.size_line, self.asked)
    }

    /// Whether the row has all the cells of the promised size.
    pub fn is_promised_flat(&self, row: &Row) -> bool {
        let fits = |(rows, columns): Shape| rows > 1 && columns > 1 && row.fits(rows * columns);
        self.promised().is_some_and(fits) && !row.is_ring()
    }

    pub fn width(&self) -> usize {
        usual_width(&self.rows)
    }

    /// Whether the gap is wider than the one above the last row. A boxed or double-spaced board
    /// has a gap after every row, so a lone row allows for one line.
    pub fn is_set_off_by(&self, gap: Gap) -> bool {
        match self.gaps[..] {
            [_, .., last] => gap > last,
            _ => gap.lines > 1,
        }
    }

    /// Whether an empty line ends it. One that could still grow into a board waits for more.
    pub fn ends_at(&self, gap: Gap) -> bool {
        self.is_set_off_by(Gap { has_comment: false, ..gap })
            && (!self.is_sound() || self.board().is_ok())
    }

    pub fn is_ring(&self) -> bool {
        self.rows.iter().any(Row::is_ring)
    }

    /// Whether the rows could be the top of one board: all readable, even, and with no tile twice.
    fn is_sound(&self) -> bool {
        let width = self.width();
        // The first row may yet prove to be a size line.
        let rows = &self.rows[usize::from(self.rows_due().is_some())..];
        rows.iter().all(|row| row.fault.is_none() && row.fits(width))
            && first_repeat(rows).is_none()
    }

    /// Whether these are one more row, with no tile that it already has.
    pub fn is_extended_by(&self, rows: &[Row]) -> bool {
        let are_tiles = !self.is_ring() && self.rows.iter().all(|row| row.fault.is_none());
        matches!(rows, [row] if are_tiles && !row.is_ring() && row.fits(self.width()))
            && first_repeat(self.rows.iter().chain(rows)).is_none()
    }

    /// Whether it is a good 3x3, with no size line that promises more rows of three.
    pub fn is_valid_eight(&self) -> bool {
        let (rows, columns) = (Size::EIGHT.rows(), Size::EIGHT.columns());
        self.rows.len() == rows
            && self.size_line.is_none_or(|line| line.shape.1 != columns)
            && interpret(&self.rows, None, self.asked)
                .is_ok_and(|board| board.puzzle() == any::Puzzle::Slide(Size::EIGHT))
    }

    pub fn has_promised_rows(&self) -> bool {
        self.promised() == Some((self.rows.len(), self.width()))
    }

    /// Whether no more rows can belong to it.
    pub fn is_complete(&self) -> bool {
        let count = self.rows.len();
        match self.size_line {
            _ if self.is_ring() => count == ring::ROWS,
            _ if count == MOST_ROWS => true,
            Some(SizeLine { shape: (rows, columns), .. }) if columns == self.width() => {
                count >= rows
            }
            _ if self.rows_due() == Some(0) && first_repeat(&self.rows).is_some() => true,
            _ => self.is_full() && !self.is_sound(),
        }
    }

    /// Whether the row starts another board.
    pub fn ends_before(&self, row: &Row, gap: Gap) -> bool {
        let Some(first) = self.rows.iter().find(|row| row.fault.is_none()) else {
            return false;
        };
        if row.fault.is_some() {
            return self.has_promised_rows();
        } else if first.is_ring() || row.is_ring() {
            return first.is_ring() != row.is_ring();
        } else if self.size_line.is_some_and(|line| line.shape.1 == self.width()) {
            return false;
        } else if are_flat_boards(first, row) || (first.width() >= WIDE && !row.fits(self.width()))
        {
            return true;
        }
        let is_other_board = self.rows.len() == 1 && gap.lines > 0 && !row.fits(self.width());
        let completes_size = self.rows_due() == Some(1);
        let may_end = self.has_promised_rows()
            || self.is_set_off_by(gap)
            || is_other_board
            || (self.is_full() && !completes_size);
        if may_end && self.board().is_ok() {
            // Only a tile that is too large for this board shows that it goes on.
            let cells = self.rows.len() * self.width();
            return !(row.fits(self.width()) && row.tiles().any(|tile| tile as usize >= cells));
        }
        self.is_full()
            && self.rows_due().unwrap_or(0) == 0
            && !self.is_extended_by(std::slice::from_ref(row))
    }

    /// Whether most of its lines are rows of one width, as in a board with a mistake.
    pub fn looks_like_one_board(&self) -> bool {
        let width = self.width();
        let even = self.rows.iter().filter(|row| row.fault.is_none() && row.fits(width));
        2 * even.count() >= self.rows.len()
    }

    /// The row under the widest gap, if the gaps differ and the rows cannot be one sliding board.
    pub fn likeliest_break(&self) -> Option<usize> {
        let gaps = self.gaps.get(1..)?;
        let widest = gaps.iter().max().filter(|&widest| Some(widest) > gaps.iter().min())?;
        let may_break = self.size_line.is_none()
            && (self.is_ring() || !self.is_sound())
            && self.board().is_err();
        may_break.then(|| Some(1 + gaps.iter().rposition(|gap| gap == widest)?))?
    }

    /// Whether it has as many rows as the usual board of its width.
    fn is_full(&self) -> bool {
        let width = self.width().min(WIDE);
        let usual = USUAL_SHAPES.iter().find(|&&(_, columns)| columns == width);
        self.rows.len() >= usual.map_or(Size::EIGHT.rows(), |&(rows, _)| rows)
    }

    /// If the first row, such as `2x3` or `4 2`, may be the size of the rest: the rows still due.
    fn rows_due(&self) -> Option<usize> {
        let (rows, columns) = self.rows.first()?.size?;
        let is_size = self.size_line.is_none() && columns == self.width();
        (rows + 1)
            .checked_sub(self.rows.len())
            .filter(|_| is_size && Size::new(rows, columns).is_ok())
    }
}

/// Two rows of one board share no tile, or one after a typo. Two flat boards share most.
fn are_flat_boards(first: &Row, second: &Row) -> bool {
    let shared = second.tiles().filter(|&tile| first.tiles().any(|t| t == tile)).count();
    let are_alike =
        first.width() >= FEWEST_BOARD_CELLS && first.width().abs_diff(second.width()) <= 1;
    are_alike && second.width() >= FEWEST_BOARD_CELLS && 2 * shared > first.width()
}
