//! How far a board looks from an aim. Lower is better, and only differences matter.
//!
//! The score adds each tile's *cost* for its distance from home, the *strain* between neighbours
//! whose ways home differ, and the *reversals* of tiles in their home row or column. The numbers
//! were fitted by a random search for the shortest solutions of shuffles from 5x5 to 22x22. All are
//! integers, so that every platform gives the same moves.

use super::boards::Boards;
use super::way::{ByWay, Way};
use crate::model::goal::Goal;
use crate::model::slide::Move;
use crate::model::tiles::ANY;
use crate::search::place::{Area, Homes, Place};

// A cost grows with the square of the distance, since near tiles come home on the way. With
// nothing for rows times columns, that distance would be the straight line.
const PER_SQUARE: i32 = 12;
const PER_PRODUCT: i32 = 10;

/// A tile's cost is multiplied by its weight, which is at least this.
const WEIGHT: i32 = 16;
/// More for every four steps between its home and the blank's, since the blank must end there.
const WHOLE_SLOPE: i32 = 11;
// While a row is the aim: up to this much more the higher its home is, and more for that row and
// for the two lines that may be next.
const ROW_SLOPE: i32 = 12;
const ROW_WEIGHT: i32 = 40;
const NEXT_WEIGHT: i32 = 10;
const LEAD_WEIGHT: i32 = 40;

// For each step by which two neighbours' ways differ: in their line, and across it.
const STRAIN_ALONG: i32 = 500;
const STRAIN_ACROSS: i32 = 100;
const MOST_STRAIN: i32 = 4800;
/// More for two that must change places.
const SWAP: i32 = 900;

const REVERSAL: i32 = 4400;

/// For each neighbour of the blank: those have one strain fewer, but are no nearer home.
const BESIDE_BLANK: i32 = 250;
/// Less for each step between the blank and its home, so that it first clears the far corners.
const BLANK_AWAY: i32 = 150;
/// For each step between the blank and the lead tile, and each row: costs grow with the board.
const PULL: i32 = 330;

/// Where only some tiles count: for each step between the blank and its home, if it has one.
const BLANK_HOMEWARD: i32 = 70;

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
    /// By a tile's way home.
    costs: ByWay<i32>,
    /// By a tile's way less that of the tile above it, and the same for the tile to its left.
    strains: [ByWay<i32>; 2],
    /// How far a way goes straight down, and straight right. It is 0 for any other way.
    straight: [ByWay<i8>; 2],
    steps: ByWay<i8>,
    /// By tile.
    weights: ByWay<i32>,
    /// By the blank's cell.
    blanks: ByWay<i32>,
    pull: i32,
    /// By home, where only the named tiles count: whether the cell takes any tile.
    is_spare: Option<Vec<bool>>,
}

impl Score {
    pub fn new(board: &Homes) -> Self {
        let reach = board.area.rows.max(board.area.columns) as i32 - 1;
        let straight = |along: i32, across: i32| if across == 0 { along as i8 } else { 0 };
        Self {
            area: board.area,
            costs: ByWay::filled(reach, |rows, columns| cost(rows.abs(), columns.abs())),
            strains: both_axes(2 * reach, strain),
            straight: both_axes(2 * reach, straight),
            steps: ByWay::filled(reach, |rows, columns| (rows.abs() + columns.abs()) as i8),
            weights: ByWay::new(),
            blanks: ByWay::new(),
            pull: 0,
            is_spare: None,
        }
    }

    /// Strains and reversals are between pairs of tiles, and most pairs would have a spare one in
    /// them. So only the named tiles' costs are left.
    pub fn only_named(&mut self, goal: &Goal) {
        self.strains = [ByWay::new(), ByWay::new()];
        self.straight = [ByWay::new(), ByWay::new()];
        self.is_spare = Some(goal.wanted().iter().map(|&tile| tile == ANY).collect());
    }

