//! Each verb of the command on a large file, beside `wc -w` and the release.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use puzzlebase::slide::{Board, Goal, Notation, Size, Table};
use puzzlebase::{Request, ring};

use crate::processes::process;
use crate::timing::race;
use crate::{RELEASE, Result, faster, within};

const BOARDS: u64 = 500_000;

/// A way to write a file of boards.
struct Spelling {
    name: &'static str,
    goal: Goal,
    header: &'static str,
    /// From a board and its number.
    line: fn(Board, u64) -> String,
}

const DIGITS: Spelling = Spelling {
    name: "nine-digit lines",
    goal: Goal::BlankLast,
    header: "",
    line: |board, _| joined(board, ""),
};
const SPIRAL: Spelling = Spelling { goal: Goal::Spiral, ..DIGITS };
const SPACED: Spelling = Spelling {
    name: "its own format",
    line: |board, _| joined(board, " ").replace('0', "x"),
    ..DIGITS
};
const WITH_MOVES: Spelling = Spelling {
    name: "a board, a tab and moves",
    line: |board, _| {
        let moves = Table::eight().solve(board).and_then(|m| Notation::Blank.write(board, &m));
        format!("{}\t{}", joined(board, ""), moves.expect("it is solvable"))
    },
    ..DIGITS
};
const NESTED: Spelling = Spelling {
    name: "nested lists",
    line: |board, _| {
        format!("{:?}", board.tiles().collect::<Vec<_>>().chunks(3).collect::<Vec<_>>())
    },
    ..DIGITS
};
const CSV: Spelling = Spelling {
    name: "CSV with an id",
    header: "id,board\n",
    line: |board, id| format!("{id},{}", joined(board, "")),
    ..DIGITS
};
const JSON: Spelling = Spelling {
    name: "JSON Lines with an id",
    line: |board, id| format!(r#"{{"id": {id}, "board": "{}"}}"#, joined(board, "")),
    ..DIGITS
};

const JOBS: [(&str, Spelling); 12] = [
    ("distance", DIGITS),
    ("distance --json", DIGITS),
    ("hint", DIGITS),
    ("solve", DIGITS),
    ("solve --json", DIGITS),
    ("solve --goal spiral", SPIRAL),
    ("count", DIGITS),
    ("judge hdu1043", SPACED),
    ("check", WITH_MOVES),
    ("distance", NESTED),
    ("distance", CSV),
    ("distance", JSON),
];

fn joined(board: Board, between: &str) -> String {
    board.tiles().map(|tile| tile.to_string()).collect::<Vec<_>>().join(between)
}

pub fn races(binary: &Path, released: &Path, work: &Path) -> Result {
    crate::races("Files");
    let (path, request) = (work.join("verbs.txt"), Request::new(2).count(BOARDS));
    for (command, spelling) in JOBS {
        let boards = Table::for_goal(spelling.goal.board(Size::EIGHT)?)?.generate(&request)?;
        let lines = boards.zip(1..).map(|(board, number)| (spelling.line)(board, number) + "\n");
        fs::write(&path, spelling.header.to_owned() + &lines.collect::<String>())?;
        time_command([binary, released], command, spelling.name, &path)?;
    }
    let lines = ring::Table::new().generate(&request)?.map(|board| format!("{board}\n"));
    fs::write(&path, lines.collect::<String>())?;
    for command in ["distance", "hint", "solve", "count"] {
        time_command([binary, released], command, "ring lines", &path)?;
    }
    Ok(fs::remove_file(path)?)
}

fn time_command(programs: [&Path; 2], command: &str, spelling: &str, path: &Path) -> Result {
    let args: Vec<&str> = command.split(' ').collect();
    let output = |program| -> Result<Vec<u8>> {
        Ok(Command::new(program).args(&args).stdin(File::open(path)?).output()?.stdout)
    };
    let start = Instant::now();
    let (ours, theirs) = (output(programs[0])?, output(programs[1])?);
    let rounds = if start.elapsed().as_secs() < 2 { 15 } else { 3 };
    if ours.iter().filter(|&&byte| byte == b'\n').count() as u64 != BOARDS {
        return Err(format!("`{command}` did not answer every board").into());
    }
    // A JSON record may gain keys.
    if ours != theirs && !args.contains(&"--json") {
        return Err(format!("`{command}` disagrees with the release").into());
    }
    let [ours, theirs] = programs.map(|program| process(program, &args, Some(path)));
    let wc = process("wc".as_ref(), &["-w"], Some(path));
    let [ours, wc, theirs] = race(rounds, [ours, wc, theirs]);
    let measure = format!("`{command}`, {spelling}");
    within(&measure, ours, "`wc -w`", wc);
    faster(&measure, ours, RELEASE, theirs);
    Ok(())
}
