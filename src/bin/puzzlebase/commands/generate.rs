//! `generate`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use puzzlebase::any::{Board, Oracle, Resolver};
use puzzlebase::{Error, ErrorKind, Request};
use serde::Serialize;

use crate::options::{PuzzleOptions, SearchOptions, distances};
use crate::output::{Out, Problem, Status, Stop};
use crate::records::{self, Reading};
use crate::session::{Reply, Report, Session, SourceOptions, Style, Verb, answer_all};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase generate --distance 20-25 -n 10 --seed 7 --unique
  puzzlebase generate --distance 8,12,16 --each -n 100 --json
  puzzlebase generate --puzzle 4x4 --search --distance 40
  puzzlebase generate --puzzle ring --distance 9")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// A distance such as 20, a range such as 20-25, or a list such as 8,12,16. With a search, the
    /// boards are at exactly these distances, but are not uniform
    #[arg(long, value_name = "D", value_parser = distances, value_delimiter = ',')]
    distance: Vec<RangeInclusive<u32>>,
    /// Make N boards at each of the distances, in order
    #[arg(long, requires = "distance")]
    each: bool,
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
    /// Never make a board that FILE has; it may be given more than once
    #[arg(long, value_name = "FILE", value_hint = clap::ValueHint::FilePath)]
    exclude: Vec<OsString>,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct Record {
    board: Board,
    /// `null` for an unsolvable board, and absent if it would take a search that was not asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<Option<u32>>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let resolver = args.search.apply(args.puzzle.resolver()?);
    let oracle = resolver.oracle(resolver.puzzle())?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let request = Request::new(seed).count(args.count);
    let request = request.unique(args.unique).unsolvable(args.unsolvable);
    let request = request.exclude(excluded(args, out)?);

    // Every request is checked before any board is printed.
    let groups: Vec<_> = if args.each {
        let at = |distance| oracle.generate(&request.clone().distance(distance));
        one_by_one(&args.distance).map(at).collect::<Result<_, _>>()?
    } else if args.distance.is_empty() {
        vec![oracle.generate(&request)?]
    } else {
        vec![oracle.generate(&request.distances(args.distance.clone()))?]
    };
    let is_slow = args.search.switch.search && oracle.table().is_none();
    for board in groups.into_iter().flatten() {
        match args.json {
            true => out.record(&record(&oracle, board?)?),
            false => out.line(board?),
        }
        if is_slow { out.flush()? } else { out.flush_if_full()? }
    }
    Ok(Status::Success)
}

/// Each distance once, as a range of its own. An empty range stays, for the library to refuse.
fn one_by_one(ranges: &[RangeInclusive<u32>]) -> impl Iterator<Item = RangeInclusive<u32>> {
    let mut seen = HashSet::new();
    let distances = ranges.iter().cloned().flatten().filter(move |&distance| seen.insert(distance));
    ranges.iter().filter(|range| range.is_empty()).cloned().chain(distances.map(|d| d..=d))
}

fn record(oracle: &Oracle, board: Board) -> Result<Record, Error> {
    let distance = match oracle.distance(board) {
        Ok(distance) => Some(Some(distance)),
        Err(error) if error.kind() == ErrorKind::Unsolvable => Some(None),
        Err(error) if error.kind() == ErrorKind::NeedsSearch => None,
        Err(error) => return Err(error),
    };
    Ok(Record { board, distance })
}

/// The boards of `--exclude`, whatever their goals.
fn excluded(args: &Args, out: &mut Out) -> Result<HashSet<Board>, Stop> {
    let mut boards = Collect::default();
    if !args.exclude.is_empty() {
        let size = args.puzzle.resolver()?.size().map(Into::into);
        let reading = Reading { size, board_size: size, ..args.source.reading(None) };
        let report = Report::new(Style::Nothing, false);
        let session = Session::new(&mut boards, Resolver::default(), None, report)?;
        answer_all(session, &args.exclude, &reading, out)?;
    }
    Ok(boards.0)
}

#[derive(Default)]
struct Collect(HashSet<Board>);

impl Verb for Collect {
    type Settings = ();
    type Answer = ();

    fn settings(&self) {}

    fn ask((): (), _: &Oracle, _: Board, _: &records::Record) -> Result<(), Problem> {
        Ok(())
    }

    fn tell(&mut self, (): (), reply: &mut Reply) -> Result<Result<(), Problem>, Stop> {
        self.0.insert(reply.board);
        Ok(Ok(()))
    }
}
