//! `draw`.

use std::ffi::OsString;

use puzzlebase::any::Puzzle;
use puzzlebase::slide::Size;

use crate::input::{only_board, resolve};
use crate::options::{GoalOption, NotationOption, SIZES, SearchOptions, Suggesting};
use crate::output::{Out, Status, Stop};
use crate::picture;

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
    /// Rows x columns, for a flat list that is not square
    #[arg(long, value_name = "RxC", hide_possible_values = true)]
    #[arg(value_parser = Suggesting(SIZES, str::parse::<Size>))]
    size: Option<Size>,
    #[command(flatten)]
    notation: NotationOption,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let resolver = args.search.apply(args.goal.resolver(args.size.map(Puzzle::Slide))?);
    let Ok([input]) = <[_; 1]>::try_from(resolve(&args.board, resolver.size())) else {
        return Err(Stop::Error("draw takes one board".into()));
    };
    let board = only_board(input, resolver.size())?;
    if args.solution {
        let moves = resolver.oracle(board.puzzle())?.solve(board)?;
        picture::solution(out, board, &moves, args.notation.get());
    } else {
        picture::board(out, board);
    }
    Ok(Status::Success)
}
