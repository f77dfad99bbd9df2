//! `export`.

use std::fmt::Display;

use puzzlebase::ring;
use serde::Serialize;

use crate::options::PuzzleOptions;
use crate::output::{Out, Status, Stop};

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
#[serde(untagged)]
enum Record {
    Board { board: String, distance: u32 },
    Mask { mask: String, distance: u32 },
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    match args.puzzle.lookups()?.slide_table() {
        Some(table) if args.json => {
            json(out, table.entries(), |board, distance| Record::Board { board, distance })?;
        }
        None if args.json => {
            json(out, ring::Table::new().entries(), |mask, distance| Record::Mask {
                mask,
                distance,
            })?;
        }
        Some(table) => csv(out, "board", table.entries())?,
        None => csv(out, "mask", ring::Table::new().entries())?,
    }
    Ok(Status::Success)
}

fn json(
    out: &mut Out,
    mut entries: impl Iterator<Item = (impl Display, u32)>,
    record: fn(String, u32) -> Record,
) -> Result<(), Stop> {
    entries.try_for_each(|(state, distance)| {
        out.record(&record(state.to_string(), distance));
        out.flush_if_full()
    })
}

/// No cell has a comma or a quote, so none needs quoting.
fn csv(
    out: &mut Out,
    name: &str,
    mut entries: impl Iterator<Item = (impl Display, u32)>,
) -> Result<(), Stop> {
    out.line(format_args!("{name},distance"));
    entries.try_for_each(|(state, distance)| {
        out.line(format_args!("{state},{distance}"));
        out.flush_if_full()
    })
}
