//! `hint`.

use crate::options::{BoardOptions, NotationOption};
use crate::output::{Out, Status, Stop};
use crate::record::MovesRecord;
use crate::session::{Session, unless_unsolvable};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase hint 867254301")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
    #[command(flatten)]
    notation: NotationOption,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let BoardOptions { inputs, reading } = &args.boards;
    Session::new(reading)?.answer_all(inputs, out, |out, oracle, board| {
        let moves: Option<Vec<_>> = unless_unsolvable(oracle.best_moves(board))?.map(|moves| {
            moves.iter().filter_map(|step| step.name(board, args.notation.get())).collect()
        });
        match moves {
            moves if reading.json => {
                let distance = unless_unsolvable(oracle.distance(board))?;
                out.record(&MovesRecord { board, distance, moves });
            }
            Some(moves) => out.line(moves.join(" ")),
            None => out.line("unsolvable"),
        }
        Ok(())
    })
}
