//! `judge`.

use clap::builder::PossibleValuesParser;

use crate::input;
use crate::judges::{self, Dialogue};
use crate::output::{Out, Status};
use crate::problem::Stop;
use crate::solvers::SearchOptions;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase judge boj1525 < input.txt")]
pub struct Args {
    /// The judge's problem; one with 4x4 boards implies --search
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(judges::names()))]
    name: String,
    #[command(flatten)]
    search: SearchOptions,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let judge = judges::find(&args.name).expect("clap accepts only the judges' names");
    judge.answer(Dialogue::new(&mut input::stdin()?, out), args.search.limits())?;
    Ok(Status::Success)
}
