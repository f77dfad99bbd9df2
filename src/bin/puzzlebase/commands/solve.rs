//! `solve`.

use puzzlebase::Error;
use puzzlebase::any::{Board, Move};
use puzzlebase::slide::{self, Notation};

use crate::options::{BoardOptions, NotationOption};
use crate::output::{Out, Status, Stop};
use crate::record::MovesRecord;
use crate::session::{Session, unless_unsolvable};
use crate::{input, show};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase solve 867254301
  puzzlebase solve --show --notation numbers 413/726/580")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
    #[command(flatten)]
    notation: NotationOption,
    /// Print every shortest solution (of one board, unless with --json)
    #[arg(long)]
    all: bool,
    /// Draw each step
    #[arg(long, conflicts_with = "json")]
    show: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let BoardOptions { inputs, reading } = &args.boards;
    let (json, notation) = (reading.json, args.notation.get());
    let session = Session::new(reading)?;
    let one_board_only = || Stop::Error("--all takes one board, unless with --json".into());
    if args.all && !json && input::resolve(inputs, session.size()).len() > 1 {
        return Err(one_board_only());
    }
    let write = |out: &mut Out, board, moves: &[Move]| {
        if json {
            let (distance, moves) = (Some(moves.len() as u32), names(board, moves, notation));
            out.record(&MovesRecord { board, distance, moves: Some(moves) });
        } else {
            out.line(as_line(board, moves, notation)?);
        }
        if args.show {
            show::steps(out, board, moves, notation);
        }
        out.flush_if_full()
    };
    let mut is_first = true;
    session.answer_all(inputs, out, |out, oracle, board| {
        if !std::mem::take(&mut is_first) && args.all && !json {
            return Err(one_board_only());
        }
        match unless_unsolvable(oracle.solve(board))? {
            Some(_) if args.all => {
                oracle.solutions(board)?.try_for_each(|moves| write(out, board, &moves?))?;
            }
            Some(moves) => write(out, board, &moves)?,
            None if json => out.record(&MovesRecord { board, distance: None, moves: None }),
            None => out.line("unsolvable"),
        }
        Ok(())
    })
}

fn as_line(board: Board, moves: &[Move], notation: Notation) -> Result<String, Error> {
    let Board::Slide(sliding) = board else {
        return Ok(names(board, moves, notation).join(" "));
    };
    let moves = moves.iter().filter_map(|step| match step {
        Move::Slide(step) => Some(*step),
        Move::Ring(_) => None,
    });
    notation.write(sliding, &moves.collect::<Vec<slide::Move>>())
}

/// Each move of a solution by itself.
fn names(mut board: Board, moves: &[Move], notation: Notation) -> Vec<&'static str> {
    let names = moves.iter().map_while(|&step| {
        let name = step.name(board, notation);
        board = board.play(step)?;
        name
    });
    names.collect()
}
