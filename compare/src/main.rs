//! puzzlebase beside its peers. Start it with `compare/run`.

mod beam;
mod calls;
mod conversation;
mod multi;
mod peers;
mod processes;
mod quick;
mod rivals;
mod search;
mod sizes;
mod tables;
#[path = "../../benches/lookups/timing.rs"]
mod timing;
mod verbs;

use std::path::PathBuf;

use puzzlebase::{Position, Request, Setup, Shape};
use timing::{Round, duration};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const SLIDY: &str = "slidy 0.7.0";

fn main() -> Result {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    // A contestant whose start or memory is measured runs as a process: this program, again.
    match Vec::from_iter(paths.iter().flat_map(|path| path.to_str()))[..] {
        #[cfg(feature = "slidy")]
        ["slidy", job] => return peers::slidy::answer(job),
        ["maker", threads] => return tables::answer(threads.parse()?),
        _ => {}
    }
    let [section, binary, work, boards @ ..] = &paths[..] else {
        return Err("start this with compare/run".into());
    };
    match section.to_str().unwrap_or_default() {
        "calls" => calls::run(),
        "peers" => rivals::run(),
        "sizes" => sizes::run(),
        "quick" => quick::run(false),
        "efforts" => quick::run(true),
        "quick-goals" => quick::other_goals(),
        "start-up" => processes::start_up(binary, work),
        "files" => verbs::races(binary, work),
        "tables" => tables::run(binary, work),
        "multi" => multi::run(binary),
        "search" => search::beside_slidy(binary, work, &search::Set::chosen(boards, work)?),
        "search-sizes" => {
            races("The search, by threads and sizes");
            search::races(binary, work, &search::Set::chosen(boards, work)?)?;
            figures();
            search::wide_boards(binary, work)
        }
        "resources" => {
            races("Memory and size");
            let batches = processes::batches(binary, work)?;
            figures();
            processes::resources(binary, work, &batches)?;
            search::resources(binary, work, &search::Set::chosen(boards, work)?)
        }
        other => Err(format!("{other} is no section").into()),
    }
}

/// Random boards that can reach a goal. They are the same in every run.
fn shuffles(shape: Shape, goal: &str, count: u64) -> Result<Vec<Position>> {
    let answers = Setup::new(Some(shape), Some(goal))?.answers(shape)?;
    Ok(answers.generate(&Request::new(2).count(count))?.collect::<std::result::Result<_, _>>()?)
}

/// A round's time for each of the parts of an input.
fn divided(mut round: Round, parts: usize) -> Round {
    Box::new(move || round() / parts as f64)
}

/// Starts a section, and its table for [`faster`] and [`within`].
fn races(title: &str) {
    println!("\n## {title}\n\n| measure | puzzlebase | beside | its time | ratio |");
    println!("|---|---|---|---|---|");
}

/// Starts a table of rows with one figure.
fn figures() {
    println!("\n| measure | puzzlebase |\n|---|---|");
}

/// A row whose ratio is how many times faster puzzlebase is.
fn faster(measure: &str, ours: f64, peer: &str, theirs: f64) {
    let ratio = theirs / ours;
    let decimals = usize::from(ratio < 100.0) + usize::from(ratio < 2.0);
    let ratio = format!("{ratio:.decimals$}x faster");
    row(&[measure, &duration(ours), peer, &duration(theirs), &ratio]);
}

/// A row whose ratio is puzzlebase's time over a yardstick's.
fn within(measure: &str, ours: f64, yardstick: &str, theirs: f64) {
    let ratio = format!("{:.2}x the time", ours / theirs);
    row(&[measure, &duration(ours), yardstick, &duration(theirs), &ratio]);
}

fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}
