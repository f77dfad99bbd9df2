//! The rows gathered so far for one board, and what can be said of them.

use super::interpret::{SizeLine, interpret, promised_shape};
use super::lex::Kind;
use super::row::{FEWEST_BOARD_CELLS, Row, Sides, first_repeat, usual_width};
use crate::error::Error;
use crate::model::position::Position;
use crate::model::ring;
use crate::model::shape::Shape;

/// Bounds the memory of a board that is going to be refused anyway.
const MOST_ROWS: usize = 100;
/// No mistyped row of a board with a table is this wide.
const WIDE: usize = 6;
/// The usual board of each width, as rows and columns. The last stands for wider ones too.
const USUAL_SHAPES: [Sides; 5] = [(4, 2), (3, 3), (4, 4), (3, 5), (2, WIDE)];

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
    pub asked: Option<Shape>,
    pub size_line: Option<SizeLine>,
    pub is_goal: bool,
    pub rows: Vec<Row>,
    /// Above each row that came on a line of its own.
    gaps: Vec<Gap>,
    /// For each row that could be something else: its index, and what it is if the rows make no board.
    doubts: Vec<(usize, Kind)>,
    /// Further rows of a board that is too large, which are only counted.
    pub rows_not_kept: usize,
}

impl Block {
    pub fn new(asked: Option<Shape>) -> Self {
        Self { asked, ..Self::default() }
    }

    pub fn clear(&mut self) {
        *self = Self::new(self.asked);
    }

