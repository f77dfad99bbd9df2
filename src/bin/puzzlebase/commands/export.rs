//! `export`.

use std::fmt::Display;

use puzzlebase::ring;
use serde::Serialize;

use crate::options::{PuzzleOptions, written_goal};
use crate::output::{Out, Status};
use crate::problem::Stop;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase export --puzzle 2x3 > distances.csv")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    state: State,
    distance: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    goal: Option<&'a str>,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Board(String),
    Mask(String),
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let (setup, answers) = args.puzzle.lookups()?;
    let goal = written_goal(setup.goal(), setup.shape());
    match answers.slide_table() {
        Some(table) => write(out, args.json, State::Board, goal.as_deref(), table.entries()),
        None => write(out, args.json, State::Mask, None, ring::Table::new().entries()),
    }
}

/// No cell has a comma or a quote, so none needs quoting.
fn write(
    out: &mut Out,
    is_json: bool,
    state: fn(String) -> State,
    goal: Option<&str>,
    entries: impl Iterator<Item = (impl Display, u32)>,
) -> Result<Status, Stop> {
    let name = if matches!(state(String::new()), State::Board(_)) { "board" } else { "mask" };
    let (last_name, last_cell) =
        goal.map_or(("", String::new()), |goal| (",goal", format!(",{goal}")));
    if !is_json {
        out.line(format_args!("{name},distance{last_name}"));
    }
    for (entry, distance) in entries {
        if is_json {
            out.record(&Record { state: state(entry.to_string()), distance, goal });
        } else {
            out.line(format_args!("{entry},{distance}{last_cell}"));
        }
        out.flush_if_full()?;
    }
    Ok(Status::Success)
}
