//! A way across a board, and tables that are looked up by one.

use std::ops::{Add, Index, IndexMut, Sub};

use crate::model::slide::Move;
use crate::search::place::Place;

/// So many rows down and columns right, in one number. A cell is the way there from the top left,
/// and a tile is the way to its home from there, so both are in the order of reading.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Way(i16);

impl Way {
    /// Two ways on a board of 50 columns differ by less than half of this in their columns.
    const ROW: i16 = 200;
    pub const NONE: Self = Self(0);

    pub fn new(rows: i32, columns: i32) -> Self {
        Self(rows as i16 * Self::ROW + columns as i16)
    }

    pub fn to(place: Place) -> Self {
        Self::new(place.row() as i32, place.column() as i32)
    }

    #[inline]
    pub fn of(step: Move) -> Self {
        Self([-Self::ROW, Self::ROW, -1, 1][step as usize])
    }

    #[inline]
    pub fn number(self) -> u64 {
        self.0 as u64
    }

    /// Its rows, or its columns if the move is sideways.
    #[inline]
    pub fn along(self, step: Move) -> i32 {
        let (number, row) = (i32::from(self.0), i32::from(Self::ROW));
        // Raised above zero, where a division is quicker.
        let rows = ((number + row / 2 + row * row) as u32 / row as u32) as i32 - row;
        match step {
            Move::Up | Move::Down => rows,
            Move::Left | Move::Right => number - rows * row,
        }
    }
}

impl Add for Way {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Way {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// A value for each way. It has room for any 16 bits, so that a lookup needs no check.
pub struct ByWay<T>(Box<[T; 1 << u16::BITS]>);

impl<T: Copy + Default> ByWay<T> {
    pub fn new() -> Self {
        Self(vec![T::default(); 1 << u16::BITS].try_into().ok().expect("it has that length"))
    }

    /// From the rows and columns of each way that has at most `reach` of either.
    pub fn filled(reach: i32, value: impl Fn(i32, i32) -> T) -> Self {
        let mut table = Self::new();
        for rows in -reach..=reach {
            for columns in -reach..=reach {
                table[Way::new(rows, columns)] = value(rows, columns);
            }
        }
        table
    }
}

impl<T> Index<Way> for ByWay<T> {
    type Output = T;

    #[inline]
    fn index(&self, way: Way) -> &T {
        &self.0[usize::from(way.0 as u16)]
    }
}

impl<T> IndexMut<Way> for ByWay<T> {
    #[inline]
    fn index_mut(&mut self, way: Way) -> &mut T {
        &mut self.0[usize::from(way.0 as u16)]
    }
}
