//! `judge`.

use crate::judges::{self, Judge};
use crate::output::{Out, Status, Stop};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase judge boj1525 < input.txt")]
pub struct Args {
    /// The judge's problem
    #[arg(ignore_case = true)]
    name: Judge,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    judges::answer_input(args.name, out)?;
    Ok(Status::Success)
}
