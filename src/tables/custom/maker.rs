//! Makes a table, by a breadth-first search from all the solved states at once.
//!
//! The search holds sets of states as bits: for each cell of the blank, a *plane* with a bit for
//! each order of the tiles. A sideways move keeps the order, so it only adds one plane to another,
//! 64 states at a time. A vertical move goes through a [`Window`]. Three sets and the entries take
//! 11 bits for each state.
//!
//! A build script runs this unoptimised, so the inner loops are plain ones over slices.

use super::distances::{Distances, Entries};
use super::jobs::share;
use super::memory::{check_room, zeros};
use super::puzzle::{Puzzle, Want};
use super::ranking::Ranking;
use super::window::{Way, Window};
use crate::error::Error;
use crate::limits::Meter;
use crate::model::metric::Metric;
use crate::model::tiles::next_order;

/// A smaller table is made sooner than threads are started for each of its rounds.
const STATES_WORTH_SHARING: usize = 4_000_000;

/// Entries are written for this many words of every plane at a time, so that they stay in the cache.
const WORDS_AT_A_TIME: usize = 64;

/// The states with the blank in one cell.
struct Plane {
    bits: Vec<u64>,
    /// How many states it has. With none, its bits are stale and are never read.
    count: u64,
}

/// The planes of one column of cells, from the top. No vertical move leaves it, so threads can take
/// a column each.
struct Column {
    /// Between each row and the next.
    windows: Vec<Window>,
    seen: Vec<Vec<u64>>,
    /// What this round finds.
    found: Vec<Plane>,
}

pub fn make(puzzle: &Puzzle, meter: &mut Meter) -> Result<Distances, Error> {
    puzzle.check_size()?;
    let (rows, width) = (puzzle.shape.rows(), puzzle.shape.columns());
    let (states, ranking) = (puzzle.states() as usize, Ranking::new(&puzzle.counts));
    let threads = if states < STATES_WORTH_SHARING { 1 } else { meter.threads() };
    // With a spare word for the windows.
    let words = (states / puzzle.shape.cells()).div_ceil(64) + 1;
    check_room(states + 3 * 8 * words * puzzle.shape.cells())?;
    meter.check_making(0, states as u64)?;

    let planes = || Vec::from_iter((0..rows).map(|_| Plane { bits: vec![0; words], count: 0 }));
    let mut columns = share(threads, 0..width, |column| {
        let window = |row| Window::new(&ranking, row * width + column, width);
        let seen = Vec::from_iter((0..rows).map(|_| vec![0; words]));
        Column { windows: (0..rows - 1).map(window).collect(), seen, found: planes() }
    });
    each_solved_state(puzzle, &ranking, |rank, blank| {
        let (column, row) = (&mut columns[blank % width], blank / width);
        column.found[row].bits[rank / 64] |= 1 << (rank % 64);
        column.seen[row][rank / 64] |= 1 << (rank % 64);
        column.found[row].count += 1;
    });

    let mut frontier = Vec::from_iter((0..width).map(|_| planes()));
    let (mut entries, mut histogram) = (zeros(states), Vec::new());
    loop {
        for (planes, column) in frontier.iter_mut().zip(&mut columns) {
            std::mem::swap(planes, &mut column.found);
        }
        let count = frontier.iter().flatten().map(|plane| plane.count).sum();
        assert!(count > 0, "every state of a puzzle can be solved");
        let [low, high] = (histogram.len() as u16).to_le_bytes();
        histogram.push(count);
        write_entries(&frontier, low, &mut entries[..states], threads);
        if high > 0 {
            if entries.len() == states {
                check_room(2 * states)?;
                entries.resize(2 * states, 0);
            }
            write_entries(&frontier, high, &mut entries[states..], threads);
        }
        let done = histogram.iter().sum();
        if done == states as u64 {
            return Ok(Distances::new(puzzle.clone(), histogram, Entries::InMemory(entries)));
        }
        meter.check_making(done, states as u64)?;
        // The last columns have the latest windows, which take longest.
        share(threads, columns.iter_mut().enumerate().rev(), |(number, column)| {
            column.search_round(&frontier, number, puzzle.metric);
        });
    }
}

