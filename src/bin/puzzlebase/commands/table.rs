//! `table`.

use std::path::PathBuf;
use std::time::Duration;

use puzzlebase::Shape;

use crate::options::{PuzzleOptions, seconds};
use crate::output::{Out, Status, name_of};
use crate::problem::Stop;
use crate::progress;
use crate::solvers::ThreadsOption;
use crate::table_file::Destination;
use crate::wording::counted;

#[derive(clap::Args)]
#[command(mut_arg("table", |flag| flag.hide(true)))]
#[command(after_help = "Examples:
  puzzlebase table --goal 1111/2222/3333/4440 --out stripes.table
  puzzlebase table --goal top-row --puzzle 4x4 --metric multi --out top-row.table
  puzzlebase solve --table stripes.table 4321/4321/4321/0321")]
pub struct Args {
    /// The file for the table. No file is overwritten
    #[arg(long = "out", value_name = "FILE")]
    path: PathBuf,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// The longest that the table may take to make
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    #[command(flatten)]
    threads: ThreadsOption,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let (setup, limits) = (args.puzzle.setup()?, args.threads.limits(args.timeout, ""));
    if setup.shape() == Shape::RING {
        return Err(Stop::Error("the ring's table is embedded: export prints it".into()));
    }
    let destination = Destination::new(&args.path)?;
    let table = setup.make_table(&limits)?;
    progress::show("saving the table");
    destination.save(&table, &limits)?;
    let counts = table.stats();
    let (states, farthest) = (counts.iter().sum::<u64>(), counted(counts.len() - 1, "move"));
    let name = name_of(&args.path);
    out.line(format_args!("wrote {name}: {states} states, the farthest {farthest} from the goal"));
    Ok(Status::Success)
}
