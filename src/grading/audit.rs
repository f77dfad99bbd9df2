//! Holding a heuristic against the true distances, for both puzzles.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::hash::Hash;

use crate::wording::counted;

/// How many counterexamples of each kind an audit keeps.
const EXAMPLES: usize = 5;
/// Estimates are often sums of fractions, so a difference this small is rounding.
const TOLERANCE: f64 = 1e-9;

/// A board, its true distance, and what a heuristic made of it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate<B> {
    /// The board, or for the ring's table the mask.
    pub board: B,
    /// The fewest moves.
    pub distance: u32,
    /// The heuristic's value.
    pub estimate: f64,
}

/// What a heuristic is worth. It displays as a short report.
///
/// ```
/// use puzzlebase::slide::{Board, Table};
///
/// let table = Table::eight();
/// let misplaced = |board: Board| {
///     board.tiles().zip(table.goal().tiles()).filter(|&(a, b)| a != 0 && a != b).count() as u32
/// };
/// let audit = table.audit(misplaced);
/// assert!(audit.admissible() && audit.consistent());
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Audit<B> {
    boards: u64,
    is_whole: bool,
    ratios: u64,
    ratio_sum: f64,
    neighbors: u64,
    overestimates: Faults<Estimate<B>>,
    inconsistencies: Faults<[Estimate<B>; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
struct Faults<T> {
    count: u64,
    easiest: Vec<T>,
}

impl<T> Faults<T> {
    const NONE: Self = Self { count: 0, easiest: Vec::new() };

    /// Among equals, the earlier stays.
    fn add(&mut self, fault: T, distance: impl Fn(&T) -> u32) {
        self.count += 1;
        let place = self.easiest.partition_point(|kept| distance(kept) <= distance(&fault));
        self.easiest.insert(place, fault);
        self.easiest.truncate(EXAMPLES);
    }
}

impl<B> Audit<B> {
    /// The number of different boards.
    pub fn boards(&self) -> u64 {
        self.boards
    }

    /// The number of pairs of neighbours among them. With none, consistency is untested.
    pub fn pairs(&self) -> u64 {
        self.neighbors / 2
    }

    /// Whether the boards are a whole table. Only then is it a proof that no fault was found.
    pub fn is_proof(&self) -> bool {
        self.is_whole
    }

    /// Whether no estimate is above its distance, so that A* with it finds shortest solutions.
    pub fn admissible(&self) -> bool {
        self.overestimates.count == 0
    }

    /// The number of estimates above their distance. NaN counts as one.
    pub fn overestimates(&self) -> u64 {
        self.overestimates.count
    }

    /// Whether no move changes the estimate by more than one, so that A* never reopens a board.
    pub fn consistent(&self) -> bool {
        self.inconsistencies.count == 0
    }

    /// The number of moves that lower the estimate by more than one.
    pub fn inconsistencies(&self) -> u64 {
        self.inconsistencies.count
    }

    /// The mean of estimate over distance, 1 being perfect. `None` if every board is solved.
    pub fn mean_ratio(&self) -> Option<f64> {
        (self.ratios > 0).then(|| self.ratio_sum / self.ratios as f64)
    }

    /// Up to five overestimates, nearest the goal first.
    pub fn easiest_overestimates(&self) -> &[Estimate<B>] {
        &self.overestimates.easiest
    }

    /// Up to five pairs of neighbours whose estimates are too far apart, the higher one first.
    pub fn easiest_inconsistencies(&self) -> &[[Estimate<B>; 2]] {
        &self.inconsistencies.easiest
    }

    pub(crate) fn covering(self, is_whole: bool) -> Self {
        Self { is_whole, ..self }
    }
}

impl<B: Display> Display for Estimate<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (distance {}, estimate {})", self.board, self.distance, self.estimate)
    }
}