/// Gives `each` the rank and the blank's cell of every way to fill the cells that take any tile.
fn each_solved_state(puzzle: &Puzzle, ranking: &Ranking, mut each: impl FnMut(usize, usize)) {
    let blank = ranking.kinds();
    let mut counts = Vec::from_iter(puzzle.counts.iter().copied().chain([1]));
    let fixed = Vec::from_iter(puzzle.wanted.iter().map(|want| match *want {
        Want::Kind(kind) => Some(kind),
        Want::Blank => Some(blank),
        Want::Any => None,
    }));
    fixed.iter().flatten().for_each(|&kind| counts[kind] -= 1);
    let spare =
        counts.iter().enumerate().flat_map(|(kind, &count)| std::iter::repeat_n(kind, count));
    let mut spare = Vec::from_iter(spare);
    loop {
        let mut next_spare = spare.iter().copied();
        let kinds =
            Vec::from_iter(fixed.iter().filter_map(|kind| kind.or_else(|| next_spare.next())));
        let rank = ranking.steps(ranking.all(), kinds.iter().copied()).offset;
        each(rank as usize, kinds.iter().take_while(|&&kind| kind != blank).count());
        if !next_order(&mut spare) {
            return;
        }
    }
}

impl Column {
    /// Finds this column's new states that are one move from the frontier.
    fn search_round(&mut self, frontier: &[Vec<Plane>], column: usize, metric: Metric) {
        match metric {
            Metric::Single => self.step_vertically(&frontier[column]),
            Metric::Multi => self.run_vertically(&frontier[column]),
        }
        let is_beside = |other: usize| match metric {
            Metric::Single => other.abs_diff(column) == 1,
            Metric::Multi => other != column,
        };
        for (row, (found, seen)) in self.found.iter_mut().zip(&mut self.seen).enumerate() {
            for other in (0..frontier.len()).filter(|&other| is_beside(other)) {
                found.add(&frontier[other][row]);
            }
            found.keep_unseen(seen);
        }
    }

    fn step_vertically(&mut self, frontier: &[Plane]) {
        self.found.iter_mut().for_each(|plane| plane.count = 0);
        for (row, window) in self.windows.iter().enumerate() {
            self.found[row + 1].add_moved(&frontier[row], window, Way::Down);
            self.found[row].add_moved(&frontier[row + 1], window, Way::Up);
        }
    }

    /// A run goes on from whatever its first steps found: all the way down, and all the way up.
    fn run_vertically(&mut self, frontier: &[Plane]) {
        for (found, frontier) in self.found.iter_mut().zip(frontier) {
            found.count = 0;
            found.add(frontier);
        }
        for (row, window) in self.windows.iter().enumerate() {
            let (above, below) = self.found.split_at_mut(row + 1);
            below[0].add_moved(&above[row], window, Way::Down);
        }
        for (row, window) in self.windows.iter().enumerate().rev() {
            let (above, below) = self.found.split_at_mut(row + 1);
            above[row].add_moved(&below[0], window, Way::Up);
        }
    }
}

/// Between adding and [`Plane::keep_unseen`], a count only tells whether the plane is empty.
impl Plane {
    fn add(&mut self, other: &Self) {
        if other.count > 0 && self.count == 0 {
            self.bits.copy_from_slice(&other.bits);
        } else if other.count > 0 {
            self.bits.iter_mut().zip(&other.bits).for_each(|(bits, other)| *bits |= other);
        }
        self.count += other.count;
    }

    fn add_moved(&mut self, other: &Self, window: &Window, way: Way) {
        if other.count > 0 {
            if self.count == 0 {
                self.bits.fill(0);
            }
            window.carry(way, &other.bits, &mut self.bits);
            self.count += other.count;
        }
    }

    fn keep_unseen(&mut self, seen: &mut [u64]) {
        if std::mem::take(&mut self.count) > 0 {
            for (bits, seen) in self.bits.iter_mut().zip(seen) {
                *bits &= !*seen;
                *seen |= *bits;
                self.count += u64::from(bits.count_ones());
            }
        }
    }
}

/// Sets the entry of each state in the frontier. The entries of one order stand together, so that
/// a search finds those of its sideways moves in one line of the cache.
fn write_entries(frontier: &[Vec<Plane>], value: u8, entries: &mut [u8], threads: usize) {
    let (width, cells) = (frontier.len(), frontier.len() * frontier[0].len());
    let planes = (0..cells).map(|cell| (cell, &frontier[cell % width][cell / width]));
    let planes = Vec::from_iter(planes.filter(|(_, plane)| plane.count > 0));
    let parts = entries.chunks_mut(WORDS_AT_A_TIME * 64 * cells).enumerate();
    share(threads, parts, |(part, entries)| {
        for &(cell, plane) in &planes {
            let words = &plane.bits[part * WORDS_AT_A_TIME..];
            for (word, &bits) in words[..words.len().min(WORDS_AT_A_TIME)].iter().enumerate() {
                let mut bits = bits;
                while bits != 0 {
                    entries[(64 * word + bits.trailing_zeros() as usize) * cells + cell] = value;
                    bits &= bits - 1;
                }
            }
        }
    });
}
