//! `verify`.

use puzzlebase::any::Table;
use puzzlebase::{ring, slide};
use serde::Serialize;

use crate::output::{Out, Status, Stop};
use crate::progress::Progress;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase verify --json")]
pub struct Args {
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record<'a> {
    table: &'a str,
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    entries: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut tables: Vec<Table> = slide::Table::stored().map(Table::Slide).collect();
    tables.push(Table::Ring(ring::Table::new()));
    let (mut progress, mut status) = (Progress::new(tables.len()), Status::Success);
    for (done, table) in tables.into_iter().enumerate() {
        let name = match table {
            Table::Slide(table) => format!("{} {}", table.goal().size(), table.goal()),
            Table::Ring(_) => "ring".into(),
        };
        progress.show(done, &name);
        let result = match table {
            Table::Slide(table) => table.verify(),
            Table::Ring(table) => table.verify(),
        };
        if result.is_err() {
            status = Status::FaultFound;
        }
        if args.json {
            let error = result.as_ref().err().map(ToString::to_string);
            out.record(&Record { table: &name, ok: result.is_ok(), entries: result.ok(), error });
        } else {
            out.line(match result {
                Ok(entries) => format!("{name}: ok, {entries} entries match the live search"),
                Err(error) => format!("{name}: FAILED, {error}"),
            });
        }
        progress.erase();
        out.flush()?;
    }
    Ok(status)
}
