//! The part of a board that is not yet solved, and the moves that led to it.
//!
//! It is turned so that the next line to solve is its top row, which is then cut off.

use crate::model::slide::Move;

/// A cell's row and column, in one number. A tile is named by the place of its home.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub u16);

impl Place {
    /// More than any board's rows or columns.
    pub const SIDE: usize = 64;
    pub const COUNT: usize = Self::SIDE * Self::SIDE;

    #[inline]
    pub fn new(row: usize, column: usize) -> Self {
        Self((row * Self::SIDE + column) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline]
    pub fn row(self) -> usize {
        self.index() / Self::SIDE
    }

    #[inline]
    pub fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    /// The Manhattan distance.
    #[inline]
    pub fn steps(self, to: Self) -> usize {
        self.row().abs_diff(to.row()) + self.column().abs_diff(to.column())
    }

    /// The move must stay on the board.
    #[inline]
    pub fn after(self, step: Move) -> Self {
        const SIDE: i16 = Place::SIDE as i16;
        Self(self.0.wrapping_add_signed([-SIDE, SIDE, -1, 1][step as usize]))
    }
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    pub columns: usize,
}

impl Shape {
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    #[inline]
    pub fn cell(self, place: Place) -> usize {
        place.row() * self.columns + place.column()
    }

    /// Row by row.
    pub fn places(self) -> impl Iterator<Item = Place> {
        let row = move |row| (0..self.columns).map(move |column| Place::new(row, column));
        (0..self.rows).flat_map(row)
    }

    /// The moves of a blank that stay on the board.
    pub fn moves(self, blank: Place) -> impl Iterator<Item = Move> {
        let (row, column) = (blank.row(), blank.column());
        let open = [row > 0, row + 1 < self.rows, column > 0, column + 1 < self.columns];
        Move::ALL.into_iter().filter(move |&step| open[step as usize])
    }
}

#[derive(Clone)]
pub struct Rest {
    pub shape: Shape,
    /// By cell. The blank is a tile too.
    pub tiles: Vec<Place>,
    pub blank: Place,
    /// What each move here is on the user's board.
    meanings: [Move; 4],
    /// On the user's board.
    pub played: Vec<Move>,
}

impl Rest {
    pub fn new(columns: usize, tiles: &[u16], goal: &[u16]) -> Self {
        let shape = Shape { rows: tiles.len() / columns, columns };
        let mut homes = vec![Place::default(); goal.len()];
        for (&tile, home) in goal.iter().zip(shape.places()) {
            homes[usize::from(tile)] = home;
        }
        let tiles = tiles.iter().map(|&tile| homes[usize::from(tile)]).collect();
        let mut rest =
            Self { shape, tiles, blank: homes[0], meanings: Move::ALL, played: Vec::new() };
        rest.blank = rest.find(homes[0]);
        rest
    }

    pub fn at(&self, place: Place) -> Place {
        self.tiles[self.shape.cell(place)]
    }

    pub fn blank_home(&self) -> Place {
        self.at(self.blank)
    }

    pub fn find(&self, tile: Place) -> Place {
        let cell = self.tiles.iter().position(|&other| other == tile).expect("it is on the board");
        Place::new(cell / self.shape.columns, cell % self.shape.columns)
    }

    /// The first tile, row by row, that is not home.
    pub fn first_astray(&self) -> Option<Place> {
        self.shape.places().find(|&place| self.at(place) != place)
    }

    /// The tiles' Manhattan distance.
    pub fn steps(&self) -> usize {
        let places = self.shape.places().filter(|&place| place != self.blank);
        places.map(|place| place.steps(self.at(place))).sum()
    }

    pub fn play(&mut self, moves: &[Move]) {
        for &step in moves {
            let next = self.blank.after(step);
            self.tiles.swap(self.shape.cell(self.blank), self.shape.cell(next));
            self.blank = next;
            let meant = self.meanings[step as usize];
            if self.played.pop_if(|last| *last == meant.inverse()).is_none() {
                self.played.push(meant);
            }
        }
    }

    /// Makes the top row a short side, and the one farther from the blank's home. The top left
    /// corner is then the farthest.
    pub fn turn(&mut self) {
        if self.shape.columns > self.shape.rows {
            self.transpose();
        }
        let (Shape { rows, columns }, home) = (self.shape, self.blank_home());
        if 2 * home.row() + 1 < rows {
            self.redraw(self.shape, |place| Place::new(rows - 1 - place.row(), place.column()));
            self.meanings.swap(Move::Up as usize, Move::Down as usize);
        }
        if 2 * home.column() + 1 < columns {
            self.redraw(self.shape, |place| Place::new(place.row(), columns - 1 - place.column()));
            self.meanings.swap(Move::Left as usize, Move::Right as usize);
        }
    }

    pub fn transpose(&mut self) {
        let shape = Shape { rows: self.shape.columns, columns: self.shape.rows };
        self.redraw(shape, |place| Place::new(place.column(), place.row()));
        self.meanings.rotate_left(2);
    }

    /// The row must be solved.
    pub fn cut_top_row(&mut self) {
        self.tiles.drain(..self.shape.columns);
        self.tiles.iter_mut().for_each(|tile| *tile = tile.after(Move::Up));
        self.blank = self.blank.after(Move::Up);
        self.shape.rows -= 1;
    }

    fn redraw(&mut self, shape: Shape, image: impl Fn(Place) -> Place) {
        let mut tiles = self.tiles.clone();
        for (place, &tile) in self.shape.places().zip(&self.tiles) {
            tiles[shape.cell(image(place))] = image(tile);
        }
        (self.shape, self.tiles, self.blank) = (shape, tiles, image(self.blank));
    }
}
