//! From a board's tiles to its entry.

use std::sync::Arc;

use super::distances::Distances;
use super::puzzle::Kinds;
use super::ranking::Step;
use crate::error::{Error, unless_unsolvable};
use crate::model::goal::Goal;
use crate::model::tiles::{ANY, BLANK, next_order};

/// A goal, with the distances of its own puzzle.
pub struct Lookup {
    pub goal: Arc<Goal>,
    pub kinds: Kinds,
    pub distances: Arc<Distances>,
    /// By tile, up to the largest that the goal names.
    codes: Vec<Code>,
    /// For every larger tile.
    spare: Code,
    /// A bit for each cell where a solvable board has its tiles in an odd order, if parity matters.
    odd_cells: u32,
}

#[derive(Clone, Copy)]
struct Code {
    kind: u8,
    /// Its place among [`Kinds::tiles`], from 1. The blank has 0.
    place: u8,
}

impl Lookup {
    pub fn new(goal: Arc<Goal>, distances: Arc<Distances>) -> Self {
        let kinds = Kinds::of(&goal);
        let code = |place: usize| Code { kind: kinds.at(place) as u8, place: place as u8 + 1 };
        // If the goal leaves no tile spare, a strange tile is passed over as the blank is, and the
        // board then lacks a tile.
        let blank = Code { kind: distances.ranking.kinds() as u8, place: 0 };
        let spare = kinds.tiles.iter().position(|&tile| tile == ANY).map_or(blank, code);
        let mut codes = vec![spare; usize::from(goal.named().max().unwrap_or(BLANK)) + 1];
        codes[usize::from(BLANK)] = blank;
        for (place, &tile) in kinds.tiles.iter().enumerate().filter(|&(_, &tile)| tile != ANY) {
            codes[usize::from(tile)] = code(place);
        }
        let mut lookup = Self { goal, kinds, distances, codes, spare, odd_cells: 0 };
        // Where parity matters all tiles differ, so a table has at most 12 cells.
        for cell in (0..lookup.goal.shape().cells()).filter(|_| lookup.kinds.has_parity) {
            let mut tiles = lookup.kinds.tiles.clone();
            tiles.insert(cell, BLANK);
            let is_solvable = lookup.goal.is_reached_from_tiles(&tiles) == Ok(true);
            lookup.odd_cells |= u32::from(lookup.is_odd(&tiles) == Some(is_solvable)) << cell;
        }
        lookup
    }

    #[inline]
    fn code(&self, tile: u16) -> Code {
        *self.codes.get(usize::from(tile)).unwrap_or(&self.spare)
    }

    /// The tiles must fill the goal's shape, and have one blank.
    #[inline]
    pub fn distance(&self, tiles: &[u16], blank: usize) -> Result<u32, Error> {
        let ranking = &self.distances.ranking;
        let kinds = tiles.iter().map(|&tile| self.code(tile).kind.into());
        let Step { offset, rest } = ranking.steps(ranking.all(), kinds);
        if rest != ranking.none() {
            return self.distance_with_surplus(tiles, blank);
        }
        if self.kinds.has_parity {
            let Some(is_odd) = self.is_odd(tiles) else {
                return self.distance_with_surplus(tiles, blank);
            };
            if u32::from(is_odd) != self.odd_cells >> blank & 1 {
                return Err(Error::UNSOLVABLE);
            }
        }
        self.distances.of_state(offset as usize * tiles.len() + blank)
    }

    /// Whether an odd number of pairs are out of order, or `None` if a tile repeats.
    ///
    /// `seen >> place` has a bit for each earlier tile that is greater. Only the parity of all those
    /// bits matters, so they are gathered by exclusive or, and counted once.
    #[inline]
    fn is_odd(&self, tiles: &[u16]) -> Option<bool> {
        let (mut seen, mut pairs) = (0u32, 0);
        for &tile in tiles {
            let place = self.code(tile).place;
            pairs ^= seen >> place;
            seen |= 1 << place;
        }
        (seen + 1 == 1 << tiles.len()).then_some(pairs.count_ones() % 2 == 1)
    }

    /// For a board that does not have just the goal's tiles. If it has more of some tile, any of
    /// those may be the ones that stay spare, and its distance is the least over all such choices.
    #[cold]
    fn distance_with_surplus(&self, tiles: &[u16], blank: usize) -> Result<u32, Error> {
        let count_in_goal = |tile| self.goal.named().filter(|&named| named == tile).count();
        let surplus =
            self.goal.spare_tiles(tiles)?.into_iter().find(|&tile| count_in_goal(tile) > 0);
        let surplus =
            surplus.ok_or_else(|| Error::invalid("the board has another puzzle's tiles"))?;
        let cells = Vec::from_iter((0..tiles.len()).filter(|&cell| tiles[cell] == surplus));
        let needed = count_in_goal(surplus);
        let mut is_spare = Vec::from_iter((0..cells.len()).map(|number| number >= needed));
        let (mut tiles, mut least) = (tiles.to_vec(), None);
        loop {
            for (&cell, &is_spare) in cells.iter().zip(&is_spare) {
                tiles[cell] = if is_spare { ANY } else { surplus };
            }
            let distance = unless_unsolvable(self.distance(&tiles, blank))?;
            least = [least, distance].into_iter().flatten().min();
            if least == Some(0) || !next_order(&mut is_spare) {
                return least.ok_or(Error::UNSOLVABLE);
            }
        }
    }
}
