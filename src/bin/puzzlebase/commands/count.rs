//! `count`.

use puzzlebase::any::Board;
use serde::Serialize;

use crate::options::BoardOptions;
use crate::output::{Out, Status, Stop};
use crate::session::{Session, unless_unsolvable};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase count 867254301")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
}

#[derive(Serialize)]
struct Record {
    board: Board,
    distance: Option<u32>,
    solutions: u64,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let BoardOptions { inputs, reading } = &args.boards;
    Session::new(reading)?.answer_all(inputs, out, |out, oracle, board| {
        let solutions = oracle.count_solutions(board)?;
        if reading.json {
            let distance = unless_unsolvable(oracle.distance(board))?;
            out.record(&Record { board, distance, solutions });
        } else {
            out.line(solutions);
        }
        Ok(())
    })
}
