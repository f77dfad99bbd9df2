//! From the rows of one board to the board, or to the reason why they make none.

use std::borrow::Cow;

use super::row::{BLANK, Cell, Row, Sides, cell_count, first_repeat, is_arrangement};
use super::row::{FEWEST_BOARD_CELLS, is_numbered_header, usual_width};
use crate::error::{Error, Remedy};
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::{ring, tiles};
use crate::wording::counted;

/// A line above a board that gives its size.
#[derive(Clone, Copy, Debug)]
pub struct SizeLine {
    pub line: u64,
    pub shape: Sides,
}

impl SizeLine {
    pub fn of(row: &Row) -> Option<Self> {
        Some(Self { line: row.line, shape: row.size? })
    }

    pub fn unused(self) -> Error {
        let (rows, columns) = self.shape;
        let cause = format!("this is not a board; as the size {rows}x{columns}, it has no board");
        Error::invalid(cause).at(self.line)
    }

    pub fn must_be(self, (rows, columns): Sides) -> Result<(), Error> {
        if self.shape == (rows, columns) {
            return Ok(());
        }
        let (rows, cells) = (counted(rows, "row"), counted(columns, "cell"));
        let cause = format!(
            "this reads as the size {}x{}, but {rows} of {cells} follow: is it a count of cases?",
            self.shape.0, self.shape.1
        );
        Err(Error::invalid(cause).at(self.line).with_remedy(Remedy::Skip))
    }
}

/// The rows and columns of the size line, or else of the size that the caller asked for.
fn promised_shape(size_line: Option<SizeLine>, asked: Option<Shape>) -> Option<Sides> {
    size_line.map(|line| line.shape).or(asked.map(|size| (size.rows(), size.columns())))
}

#[derive(Clone, Copy)]
struct Group<'a> {
    rows: &'a [Row],
    size_line: Option<SizeLine>,
    asked: Option<Shape>,
}

/// `None` if the reading does not apply to the rows.
type Reading = fn(Group) -> Option<Result<Position, Error>>;

/// The first reading that gives a board wins. If none does, the first that applies says why.
const READINGS: [Reading; 4] = [ring_cells, flat_list, grid, grid_under_its_size];

/// `rows` is not empty. `asked` is the size that the caller wants.
pub fn interpret(
    rows: &[Row],
    size_line: Option<SizeLine>,
    asked: Option<Shape>,
) -> Result<Position, Error> {
    if let Some(fault) = rows.iter().find_map(|row| row.fault.clone()) {
        return Err(fault);
    }
    let mut first_error = None;
    for outcome in READINGS.iter().filter_map(|read| read(Group { rows, size_line, asked })) {
        match outcome {
            Ok(board) => return Ok(board),
            Err(error) => first_error = first_error.or(Some(error)),
        }
    }
    let error = first_error.unwrap_or_else(|| Error::invalid("this is not a board"));
    let error = match error.remedy() {
        None if rows.len() > 1 && is_numbered_header(&rows[0]) && rows[0].has_blank() => {
            error.with_remedy(Remedy::Skip)
        }
        _ => error,
    };
    Err(if error.line().is_some() { error } else { error.at(rows[0].line) })
}

fn ring_cells(Group { rows, size_line, .. }: Group) -> Option<Result<Position, Error>> {
    let read = || {
        let shape = "a ring board has 4 rows of 6 cells";
        let uneven = rows.iter().zip(1..).find(|(row, _)| row.width() != ring::COLUMNS);
        match (rows, uneven) {
            ([flat], _) if flat.width() == ring::CELLS => {}
            (_, Some((row, number))) => {
                let cells = counted(row.width(), "cell");
                let cause = format!("{shape}, but row {number} has {cells}");
                return Err(Error::invalid(cause).at(row.line));
            }
            _ if rows.len() != ring::ROWS => {
                let rows = counted(rows.len(), "row");
                return Err(Error::invalid(format!("{shape}, but this one has {rows}")));
            }
            _ => {}
        }
        size_line.map_or(Ok(()), |line| line.must_be((ring::ROWS, ring::COLUMNS)))?;
        let colors = rows.iter().flat_map(|row| &row.cells).filter_map(|cell| match cell {
            Cell::Color(color) => Some(*color),
            _ => None,
        });
        ring::Board::new(&colors.collect::<Vec<_>>()).map(Position::from)
    };
    rows[0].is_ring().then(read)
}

