//! Boards and goals that a program holds as lists of numbers.

use super::setup::Setup;
use crate::error::{Error, Remedy};
use crate::model::goal::Goal;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::model::tiles::MOST_TILES;
use crate::wording::counted;

impl Setup {
    /// The board with these rows of numbers. The blank is 0 or -1, or else n on a square of n cells
    /// from 3x3 up. One row is a flat list, which has [`Self::size`] or else is square.
    ///
    /// ```
    /// let board = puzzlebase::Setup::default().board_of_rows(&[[8, 6, 7, 2, 5, 4, 3, -1, 1]])?;
    /// assert_eq!(board.to_string(), "867/254/301");
    /// # Ok::<(), puzzlebase::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the rows are uneven or have another size, or the numbers are not a board's tiles.
    pub fn board_of_rows(&self, rows: &[impl AsRef<[i64]>]) -> Result<Position, Error> {
        let (shape, tiles) = self.tiles_of(rows)?;
        self.position(shape, &tiles)
    }

    /// The same choice, with a goal that is given as [rows of numbers](Self::board_of_rows). Those
    /// that repeat are equal tiles.
    ///
    /// # Errors
    /// If they are no goal of this size.
    pub fn with_goal_of_rows(self, rows: &[impl AsRef<[i64]>]) -> Result<Self, Error> {
        let (shape, tiles) = self.tiles_of(rows)?;
        Ok(self.with_goal(Target::of_goal(Goal::new(shape, tiles)?)))
    }

    fn tiles_of(&self, rows: &[impl AsRef<[i64]>]) -> Result<(Shape, Vec<u16>), Error> {
        let rows: Vec<&[i64]> = rows.iter().map(AsRef::as_ref).collect();
        let numbers = rows.concat();
        let shape = match rows[..] {
            [] | [_] => flat_shape(numbers.len(), self.size())?,
            _ => grid_shape(&rows)?,
        };
        if let Some(size) = self.size().filter(|&size| size != shape) {
            let cause = format!("the board's size is {shape}, but the size in use is {size}");
            return Err(Error::invalid(cause));
        }

        let may_end_in_blank =
            shape.rows() == shape.columns() && shape.rows() >= 3 && !self.goal().has_labels();
        let has_blank = numbers.contains(&0) || numbers.contains(&-1);
        let blank = if may_end_in_blank && !has_blank { shape.cells() as i64 } else { -1 };
        let tile = |&number: &i64| {
            let tile = if number == blank { 0 } else { number };
            let tile = u16::try_from(tile).ok().filter(|&tile| usize::from(tile) < MOST_TILES);
            tile.ok_or_else(|| Error::invalid(format!("{number} is not a tile")))
        };
        Ok((shape, numbers.iter().map(tile).collect::<Result<_, _>>()?))
    }
}

fn grid_shape(rows: &[&[i64]]) -> Result<Shape, Error> {
    let columns = rows[0].len();
    if let Some((row, number)) = rows.iter().zip(1..).find(|(row, _)| row.len() != columns) {
        let cells = counted(row.len(), "cell");
        return Err(Error::invalid(format!("row {number} has {cells}, but row 1 has {columns}")));
    }
    Shape::sliding(rows.len(), columns)
}

fn flat_shape(count: usize, size: Option<Shape>) -> Result<Shape, Error> {
    let (side, cells) = (count.isqrt(), counted(count, "cell"));
    match size {
        Some(size) if size.cells() == count => Ok(size),
        _ if side > 1 && side * side == count => Shape::sliding(side, side),
        Some(size) => Err(Error::invalid(format!("{cells} cannot fill a board of size {size}"))),
        None => {
            let shapes = (2..count).filter_map(|rows| Shape::sliding(rows, count / rows).ok());
            let names: Vec<String> =
                shapes.filter(|shape| shape.cells() == count).map(|s| s.to_string()).collect();
            if names.is_empty() {
                return Err(Error::invalid(format!("no board from 2x2 to 50x50 has {cells}")));
            }
            let cause =
                format!("{cells} could be {}: give the rows, or the size", names.join(" or "));
            Err(Error::invalid(cause).with_remedy(Remedy::Size))
        }
    }
}
