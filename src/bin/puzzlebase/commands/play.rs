//! `play`.

use std::ffi::OsString;

use puzzlebase::{Position, Replay, Target};

use crate::input::{only_case, resolve_one};
use crate::moves::MovesOptions;
use crate::options::{GoalOption, NotationOption, SizeOption, must_suit};
use crate::output::{Out, Status, complain};
use crate::problem::Stop;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase play 123085476 'down, right'
  puzzlebase play blank-last --size 4x4 --notation tile RDLD2R2
  puzzlebase play blank-last --size 5x5 --reverse urddlurd")]
pub struct Args {
    /// A board, a file that holds one, or with --size a goal's name such as blank-last
    board: OsString,
    #[command(flatten)]
    moves: MovesOptions,
    /// Undo the moves, the last first. From the goal, this gives the board that they solve
    #[arg(long)]
    reverse: bool,
    #[command(flatten)]
    notation: NotationOption,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    goal: GoalOption,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let text = args.moves.text(&args.board, args.goal.encoding)?;
    let board = start(args).map_err(|stop| args.moves.explain(&args.board, stop))?;
    must_suit(args.notation.get(), &board)?;
    let play = if args.reverse { Replay::undo } else { Replay::read };
    let replay = play(&board, &text, args.notation.get())?;
    if let Some(end) = replay.outcome()? {
        out.line(end);
        return Ok(Status::Success);
    }
    let played = replay.played().len();
    if args.reverse {
        complain(format_args!("move {} cannot be undone", replay.length() - played));
    } else {
        complain(format_args!("move {} cannot be played", played + 1));
    }
    Ok(Status::FaultFound)
}

fn start(args: &Args) -> Result<Position, Stop> {
    let setup = &args.goal.setup(args.size.size)?;
    let goal = args.board.to_str().and_then(|text| text.parse::<Target>().ok());
    match (goal.filter(|goal| goal.shape().is_none()), setup.size()) {
        (Some(name), Some(size)) => Ok(name.board(size)?),
        (Some(name), None) => Err(Stop::Error(format!("{name} needs a size (use --size)"))),
        (None, _) => {
            Ok(only_case(resolve_one(&args.board, setup), setup, args.goal.encoding)?.board)
        }
    }
}