/// One row with all the tiles. It takes the promised shape, or else a square.
fn flat_list(group: Group) -> Option<Result<Position, Error>> {
    let [row] = group.rows else {
        return None;
    };
    let promised = promised_shape(group.size_line, group.asked);
    // Three cells and a separator are a row, and no 2x2 with an empty cell.
    let square = (row.width() + 1).isqrt().pow(2).max(Shape::EIGHT.cells());
    let cells = promised.map_or(square, |(rows, columns)| rows * columns);
    let rows = with_empty_cell(group.rows, cells);
    let shape = promised.filter(|_| rows[0].width() == cells);
    let shape = shape.map_or_else(|| square_shape(&rows[0], promised), Ok);
    (!row.is_ring()).then(|| sliding_board(Group { rows: &rows, ..group }, shape?))
}

fn grid(group: Group) -> Option<Result<Position, Error>> {
    let read = || {
        let width = usual_width(group.rows);
        let rows = with_empty_cell(group.rows, width);
        sliding_board(Group { rows: &rows, ..group }, grid_shape(&rows, width)?)
    };
    (group.rows.len() > 1 && !group.rows[0].is_ring()).then(read)
}

/// `3 2` and `2x3` are rows too, until the rest turns out to have that size.
fn grid_under_its_size(group: Group) -> Option<Result<Position, Error>> {
    let (first, rows) = group.rows.split_first()?;
    let is_size = group.size_line.is_none() && first.size == Some((rows.len(), usual_width(rows)));
    is_size.then(|| grid(Group { rows, ..group }))?
}

fn sliding_board(Group { rows, size_line, asked }: Group, shape: Sides) -> Result<Position, Error> {
    size_line.map_or(Ok(()), |line| line.must_be(shape))?;
    let size = Shape::sliding(shape.0, shape.1)?;
    if let Some(asked) = asked.filter(|&asked| asked != size) {
        let cause = format!("the board's size is {size}, but the size in use is {asked}");
        return Err(Error::invalid(cause));
    }
    let last_is_blank = may_number_its_blank(size) && !rows.iter().any(Row::has_blank);
    let tiles = rows.iter().flat_map(Row::tiles);
    let tiles =
        tiles.map(|tile| if last_is_blank && tile as usize == size.cells() { 0 } else { tile });
    let narrow = Vec::from_iter(tiles.clone().map(|tile| tile.try_into().unwrap_or(u16::MAX)));
    Position::new(size, &narrow).map_err(|_| {
        let too_large = |row: &&Row| row.tiles().any(|tile| tile as usize > size.cells());
        let culprit = rows.iter().find(too_large).or(first_repeat(rows));
        let error = tiles::explain(size, size.cells(), tiles);
        error.at(culprit.map(|row| row.line))
    })
}

/// Whether the blank may be written as the number of cells, as 9 is on a 3x3 and 16 on a 4x4.
pub fn may_number_its_blank(shape: Shape) -> bool {
    shape.rows() == shape.columns() && shape.cells() > FEWEST_BOARD_CELLS
}

/// In a board with no blank, a short row with one more separator at an edge than the others has
/// its blank there.
fn with_empty_cell(rows: &[Row], width: usize) -> Cow<'_, [Row]> {
    let mut filled = Cow::Borrowed(rows);
    if let Some(short) = rows.iter().position(|row| row.width() + 1 == width)
        && !rows.iter().any(Row::has_blank)
    {
        let others = || rows.iter().filter(|row| row.width() == width);
        let sticks_out = |edge: usize| {
            let padding = others().map(|row| row.edges[edge]).max();
            rows[short].edges[edge] > padding.unwrap_or(0)
        };
        match [0, 1].map(sticks_out) {
            [true, false] => filled.to_mut()[short].cells.insert(0, BLANK),
            [false, true] => filled.to_mut()[short].cells.push(BLANK),
            _ => {}
        }
    }
    filled
}

