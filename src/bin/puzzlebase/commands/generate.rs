//! `generate`.

use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use puzzlebase::Request;

use crate::options::PuzzleOptions;
use crate::output::{Out, Status, Stop};
use crate::record::DistanceRecord;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase generate --distance 20-25 -n 10 --seed 7 --unique
  puzzlebase generate --puzzle ring --distance 9")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// A distance such as 20, or a range such as 20-25
    #[arg(long, value_name = "D", value_parser = distances)]
    distance: Option<RangeInclusive<u32>>,
    /// How many boards
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// The same seed gives the same boards, on every platform and in every release
    #[arg(long)]
    seed: Option<u64>,
    /// Never repeat a board
    #[arg(long)]
    unique: bool,
    /// Make boards that cannot reach the goal
    #[arg(long)]
    unsolvable: bool,
}

fn distances(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) => Ok(least..=most),
        _ => Err("give a number such as 20, or a range such as 20-25"),
    }
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let table = args.puzzle.resolver()?.table()?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut request = Request::new(seed).count(args.count);
    request = request.unique(args.unique).unsolvable(args.unsolvable);
    if let Some(distances) = &args.distance {
        request = request.distance(distances.clone());
    }
    for board in table.generate(&request)? {
        match args.json {
            true => out.record(&DistanceRecord { board, distance: table.distance(board).ok() }),
            false => out.line(board),
        }
        out.flush_if_full()?;
    }
    Ok(Status::Success)
}
