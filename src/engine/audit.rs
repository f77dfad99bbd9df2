//! Holding a heuristic against the true distances, for both puzzles.

use std::collections::HashMap;
use std::fmt::{self, Display};
use std::hash::Hash;

use crate::model::{any, slide};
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
    /// The number of estimates.
    pub fn boards(&self) -> u64 {
        self.boards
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
            0 => writeln!(f, "yes")?,
            count => writeln!(f, "no, it overestimates on {count}; the easiest:")?,
        }
        self.easiest_overestimates().iter().try_for_each(|fault| writeln!(f, "  {fault}"))?;
        let pairs = counted(self.neighbors / 2, "pair");
        match self.inconsistencies() {
            _ if self.neighbors < 2 => {
                writeln!(f, "consistent: untested, since no two boards are neighbours")?;
            }
            0 => writeln!(f, "consistent: yes, on {pairs} of neighbours")?,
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
    audit: Audit<B>,
    /// Each board's first estimate, in order of arrival, and its place there.
    firsts: Vec<(G, Estimate<B>)>,
    places: HashMap<(G, B), u32>,
}

impl<B: Copy + Eq + Hash, G: Copy + Eq + Hash> Tally<B, G> {
    pub fn new() -> Self {
        let audit = Audit {
            boards: 0,
            ratios: 0,
            ratio_sum: 0.0,
            neighbors: 0,
            overestimates: Faults::NONE,
            inconsistencies: Faults::NONE,
        };
        Self { audit, firsts: Vec::new(), places: HashMap::new() }
    }

    pub fn add(&mut self, group: G, board: B, distance: u32, estimate: f64) {
        let (entry, audit) = (Estimate { board, distance, estimate }, &mut self.audit);
        audit.boards += 1;
        if estimate > f64::from(distance) + TOLERANCE || estimate.is_nan() {
            audit.overestimates.add(entry, |fault| fault.distance);
        }
        if distance > 0 {
            audit.ratios += 1;
            audit.ratio_sum += estimate / f64::from(distance);
        }
        self.places.entry((group, board)).or_insert_with(|| {
            self.firsts.push((group, entry));
            self.firsts.len() as u32 - 1
        });
    }

    pub fn finish<N: IntoIterator<Item = B>>(mut self, neighbors: impl Fn(B) -> N) -> Audit<B> {
        for &(group, here) in &self.firsts {
            let others = neighbors(here.board).into_iter().filter(|&next| next != here.board);
            for &place in others.filter_map(|next| self.places.get(&(group, next))) {
                let there = self.firsts[place as usize].1;
                self.audit.neighbors += 1;
                if here.estimate > there.estimate + 1.0 + TOLERANCE {
                    self.audit.inconsistencies.add([here, there], |[a, b]| a.distance + b.distance);
                }
            }
        }
        self.audit
    }
}

/// Audits a heuristic on the boards that you have. It proves nothing about other boards, and judges
/// consistency on the neighbours among these. It takes memory for each different board.
#[derive(Clone, Debug)]
pub struct Auditor {
    tally: Tally<any::Board, u32>,
    goals: HashMap<Option<slide::Board>, u32>,
}

impl Default for Auditor {
    fn default() -> Self {
        Self { tally: Tally::new(), goals: HashMap::new() }
    }
}

impl Auditor {
    /// Adds an estimate for a board that is `distance` from `goal`, which is `None` for the ring.
    pub fn add(
        &mut self,
        board: any::Board,
        goal: Option<slide::Board>,
        distance: u32,
        estimate: f64,
    ) {
        let fresh = self.goals.len() as u32;
        self.tally.add(*self.goals.entry(goal).or_insert(fresh), board, distance, estimate);
    }

    /// The audit of all that was added.
    pub fn finish(self) -> Audit<any::Board> {
        self.tally.finish(|board| board.neighbors().map(|(_, next)| next))
    }
}
