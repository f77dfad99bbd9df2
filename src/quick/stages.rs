//! The plan of a quick solution: one row after another, until one search can finish the rest.

use std::sync::Arc;

use super::beam::Beam;
use super::fetch::fetch;
use super::rest::Rest;
use super::score::Aim;
use super::{assign, easy};
use crate::error::Error;
use crate::limits::Meter;
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::slide::Move;
use crate::model::tiles::ANY;
use crate::search::bound;
use crate::search::crossings::Crossings;
use crate::search::place::Homes;
use crate::search::plain::PlainRoot;
use crate::search::walk::{NO_UNDOING, Root};

/// One search tries for the whole rest once its tiles are no more steps than this from home.
const WHOLE_STEPS: usize = 250;

/// The beam's width at effort 1. Beyond so many cells it shrinks, to keep the time bearable.
const WIDTH: usize = 80;
const CELLS_AT_FULL_WIDTH: usize = 50;
const LEAST_WIDTH: usize = 4;

/// The exact search goes first, unless the lower bound is greater than this.
const EASY_BOUND: u32 = 60;
/// At effort 1.
const EASY_NODES: u64 = 10_000;

/// No solution is shorter.
pub fn lower_bound(goal: &Arc<Goal>, metric: Metric, board: &Position) -> u32 {
    if metric == Metric::Single && goal.ordinary_board().is_some() {
        return bound::lower_bound(&assign::homes(goal, board));
    }
    Crossings::new(goal, metric, board).lower_bound()
}

/// A solution, and a proven bound on the shortest. `effort` is from 1 to 9. It fails only if the
/// meter stops it.
pub fn solve(
    goal: &Arc<Goal>,
    metric: Metric,
    board: &Position,
    effort: u8,
    meter: &mut Meter,
) -> Result<(Vec<Move>, u32), Error> {
    let mut bound = lower_bound(goal, metric, board);
    meter.prove(bound);
    let (homes, times) = (assign::homes(goal, board), 3usize.pow(u32::from(effort) - 1));
    if bound <= EASY_BOUND {
        let root: Box<dyn Root> = if metric == Metric::Single && goal.ordinary_board().is_some() {
            Box::new(PlainRoot::new(homes.clone(), NO_UNDOING))
        } else {
            Box::new(Crossings::new(goal, metric, board))
        };
        if let Some(moves) = easy::search(&*root, &mut bound, EASY_NODES * times as u64, meter)? {
            return Ok((moves, bound));
        }
    }
    let width = times * WIDTH * CELLS_AT_FULL_WIDTH / homes.area.cells().max(CELLS_AT_FULL_WIDTH);
    let (mut rest, width) = (Rest::new(homes), width.max(LEAST_WIDTH));
    // With few spare tiles, the score that knows how tiles get in each other's way does better.
    let spare = goal.wanted().iter().filter(|&&tile| tile == ANY).count();
    let is_partial = 3 * spare >= goal.shape().cells();
    if !(is_partial && place_named_tiles(&mut rest, goal, metric, width, meter)?) {
        row_by_row(&mut rest, metric, width, meter)?;
    }
    Ok((until_first_match(goal, board, rest.played), bound))
}

/// Brings the named tiles home, together if it can, and else one after another. The spare ones may
/// end anywhere. False if that stalls, which leaves a board that can still be solved whole.
fn place_named_tiles(
    rest: &mut Rest,
    goal: &Goal,
    metric: Metric,
    width: usize,
    meter: &mut Meter,
) -> Result<bool, Error> {
    let mut beam = Beam::new(&rest.board, metric, meter).only_named(&rest.board, goal);
    let is_astray = |board: &Homes, home| {
        let is_named = goal.wanted()[board.area.cell(home)] != ANY;
        is_named && home != board.blank_home() && board.at(home) != home
    };
    let together = beam.search(&rest.board, Aim::Whole, width)?;
    rest.play(&together.moves);
    loop {
        // Once no tile is astray, the whole aim has only the blank left to bring home.
        let next = rest.board.area.places().find(|&home| is_astray(&rest.board, home));
        let found = beam.search(&rest.board, next.map_or(Aim::Whole, Aim::UpTo), width)?;
        if found.arrived {
            rest.play(&found.moves);
        }
        if !found.arrived || next.is_none() {
            return Ok(found.arrived);
        }
    }
}

/// A solution ends at the first board that matches, though the tiles may not be in the homes that
/// were chosen for them.
fn until_first_match(goal: &Goal, board: &Position, mut moves: Vec<Move>) -> Vec<Move> {
    let (mut tiles, mut blank) = (board.tiles().to_vec(), board.blank().unwrap_or(0));
    let is_wrong = |tiles: &[u16], cell: usize| ![ANY, tiles[cell]].contains(&goal.wanted()[cell]);
    let mut wrong = (0..tiles.len()).filter(|&cell| is_wrong(&tiles, cell)).count();
    let mut played = 0;
    while wrong > 0 {
        let next = goal.shape().step(blank, moves[played]).expect("the moves can be played");
        let count = |tiles: &[u16]| {
            usize::from(is_wrong(tiles, blank)) + usize::from(is_wrong(tiles, next))
        };
        wrong -= count(&tiles);
        tiles.swap(blank, next);
        wrong += count(&tiles);
        (blank, played) = (next, played + 1);
    }
    moves.truncate(played);
    moves
}

fn row_by_row(
    rest: &mut Rest,
    metric: Metric,
    width: usize,
    meter: &mut Meter,
) -> Result<(), Error> {
    let mut beam = Beam::new(&rest.board, metric, meter);
    loop {
        rest.turn();
        if rest.board.steps() <= WHOLE_STEPS {
            let found = beam.search(&rest.board, Aim::Whole, width)?;
            rest.play(&found.moves);
        }
        let Some(tile) = rest.first_astray() else { return Ok(()) };
        if rest.board.area.rows == 2 {
            fetch(rest, tile);
        } else {
            solve_top_row(rest, &mut beam, width)?;
            rest.cut_top_row();
        }
    }
}

fn solve_top_row(rest: &mut Rest, beam: &mut Beam, width: usize) -> Result<(), Error> {
    let found = beam.search(&rest.board, Aim::TopRow, width)?;
    rest.play(&found.moves);
    while let Some(tile) = rest.first_astray().filter(|tile| tile.row() == 0) {
        let found = beam.search(&rest.board, Aim::UpTo(tile), width)?;
        if found.arrived {
            rest.play(&found.moves);
        } else {
            fetch(rest, tile);
        }
    }
    Ok(())
}
