//! The command line.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::judge::Judge;
use crate::any::Puzzle;
use crate::slide::{Notation, Size};

/// Instant, exact answers for the 8-puzzle and the ring puzzle
#[derive(Parser)]
#[command(
    name = "puzzlebase",
    version,
    after_help = "Examples:
  puzzlebase solve 867254301
  puzzlebase distance GWGGWW/BBBBBW/GBBBGW/WGGGWW
  puzzlebase generate --distance 20 -n 5"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the fewest moves that solve each board
    #[command(after_help = "Examples:
  puzzlebase distance 867254301
  puzzlebase distance --goal spiral boards.txt")]
    Distance {
        #[command(flatten)]
        boards: Boards,
        /// For a ring board, add each colour's own distance
        #[arg(long, alias = "colours")]
        colors: bool,
    },
    /// Print a shortest solution of each board
    #[command(after_help = "Examples:
  puzzlebase solve 867254301
  puzzlebase solve --show --notation numbers 413/726/580")]
    Solve(Solve),
    /// Print every move that starts a shortest solution
    #[command(after_help = "Example:\n  puzzlebase hint 867254301")]
    Hint {
        #[command(flatten)]
        boards: Boards,
        #[command(flatten)]
        notation: NotationFlag,
    },
    /// Print the number of shortest solutions
    #[command(after_help = "Example:\n  puzzlebase count 867254301")]
    Count {
        #[command(flatten)]
        boards: Boards,
    },
    /// Grade a list of moves: optimal, longer, unsolved, illegal or unsolvable
    #[command(after_help = "Examples:
  puzzlebase check 123/405/786 rd
  puzzlebase check 123/405/786 \"['Right', 'Down']\"
  printf '123405786\\trd\\n' | puzzlebase check")]
    Check(Check),
    /// Print random boards, uniform at a distance or in a range
    #[command(after_help = "Examples:
  puzzlebase generate --distance 20-25 -n 10 --seed 7 --unique
  puzzlebase generate --puzzle ring --distance 9")]
    Generate(Generate),
    /// Print the states at each distance, with a bar chart
    #[command(after_help = "Example:\n  puzzlebase stats --puzzle ring")]
    Stats(Which),
    /// Print a whole table as CSV
    #[command(after_help = "Example:\n  puzzlebase export --puzzle 2x3 > distances.csv")]
    Export(Which),
    /// Answer an online judge's input, from standard input, as that judge expects
    #[command(
        after_help = "Example:\n  printf '1 0 3\\n4 2 5\\n7 8 6\\n' | puzzlebase judge boj1525"
    )]
    Judge {
        /// The judge's problem
        #[arg(ignore_case = true)]
        name: Judge,
    },
    /// Test your own solver for an online judge against the tables
    #[command(after_help = "Example:\n  puzzlebase stress boj1525 -- python3 my_solver.py")]
    Stress(Stress),
    /// Compare every entry of every table with a live search
    #[command(after_help = "Example:\n  puzzlebase verify")]
    Verify {
        /// Print JSON Lines
        #[arg(long)]
        json: bool,
    },
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(puzzlebase completions bash)")]
    Completions {
        /// The shell
        shell: Shell,
    },
}

