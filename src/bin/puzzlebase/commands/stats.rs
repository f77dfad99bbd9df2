//! `stats`.

use puzzlebase::{Shape, ring};
use serde::Serialize;

use crate::options::PuzzleOptions;
use crate::output::{Out, Status};
use crate::problem::Stop;
use crate::solvers::SearchOptions;
use crate::terms::{Terms, goal_text};

const BAR_COLUMNS: u64 = 50;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase stats --puzzle ring
  puzzlebase stats --search --puzzle 4x4 --goal top-row")]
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
    distance: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    masks: Option<u64>,
    boards: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    metric: Option<&'a str>,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let answers = args.puzzle.whole_table(&args.search.get())?;
    let (boards, metric) = (answers.stats()?, Terms::of(&answers).metric);
    let is_ring = answers.shape() == Shape::RING;
    let masks = if is_ring { ring::Table::new().mask_stats() } else { Vec::new() };
    if args.json {
        for distance in 0..masks.len().max(boards.len()) {
            let (masks, boards) =
                (masks.get(distance).copied(), *boards.get(distance).unwrap_or(&0));
            out.record(&Record { distance, masks, boards, metric: metric.as_deref() });
        }
    } else if is_ring {
        chart(out, "ring, per mask (one colour's cells)", "masks", &masks);
        out.line("");
        chart(out, "ring, per board (its nearest colour)", "boards", &boards);
    } else {
        let metric = metric.map(|metric| format!(", metric {metric}")).unwrap_or_default();
        let title = format!("{}, goal {}{metric}", answers.shape(), goal_text(&answers));
        chart(out, &title, "boards", &boards);
    }
    Ok(Status::Success)
}

fn chart(out: &mut Out, title: &str, unit: &str, counts: &[u64]) {
    let total: u64 = counts.iter().sum();
    let most = counts.iter().max().unwrap_or(&1);
    let moves: u64 = counts.iter().zip(0..).map(|(count, distance)| count * distance).sum();
    let mean = moves as f64 / total as f64;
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
