//! `draw`.

use std::ffi::OsString;

use crate::input::{Input, only_case, resolve};
use crate::options::{GoalOption, NotationOption, SizeOption, must_suit};
use crate::output::{Out, Status};
use crate::picture;
use crate::problem::{Problem, Stop};
use crate::retry;
use crate::solvers::SolverOptions;

/// A picture of more would take over 40 MB.
const MOST_CELLS: usize = 250_000;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase draw 867254301 > board.svg
  puzzlebase draw --solution --notation numbers 413/726/580 > handout.svg")]
pub struct Args {
    /// A board, or a file that holds one; with none, or -, standard input
    board: Vec<OsString>,
    /// Draw every step of a shortest solution
    #[arg(long)]
    solution: bool,
    #[command(flatten)]
    goal: GoalOption,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    notation: NotationOption,
    #[command(flatten)]
    solvers: SolverOptions,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let setup = args.solvers.get().apply(args.goal.setup(args.size.size)?);
    let Ok([input]) = <[_; 1]>::try_from(resolve(&args.board, &setup)) else {
        return Err(Stop::Error("draw takes one board".into()));
    };
    let was_typed = matches!(input, Input::Stdin);
    let case = only_case(input, &setup, args.goal.encoding)?;
    let (board, setup) = (&case.board, case.setup(&setup));
    if !args.solution {
        picture::board(out, board);
        return Ok(Status::Success);
    }
    must_suit(args.notation.get(), board)?;
    let solution = setup.answers(board.shape())?.solve(board).map_err(|error| {
        let retries = retry::lines(error.remedy(), &case, was_typed);
        Stop::Error(format!("{}{retries}", Problem::from(error)))
    });
    let Some(solution) = solution? else {
        return Err(Stop::Error("the board cannot reach the goal: its parity is wrong".into()));
    };
    let (moves, shape) = (solution.moves(), board.shape());
    if (moves.len() + 1) * shape.cells() > MOST_CELLS {
        return Err(Stop::Error(format!(
            "{} steps of a {shape} are too many to draw: the limit is {MOST_CELLS} cells in all",
            moves.len()
        )));
    }
    picture::solution(out, board, moves, setup.metric(), args.notation.get());
    Ok(Status::Success)
}