#[derive(Args, Default)]
pub struct Boards {
    /// Boards or files; with none, or -, standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args, Default)]
pub struct Reading {
    /// A board, blank-last (the default), blank-first or spiral
    #[arg(long)]
    pub goal: Option<String>,
    /// Rows x columns, for flat lists that are not square
    #[arg(long, value_name = "RxC")]
    pub size: Option<Size>,
    /// Print JSON Lines
    #[arg(long)]
    pub json: bool,
    /// Print "invalid" for a bad board, go on, and exit 2 at the end
    #[arg(long)]
    pub keep_going: bool,
}

#[derive(Args, Default)]
pub struct NotationFlag {
    /// Sliding moves: blank (ullddr), tile (DR2U2L) or numbers (4 3 2 1)
    #[arg(long, default_value_t)]
    pub notation: Notation,
}

#[derive(Args, Default)]
pub struct Solve {
    #[command(flatten)]
    pub boards: Boards,
    #[command(flatten)]
    pub notation: NotationFlag,
    /// Print every shortest solution (of one board, unless with --json)
    #[arg(long)]
    pub all: bool,
    /// Draw each step
    #[arg(long, conflicts_with = "json")]
    pub show: bool,
}

#[derive(Args)]
pub struct Check {
    /// A board, or a file that holds one; with none, lines of BOARD<tab>MOVES on standard input
    #[arg(requires = "moves")]
    pub board: Option<OsString>,
    /// The moves, or the word "unsolvable"
    pub moves: Vec<String>,
    #[command(flatten)]
    pub reading: Reading,
    #[command(flatten)]
    pub notation: NotationFlag,
}

#[derive(Args)]
pub struct Which {
    /// 3x3 (the default), 2x2, 2x3, 3x2, 2x4, 4x2 or ring
    #[arg(long, alias = "size")]
    pub puzzle: Option<Puzzle>,
    /// A board, blank-last (the default), blank-first or spiral
    #[arg(long)]
    pub goal: Option<String>,
    /// Print JSON Lines
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Generate {
    #[command(flatten)]
    pub which: Which,
    /// A distance such as 20, or a range such as 20-25
    #[arg(long, value_parser = distances)]
    pub distance: Option<RangeInclusive<u32>>,
    /// How many boards
    #[arg(short = 'n', long, value_name = "N", default_value_t = 1)]
    pub count: u64,
    /// The same seed gives the same boards, on every platform and in every release
    #[arg(long)]
    pub seed: Option<u64>,
    /// Never repeat a board
    #[arg(long)]
    pub unique: bool,
    /// Make boards that cannot reach the goal
    #[arg(long)]
    pub unsolvable: bool,
}

#[derive(Args)]
pub struct Stress {
    /// The judge whose input and output the solver uses
    #[arg(ignore_case = true)]
    pub name: Judge,
    /// How many cases, spread over every distance
    #[arg(long, default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub cases: u32,
    /// The same seed gives the same cases
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
    /// The time allowed for one case
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    pub timeout: Duration,
    /// Demand a shortest path where the judge accepts any
    #[arg(long)]
    pub optimal: bool,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    /// The solver and its arguments, run directly and not through a shell
    #[arg(last = true, required = true)]
    pub command: Vec<OsString>,
}

fn distances(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) => Ok(least..=most),
        _ => Err("give a number such as 20, or a range such as 20-25"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&s| s > 0.0 && s <= 86_400.0);
    (seconds.map(Duration::from_secs_f64))
        .ok_or("give a number of seconds, above 0 and up to 86400")
}

pub fn parse() -> Result<Command, clap::Error> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let Some(command) = without_flags(&words) {
        return Ok(command);
    }
    // A board may start with a dash. A space in front hides it from clap, and readers ignore it.
    for word in words.iter_mut().skip(1).take_while(|word| *word != "--") {
        if starts_with_blank(word) {
            *word = [" ".as_ref(), word.as_os_str()].into_iter().collect();
        }
    }
    Cli::try_parse_from(words).map(|cli| cli.command)
}

fn starts_with_blank(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', next, ..] if *next != b'-' && !next.is_ascii_alphabetic())
}

/// Building clap's parser takes longer than a lookup, so the commonest calls go without it.
fn without_flags(words: &[OsString]) -> Option<Command> {
    let [_, name, inputs @ ..] = words else {
        return None;
    };
    let is_plain = |word: &OsString| !word.as_encoded_bytes().starts_with(b"-");
    let boards = inputs
        .iter()
        .all(is_plain)
        .then(|| Boards { inputs: inputs.to_vec(), ..Boards::default() })?;
    let (colors, notation) = Default::default();
    match name.to_str()? {
        "distance" => Some(Command::Distance { boards, colors }),
        "hint" => Some(Command::Hint { boards, notation }),
        "count" => Some(Command::Count { boards }),
        "solve" => Some(Command::Solve(Solve { boards, ..Solve::default() })),
        _ => None,
    }
}

pub fn completions(shell: Shell) -> Vec<u8> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "puzzlebase", &mut script);
    script
}
