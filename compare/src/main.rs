//! puzzlebase beside its peers. Start it with `compare/run`.

mod library;
mod peers;
mod processes;
mod search;
#[path = "../../benches/lookups/timing.rs"]
mod timing;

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
    println!("| measure | puzzlebase | beside | its time | ratio | target |");
    println!("|---|---|---|---|---|---|");
    library::beside_peers()?;
    processes::start_up(binary, work)?;
    let batches = processes::batches(binary, work)?;
    search::races(binary, work, &boards)?;
    println!("\n| measure | puzzlebase | target |\n|---|---|---|");
    library::other_questions()?;
    processes::resources(binary, work, &batches)?;
    search::figures(binary, work, &boards)
}

fn target(words: &str, met: bool) -> String {
    format!("{words}: {}", if met { "met" } else { "**missed**" })
}

/// A row whose ratio is how many times faster puzzlebase is.
fn faster(measure: &str, ours: f64, peer: &str, theirs: f64, least: Option<f64>) {
    let ratio = theirs / ours;
    let goal = least.map(|least| target(&format!("{least}x or more"), ratio >= least));
    let ratio = format!("{ratio:.*}x faster", usize::from(ratio < 100.0));
    row(&[measure, &duration(ours), peer, &duration(theirs), &ratio, &goal.unwrap_or_default()]);
}

/// A row whose ratio is puzzlebase's time over a yardstick's.
fn within(measure: &str, ours: f64, yardstick: &str, theirs: f64, most: f64) {
    let goal = target(&format!("{most}x or less"), ours / theirs <= most);
    let ratio = format!("{:.2}x the time", ours / theirs);
    row(&[measure, &duration(ours), yardstick, &duration(theirs), &ratio, &goal]);
}

fn row(cells: &[&str]) {
    println!("| {} |", cells.join(" | "));
}
