//! `verify`.

use super::Status;
use super::args::Args;
use super::output::{Out, Stop};
use super::progress::Progress;
use crate::any::Table;
use crate::{ring, slide};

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
            out.first_field("table", &name);
            out.field("ok", &result.is_ok());
            match result {
                Ok(entries) => out.field("entries", &entries),
                Err(error) => out.field("error", &error.to_string()),
            }
            out.end_record();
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
