//! The last resort, which cannot fail: it brings the next tile home, and ignores all later ones.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::rest::Rest;
use crate::model::slide::Move;
use crate::search::place::Place;

/// To move a tile one step takes up to this many moves.
const MOVES_PER_STEP: usize = 5;

/// Brings `tile` home, which is the first of the top row that is astray. The board must have three
/// rows, or else be a 2x2, which is solved whole.
pub fn fetch(rest: &mut Rest, tile: Place) {
    let last_two = [2, 1].map(|back| Place::new(0, rest.board.area.columns - back));
    if rest.board.area.rows == 2 {
        let tiles = Vec::from_iter(
            rest.board.area.places().filter(|&tile| tile != rest.board.blank_home()),
        );
        bring(rest, &tiles);
    } else if tile == last_two[1] {
        // A row's last tile cannot come in unless its neighbour makes way.
        bring(rest, &last_two);
    } else {
        bring(rest, &[tile]);
    }
}

/// The places of the blank, and of up to three tiles.
type State = (Place, [Place; 3]);

/// A best-first search that leaves all cells before the tiles' homes alone. It would try every
/// state, so it finds the way that there always is.
fn bring(rest: &mut Rest, tiles: &[Place]) {
    let guess = |(blank, places): State| -> usize {
        let astray = places.iter().zip(tiles).filter(|(place, home)| place != home);
        astray.map(|(&place, &home)| MOVES_PER_STEP * place.steps(home) + blank.steps(place)).sum()
    };
    let area = rest.board.area;
    let is_open =
        |blank, step| area.exits(blank) >> step as u8 & 1 == 1 && blank.after(step) >= tiles[0];
    let places =
        std::array::from_fn(|i| tiles.get(i).map_or(Place::BEYOND, |&tile| rest.board.find(tile)));
    let start = (rest.board.blank, places);
    let mut last_moves = BTreeMap::from([(start, None)]);
    let mut open = BinaryHeap::new();
    let (mut state, mut length) = (start, 0);
    while guess(state) > 0 {
        for step in Move::ALL.into_iter().filter(|&step| is_open(state.0, step)) {
            let next = after(state, step);
            last_moves.entry(next).or_insert_with(|| {
                open.push(Reverse((length + 2 * guess(next), length + 1, next)));
                Some(step)
            });
        }
        Reverse((_, length, state)) = open.pop().expect("the tiles can come home");
    }
    let mut moves = Vec::new();
    while let Some(step) = last_moves[&state] {
        moves.push(step);
        state = after(state, step.inverse());
    }
    moves.reverse();
    rest.play(&moves);
}

fn after((blank, places): State, step: Move) -> State {
    let next = blank.after(step);
    (next, places.map(|place| if place == next { blank } else { place }))
}
