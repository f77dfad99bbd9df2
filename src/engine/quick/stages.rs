//! The plan of a quick solution: one row after another, until one search can finish the rest.

use super::beam::Beam;
use super::bound::lower_bound;
use super::easy;
use super::fetch::fetch;
use super::rest::Rest;
use super::score::Aim;
use crate::engine::search::Meter;
use crate::engine::search::place::Homes;
use crate::error::Error;
use crate::model::slide::Move;

/// One search tries for the whole rest once its tiles are no more steps than this from home.
const WHOLE_STEPS: i32 = 160;

/// The beam's width at effort 5.
const WIDTH: i32 = 8000;

/// The exact search goes first, unless the lower bound is greater than this.
const EASY_BOUND: i32 = 60;
const EASY_NODES: i32 = 10000;

/// A solution, and a proven bound on the shortest. `effort` is from 1 to 9. It fails only if the
/// meter stops it.
pub fn solve(board: Homes, effort: u8, meter: &mut Meter) -> Result<(Vec<Move>, u32), Error> {
    let mut bound = lower_bound(&board);
    meter.prove(bound);
    let nodes = EASY_NODES as u64 * 3u64.pow(effort.into()) / 3;
    if bound <= EASY_BOUND as u32
        && let Some(moves) = easy::search(&board, &mut bound, nodes, meter)?
    {
        return Ok((moves, bound));
    }
    Ok((row_by_row(Rest::new(board), effort, meter)?, bound))
}

fn row_by_row(mut rest: Rest, effort: u8, meter: &mut Meter) -> Result<Vec<Move>, Error> {
    let cells = rest.board.area.cells();
    let width = WIDTH as usize * 3usize.pow(effort.into()) / 243 * 50 / cells.max(50);
    let width = width.max(4);
    let mut beam = Beam::new(&rest.board, meter);
    loop {
        rest.turn();
        if rest.board.steps() <= WHOLE_STEPS as usize {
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
