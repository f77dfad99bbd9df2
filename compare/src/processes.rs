//! Whole processes: start-up, batches, memory and size.

use std::fmt::Write as _;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use puzzlebase::{Request, ring, slide};

use crate::conversation::{high_water_mark, megabytes};
use crate::timing::{Round, duration, race};
use crate::{Result, races, row, within};

/// Runs a program to its end, with a file on its standard input and its output discarded.
pub fn process<'a>(program: &'a Path, args: &'a [&str], input: Option<&'a Path>) -> Round<'a> {
    Box::new(move || {
        let stdin = input.map_or(Stdio::null(), |path| File::open(path).expect("input").into());
        let mut command = Command::new(program);
        // Cargo's library path would slow the loader, and so flatter every ratio.
        command.env_clear().env("LC_ALL", "C").args(args).stdin(stdin).stdout(Stdio::null());
        let start = Instant::now();
        assert!(command.status().expect("it starts").success());
        start.elapsed().as_secs_f64()
    })
}

pub fn start_up(binary: &Path, work: &Path) -> Result {
    const HARDEST_RING: &str = "WBBWWG/GBBGGG/GWBWWW/WBBGGB";
    races("One process for one board");
    let empty = work.join("empty");
    for (measure, args) in [
        ("a process for `distance`, 3x3", &["distance", "867254301"][..]),
        ("a process for `distance`, ring", &["distance", HARDEST_RING]),
        ("a process for `solve`, 3x3", &["solve", "867254301"]),
        ("a process for `solve`, ring", &["solve", HARDEST_RING]),
        ("a process for `count`, ring", &["count", HARDEST_RING]),
        ("a process for `distance --goal`", &["distance", "--goal", "blank-first", "867254301"]),
    ] {
        let [ours, empty] = race(1001, [process(binary, args, None), process(&empty, &[], None)]);
        within(measure, ours, "an empty program", empty);
    }
    Ok(())
}

pub struct Batch {
    name: &'static str,
    args: &'static [&'static str],
    path: PathBuf,
}

pub fn batches(binary: &Path, work: &Path) -> Result<[Batch; 2]> {
    let table = slide::Table::eight();
    let (mut input, mut expected) = (String::new(), String::new());
    for board in table.generate(&Request::new(2).count(20_000_000))? {
        writeln!(input, "{}", board.to_string().replace('/', ""))?;
        writeln!(expected, "{}", table.distance(board)?)?;
    }
    let name = "`distance`, 20 million lines";
    let batch = Batch { name, args: &["distance"], path: work.join("lines.txt") };
    let sliding = time_batch(binary, batch, &input, &expected)?;

    let (table, cases) = (ring::Table::new(), 5_000_000);
    let (mut input, mut expected) = (format!("{cases}\n"), String::new());
    for (board, number) in table.generate(&Request::new(2).count(cases))?.zip(1..) {
        writeln!(input, "{}", board.to_string().replace('/', "\n"))?;
        writeln!(expected, "Case {number}: {}", table.distance(board))?;
    }
    let name = "`judge hdu3278`, 5 million cases";
    let batch = Batch { name, args: &["judge", "hdu3278"], path: work.join("cases.txt") };
    Ok([sliding, time_batch(binary, batch, &input, &expected)?])
}

fn time_batch(binary: &Path, batch: Batch, input: &str, expected: &str) -> Result<Batch> {
    fs::write(&batch.path, input)?;
    let output = Command::new(binary).args(batch.args).stdin(File::open(&batch.path)?).output()?;
    if output.stdout != expected.as_bytes() {
        return Err(format!("{}: the command disagrees with the library", batch.name).into());
    }
    let ours = process(binary, batch.args, Some(&batch.path));
    let [ours, theirs] = race(9, [ours, process("wc".as_ref(), &["-w"], Some(&batch.path))]);
    within(batch.name, ours, "`wc -w`", theirs);
    Ok(batch)
}

pub fn resources(binary: &Path, work: &Path, batches: &[Batch]) -> Result {
    for batch in batches {
        if let Some(bytes) = peak_memory(binary, batch)? {
            row(&[&format!("peak memory, {}", batch.name), &megabytes(bytes)]);
        }
        fs::remove_file(&batch.path)?;
    }

    let tables = work.join("tables");
    let seconds = time_build_script(&work.join("build-script"), &tables)?;
    row(&["`build.rs`, unoptimised", &duration(seconds)]);

    let mut packed = 0;
    for table in fs::read_dir(tables)? {
        packed += table?.metadata()?.len();
    }
    let kilobytes = |bytes: u64| format!("{} KB", bytes.div_ceil(1000));
    row(&["all tables of the small boards and the ring", &kilobytes(packed)]);
    row(&["the command", &kilobytes(fs::metadata(binary)?.len())]);
    Ok(())
}

/// Linux's high-water mark, read after the whole batch and before the input closes.
fn peak_memory(binary: &Path, batch: &Batch) -> Result<Option<f64>> {
    let mut command = Command::new(binary);
    let mut child = command.args(batch.args).stdin(Stdio::piped()).stdout(Stdio::null()).spawn()?;
    std::io::copy(&mut File::open(&batch.path)?, child.stdin.as_mut().ok_or("no pipe")?)?;
    let peak = high_water_mark(child.id());
    child.wait()?;
    Ok(peak)
}

pub fn time_build_script(script: &Path, tables: &Path) -> Result<f64> {
    fs::create_dir_all(tables)?;
    let start = Instant::now();
    if !Command::new(script).env("OUT_DIR", tables).output()?.status.success() {
        return Err("the build script failed".into());
    }
    Ok(start.elapsed().as_secs_f64())
}
