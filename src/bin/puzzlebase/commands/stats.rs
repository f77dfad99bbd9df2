//! `stats`.

use puzzlebase::ring;
use serde::Serialize;

use crate::options::PuzzleOptions;
use crate::output::{Out, Status};
use crate::problem::Stop;

const BAR_COLUMNS: u64 = 50;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase stats --puzzle ring")]
pub struct Args {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    /// Print JSON Lines
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Record {
    distance: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    masks: Option<u64>,
    boards: u64,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let (_, answers) = args.puzzle.lookups()?;
    let boards = answers.stats()?;
    match answers.goal_board() {
        Some(_) if args.json => records(out, &[], &boards),
        None if args.json => records(out, &ring::Table::new().mask_stats(), &boards),
        Some(goal) => {
            let title = format!("{}, goal {goal}", goal.shape());
            chart(out, &title, "boards", &boards);
        }
        None => {
            chart(
                out,
                "ring, per mask (one colour's cells)",
                "masks",
                &ring::Table::new().mask_stats(),
            );
            out.line("");
            chart(out, "ring, per board (its nearest colour)", "boards", &boards);
        }
    }
    Ok(Status::Success)
}

fn records(out: &mut Out, masks: &[u64], boards: &[u64]) {
    for distance in 0..masks.len().max(boards.len()) {
        let boards = boards.get(distance).copied().unwrap_or(0);
        out.record(&Record { distance, masks: masks.get(distance).copied(), boards });
    }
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