impl<B: Display> Display for Audit<B> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "boards: {}\nadmissible: ", self.boards)?;
        match self.overestimates() {
            0 if self.is_whole => writeln!(f, "yes")?,
            0 => writeln!(f, "no counterexample among {}", counted(self.boards, "board"))?,
            count => writeln!(f, "no, it overestimates on {count}; the easiest:")?,
        }
        self.easiest_overestimates().iter().try_for_each(|fault| writeln!(f, "  {fault}"))?;
        let pairs = counted(self.pairs(), "pair");
        match self.inconsistencies() {
            _ if self.pairs() == 0 => {
                writeln!(f, "consistent: untested, since no two boards are neighbours")?;
            }
            0 if self.is_whole => writeln!(f, "consistent: yes, on {pairs} of neighbours")?,
            0 => writeln!(f, "consistent: no counterexample among {pairs} of neighbours")?,
            count => {
                writeln!(f, "consistent: no, on {count} of {pairs} of neighbours; the easiest:")?
            }
        }
        for [high, low] in self.easiest_inconsistencies() {
            writeln!(f, "  {high} is one move from {low}")?;
        }
        match self.mean_ratio() {
            Some(ratio) => write!(f, "mean ratio of estimate to distance: {ratio:.4}"),
            None => write!(f, "mean ratio of estimate to distance: none"),
        }
    }
}

/// Gathers estimates. Boards are neighbours only within one group `G`, which stands for a goal.
#[derive(Clone, Debug)]
pub struct Tally<B, G> {
    /// In order of arrival.
    entries: Vec<Entry<B, G>>,
    places: HashMap<(G, B), u32>,
}

/// A board with its highest estimate, and its lowest. They differ if it came twice with two.
#[derive(Clone, Debug)]
struct Entry<B, G> {
    group: G,
    highest: Estimate<B>,
    lowest: f64,
}

impl<B: Clone + Eq + Hash, G: Copy + Eq + Hash> Tally<B, G> {
    pub fn new() -> Self {
        Self { entries: Vec::new(), places: HashMap::new() }
    }

    pub fn add(&mut self, group: G, board: B, distance: u32, estimate: f64) {
        let place = *self.places.entry((group, board.clone())).or_insert_with(|| {
            let highest = Estimate { board, distance, estimate };
            self.entries.push(Entry { group, highest, lowest: estimate });
            self.entries.len() as u32 - 1
        });
        let Entry { highest, lowest, .. } = &mut self.entries[place as usize];
        if estimate > highest.estimate || estimate.is_nan() {
            highest.estimate = estimate;
        }
        *lowest = lowest.min(estimate);
    }

    /// The audit, as of a whole table.
    pub fn finish<N: IntoIterator<Item = B>>(self, neighbors: impl Fn(G, B) -> N) -> Audit<B> {
        let mut audit = Audit {
            boards: self.entries.len() as u64,
            is_whole: true,
            ratios: 0,
            ratio_sum: 0.0,
            neighbors: 0,
            overestimates: Faults::NONE,
            inconsistencies: Faults::NONE,
        };
        for Entry { group, highest: here, .. } in &self.entries {
            if here.estimate > f64::from(here.distance) + TOLERANCE || here.estimate.is_nan() {
                audit.overestimates.add(here.clone(), |fault| fault.distance);
            }
            if here.distance > 0 {
                audit.ratios += 1;
                audit.ratio_sum += here.estimate / f64::from(here.distance);
            }
            let others = neighbors(*group, here.board.clone())
                .into_iter()
                .filter(|next| *next != here.board);
            for &place in others.filter_map(|next| self.places.get(&(*group, next))) {
                let Entry { highest, lowest, .. } = &self.entries[place as usize];
                audit.neighbors += 1;
                if here.estimate > lowest + 1.0 + TOLERANCE {
                    let pair = [here.clone(), Estimate { estimate: *lowest, ..highest.clone() }];
                    audit.inconsistencies.add(pair, |[a, b]| a.distance + b.distance);
                }
            }
        }
        audit
    }
}
