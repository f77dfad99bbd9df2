//! `verify`.

use std::path::PathBuf;

use puzzlebase::{Error, ring, slide};
use serde::Serialize;

use crate::output::{Out, Status, name_of};
use crate::problem::Stop;
use crate::{progress, table_file};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase verify --json
  puzzlebase verify --search")]
pub struct Args {
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
    /// Check the search's pattern databases too, which takes longer
    #[arg(long)]
    search: bool,
    /// Check this saved table, and not the embedded ones
    #[arg(long, value_name = "FILE", conflicts_with = "search")]
    table: Option<PathBuf>,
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
    let mut status = Status::Success;
    let mut report = |name: &str, result: Result<u64, Error>| {
        if result.is_err() {
            status = Status::FaultFound;
        }
        match result {
            result if args.json => {
                let error = result.as_ref().err().map(ToString::to_string);
                out.record(&Record {
                    table: name,
                    ok: result.is_ok(),
                    entries: result.ok(),
                    error,
                });
            }
            Ok(n) if args.table.is_some() => {
                out.line(format_args!("{name}: ok, {n} entries are right"))
            }
            Ok(n) => out.line(format_args!("{name}: ok, {n} entries match the live search")),
            Err(error) => out.line(format_args!("{name}: FAILED, {error}")),
        }
        out.flush()
    };
    if let Some(path) = &args.table {
        let table = table_file::open(path)?;
        progress::show("checking every entry");
        report(&name_of(path), table.verify())?;
        return Ok(status);
    }
    let sliding: Vec<_> = slide::Table::stored().collect();
    let tables = sliding.len() + 1;
    for (done, table) in sliding.iter().enumerate() {
        let name = format!("{} {}", table.goal().shape(), table.goal());
        progress::bar(done, tables, &name);
        report(&name, table.verify())?;
    }
    progress::bar(sliding.len(), tables, "ring");
    report("ring", ring::Table::new().verify())?;
    if args.search {
        let announce = || progress::show("checking the next pattern database");
        announce();
        for (name, result) in puzzlebase::verify_databases() {
            report(&name, result)?;
            announce();
        }
    }
    Ok(status)
}
