//! From a board's tiles to its entry.

use std::sync::Arc;

use super::distances::Distances;
use super::puzzle::Kinds;
use super::ranking::{Code, ODD, Ranking};
use crate::error::{Error, unless_unsolvable};
use crate::model::goal::Goal;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::tiles::{ANY, BLANK, next_order};

/// A goal, with the distances of its own puzzle.
pub struct Lookup {
    pub goal: Arc<Goal>,
    pub kinds: Kinds,
    pub distances: Arc<Distances>,
    shape: Shape,
    /// The table's ranks, with a kind for each of [`Kinds::tiles`].
    ranking: Ranking,
    /// By tile, up to the largest that the goal names.
    codes: Vec<Code>,
    /// For every larger tile.
    spare: Code,
    /// For the tiles that a packed board can have. Reading these takes no check.
    packed_codes: [Code; Shape::MOST_PACKED_CELLS],
    /// By the blank's cell: the [`ODD`] bit in the rank of a solvable board.
    parities: Vec<u32>,
}

impl Lookup {
    pub fn new(goal: Arc<Goal>, distances: Arc<Distances>) -> Self {
        let (kinds, cells) = (Kinds::of(&goal), goal.shape().cells());
        let ranking = &distances.ranking;
        let ranking = if kinds.has_parity { ranking.with_parity() } else { ranking.clone() };
        // If the goal leaves no tile spare, a strange tile is passed over as the blank is, and the
        // board then lacks a tile.
        let blank = ranking.code(ranking.kinds());
        let spare = kinds.tiles.iter().position(|&tile| tile == ANY);
        let spare = spare.map_or(blank, |place| ranking.code(place));
        let mut codes = vec![spare; usize::from(goal.named().max().unwrap_or(BLANK)) + 1];
        codes[usize::from(BLANK)] = blank;
        for (place, &tile) in kinds.tiles.iter().enumerate().filter(|&(_, &tile)| tile != ANY) {
            codes[usize::from(tile)] = ranking.code(place);
        }
        let packed_codes = std::array::from_fn(|tile| *codes.get(tile).unwrap_or(&spare));
        // The tiles as they are listed have an even rank, wherever the blank is put among them.
        let is_odd = |cell| {
            let mut tiles = kinds.tiles.clone();
            tiles.insert(cell, BLANK);
            goal.is_reached_from_tiles(&tiles) != Ok(true)
        };
        let parities = (0..cells).map(|cell| u32::from(kinds.has_parity && is_odd(cell)) * ODD);
        let parities = parities.collect();
        Self {
            shape: goal.shape(),
            goal,
            kinds,
            distances,
            ranking,
            codes,
            spare,
            packed_codes,
            parities,
        }
    }

    #[inline]
    pub fn distance_of(&self, board: &Position) -> Result<u32, Error> {
        board.shape().must_be(self.shape)?;
        let Some(packed) = board.as_slide() else {
            return self.distance(&board.tiles(), board.blank().unwrap_or(0));
        };
        let code = |cell: usize| self.packed_codes[usize::from(packed.tile(cell))];
        // With a constant number of cells the loop is unrolled, which saves a quarter of the time.
        let state = match self.parities.len() {
            9 => self.state((0..9).map(code), packed.blank()),
            16 => self.state((0..16).map(code), packed.blank()),
            cells => self.state((0..cells).map(code), packed.blank()),
        };
        state.map_or_else(
            || self.distance_with_surplus(&board.tiles(), packed.blank()),
            |state| self.entry(state),
        )
    }

    /// The tiles must fill the goal's shape, and have one blank.
    pub fn distance(&self, tiles: &[u16], blank: usize) -> Result<u32, Error> {
        let code = |&tile: &u16| *self.codes.get(usize::from(tile)).unwrap_or(&self.spare);
        match self.state(tiles.iter().map(code), blank) {
            Some(state) => self.entry(state),
            None => self.distance_with_surplus(tiles, blank),
        }
    }

    /// The number of a board's state, which is [`ODD`] if the board is unsolvable. It is `None`
    /// unless the board has just the goal's tiles.
    #[inline(always)]
    fn state(&self, tiles: impl Iterator<Item = Code>, blank: usize) -> Option<u32> {
        let rank = self.ranking.rank(tiles)?;
        let state = (rank & !ODD) * self.parities.len() as u32 + blank as u32;
        Some(state | (rank & ODD) ^ self.parities[blank])
    }

    #[inline]
    fn entry(&self, state: u32) -> Result<u32, Error> {
        if state & ODD == 0 {
            self.distances.of_state(state as usize)
        } else {
            Err(Error::UNSOLVABLE)
        }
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
