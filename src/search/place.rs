//! A board of any size, as the plain walk and the quick solver hold it. A tile is named by its home
//! cell, so the goal is always in order.

use crate::model::slide::Move;
use crate::model::tiles::parity;

/// More than any board's rows or columns.
const SIDE: usize = 64;

/// A cell's row and column, in one number. Its order is that of reading.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(u16);

impl Place {
    pub const COUNT: usize = SIDE * SIDE;
    /// After every cell.
    pub const BEYOND: Self = Self(Self::COUNT as u16 - 1);

    #[inline]
    pub fn new(row: usize, column: usize) -> Self {
        Self((row * SIDE + column) as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.0) % Self::COUNT
    }

    #[inline]
    pub fn row(self) -> usize {
        self.index() / SIDE
    }

    #[inline]
    pub fn column(self) -> usize {
        self.index() % SIDE
    }

    /// The Manhattan distance.
    #[inline]
    pub fn steps(self, to: Self) -> usize {
        self.row().abs_diff(to.row()) + self.column().abs_diff(to.column())
    }

    /// The move must stay on the board.
    #[inline]
    pub fn after(self, step: Move) -> Self {
        Self(self.0.wrapping_add_signed([-(SIDE as i16), SIDE as i16, -1, 1][step as usize]))
    }
}

/// A row or a column.
#[derive(Clone, Copy)]
pub struct Line {
    is_row: bool,
    number: u8,
}

impl Line {
    pub const COUNT: usize = 2 * SIDE;

    pub fn row(row: usize) -> Self {
        Self { is_row: true, number: row as u8 }
    }

    pub fn column(column: usize) -> Self {
        Self { is_row: false, number: column as u8 }
    }

    /// The line through `place` that the move crosses.
    #[inline]
    pub fn across(step: Move, place: Place) -> Self {
        match step {
            Move::Up | Move::Down => Self::row(place.row()),
            Move::Left | Move::Right => Self::column(place.column()),
        }
    }

    #[inline]
    pub fn index(self) -> usize {
        usize::from(self.number) % SIDE * 2 + usize::from(self.is_row)
    }

    #[inline]
    pub fn has(self, place: Place) -> bool {
        usize::from(self.number) == if self.is_row { place.row() } else { place.column() }
    }
}

#[derive(Clone, Copy)]
pub struct Area {
    pub rows: usize,
    pub columns: usize,
}

impl Area {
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

    pub fn lines(self) -> impl Iterator<Item = Line> {
        (0..self.rows).map(Line::row).chain((0..self.columns).map(Line::column))
    }

    /// A bit for each move of a blank that stays on the board.
    #[inline]
    pub fn exits(self, blank: Place) -> u8 {
        let (row, column) = (blank.row(), blank.column());
        let open = [row > 0, row + 1 < self.rows, column > 0, column + 1 < self.columns];
        (0..open.len()).map(|way| u8::from(open[way]) << way).sum()
    }
}

#[derive(Clone)]
pub struct Homes {
    pub area: Area,
    /// By cell. The blank is a tile too.
    pub tiles: Vec<Place>,
    pub blank: Place,
}

impl Homes {
    /// `tiles` and `goal` are row by row, with 0 for the blank.
    pub fn new(columns: usize, tiles: &[u16], goal: &[u16]) -> Self {
        let area = Area { rows: tiles.len() / columns, columns };
        let mut homes = vec![Place::default(); goal.len()];
        for (&tile, home) in goal.iter().zip(area.places()) {
            homes[usize::from(tile)] = home;
        }
        let tiles = tiles.iter().map(|&tile| homes[usize::from(tile)]).collect();
        let board = Self { area, tiles, blank: Place::default() };
        Self { blank: board.find(homes[0]), ..board }
    }

    /// The board on which each cell's tile has its one of `homes`, or `None` if that is unsolvable.
    pub fn paired(columns: usize, homes: &[usize], blank: usize) -> Option<Self> {
        let cells = homes.len();
        let number = |home: usize| ((home + cells - homes[blank]) % cells) as u16;
        let tiles = Vec::from_iter(homes.iter().map(|&home| number(home)));
        let goal = Vec::from_iter((0..cells).map(number));
        let is_solvable = parity(&tiles, columns, blank) == parity(&goal, columns, homes[blank]);
        is_solvable.then(|| Self::new(columns, &tiles, &goal))
    }

    #[inline]
    pub fn at(&self, place: Place) -> Place {
        self.tiles[self.area.cell(place)]
    }

    #[inline]
    pub fn blank_home(&self) -> Place {
        self.at(self.blank)
    }

    pub fn find(&self, tile: Place) -> Place {
        let cell = self.tiles.iter().position(|&other| other == tile).expect("it is on the board");
        Place::new(cell / self.area.columns, cell % self.area.columns)
    }

    #[inline]
    pub fn play(&mut self, step: Move) {
        let next = self.blank.after(step);
        self.tiles.swap(self.area.cell(self.blank), self.area.cell(next));
        self.blank = next;
    }

    /// The tiles' Manhattan distance.
    pub fn steps(&self) -> usize {
        let places = self.area.places().filter(|&place| place != self.blank);
        places.map(|place| place.steps(self.at(place))).sum()
    }

    /// Tiles cannot pass each other in their home line, so this many must leave it and come back.
    #[inline]
    pub fn conflicts(&self, line: Line) -> u8 {
        let (number, Area { rows, columns }) = (usize::from(line.number), self.area);
        let (first, stride, length) =
            if line.is_row { (number * columns, 1, columns) } else { (number, columns, rows) };
        let blank = self.blank_home();
        let tiles = (0..length).map(|index| self.tiles[first + index * stride]);
        out_of_order(tiles.map(|tile| {
            let along = if line.is_row { tile.column() } else { tile.row() };
            u64::from(line.has(tile) & (tile != blank)) << along
        }))
    }
}

/// The fewest numbers to take out, so that the others rise. Each comes as one bit, and 0 is skipped.
///
/// `ends` has the least number that ends a rising choice of each length. A new number takes the
/// place of the next greater one: after 1, 4 and 5, a 2 makes it {1, 2, 5}, and one must go.
#[inline]
fn out_of_order(numbers: impl Iterator<Item = u64>) -> u8 {
    let (mut ends, mut taken_out) = (0u64, 0);
    for number in numbers {
        let greater = ends & number.wrapping_neg();
        ends ^= number | greater & greater.wrapping_neg();
        taken_out += u8::from(greater != 0);
    }
    taken_out
}

#[cfg(test)]
mod tests {
    use crate::random::SplitMix64;

    #[test]
    fn out_of_order_leaves_the_longest_rising_choice() {
        let (mut random, mut all) = (SplitMix64(1), Vec::from_iter(0..64));
        for count in (0..=9).cycle().take(200) {
            random.shuffle(&mut all);
            let chosen = |set: u32| (0..count).filter(move |index| set >> index & 1 == 1);
            let rising = (0..1 << count).filter(|&set| chosen(set).is_sorted_by_key(|i| all[i]));
            let longest = rising.map(u32::count_ones).max().unwrap() as usize;
            let bits = all[..count].iter().flat_map(|number| [1 << number, 0]);
            assert_eq!(usize::from(super::out_of_order(bits)), count - longest);
        }
    }
}
