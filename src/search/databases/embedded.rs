//! The embedded pattern databases, and their decoding, one size at a time, on first use.
//!
//! Nothing here takes a lock, which a forked child could inherit held. Threads that race for a
//! size each decode it, and all but one throw their copy away.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use once_cell::race::OnceBox;

use super::decoded::Databases;
use super::estimator::Estimator;
use crate::error::{Error, ErrorKind};
use crate::rules::pattern::archive::{Archive, Transitions};
use crate::rules::pattern::grid::{Grid, MOST_CELLS};
use crate::rules::pattern::partitions::{self, GRIDS};

static PACKED: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/search.archive"));

/// The round that passes this takes less time than to decode the databases of the 4x4.
const MOST_PLAIN_NODES: u64 = 50_000;

#[derive(Clone, Copy)]
pub struct Tables {
    pub estimator: &'static Estimator,
    /// The automaton that refuses repeats.
    pub repeats: &'static [Transitions],
}

/// What is decoded for one size and its transpose.
struct Decoded {
    databases: OnceBox<Databases>,
    /// What has been searched without them.
    plain_nodes: AtomicU64,
    /// By whether the grid stands upright, and by the cell of the goal's blank.
    estimators: [[OnceBox<Estimator>; MOST_CELLS]; 2],
}

static DECODED: [Decoded; GRIDS.len()] = [const {
    Decoded {
        databases: OnceBox::new(),
        plain_nodes: AtomicU64::new(0),
        estimators: [const { [const { OnceBox::new() }; MOST_CELLS] }; 2],
    }
}; GRIDS.len()];

static REPEATS: OnceBox<Vec<Transitions>> = OnceBox::new();

/// For a grid of 10 to 16 cells, and the cell of the goal's blank.
pub fn tables(grid: Grid, blank: usize) -> Result<Tables, Error> {
    let databases = databases(grid)?;
    let estimator = DECODED[number(grid)].estimators[usize::from(grid != grid.lying())][blank]
        .get_or_init(|| {
            Box::new(Estimator::new(grid, blank, &partitions::for_goal(grid, blank), databases))
        });
    Ok(Tables { estimator, repeats: repeats()? })
}

pub fn repeats() -> Result<&'static [Transitions], Error> {
    let repeats = REPEATS.get_or_try_init(|| {
        let repeats = Archive::parse(PACKED).and_then(|archive| archive.repeats());
        repeats.map(Box::new).map_err(|cause| damaged("list of repeats", cause))
    });
    repeats.map(Vec::as_slice)
}

pub fn count_nodes(grid: Grid, nodes: u64) {
    DECODED[number(grid)].plain_nodes.fetch_add(nodes, Relaxed);
}

/// Whether the program has searched so much without the grid's databases that it should use them,
/// or has decoded them anyway.
pub fn worth_decoding(grid: Grid) -> bool {
    let Decoded { databases, plain_nodes, .. } = &DECODED[number(grid)];
    databases.get().is_some() || plain_nodes.load(Relaxed) > MOST_PLAIN_NODES
}

fn databases(grid: Grid) -> Result<&'static Databases, Error> {
    DECODED[number(grid)].databases.get_or_try_init(|| decode(grid).map(Box::new))
}

/// Decodes afresh, which checks the length and the checksum.
pub fn decode(grid: Grid) -> Result<Databases, Error> {
    let decoded = Archive::parse(PACKED).and_then(|archive| {
        let frame = archive.databases.get(number(grid)).copied().unwrap_or_default();
        Databases::decode(&partitions::patterns(grid.lying()), frame)
    });
    decoded.map_err(|cause| damaged(format_args!("pattern data for {}", grid.lying()), cause))
}

pub fn damaged(name: impl std::fmt::Display, cause: String) -> Error {
    Error::new(ErrorKind::Damaged, format!("the embedded {name} is damaged: {cause}"))
}

fn number(grid: Grid) -> usize {
    GRIDS.iter().position(|&stored| stored == grid.lying()).expect("a size that has no table")
}

#[cfg(test)]
mod tests {
    use std::collections::{HashSet, VecDeque};

    use super::*;
    use crate::model::shape::Shape;
    use crate::model::slide::{Board, Move};
    use crate::rules::pattern::archive::REFUSED;
    use crate::rules::pattern::partitions::VIEWS;

    fn goals() -> impl Iterator<Item = (Grid, usize)> {
        let both_ways = |grid: Grid| [grid, Grid { rows: grid.columns, columns: grid.rows }];
        let grids = GRIDS.into_iter().flat_map(both_ways);
        grids.flat_map(|grid| (0..grid.cells()).map(move |blank| (grid, blank)))
    }

    #[test]
    fn every_goal_has_partitions_that_hold_each_tile_once() {
        for (grid, blank) in goals() {
            let views = partitions::for_goal(grid, blank);
            assert!((1..=VIEWS).contains(&views.len()), "{grid}, blank in {blank}");
            for parts in views {
                assert_eq!(parts.iter().sum::<u16>(), grid.all() ^ 1 << blank);
            }
        }
    }

    #[test]
    fn the_first_shortest_path_to_a_board_is_never_refused() {
        for (grid, blank) in goals() {
            let repeats = tables(grid, blank).unwrap().repeats;
            let mut tiles: Vec<u8> = (1..grid.cells() as u8).collect();
            tiles.insert(blank, 0);
            let start = Board::pack(Shape::sliding(grid.rows, grid.columns).unwrap(), &tiles);
            let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([(start, 0u16)]));
            while seen.len() < 20_000 {
                let (board, state) = queue.pop_front().unwrap();
                for (step, state) in Move::ALL.into_iter().zip(repeats[usize::from(state)]) {
                    if let Some(next) = board.play(step).filter(|&next| seen.insert(next)) {
                        assert_ne!(state, REFUSED, "{start} to {next}");
                        queue.push_back((next, state));
                    }
                }
            }
        }
    }

    #[test]
    fn a_damaged_frame_is_refused() {
        let (patterns, archive) = (partitions::patterns(GRIDS[0]), Archive::parse(PACKED).unwrap());
        let mut frame = archive.databases[0].to_vec();
        assert!(Databases::decode(&patterns, &frame).is_ok());
        frame[1000] ^= 1;
        for wrong in [&frame[..], &[], archive.databases[1]] {
            assert!(Databases::decode(&patterns, wrong).is_err());
        }
    }
}
