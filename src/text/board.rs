//! From the rows of one board to the board, or to the reason why they make none.

use super::rows::{BLANK, Cell, Row, first_repeat};
use crate::slide::Size;
use crate::wording::counted;
use crate::{Error, any, ring, slide};

/// A size line.
#[derive(Clone, Copy)]
pub struct Declared {
    pub line: u64,
    pub shape: (usize, usize),
}

impl Declared {
    pub fn mismatch(self, found: &str) -> Error {
        let (rows, columns) = self.shape;
        Error::invalid(format!(
            "this reads as the size {rows}x{columns}, but {found} follows \
             (only a judge's input starts with a count of cases)"
        ))
        .at(self.line)
    }
}

/// The rows and columns of the size line, or else of the size that the caller wants.
pub fn promised_shape(declared: Option<Declared>, asked: Option<Size>) -> Option<(usize, usize)> {
    let asked = asked.map(|size| (size.rows(), size.columns()));
    declared.map(|declared| declared.shape).or(asked)
}

/// The width of most of the rows; the greater on a tie.
pub fn usual_width(rows: &[Row]) -> usize {
    let widths = || rows.iter().filter(|r| r.fault.is_none()).map(Row::width);
    let votes = |width: usize| (rows.iter().filter(|row| row.fits(width)).count(), width);
    widths().max_by_key(|&width| votes(width)).unwrap_or(0)
}

/// `rows` is not empty. `asked` is the size that the caller wants.
pub fn board_of(
    rows: &[Row],
    declared: Option<Declared>,
    asked: Option<Size>,
) -> Result<any::Board, Error> {
    if let Some(fault) = rows.iter().find_map(|row| row.fault.clone()) {
        return Err(fault);
    }
    let line = rows[0].line;
    let board = match rows {
        [first, ..] if first.is_ring() => ring_board(rows).map(any::Board::Ring),
        // `3 2` and `2x3` are rows too, until the rest turns out to have that size.
        [first, rest @ ..]
            if declared.is_none() && first.size == Some((rest.len(), usual_width(rest))) =>
        {
            slide_board(rows, None, asked)
                .or_else(|error| slide_board(rest, None, asked).map_err(|_| error))
                .map(any::Board::Slide)
        }
        _ => slide_board(rows, declared, asked).map(any::Board::Slide),
    };
    board.map_err(|error| match error.line() {
        Some(_) => error,
        None => error.at(line),
    })
}

fn ring_board(rows: &[Row]) -> Result<ring::Board, Error> {
    let shape = "a ring board has 4 rows of 6 cells";
    if !matches!(rows, [flat] if flat.width() == 24) {
        if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.width() != 6) {
            let cells = counted(row.width(), "cell");
            return Err(
                Error::invalid(format!("{shape}, but row {number} has {cells}")).at(row.line)
            );
        }
        if rows.len() != 4 {
            let rows = counted(rows.len(), "row");
            return Err(Error::invalid(format!("{shape}, but this one has {rows}")));
        }
    }
    let colors = rows.iter().flat_map(|row| &row.cells);
    let colors = colors.filter_map(|cell| match cell {
        Cell::Color(color) => Some(*color),
        Cell::Tile(_) => None,
    });
    ring::Board::new(&colors.collect::<Vec<_>>())
}

