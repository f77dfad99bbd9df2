//! The part of a board that is not yet solved, and the moves that led to it.
//!
//! It is turned so that the next line to solve is its top row, which is then cut off.

use crate::model::slide::Move;
use crate::search::place::{Area, Homes, Place};

#[derive(Clone)]
pub struct Rest {
    pub board: Homes,
    /// What each move here is on the user's board.
    meanings: [Move; 4],
    /// On the user's board.
    pub played: Vec<Move>,
}

impl Rest {
    pub fn new(board: Homes) -> Self {
        Self { board, meanings: Move::ALL, played: Vec::new() }
    }

    /// The first tile, row by row, that is not home.
    pub fn first_astray(&self) -> Option<Place> {
        self.board.area.places().find(|&place| self.board.at(place) != place)
    }

    pub fn play(&mut self, moves: &[Move]) {
        for &step in moves {
            self.board.play(step);
            let meant = self.meanings[step as usize];
            if self.played.pop_if(|last| *last == meant.inverse()).is_none() {
                self.played.push(meant);
            }
        }
    }

    /// Makes the top row a short side, and the one farther from the blank's home. The top left
    /// corner is then the farthest.
    pub fn turn(&mut self) {
        let Area { rows, columns } = self.board.area;
        if columns > rows {
            let area = Area { rows: columns, columns: rows };
            self.redraw(area, |place| Place::new(place.column(), place.row()));
            self.meanings.rotate_left(2);
        }
        let (area @ Area { rows, columns }, home) = (self.board.area, self.board.blank_home());
        if 2 * home.row() + 1 < rows {
            self.redraw(area, |place| Place::new(rows - 1 - place.row(), place.column()));
            self.meanings.swap(Move::Up as usize, Move::Down as usize);
        }
        if 2 * home.column() + 1 < columns {
            self.redraw(area, |place| Place::new(place.row(), columns - 1 - place.column()));
            self.meanings.swap(Move::Left as usize, Move::Right as usize);
        }
    }

    /// The row must be solved.
    pub fn cut_top_row(&mut self) {
        let Homes { area, tiles, blank } = &mut self.board;
        tiles.drain(..area.columns);
        tiles.iter_mut().chain([blank]).for_each(|place| *place = place.after(Move::Up));
        area.rows -= 1;
    }

    fn redraw(&mut self, area: Area, image: impl Fn(Place) -> Place) {
        let mut tiles = self.board.tiles.clone();
        for (place, &tile) in self.board.area.places().zip(&self.board.tiles) {
            tiles[area.cell(image(place))] = image(tile);
        }
        self.board = Homes { area, tiles, blank: image(self.board.blank) };
    }
}