    pub fn take_rows(&mut self) -> Vec<Row> {
        self.gaps.clear();
        self.doubts.clear();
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

    /// Remembers what else the next row could be.
    pub fn doubt_next_row(&mut self, otherwise: Kind) {
        self.doubts.push((self.rows.len(), otherwise));
    }

    /// If the rows make no board, takes back the lines from the first doubtful one on, each as what
    /// it would otherwise have been.
    pub fn take_back_doubts(&mut self) -> Option<Vec<(Kind, Gap)>> {
        let first =
            self.doubts.first().filter(|_| self.rows_not_kept == 0 && self.board().is_err())?.0;
        let mut lines =
            Vec::from_iter(self.split_off(first).map(|(row, gap)| (Kind::Row(row), gap)));
        self.doubts.drain(..).for_each(|(index, otherwise)| lines[index - first].0 = otherwise);
        Some(lines)
    }

    pub fn board(&self) -> Result<Position, Error> {
        if self.rows_not_kept > 0 {
            let rows = self.rows.len() + self.rows_not_kept;
            Shape::sliding(rows, self.width()).map_err(|error| error.at(self.rows[0].line))?;
        }
        interpret(&self.rows, self.size_line, self.asked)
    }

    /// Whether the rows are the top of a board that is past the limit. The first may be a size.
    pub fn is_too_large(&self) -> bool {
        let is_wide = self.rows.len() > 1 && self.width() > Shape::LONGEST_SIDE;
        (is_wide || self.rows.len() > Shape::LONGEST_SIDE + 1) && self.is_sound()
    }

    pub fn promised(&self) -> Option<Sides> {
        promised_shape(self.size_line, self.asked)
    }

    /// Whether the row has all the cells of the promised size.
    pub fn is_promised_flat(&self, row: &Row) -> bool {
        let fits = |(rows, columns): Sides| rows > 1 && columns > 1 && row.fits(rows * columns);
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
        let (rows, width) = (self.rows_below_size(), self.width());
        rows.iter().all(|row| row.fault.is_none() && row.fits(width))
            && first_repeat(rows).is_none()
    }

    /// The first row may yet prove to be a size line.
    fn rows_below_size(&self) -> &[Row] {
        &self.rows[usize::from(self.rows_due().is_some())..]
    }

    /// Whether this is one more row, with no tile that it already has.
    pub fn is_extended_by(&self, row: &Row) -> bool {
        let are_tiles = !self.is_ring() && self.rows.iter().all(|row| row.fault.is_none());
        let fits = row.fits(self.width()) || matches!(&self.rows[..], [only] if only.matches(row));
        are_tiles
            && !row.is_ring()
            && fits
            && first_repeat(self.rows_below_size().iter().chain([row])).is_none()
    }

    /// Whether a size says that this is a row of a board of more than 16 cells: the promised size,
    /// or the block's only line.
    pub fn expects_large_row(&self, row: &Row) -> bool {
        let lone_size = self.rows.first().filter(|_| self.rows.len() == 1).and_then(|row| row.size);
        let mut sizes = self.promised().into_iter().chain(lone_size);
        sizes.any(|(rows, columns)| rows * columns > Shape::MOST_PACKED_CELLS && row.fits(columns))
    }

    /// Whether it is a good 3x3, with no size line that promises more rows of three.
    pub fn is_valid_eight(&self) -> bool {
        let (rows, columns) = (Shape::EIGHT.rows(), Shape::EIGHT.columns());
        self.rows.len() == rows
            && self.size_line.is_none_or(|line| line.shape.1 != columns)
            && interpret(&self.rows, None, self.asked)
                .is_ok_and(|board| board.shape() == Shape::EIGHT)
    }

    pub fn has_promised_rows(&self) -> bool {
        self.promised() == Some((self.rows.len(), self.width()))
    }

    /// Whether no more rows can belong to it.
    pub fn is_complete(&self) -> bool {
        let count = self.rows.len();
        match self.size_line {
            _ if self.is_ring() => count == ring::ROWS,
            _ if count == MOST_ROWS || (!self.doubts.is_empty() && !self.is_sound()) => true,
            Some(SizeLine { shape: (rows, columns), .. }) if columns == self.width() => {
                count >= rows
            }
            _ if self.rows_due() == Some(0) && first_repeat(&self.rows).is_some() => true,
            _ => self.is_full() && !self.is_sound() && !self.may_be_wide_top(),
        }
    }

    /// Whether it is wider than a 4x4, and has a tile that only a taller board has.
    fn may_be_wide_top(&self) -> bool {
        let cells = self.rows.len() * self.width();
        self.width() > Shape::FIFTEEN.columns()
            && self.rows.iter().flat_map(Row::tiles).any(|tile| tile as usize >= cells)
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
        }
        let is_near = self.lacks_rows() && row.width().abs_diff(self.width()) <= 1;
        let is_other_width = !(row.fits(self.width()) || first.matches(row) || is_near);
        if are_flat_boards(first, row) || (first.width() >= WIDE && is_other_width) {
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
        let goes_on = self.is_extended_by(row) || self.is_outgrown_by(row);
        self.is_full() && self.rows_due().unwrap_or(0) == 0 && !goes_on
    }

    /// Whether this is the next row of a large board, though a typo above may repeat one of its tiles.
    fn is_outgrown_by(&self, row: &Row) -> bool {
        let cells = self.rows.len() * self.width();
        let is_new = |&tile: &u32| {
            tile as usize >= cells && !self.rows.iter().flat_map(Row::tiles).any(|old| old == tile)
        };
        row.fits(self.width()) && row.tiles().filter(is_new).count() > 1
    }

    /// Whether it is one row that is no board, and wider than a row of any board with a table.
    pub fn is_wide_top_row(&self) -> bool {
        matches!(&self.rows[..], [row] if row.width() > FEWEST_BOARD_CELLS && row.is_possible() && !row.is_glued())
            && self.board().is_err()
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

    /// Whether it has as many rows as the usual board of its width, and as its tiles call for.
    fn is_full(&self) -> bool {
        self.rows.len() >= self.usual_rows() && !self.lacks_rows()
    }

    fn usual_rows(&self) -> usize {
        let usual = USUAL_SHAPES.iter().find(|&&(_, columns)| columns == self.width().min(WIDE));
        usual.map_or(Shape::EIGHT.rows(), |&(rows, _)| rows)
    }

    /// Whether two of its tiles belong only in a taller board. One could be a typo.
    pub fn lacks_rows(&self) -> bool {
        let (rows, width) = (self.rows_below_size(), self.width());
        let taller = rows.len().max(self.usual_rows()) * width + 1..Shape::LONGEST_SIDE * width;
        let mut tiles =
            rows.iter().flat_map(Row::tiles).filter(|&t| taller.contains(&(t as usize)));
        tiles.next().is_some_and(|first| tiles.any(|tile| tile != first))
    }

    /// If the first row, such as `2x3` or `4 2`, may be the size of the rest: the rows still due.
    fn rows_due(&self) -> Option<usize> {
        let (rows, columns) = self.rows.first()?.size?;
        let is_size = self.size_line.is_none() && columns == self.width();
        (rows + 1)
            .checked_sub(self.rows.len())
            .filter(|_| is_size && Shape::sliding(rows, columns).is_ok())
    }
}

/// Two rows of one board share no tile, or one after a typo. Two flat boards share most.
fn are_flat_boards(first: &Row, second: &Row) -> bool {
    let are_alike = first.width().min(second.width()) >= FEWEST_BOARD_CELLS
        && first.width().abs_diff(second.width()) <= 1;
    let shared = || {
        let mut tiles = Vec::from_iter(first.tiles());
        tiles.sort_unstable();
        second.tiles().filter(|tile| tiles.binary_search(tile).is_ok()).count()
    };
    are_alike && 2 * shared() > first.width()
}
