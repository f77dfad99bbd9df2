//! The distance of every state of a puzzle.
//!
//! A state's number is the rank of its order times the number of cells, plus its blank's cell. Each
//! state has a byte. If some distance is past 255, all the high bytes follow all the low ones.

use super::file::Blocks;
#[cfg(feature = "search")]
use super::packed::PackedRanking;
use super::puzzle::Puzzle;
use super::ranking::Ranking;
use crate::error::Error;

pub struct Distances {
    pub puzzle: Puzzle,
    pub ranking: Ranking,
    /// States at each distance, from 0.
    pub histogram: Vec<u64>,
    pub states: usize,
    pub entries: Entries,
    #[cfg(feature = "search")]
    packed: std::sync::OnceLock<PackedRanking>,
}

pub enum Entries {
    InMemory(Vec<u8>),
    Saved(Blocks),
}

impl Distances {
    pub fn new(puzzle: Puzzle, histogram: Vec<u64>, entries: Entries) -> Self {
        let (ranking, states) = (Ranking::new(&puzzle.counts), puzzle.states() as usize);
        Self {
            puzzle,
            ranking,
            histogram,
            states,
            entries,
            #[cfg(feature = "search")]
            packed: Default::default(),
        }
    }

    /// How many bytes the entries of such a table take.
    pub fn bytes(states: usize, histogram: &[u64]) -> usize {
        if histogram.len() > 256 { 2 * states } else { states }
    }

    #[inline]
    pub fn of_state(&self, state: usize) -> Result<u32, Error> {
        let low = match &self.entries {
            Entries::InMemory(bytes) => Some(bytes[state]),
            Entries::Saved(blocks) => blocks.decoded_byte(state),
        };
        match low {
            Some(low) if self.histogram.len() <= 256 => Ok(low.into()),
            _ => self.of_any_state(state),
        }
    }

    /// It decodes a block if it must, and reads the high byte if there is one.
    #[cold]
    fn of_any_state(&self, state: usize) -> Result<u32, Error> {
        let byte = |index: usize| match &self.entries {
            Entries::InMemory(bytes) => Ok(bytes[index]),
            Entries::Saved(blocks) => blocks.byte(index),
        };
        let high = if self.histogram.len() > 256 { byte(self.states + state)? } else { 0 };
        Ok(u16::from_le_bytes([byte(state)?, high]).into())
    }

    /// What a search reads: the ranks, and the low bytes, which are never more than the distances.
    #[cfg(feature = "search")]
    pub fn for_search(&self) -> (&PackedRanking, &[u8]) {
        let Entries::InMemory(bytes) = &self.entries else {
            unreachable!("a search decodes a saved table first");
        };
        let tiles = self.puzzle.shape.cells() - 1;
        (self.packed.get_or_init(|| PackedRanking::new(&self.ranking, tiles)), bytes)
    }

    /// A saved table as one that is all in memory, which is what a search needs.
    #[cfg(feature = "search")]
    pub fn decoded(&self, meter: &mut crate::limits::Meter) -> Result<Self, Error> {
        let bytes = match &self.entries {
            Entries::InMemory(bytes) => bytes.clone(),
            Entries::Saved(blocks) => blocks.decode_all(meter)?,
        };
        Ok(Self::new(self.puzzle.clone(), self.histogram.clone(), Entries::InMemory(bytes)))
    }
}
