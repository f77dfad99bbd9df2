//! A rectangle of up to 16 cells, numbered by rows, and sets of its cells.

/// A set of cells: bit `n` stands for cell `n`.
pub type Cells = u16;

pub const MOST_CELLS: usize = 16;

/// The pairs of neighbouring cells on a 4x4, which has the most.
pub const MOST_EDGES: usize = 24;

/// Up, down, left and right, in the order that breaks ties.
pub const DIRECTIONS: usize = 4;

/// The members of a set, lowest first.
pub fn members(mut cells: Cells) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (cells != 0).then_some(cells.trailing_zeros() as usize);
        cells &= cells.wrapping_sub(1);
        lowest
    })
}

/// How many members of the set come before `cell`.
pub fn count_before(cells: Cells, cell: usize) -> usize {
    (cells & ((1 << cell) - 1)).count_ones() as usize
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Grid {
    pub rows: usize,
    pub columns: usize,
}

impl Grid {
    pub fn cells(self) -> usize {
        self.rows * self.columns
    }

    pub fn all(self) -> Cells {
        Cells::MAX >> (MOST_CELLS - self.cells())
    }

    /// The way round in which tables are stored: no higher than it is wide.
    pub fn lying(self) -> Self {
        Self { rows: self.rows.min(self.columns), columns: self.rows.max(self.columns) }
    }

    pub fn neighbour(self, cell: usize, direction: usize) -> Option<usize> {
        let (row, column) = (cell / self.columns, cell % self.columns);
        match direction {
            0 if row > 0 => Some(cell - self.columns),
            1 if row + 1 < self.rows => Some(cell + self.columns),
            2 if column > 0 => Some(cell - 1),
            3 if column + 1 < self.columns => Some(cell + 1),
            _ => None,
        }
    }

    /// The Manhattan distance.
    pub fn steps(self, from: usize, to: usize) -> usize {
        let columns = self.columns;
        (from / columns).abs_diff(to / columns) + (from % columns).abs_diff(to % columns)
    }

    /// Every pair of neighbouring cells, once. A pair's place in this list is its edge number.
    pub fn edges(self) -> Vec<[usize; 2]> {
        let pairs = (0..self.cells()).flat_map(|cell| {
            (0..DIRECTIONS).filter_map(move |way| Some([cell, self.neighbour(cell, way)?]))
        });
        pairs.filter(|[low, high]| low < high).collect()
    }

    /// The cells that a blank in `start` can reach without entering `walls`.
    pub fn region(self, walls: Cells, start: usize) -> Cells {
        let first_column = (0..self.rows).fold(0, |cells, row| cells | 1 << (row * self.columns));
        let mut region: Cells = 1 << start;
        loop {
            let sideways = (region << 1 & !first_column) | (region & !first_column) >> 1;
            let upright = region << self.columns | region >> self.columns;
            let grown = (region | sideways | upright) & self.all() & !walls;
            if grown == region {
                return region;
            }
            region = grown;
        }
    }

    /// Every way to lay this grid onto [`Self::lying`] by mirroring and transposing.
    pub fn symmetries(self) -> impl Iterator<Item = Symmetry> {
        (0..8).filter_map(move |choice| {
            let [flip_rows, flip_columns, transpose] = [1, 2, 4].map(|bit| choice & bit != 0);
            let turn = |(a, b)| if transpose { (b, a) } else { (a, b) };
            let flip = |flipped, index, count: usize| match flipped {
                true => count - 1 - index,
                false => index,
            };
            let lying = self.lying();
            (turn((self.rows, self.columns)) == (lying.rows, lying.columns)).then(|| {
                let mut images = [0; MOST_CELLS];
                for (cell, image) in images.iter_mut().enumerate().take(self.cells()) {
                    let row = flip(flip_rows, cell / self.columns, self.rows);
                    let column = flip(flip_columns, cell % self.columns, self.columns);
                    let (row, column) = turn((row, column));
                    *image = (row * lying.columns + column) as u8;
                }
                Symmetry(images)
            })
        })
    }
}

impl std::fmt::Display for Grid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}x{}", self.rows, self.columns)
    }
}

/// Where each cell goes.
#[derive(Clone, Copy)]
pub struct Symmetry([u8; MOST_CELLS]);

impl Symmetry {
    pub fn cell(self, cell: usize) -> usize {
        self.0[cell].into()
    }

    pub fn cells(self, cells: Cells) -> Cells {
        members(cells).fold(0, |images, cell| images | 1 << self.cell(cell))
    }
}