    pub fn aim(&mut self, board: &Homes, aim: Aim) {
        let rows = board.area.rows as i32;
        for place in board.area.places() {
            let from_blank = place.steps(board.blank_home()) as i32;
            let sloped = WEIGHT + ROW_SLOPE * (rows - place.row() as i32) / rows;
            self.weights[Way::to(place)] = match aim {
                Aim::Whole => WEIGHT + WHOLE_SLOPE * from_blank / 4,
                Aim::UpTo(lead) if place <= lead => sloped + LEAD_WEIGHT,
                _ if place.row() == 0 => sloped + ROW_WEIGHT,
                _ if place.row() == 1 || place.column() == 0 => sloped + NEXT_WEIGHT,
                _ => sloped,
            };
            let neighbours = board.area.exits(place).count_ones() as i32;
            let away = if aim == Aim::Whole { from_blank } else { 0 };
            self.blanks[Way::to(place)] = BESIDE_BLANK * neighbours - BLANK_AWAY * away;
            if let Some(is_spare) = &self.is_spare {
                let is_spare = |place| is_spare[board.area.cell(place)];
                self.weights[Way::to(place)] *= i32::from(!is_spare(place));
                self.blanks[Way::to(place)] =
                    BLANK_HOMEWARD * away * i32::from(!is_spare(board.blank_home()));
            }
        }
        self.area = board.area;
        self.pull = if let Aim::UpTo(_) = aim { PULL * rows } else { 0 };
    }

    /// What a move changes but for reversals, and whether it can change those. The blank is at
    /// `blank`, which is `cell` among the boards, and the lead tile is at `lead`.
    #[inline(always)]
    pub fn change(
        &self,
        boards: &Boards,
        (cell, blank): (usize, Way),
        step: Move,
        lead: Way,
    ) -> (i32, bool) {
        let (near, to) = boards.around(cell);
        let (from, next) = (boards.beside(to, step), blank + Way::of(step));
        let (before, after) = (near[from], near[from] + Way::of(step));
        let strain = |cell, way: Way, side| {
            let other = near[boards.beside(cell, side)];
            let is_later = matches!(side, Move::Up | Move::Left);
            self.strains[axis(side)][if is_later { way - other } else { other - way }]
        };
        let (one, other) = (across(step), across(step).inverse());
        let mut change = self.weights[next + before] * (self.costs[after] - self.costs[before]);
        change += self.blanks[next] - self.blanks[blank];
        change += strain(to, after, step.inverse()) + strain(to, after, one);
        change += strain(to, after, other) - strain(from, before, step);
        change -= strain(from, before, one) + strain(from, before, other);
        if self.pull != 0 && lead != next {
            change += self.pull * i32::from(self.steps[lead - next] - self.steps[lead - blank]);
        }
        let lines = before.along(step);
        (change, (lines == 0) | (lines + Way::of(step).along(step) == 0))
    }

    /// The rest of that change, for a tile that enters or leaves its home row or column.
    #[inline(always)]
    pub fn reversals(&self, boards: &Boards, (to, blank): (usize, Way), step: Move) -> i32 {
        let from = boards.beside(to, step);
        let before = boards.ways[from];
        let (leaving, entering) = ((from, before, 1), (to, before + Way::of(step), -1));
        let (cell, way, sign) =
            std::hint::select_unpredictable(before.along(step) == 0, leaving, entering);
        let line = across(step);
        let count = [self.area.rows, self.area.columns][axis(line)];
        let (position, stride) = (blank.along(line), boards.beside(0, line));
        let first = cell - position as usize * stride;
        let mut pairs = 0;
        for index in 0..count {
            let apart = index as i32 - position;
            let farther = self.straight[axis(line)][boards.ways[first + index * stride] - way];
            pairs += i32::from(apart * (apart + i32::from(farther)) < 0);
        }
        -sign * REVERSAL * pairs
    }
}

/// 0 for a move up or down, and 1 for one sideways.
#[inline(always)]
fn axis(step: Move) -> usize {
    step as usize / 2
}

/// Down or right, whichever is at right angles.
#[inline(always)]
fn across(step: Move) -> Move {
    [Move::Right, Move::Down][axis(step)]
}

/// A table for each [`axis`], from a way's steps along it and across it.
fn both_axes<T: Copy + Default>(reach: i32, value: impl Fn(i32, i32) -> T) -> [ByWay<T>; 2] {
    [ByWay::filled(reach, &value), ByWay::filled(reach, |rows, columns| value(columns, rows))]
}

fn cost(rows: i32, columns: i32) -> i32 {
    PER_SQUARE * (rows * rows + columns * columns) + PER_PRODUCT * rows * columns
}

fn strain(along: i32, across: i32) -> i32 {
    let strain = STRAIN_ALONG * along.abs() + STRAIN_ACROSS * across.abs();
    strain.min(MOST_STRAIN) + if (along, across) == (-2, 0) { SWAP } else { 0 }
}
