//! `distance`.

use puzzlebase::any::Board;
use serde::Serialize;

use crate::options::BoardOptions;
use crate::output::{Out, Status, Stop};
use crate::session::{Session, unless_unsolvable};
use crate::show::ColorDistances;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase distance 867254301
  puzzlebase distance --goal spiral boards.txt")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
    /// For a ring board, add each colour's distance
    #[arg(long)]
    colors: bool,
}

#[derive(Serialize)]
struct Record {
    board: Board,
    distance: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    colors: Option<ColorDistances>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let BoardOptions { inputs, reading } = &args.boards;
    Session::new(reading)?.answer_all(inputs, out, |out, oracle, board| {
        let distance = unless_unsolvable(oracle.distance(board))?;
        let colors = match board {
            Board::Ring(board) if reading.json || args.colors => Some(ColorDistances::of(board)),
            _ => None,
        };
        match (distance, colors) {
            _ if reading.json => out.record(&Record { board, distance, colors }),
            (Some(distance), Some(colors)) => out.line(format_args!("{distance} {colors}")),
            (Some(distance), None) => out.distance_line(distance),
            (None, _) => out.bytes(b"unsolvable\n"),
        }
        Ok(())
    })
}
