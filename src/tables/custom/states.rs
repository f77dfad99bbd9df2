//! From a custom table's entries back to boards: to draw random ones, and to verify them all.

use super::file::damaged;
use super::moves::Node;
use super::table::Table;
use crate::error::{Error, unless_unsolvable};
use crate::generate::request::{RARE_ONE_IN, Request};
use crate::model::position::Position;
use crate::model::tiles::{self, ANY, BLANK};

impl Table {
    /// Checks every entry, and returns how many there are. A solved state must have 0, and any other
    /// one more than its nearest neighbour, which only the true distances do. It takes about a minute
    /// for each 100 million states.
    ///
    /// # Errors
    /// [`Damaged`](crate::ErrorKind::Damaged), with the first wrong entry.
    pub fn verify(&self) -> Result<u64, Error> {
        let (lookup, shape) = (&self.0.lookup, self.shape());
        let mut left = self.stats();
        for state in 0..lookup.distances.states {
            let node = self.board_of(state);
            let mut due = if lookup.goal.matches(&node.tiles) { 0 } else { u32::MAX };
            for next in self.0.runs.iter().filter_map(|&run| node.after(run, shape)) {
                due = due.min(lookup.distance(&next.tiles, next.blank)? + 1);
            }
            let entry = lookup.distances.of_state(state)?;
            match left.get_mut(entry as usize) {
                Some(count @ 1..) if entry == due => *count -= 1,
                _ => {
                    let board = tiles::labelled_text(&node.tiles, shape.columns());
                    return Err(damaged(format_args!("it gives {entry} for {board}")));
                }
            }
        }
        Ok(lookup.distances.states as u64)
    }

    /// A state's solvable board, with [`ANY`] for each spare tile.
    fn board_of(&self, state: usize) -> Node {
        let (lookup, cells) = (&self.0.lookup, self.shape().cells());
        let skipped = usize::from(lookup.kinds.has_parity);
        let order = lookup.distances.ranking.order((state / cells) as u32);
        let mut tiles = Vec::from_iter(order.map(|kind| lookup.kinds.tiles[kind + skipped]));
        let blank = state % cells;
        tiles.insert(blank, BLANK);
        if lookup.kinds.has_parity {
            // The first two tiles share a kind, and parity says which is which.
            let twins =
                Vec::from_iter((0..cells).filter(|&cell| tiles[cell] == lookup.kinds.tiles[1]));
            tiles[twins[0]] = lookup.kinds.tiles[0];
            if lookup.distance(&tiles, blank) == Err(Error::UNSOLVABLE) {
                tiles.swap(twins[0], twins[1]);
            }
        }
        Node { tiles, blank }
    }

    /// How many boards each state stands for: the orders of the tiles that the goal does not name.
    pub(crate) fn boards_per_state(&self) -> u64 {
        let spare = self.shape().cells() - 1 - self.fitted_goal().named().count();
        (1..=spare as u64).fold(1, u64::saturating_mul)
    }

    /// Uniform among the boards at the distances asked for. As with the embedded tables, boards are
    /// shuffled until one fits, unless those are rare. Users store seeds, so neither way may change.
    pub(crate) fn generate(
        &self,
        request: &Request,
    ) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
        let (goal, histogram) = (self.fitted_goal().clone(), self.stats());
        let all_tiles = goal.all_tiles()?;
        request.check_distances(histogram.len() as u32 - 1)?;
        let (table, wanted) = (self.clone(), request.clone());
        let fits = move |board: &Position| {
            let distance = unless_unsolvable(table.distance(board))?;
            Ok(distance.is_some_and(|distance| wanted.allows_distance(distance)))
        };
        let counts =
            (0..).zip(&histogram).filter(|&(distance, _)| request.allows_distance(distance));
        let states: u64 = counts.map(|(_, count)| count).sum();
        let boards = states.saturating_mul(self.boards_per_state());
        request.check_supply(boards, |board| fits(board) == Ok(true))?;

        let shuffles = histogram.iter().sum::<u64>() << u8::from(goal.has_parity());
        let is_rare = states * RARE_ONE_IN < shuffles;
        let rare = is_rare.then(|| self.states_for(request, states)).transpose()?;
        let mut spare = goal.spare_tiles(&all_tiles)?;
        spare.retain(|&tile| tile != BLANK);
        let table = self.clone();
        Ok(request.try_draw(move |random| {
            let mut tiles = if rare.is_some() { spare.clone() } else { all_tiles.clone() };
            random.shuffle(&mut tiles);
            let Some(rare) = &rare else {
                let board = Position::of_labels(goal.shape(), &tiles);
                return Ok(fits(&board)?.then_some(board));
            };
            let mut board = table.board_of(random.pick(rare) as usize).tiles;
            for (any, tile) in board.iter_mut().filter(|tile| **tile == ANY).zip(tiles) {
                *any = tile;
            }
            Ok(Some(Position::of_labels(goal.shape(), &board)))
        }))
    }

    /// The `count` states at the distances asked for.
    fn states_for(&self, request: &Request, count: u64) -> Result<Vec<u32>, Error> {
        let (distances, mut states) = (&self.0.lookup.distances, Vec::new());
        for state in 0..distances.states {
            if request.allows_distance(distances.of_state(state)?) {
                states.push(state as u32);
            }
        }
        if states.len() as u64 != count {
            return Err(damaged("its counts differ from its entries"));
        }
        // In the order of their text, a seed picks the boards that it would from an embedded table.
        if self.shape().has_table() {
            states.sort_by_cached_key(|&state| self.board_of(state as usize).tiles);
        }
        Ok(states)
    }
}
