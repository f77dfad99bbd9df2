//! The plan of a quick solution: one row after another, until one search can finish the rest.

use super::beam::Beam;
use super::bound::lower_bound;
use super::easy;
use super::fetch::fetch;
use super::rest::Rest;
use super::score::Aim;
use crate::error::Error;
use crate::limits::Meter;
use crate::model::slide::Move;
use crate::search::place::Homes;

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

/// A solution, and a proven bound on the shortest. `effort` is from 1 to 9. It fails only if the
/// meter stops it.
pub fn solve(board: Homes, effort: u8, meter: &mut Meter) -> Result<(Vec<Move>, u32), Error> {
    let mut bound = lower_bound(&board);
    meter.prove(bound);
    let times = 3usize.pow(u32::from(effort) - 1);
    if bound <= EASY_BOUND
        && let Some(moves) = easy::search(&board, &mut bound, EASY_NODES * times as u64, meter)?
    {
        return Ok((moves, bound));
    }
    let width = times * WIDTH * CELLS_AT_FULL_WIDTH / board.area.cells().max(CELLS_AT_FULL_WIDTH);
    Ok((row_by_row(Rest::new(board), width.max(LEAST_WIDTH), meter)?, bound))
}

fn row_by_row(mut rest: Rest, width: usize, meter: &mut Meter) -> Result<Vec<Move>, Error> {
    let mut beam = Beam::new(&rest.board, meter);
    loop {
        rest.turn();
        if rest.board.steps() <= WHOLE_STEPS {
            let found = beam.search(&rest.board, Aim::Whole, width)?;
            rest.play(&found.moves);
        }
        let Some(tile) = rest.first_astray() else { return Ok(rest.played) };
        if rest.board.area.rows == 2 {
            fetch(&mut rest, tile);
        } else {
            solve_top_row(&mut rest, &mut beam, width)?;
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
