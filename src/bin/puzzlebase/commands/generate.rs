//! `generate`.

use std::collections::HashSet;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::ops::RangeInclusive;

use puzzlebase::{Answers, Error, ErrorKind, Position, Request, Setup};
use serde::Serialize;

use crate::options::{PuzzleOptions, distances};
use crate::output::{Out, Status};
use crate::problem::{Problem, Stop};
use crate::reading;
use crate::session::{FormatOptions, Reply, Verb};
use crate::solvers::{SearchOptions, Solvers};
use crate::terms::Terms;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase generate --distance 20-25 -n 10 --seed 7 --unique
  puzzlebase generate --distance 8,12,16 --each -n 100 --json
  puzzlebase generate --puzzle 4x4 --search --distance 40
  puzzlebase generate --puzzle 6x6 --walk 30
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
    /// Make each sliding board by K random moves from the goal, so that it is at most that far
    #[arg(long, value_name = "K", conflicts_with_all = ["distance", "unsolvable"])]
    walk: Option<u32>,
    /// Follow each board with those one move away, so that audit can test consistency
    #[arg(long, alias = "neighbours")]
    neighbors: bool,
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
    search: SearchOptions,
    #[command(flatten)]
    source: FormatOptions,
}

#[derive(Serialize)]
struct Record<'a> {
    board: &'a Position,
    /// `null` for an unsolvable board, and absent if it would take a search that was not asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    distance: Option<Option<u32>>,
    #[serde(flatten)]
    terms: &'a Terms,
}

type Boards = Box<dyn Iterator<Item = Result<Position, Error>>>;

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let (setup, solvers) = (args.puzzle.setup()?, args.search.get());
    let answers = solvers.apply(setup.clone()).answers(setup.shape())?;
    // The boards that must not be printed. The library keeps them out, except from the neighbours.
    let mut barred = excluded(args, &setup)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let request = Request::new(seed).count(args.count);
    let request = request.unique(args.unique).unsolvable(args.unsolvable);
    let request = request.exclude(barred.iter().cloned());
    let boards = boards(args, &answers, request).map_err(|error| match error.kind() {
        ErrorKind::NeedsSearch => Stop::Error(format!(
            "{} (use --search); --walk makes boards by random moves, with no search",
            error.cause()
        )),
        _ => error.into(),
    })?;

    let terms = &Terms::of(&answers);
    let is_slow = solvers.is_any() && !answers.is_lookup();
    let mut print = |board: &Position| {
        if args.json {
            out.record(&Record { board, distance: distance(&answers, board)?, terms });
        } else {
            out.line(board);
        }
        if is_slow { out.flush() } else { out.flush_if_full() }
    };
    for board in boards {
        let board = board?;
        if !args.neighbors {
            print(&board)?;
            continue;
        }
        for board in with_neighbors(board, &answers) {
            if !barred.contains(&board) {
                print(&board)?;
                barred.extend(args.unique.then_some(board));
            }
        }
    }
    Ok(Status::Success)
}

/// Every request is checked before any board is made.
fn boards(args: &Args, answers: &Answers, request: Request) -> Result<Boards, Error> {
    Ok(if let Some(moves) = args.walk {
        Box::new(answers.walks(&request, moves)?)
    } else if args.each {
        let at = |distance| answers.generate(&request.clone().distance(distance));
        let groups: Vec<_> = one_by_one(&args.distance).map(at).collect::<Result<_, _>>()?;
        Box::new(groups.into_iter().flatten())
    } else if args.distance.is_empty() {
        Box::new(answers.generate(&request)?)
    } else {
        Box::new(answers.generate(&request.distances(args.distance.clone()))?)
    })
}

/// Each once: two ring moves may give the same board.
fn with_neighbors(board: Position, answers: &Answers) -> impl Iterator<Item = Position> {
    let (neighbors, mut seen) = (answers.neighbors(&board).map(|(_, next)| next), HashSet::new());
    [board].into_iter().chain(neighbors).filter(move |board| seen.insert(board.clone()))
}

/// Each distance once, as a range of its own. An empty range stays, for the library to refuse.
fn one_by_one(ranges: &[RangeInclusive<u32>]) -> impl Iterator<Item = RangeInclusive<u32>> {
    let mut seen = HashSet::new();
    let distances = ranges.iter().cloned().flatten().filter(move |&distance| seen.insert(distance));
    ranges.iter().filter(|range| range.is_empty()).cloned().chain(distances.map(|d| d..=d))
}

fn distance(answers: &Answers, board: &Position) -> Result<Option<Option<u32>>, Error> {
    match answers.distance(board) {
        Err(error) if error.kind() == ErrorKind::NeedsSearch => Ok(None),
        distance => distance.map(Some),
    }
}

/// The boards of `--exclude`, whatever their goals.
fn excluded(args: &Args, setup: &Setup) -> Result<HashSet<Position>, Stop> {
    let mut boards = Collect::default();
    if !args.exclude.is_empty() {
        let goal = Some(setup.goal()).filter(|goal| goal.has_labels());
        let setup = Setup::new(setup.size(), None)?.with_goal(goal.cloned().unwrap_or_default());
        args.source.gather(&mut boards, &args.puzzle.goal, &args.exclude, setup, Solvers::NONE)?;
    }
    Ok(boards.0)
}

#[derive(Default)]
struct Collect(HashSet<Position>);

impl Verb for Collect {
    type Settings = ();
    type Answer = ();

    const ADVISES: bool = false;

    fn settings(&self) -> &() {
        &()
    }

    fn ask((): &(), _: &Answers, _: &Position, _: &reading::Record) -> Result<(), Problem> {
        Ok(())
    }

    fn tell(&mut self, (): (), reply: &mut Reply) -> Result<Result<(), Problem>, Stop> {
        self.0.insert(reply.board.clone());
        Ok(Ok(()))
    }
}
