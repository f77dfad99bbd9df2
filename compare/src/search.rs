//! Boards of 10 to 16 cells, as whole processes of the command.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use puzzlebase::{Position, Shape};

use crate::conversation::Conversation;
use crate::processes::{process, time_build_script};
use crate::timing::{duration, race};
use crate::{Result, SLIDY, faster, row, shuffles, within};

const BLANK_LAST: &str = "blank-last";
const BLANK_ON_A_SIDE: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15";
const EASY: &str = "1 3 0 4/13 2 10 8/7 5 12 15/6 9 14 11";
const EIGHTY_MOVES: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";
const SIX: &str = "17 9 23 30 6 4/29 0 11 8 13 7/27 1 34 25 12 3/26 21 19 15 20 10/35 16 2 32 24 31/14 18 22 33 28 5";

const FEW_EQUAL_TILES: &str = "1 1 3 4/5 6 7 8/9 9 11 12/13 14 15 0";

/// One or two hard boards decide the time of a hundred.
const BOARDS: u64 = 1000;

/// For each board of the sizes that may be too hard.
const TIMEOUT_SECONDS: &str = "10";

/// Boards in a file, one on each line.
pub struct Set {
    name: String,
    goal: String,
    boards: Vec<Position>,
    path: PathBuf,
}

impl Set {
    /// The boards of `[FILE.csv [GOAL]]`, or else random ones.
    pub fn chosen(arguments: &[PathBuf], work: &Path) -> Result<Self> {
        let Some(file) = arguments.first() else {
            return Self::random("4x4", BLANK_LAST, BOARDS, work);
        };
        let goal = arguments.get(1).and_then(|goal| goal.to_str()).unwrap_or(BLANK_LAST);
        let text = fs::read_to_string(file)?;
        let mut records = text.lines().map(|line| line.split(','));
        let column = records.next().and_then(|mut names| names.position(|name| name == "board"));
        let column = column.ok_or("the file has no column `board`")?;
        let boards = records.map(|mut fields| fields.nth(column).unwrap_or_default().parse());
        let boards = boards.collect::<std::result::Result<Vec<Position>, _>>()?;
        let name = file.file_name().unwrap_or_default().display();
        Self::new(format!("the {} boards of {name}", boards.len()), goal, boards, work)
    }

    fn random(size: &str, goal: &str, count: u64, work: &Path) -> Result<Self> {
        Self::new(
            format!("{count} random {size}"),
            goal,
            shuffles(size.parse()?, goal, count)?,
            work,
        )
    }

    fn new(name: String, goal: &str, boards: Vec<Position>, work: &Path) -> Result<Self> {
        let path = work.join(format!("{name} {goal}.txt").replace([' ', '/'], "-"));
        fs::write(&path, boards.iter().map(|board| format!("{board}\n")).collect::<String>())?;
        Ok(Self { name, goal: goal.into(), boards, path })
    }

    fn args<'a>(&'a self, verb: &'a str, threads: &'a str) -> [&'a str; 6] {
        [verb, "--search", "--threads", threads, "--goal", &self.goal]
    }

    fn output(&self, program: &Path, args: &[&str]) -> Result<String> {
        let output = Command::new(program).args(args).stdin(File::open(&self.path)?).output()?;
        Ok(String::from_utf8(output.stdout)?)
    }
}

/// Two threads beside one, and other sizes and goals beside the usual 4x4.
pub fn races(binary: &Path, work: &Path, set: &Set) -> Result {
    let hard = Set::new("an 80-move 4x4".into(), BLANK_LAST, vec![EIGHTY_MOVES.parse()?], work)?;
    for (set, rounds) in [(set, 3), (&hard, 1)] {
        let args = ["2", "1"].map(|threads| set.args("distance", threads));
        let [two, one] = race(rounds, args.each_ref().map(|a| process(binary, a, Some(&set.path))));
        let measure = format!("`distance --search`, {}, two threads", set.name);
        faster(&measure, two, "one thread", one);
    }

    let usual = Set::random("4x4", BLANK_LAST, 300, work)?;
    for (size, goal, remark) in [
        ("3x4", BLANK_LAST, ""),
        ("2x6", BLANK_LAST, ""),
        ("4x4", BLANK_ON_A_SIDE, ", the goal's blank on a side"),
        ("4x4", "spiral", ", spiral goal"),
        ("4x4", FEW_EQUAL_TILES, ", two pairs of equal tiles"),
    ] {
        let other = Set::random(size, goal, 300, work)?;
        let sets = [&other, &usual].map(|set| (set.args("distance", "1"), &set.path));
        let [ours, theirs] =
            race(1, sets.each_ref().map(|(a, path)| process(binary, a, Some(path))));
        let measure = format!("`distance --search`, {}{remark}", other.name);
        within(&measure, ours, &usual.name, theirs);
    }
    Ok(())
}

