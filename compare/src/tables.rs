//! Tables of one's own: making a large one, and asking small and large ones.

use std::fs;
use std::path::Path;
use std::process::Command;

use puzzlebase::slide::{Limits, Table};
use puzzlebase::{Request, Setup, Shape, custom};

use crate::conversation::{Conversation, megabytes};
use crate::processes::process;
use crate::timing::{borrowing, over, race};
use crate::{Result, SLIDY, faster, figures, races, row, shuffles, within};

const ROWS: &str = "1111/2222/3333/4440";

/// Few enough that the boards fit the cache, as the tables do.
const LOOKUPS: u64 = 10_000;

/// Makes the table of [`ROWS`], and prints the distance of each ordinary board on standard input.
pub fn answer(threads: usize) -> Result {
    let setup = Setup::new(None, Some(ROWS))?;
    let answers = setup.make_table(&Limits::new().threads(threads))?.answers();
    for line in std::io::stdin().lines() {
        let board = Setup::default().parse(&line?)?;
        let rows = Vec::from_iter(board.tiles().iter().map(|tile| tile.div_ceil(4)));
        let distance = answers.distance(&setup.position(Shape::FIFTEEN, &rows)?)?;
        println!("{}", distance.ok_or("every board is solvable")?);
    }
    Ok(())
}

pub fn run(binary: &Path, work: &Path) -> Result {
    races("Tables of one's own");
    let (boards, program) =
        (shuffles(Shape::FIFTEEN, "blank-last", 100)?, std::env::current_exe()?);
    let batches = [&boards[..1], &boards[1..]];
    let one = Conversation::hold(&program, &["maker", "1"], &batches)?;
    let two = Conversation::hold(&program, &["maker", "2"], &batches)?;
    let (name, slidy) = (format!("making `{ROWS}`"), one.with_slidy("rows", &batches)?);
    if let Some(slidy) = &slidy {
        faster(&name, one.seconds[0], SLIDY, slidy.seconds[0]);
    }
    faster(&format!("{name}, two threads"), two.seconds[0], "one thread", one.seconds[0]);
    lookups()?;
    let file_bytes = one_question(binary, work)?;

    figures();
    one.report_memory(&name);
    slidy.inspect(|slidy| slidy.report_memory(&format!("slidy {name}")));
    row(&[&format!("the saved table of `{ROWS}`"), &megabytes(file_bytes as f64)]);
    Ok(())
}

/// Each table is saved and opened first, as an embedded one is.
fn lookups() -> Result {
    let typed = Vec::from_iter(Table::eight().generate(&Request::new(2).count(LOOKUPS))?);
    for (shape, goal) in [(Shape::EIGHT, "111/222/330"), (Shape::FIFTEEN, "top-row")] {
        let (table, mut saved) = (Setup::new(Some(shape), Some(goal))?, Vec::new());
        table.make_table(&Limits::new())?.save(&mut saved, &Limits::new())?;
        let answers = custom::Table::from_bytes(saved)?.answers();
        let boards = shuffles(shape, goal, LOOKUPS)?;
        let ours = borrowing(&boards, |board| answers.distance(board).ok());
        let [ours, usual] = race(301, [ours, over(&typed, |b| Table::eight().distance(b).ok())]);
        within(&format!("`distance`, {shape} `{goal}`"), ours, "the typed 3x3", usual);
    }
    Ok(())
}

/// Returns the size of the large table's file.
fn one_question(binary: &Path, work: &Path) -> Result<u64> {
    let (path, empty) = (work.join("rows.table"), work.join("empty"));
    let file = path.to_str().ok_or("the path is no text")?;
    if !Command::new(binary)
        .args(["table", "--goal", ROWS, "--out", file])
        .output()?
        .status
        .success()
    {
        return Err("the command made no table".into());
    }
    for (measure, args) in [
        ("a process for `111/222/330`", ["distance", "--goal", "111/222/330", "332/221/110"]),
        ("a process for a multi-tile 3x3", ["distance", "--metric", "multi", "841067523"]),
        ("a process for that saved table", ["distance", "--table", file, "0444/3333/2222/1111"]),
    ] {
        let [ours, empty] = race(301, [process(binary, &args, None), process(&empty, &[], None)]);
        within(measure, ours, "an empty program", empty);
    }
    let bytes = fs::metadata(&path)?.len();
    fs::remove_file(path)?;
    Ok(bytes)
}
