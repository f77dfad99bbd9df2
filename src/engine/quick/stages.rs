//! The plan of a quick solution: one row after another, until one search can finish the rest.

use super::beam::Beam;
use super::fetch::fetch;
use super::rest::Rest;
use super::score::Aim;
use crate::engine::search::Meter;
use crate::error::Error;
use crate::model::slide::Move;

/// One search tries for the whole rest once its tiles are no more steps than this from home.
const WHOLE_STEPS: i32 = 160;

/// The beam's width at effort 5.
const WIDTH: i32 = 8000;

pub fn solve(mut rest: Rest, effort: u8, meter: &mut Meter) -> Result<Vec<Move>, Error> {
    let cells = rest.shape.cells();
    let width = WIDTH as usize * 3usize.pow(effort.into()) / 243 * 50 / cells.max(50);
    let width = width.max(4);
    let mut beam = Beam::new(&rest, meter);
    loop {
        rest.turn();
        if rest.steps() <= WHOLE_STEPS as usize {
            let found = beam.search(&rest, Aim::Whole, width)?;
            rest.play(&found.moves);
        }
        let Some(tile) = rest.first_astray() else { return Ok(rest.played) };
        if rest.shape.rows == 2 {
            fetch(&mut rest, tile);
        } else {
            solve_top_row(&mut rest, &mut beam, width)?;
            rest.cut_top_row();
        }
    }
}

fn solve_top_row(rest: &mut Rest, beam: &mut Beam, width: usize) -> Result<(), Error> {
    let found = beam.search(rest, Aim::TopRow, width)?;
    rest.play(&found.moves);
    while let Some(tile) = rest.first_astray().filter(|tile| tile.row() == 0) {
        let found = beam.search(rest, Aim::UpTo(tile), width)?;
        if found.arrived {
            rest.play(&found.moves);
        } else {
            fetch(rest, tile);
        }
    }
    Ok(())
}
