//! `generate`, `stats` and `export`: the commands that take a puzzle, not boards.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};

use super::Status;
use super::args::Args;
use super::output::{Out, Stop};
use super::session::parse_goal;
use crate::Request;
use crate::any::{Puzzle, Table};
use crate::slide::Size;

const BAR_COLUMNS: u64 = 50;

fn table_of(args: &Args) -> Result<Table, Stop> {
    let size = match args.puzzle {
        Some(Puzzle::Slide(size)) => Some(size),
        Some(Puzzle::Ring) if args.goal.is_some() => {
            return Err(Stop::Error("--goal: the ring puzzle has one fixed goal".into()));
        }
        _ => None,
    };
    let goal = parse_goal(args.goal.as_deref(), size)?;
    let of_goal = Puzzle::Slide(goal.size().unwrap_or(Size::EIGHT));
    Ok(Table::new(args.puzzle.unwrap_or(of_goal), goal)?)
}

pub fn generate(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let table = table_of(args)?;
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()));
    let mut request = Request::new(seed).count(args.count);
    request = request.unique(args.unique).unsolvable(args.unsolvable);
    if let Some(distances) = &args.distance {
        request = request.distance(distances.clone());
    }
    for board in table.generate(&request)? {
        if args.json {
            out.board_record(board, table.distance(board).ok());
            out.end_record();
        } else {
            out.line(board);
        }
        out.flush_if_full()?;
    }
    Ok(Status::Success)
}

pub fn stats(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let charts = match table_of(args)? {
        Table::Slide(table) => {
            let title = format!("{}, goal {}", table.goal().size(), table.goal());
            vec![(title, "boards", table.stats())]
        }
        Table::Ring(table) => vec![
            ("ring, per mask (one colour's cells)".into(), "masks", table.mask_stats()),
            ("ring, per board (its nearest colour)".into(), "boards", table.stats()),
        ],
    };
    if args.json {
        for distance in 0..charts[0].2.len() {
            out.first_field("distance", &distance);
            for (_, unit, counts) in &charts {
                out.field(unit, counts.get(distance).unwrap_or(&0));
            }
            out.end_record();
        }
        return Ok(Status::Success);
    }
    for (index, (title, unit, counts)) in charts.iter().enumerate() {
        let (total, most) = (counts.iter().sum::<u64>(), counts.iter().max().unwrap_or(&1));
        let moves: u64 = counts.iter().zip(0..).map(|(n, distance)| n * distance).sum();
        let mean = moves as f64 / total as f64;
        out.text(if index > 0 { "\n" } else { "" });
        out.line(format_args!("{title}: {total} {unit}, mean distance {mean:.2}"));
        out.line(format_args!("distance {unit:>10}"));
        for (distance, count) in counts.iter().enumerate() {
            let bar = match (count * BAR_COLUMNS + most / 2) / most {
                0 => "▏".into(),
                columns => "█".repeat(columns as usize),
            };
            out.line(format_args!("{distance:>8} {count:>10}  {bar}"));
        }
    }
    Ok(Status::Success)
}

pub fn export(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    match table_of(args)? {
        Table::Slide(table) => write_entries(out, "board", table.entries(), args.json),
        Table::Ring(table) => write_entries(out, "mask", table.entries(), args.json),
    }
}

fn write_entries(
    out: &mut Out,
    key: &str,
    entries: impl Iterator<Item = (impl Display, u32)>,
    json: bool,
) -> Result<Status, Stop> {
    if !json {
        out.line(format_args!("{key},distance"));
    }
    for (state, distance) in entries {
        match json {
            true => out.line(format_args!("{{\"{key}\":\"{state}\",\"distance\":{distance}}}")),
            false => out.line(format_args!("{state},{distance}")),
        }
        out.flush_if_full()?;
    }
    Ok(Status::Success)
}