fn slide_board(
    rows: &[Row],
    declared: Option<Declared>,
    asked: Option<Size>,
) -> Result<slide::Board, Error> {
    let promised = promised_shape(declared, asked);
    let width = match rows {
        [_] => promised.map_or(9, |(rows, columns)| rows * columns),
        _ => usual_width(rows),
    };
    let rows = &with_empty_cell(rows, width)[..];
    let mut tiles: Vec<u32> = rows.iter().flat_map(Row::tiles).collect();
    let shape = match (rows, promised) {
        ([_], Some(shape)) if tiles.len() == width => shape,
        ([flat], _) => flat_shape(flat, promised)?,
        _ => grid_shape(rows, width)?,
    };
    if let Some(declared) = declared.filter(|declared| declared.shape != shape) {
        let (found, wide) = (counted(shape.0, "row"), counted(shape.1, "cell"));
        return Err(declared.mismatch(&format!("a board with {found} of {wide}")));
    }
    let size = Size::new(shape.0, shape.1).map_err(|error| match first_repeat(rows) {
        Some(_) if rows.len() > 2 => Error::invalid(format!(
            "{error} (if these are several boards, put an empty line between them)"
        )),
        _ => error,
    })?;
    if let Some(asked) = asked.filter(|&asked| asked != size) {
        let cause = format!("the board's size is {size}, but the size in use is {asked}");
        return Err(Error::invalid(cause));
    }
    if size == Size::EIGHT && !tiles.contains(&0) {
        tiles.iter_mut().filter(|t| **t == 9).for_each(|t| *t = 0);
    }
    let bytes: Vec<u8> = tiles.iter().map(|&tile| tile.min(255) as u8).collect();
    slide::Board::new(size, &bytes).map_err(|_| {
        let too_large = |row: &&Row| row.tiles().any(|tile| tile as usize > size.cells());
        let culprit = rows.iter().find(too_large).or(first_repeat(rows));
        slide::Board::explain(size, tiles.into_iter()).at(culprit.map(|row| row.line))
    })
}

/// In a board with no blank, a short row with one more separator at an edge than the others has
/// its blank there.
fn with_empty_cell(rows: &[Row], width: usize) -> Vec<Row> {
    let mut filled = rows.to_vec();
    let has_blank = rows.iter().any(|row| row.cells.contains(&BLANK));
    if let Some(short) = rows.iter().position(|row| row.width() + 1 == width)
        && !has_blank
    {
        let others = || rows.iter().filter(|row| row.width() == width);
        let sticks_out = |edge: usize| {
            let padding = others().map(|row| row.edges[edge]).max();
            rows[short].edges[edge] > padding.unwrap_or(0)
        };
        match [0, 1].map(sticks_out) {
            [true, false] => filled[short].cells.insert(0, BLANK),
            [false, true] => filled[short].cells.push(BLANK),
            _ => {}
        }
    }
    filled
}

fn grid_shape(rows: &[Row], width: usize) -> Result<(usize, usize), Error> {
    let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.width() != width) else {
        return match width {
            9 | 24 if first_repeat(rows).is_some() => {
                Err(Error::invalid("these are several boards: give each its own line"))
            }
            _ => Ok((rows.len(), width)),
        };
    };
    let advice = match rows.iter().any(|row| row.cells.contains(&BLANK)) {
        false => " (the blank is missing: write it as 0)",
        true => "",
    };
    let cells = counted(row.width(), "cell");
    let cause = format!("row {number} has {cells}, but another has {width}{advice}");
    Err(Error::invalid(cause).at(row.line))
}

/// The shape of a list of tiles that does not have the promised length, if one was promised.
fn flat_shape(flat: &Row, promised: Option<(usize, usize)>) -> Result<(usize, usize), Error> {
    let (count, side) = (flat.width(), flat.width().isqrt());
    let fits_itself = flat.tiles().all(|tile| (tile as usize) < count);
    let cells = counted(count, "cell");
    let cause = match (count, promised) {
        (4, _) if fits_itself => return Ok((2, 2)),
        (9.., _) if side * side == count => return Ok((side, side)),
        (..=4, _) => format!("this row of {cells} is not a whole board: more rows must follow"),
        (_, Some((rows, columns))) => {
            format!("{cells} do not make a board of size {rows}x{columns}")
        }
        (6 | 8, _) if fits_itself && first_repeat([flat]).is_none() => {
            let half = count / 2;
            format!(
                "{cells} could be 2x{half} or {half}x2: put / between the rows, \
                 or give the size (--size 2x{half})"
            )
        }
        (8, _) if !flat.cells.contains(&BLANK) && first_repeat([flat]).is_none() => {
            format!("{cells}, and the blank (0) is missing: was a leading zero dropped?")
        }
        (..=10, _) => {
            return Err(slide::Board::explain(
                Size::EIGHT,
                flat.tiles().collect::<Vec<_>>().into_iter(),
            ));
        }
        _ => format!("{cells} are too many: the largest size is 3x3"),
    };
    Err(Error::invalid(cause))
}
