//! puzzlebase beside its peers. Start it with `compare/run`.

mod library;
mod peers;
mod processes;
mod search;
#[path = "../../benches/lookups/timing.rs"]
mod timing;
mod verbs;

use std::path::PathBuf;

use timing::duration;

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result {
    let paths: Vec<PathBuf> = std::env::args_os().skip(1).map(PathBuf::from).collect();
    // The search's peer runs as a process too: this program, again.
    #[cfg(feature = "slidy")]
    if paths == [PathBuf::from("slidy")] {
        return peers::slidy::answer_fifteen_puzzles();
    }
    let [binary, work, boards @ ..] = &paths[..] else {
        return Err("start this with compare/run".into());
    };
    let boards = search::Set::chosen(boards, work)?;
    races("Calls");
    library::beside_peers()?;
    library::beside_itself()?;
    figures();
    library::other_questions()?;
    races("One process for one board");
    processes::start_up(binary, work)?;
    races("Files");
    verbs::races(binary, work)?;
    let batches = processes::batches(binary, work)?;
    races("The search");
    search::races(binary, work, &boards)?;
    figures();
    search::wide_boards(binary, work)?;
    println!("\n## Memory and size");
    figures();
    processes::resources(binary, work, &batches)?;
    search::resources(binary, work, &boards)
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
    let ratio = format!("{ratio:.*}x faster", usize::from(ratio < 100.0));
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
