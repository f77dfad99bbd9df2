//! `export`.

use std::fmt::Display;

use puzzlebase::{Error, Shape, ring};
use serde::Serialize;

use crate::options::PuzzleOptions;
use crate::output::{Out, Status};
use crate::problem::Stop;
use crate::solvers::SearchOptions;
use crate::terms::Terms;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase export --puzzle 2x3 > distances.csv")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: SearchOptions,
}

#[derive(Serialize)]
struct Record<'a> {
    #[serde(flatten)]
    state: State,
    distance: u32,
    #[serde(flatten)]
    terms: &'a Terms,
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Board(String),
    Mask(String),
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let answers = args.puzzle.whole_table(&args.search.get())?;
    let terms = &Terms::of(&answers);
    match answers.slide_table() {
        Some(table) => write(out, args.json, State::Board, terms, table.entries().map(Ok)),
        None if answers.shape() == Shape::RING => {
            write(out, args.json, State::Mask, terms, ring::Table::new().entries().map(Ok))
        }
        None => write(out, args.json, State::Board, terms, answers.entries()?),
    }
}

/// No cell has a comma or a quote, so none needs quoting.
fn write(
    out: &mut Out,
    is_json: bool,
    state: fn(String) -> State,
    terms: &Terms,
    entries: impl Iterator<Item = Result<(impl Display, u32), Error>>,
) -> Result<Status, Stop> {
    let name = if matches!(state(String::new()), State::Board(_)) { "board" } else { "mask" };
    let columns = Terms::NAMES.into_iter().zip(terms.values());
    let (last_names, last_cells): (String, String) = columns
        .filter_map(|(name, cell)| Some((format!(",{name}"), format!(",{}", cell?))))
        .unzip();
    if !is_json {
        out.line(format_args!("{name},distance{last_names}"));
    }
    for entry in entries {
        let (entry, distance) = entry?;
        if is_json {
            out.record(&Record { state: state(entry.to_string()), distance, terms });
        } else {
            out.line(format_args!("{entry},{distance}{last_cells}"));
        }
        out.flush_if_full()?;
    }
    Ok(Status::Success)
}