pub fn beside_slidy(binary: &Path, work: &Path, set: &Set) -> Result {
    crate::races("The search");
    let ours = Conversation::hold(binary, &set.args("distance", "1"), &[&set.boards])?;
    let turned = set.boards.iter().map(|board| to_blank_last(board, &set.goal));
    let Some(theirs) = ours.with_slidy("single", &[&turned.collect::<Result<Vec<_>>>()?])? else {
        return Ok(());
    };
    for verb in ["distance", "solve"] {
        let [ours] = race(3, [process(binary, &set.args(verb, "1"), Some(&set.path))]);
        faster(&format!("`{verb} --search`, {}", set.name), ours, SLIDY, theirs.seconds[0]);
    }

    let easy = Set::new("easy".into(), BLANK_LAST, vec![EASY.parse()?], work)?;
    let (args, input, slidy) =
        (easy.args("solve", "1"), Some(&*easy.path), std::env::current_exe()?);
    let [ours, theirs] =
        race(21, [process(binary, &args, input), process(&slidy, &["slidy", "single"], input)]);
    faster("a process for one easy 4x4", ours, SLIDY, theirs);
    Ok(())
}

/// slidy has one goal. A half turn, with the tiles numbered backwards, takes `blank-first` to it.
fn to_blank_last(board: &Position, goal: &str) -> Result<Position> {
    let turned = Vec::from_iter(board.tiles().iter().rev().map(|tile| (16 - tile) % 16));
    match goal {
        BLANK_LAST => Ok(board.clone()),
        "blank-first" => Ok(Position::new(Shape::FIFTEEN, &turned)?),
        _ => Err("the goal must be blank-last or blank-first".into()),
    }
}

/// The sizes that may be too hard.
pub fn wide_boards(binary: &Path, work: &Path) -> Result {
    for (size, count) in [("3x5", 100), ("2x7", 100), ("2x8", 20)] {
        let set = Set::random(size, BLANK_LAST, count, work)?;
        let limits = ["--timeout", TIMEOUT_SECONDS, "--keep-going"];
        let start = Instant::now();
        let answers = set.output(binary, &[&set.args("distance", "1")[..], &limits].concat())?;
        let mut figure = duration(start.elapsed().as_secs_f64());
        let solved = answers.lines().filter(|answer| answer.parse::<u32>().is_ok()).count();
        if solved < set.boards.len() {
            figure += &format!(", but only {solved} were solved within {TIMEOUT_SECONDS} s each");
        }
        row(&[&format!("`distance --search`, {}", set.name), &figure]);
    }
    Ok(())
}

pub fn resources(binary: &Path, work: &Path, set: &Set) -> Result {
    let searched = Conversation::hold(binary, &set.args("distance", "2"), &[&set.boards])?;
    searched.report_memory(&format!("{}, two threads", set.name));
    let quick = Conversation::hold(binary, &["distance", "--effort", "9"], &[&[SIX.parse()?]])?;
    quick.report_memory("a 6x6 at effort 9");
    let tables = work.join("tables-with-search");
    let seconds = time_build_script(&work.join("build-script-with-search"), &tables)?;
    row(&["`build.rs` with `search`, unoptimised", &duration(seconds)]);
    let bytes = fs::metadata(tables.join("search.archive"))?.len();
    row(&["all pattern databases", &format!("{} KB", bytes.div_ceil(1000))]);
    Ok(())
}