fn grid_shape(rows: &[Row], width: usize) -> Result<Sides, Error> {
    let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.width() != width) else {
        let is_board =
            |row| width >= Shape::EIGHT.cells() && is_arrangement(std::slice::from_ref(row));
        if rows.iter().all(is_board) {
            return Err(Error::invalid("these are several boards: give each its own line"));
        }
        return Ok((rows.len(), width));
    };
    let has_more_rows = rows.iter().flat_map(Row::tiles).any(|t| t as usize >= rows.len() * width);
    let lacks_blank = !(rows.iter().any(Row::has_blank) || has_more_rows);
    let advice = if lacks_blank { " (the blank is missing: write it as 0)" } else { "" };
    let cells = counted(row.width(), "cell");
    let cause = format!("row {number} has {cells}, but another has {width}{advice}");
    Err(Error::invalid(cause).at(row.line))
}

/// The shape of a list of tiles that does not have the promised length, if one was promised.
fn square_shape(flat: &Row, promised: Option<Sides>) -> Result<Sides, Error> {
    let rows = std::slice::from_ref(flat);
    let count = cell_count(rows);
    let (side, cells) = (count.isqrt(), counted(count, "cell"));
    let too_large = flat.tiles().filter(|&tile| tile as usize >= count).count();
    // One tile that is too large is a typo. Many belong to a board with more rows.
    let could_be_row = count <= FEWEST_BOARD_CELLS || (2 * too_large > count && flat.is_possible());
    let shapes = (2..count).filter_map(|rows| Shape::sliding(rows, count / rows).ok());
    let shapes: Vec<String> =
        shapes.filter(|s| s.cells() == count).map(|s| s.to_string()).collect();
    let cause = match promised {
        _ if side > 1 && side * side == count && (too_large == 0 || !could_be_row) => {
            return Ok((side, side));
        }
        _ if could_be_row => {
            format!("this row of {cells} is not a whole board: more rows must follow")
        }
        Some((rows, columns)) => format!("{cells} do not make a board of size {rows}x{columns}"),
        None if is_arrangement(rows) && !shapes.is_empty() => {
            let shapes = shapes.join(" or ");
            let cause =
                format!("{cells} could be {shapes}: put / between the rows, or give the size");
            return Err(Error::invalid(cause).with_remedy(Remedy::Size));
        }
        None if count + 1 == Shape::EIGHT.cells()
            && !flat.has_blank()
            && first_repeat(rows).is_none() =>
        {
            format!("{cells}, and the blank (0) is missing: was a leading zero dropped?")
        }
        None => {
            let side = (side + usize::from(count > side * (side + 1))).max(Shape::EIGHT.rows());
            let nearest = Shape::sliding(side, side).map_err(|_| {
                Error::invalid(format!("{cells} are too many: the largest board is 50x50"))
            })?;
            return Err(tiles::explain(nearest, nearest.cells(), flat.tiles()));
        }
    };
    Err(Error::invalid(cause))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::row::rows;

    fn read(rows: &[Row], asked: Option<Shape>) -> String {
        interpret(rows, None, asked)
            .map_or_else(|error| error.to_string(), |board| board.to_string())
    }

    #[test]
    fn each_reading() {
        assert_eq!(read(&rows("8 1 3 4 9 2 7 6 5"), None), "813/402/765");
        assert_eq!(read(&rows("4 1 2 5 0 3"), Shape::sliding(3, 2).ok()), "41/25/03");
        assert_eq!(read(&rows("3 2/1 0/4 5"), None), "32/10/45");
        let mut sized = rows("3 2/1 0/4 5/2 3");
        sized[0].size = Some((3, 2));
        assert_eq!(read(&sized, None), "10/45/23");
    }

    #[test]
    fn the_first_reading_that_applies_words_the_error() {
        assert!(
            read(&rows("1 2 3 4 5 6 7 8 9 10 11 0"), None).contains("2x6 or 3x4 or 4x3 or 6x2")
        );
        assert_eq!(
            read(&rows("1 2/3 3"), None),
            "line 2: tile 3 repeats; the blank (0) is missing"
        );
    }
}
