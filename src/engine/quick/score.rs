//! How far a board looks from an aim. Lower is better, and only differences matter.

use crate::engine::search::place::{Area, Homes, Place};
use crate::model::slide::Move;

// A tile's cost has a part for each power of its distance from home. Far tiles cost more than
// their steps, since near ones tend to come home on the way.
const PER_STEP: i32 = 0;
const PER_POWER: i32 = 16;
const PER_SQUARE: i32 = 0;
/// In sixteenths: how much of that distance is the straight line, rather than the steps.
const STRAIGHT: i32 = 8;

/// For two tiles that are in their home row or column, in the wrong order.
const REVERSAL: i32 = 700;

/// A tile's cost is multiplied by its weight.
const WEIGHT: i32 = 16;
/// More for each step between its home and the blank's, since the blank must end there.
const SLOPE: i32 = 0;
const ROW_WEIGHT: i32 = 16;
const NEXT_WEIGHT: i32 = 0;
const LEAD_WEIGHT: i32 = 64;
/// For each step between the blank and the lead tile.
const PULL: i32 = 400;

/// The tiles that one search is to bring home.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    Whole,
    TopRow,
    /// The top row as far as this tile, the *lead*.
    UpTo(Place),
}

impl Aim {
    /// It has the tiles before this one, row by row.
    pub fn end(self) -> Place {
        match self {
            Self::Whole => Place::BEYOND,
            Self::TopRow => Place::new(1, 0),
            Self::UpTo(lead) => lead.after(Move::Right),
        }
    }
}

pub struct Score {
    area: Area,
    blank_home: Place,
    /// By a tile's rows and columns from home.
    costs: Box<[i32; Place::COUNT]>,
    /// By tile.
    weights: Box<[i32; Place::COUNT]>,
    pub lead: Place,
    pull: i32,
}

impl Score {
    pub fn new(board: &Homes) -> Self {
        let side = board.area.rows.max(board.area.columns);
        let mut costs = Box::new([0; Place::COUNT]);
        for offset in (Area { rows: side, columns: side }).places() {
            costs[offset.index()] = cost(offset.row() as i32, offset.column() as i32);
        }
        let (area, weights, home) = (board.area, Box::new([0; Place::COUNT]), board.blank_home());
        Self { area, blank_home: home, costs, weights, lead: home, pull: 0 }
    }

    pub fn aim(&mut self, board: &Homes, aim: Aim) {
        (self.area, self.blank_home) = (board.area, board.blank_home());
        for tile in self.area.places() {
            self.weights[tile.index()] = match aim {
                Aim::Whole => WEIGHT + SLOPE * tile.steps(self.blank_home) as i32 / 4,
                Aim::UpTo(lead) if tile <= lead => WEIGHT + LEAD_WEIGHT,
                _ if tile.row() == 0 => WEIGHT + ROW_WEIGHT,
                _ if tile.row() == 1 || tile.column() == 0 => WEIGHT + NEXT_WEIGHT,
                _ => WEIGHT,
            };
        }
        (self.lead, self.pull) = match aim {
            Aim::UpTo(lead) => (lead, PULL),
            _ => (Place::new(0, 0), 0),
        };
    }

    /// What it changes to slide the tile at `from` into the blank at `to`. The lead is at `lead`.
    #[inline]
    pub fn change(&self, tiles: &[Place], from: Place, to: Place, lead: Place) -> i32 {
        let tile = tiles[self.area.cell(from)];
        let cost = |place: Place| {
            let rows = place.row().abs_diff(tile.row());
            self.costs[Place::new(rows, place.column().abs_diff(tile.column())).index()]
        };
        let mut change = self.weights[tile.index()] * (cost(to) - cost(from));
        if from.column() == to.column() {
            let sign = i32::from(tile.row() == to.row()) - i32::from(tile.row() == from.row());
            if sign != 0 {
                let row = &tiles[tile.row() * self.area.columns..][..self.area.columns];
                let same = |other: Place| other.row() == tile.row();
                change += sign * self.reversals(row.iter(), same, tile, to.column());
            }
        } else {
            let column = tile.column();
            let sign = i32::from(column == to.column()) - i32::from(column == from.column());
            if sign != 0 {
                let line = tiles[column..].iter().step_by(self.area.columns);
                change +=
                    sign * self.reversals(line, |other| other.column() == column, tile, to.row());
            }
        }
        if self.pull != 0 && lead != from {
            change += self.pull * (from.steps(lead) as i32 - to.steps(lead) as i32);
        }
        change
    }

    /// The cost of the pairs that `tile` is in, if it stands at `position` in its home line.
    #[inline]
    fn reversals<'a>(
        &self,
        line: impl Iterator<Item = &'a Place>,
        is_at_home: impl Fn(Place) -> bool,
        tile: Place,
        position: usize,
    ) -> i32 {
        let reversed = line.enumerate().map(|(index, &other)| {
            let counts = is_at_home(other) & (other != self.blank_home) & (other != tile);
            i32::from(counts & ((index < position) != (other < tile)))
        });
        REVERSAL * reversed.sum::<i32>()
    }
}

/// All in integers, so that every platform gives the same moves.
fn cost(rows: i32, columns: i32) -> i32 {
    let steps = rows + columns;
    let straight = (256 * (rows * rows + columns * columns)).isqrt();
    let sixteenths = (STRAIGHT * straight + (16 - STRAIGHT) * 16 * steps) / 16;
    let power = sixteenths * (16 * sixteenths).isqrt();
    PER_STEP * steps + (PER_POWER * power + PER_SQUARE * sixteenths * sixteenths / 4) / 256
}
