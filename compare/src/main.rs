//! puzzlebase beside its peers and its latest release. Start it with `compare/run`.

mod beam;
mod calls;
mod peers;
mod processes;
mod quick;
mod rivals;
mod search;
mod sizes;
#[path = "../../benches/lookups/timing.rs"]
mod timing;
mod verbs;

use std::path::PathBuf;

use timing::{Round, duration};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

const RELEASE: &str = "the release";

fn main() -> Result {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    // The search's peer runs as a process too: this program, again.
    #[cfg(feature = "slidy")]
    if paths == [PathBuf::from("slidy")] {
        return peers::slidy::answer_fifteen_puzzles();
    }
    let [section, binary, released, work, boards @ ..] = &paths[..] else {
        return Err("start this with compare/run".into());
    };
    match section.to_str().unwrap_or_default() {
        "calls" => calls::run(),
        "sizes" => sizes::run(),
        "quick" => quick::run(false),
        "efforts" => quick::run(true),
        "start-up" => processes::start_up(binary, released, work),
        "files" => verbs::races(binary, released, work),
        "search" => {
            races("The search");
            search::beside_the_release([binary, released], &search::Set::chosen(boards, work)?)
        }
        "peers" => {
            rivals::run()?;
            match cfg!(feature = "slidy") {
                true => search::beside_slidy(binary, work, &search::Set::chosen(boards, work)?),
                false => Ok(()),
            }
        }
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
