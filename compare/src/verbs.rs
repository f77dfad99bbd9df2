//! Each verb of the command on a large file, beside `wc -w`.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use puzzlebase::slide::{Board, Notation, Table};
use puzzlebase::{Move, Position, Request, ring};

use crate::processes::process;
use crate::timing::race;
use crate::{Result, within};

const BOARDS: u64 = 500_000;

/// A way to write a file of boards.
struct Spelling {
    name: &'static str,
    goal: &'static str,
    header: &'static str,
    /// From a board and its number.
    line: fn(Board, u64) -> String,
}

const DIGITS: Spelling = Spelling {
    name: "nine-digit lines",
    goal: "123/456/780",
    header: "",
    line: |board, _| joined(board, ""),
};
const SPIRAL: Spelling = Spelling { goal: "123/804/765", ..DIGITS };
const SPACED: Spelling = Spelling {
    name: "its own format",
    line: |board, _| joined(board, " ").replace('0', "x"),
    ..DIGITS
};
const WITH_MOVES: Spelling = Spelling {
    name: "a board, a tab and moves",
    line: |board, _| {
        let moves = Table::eight().solve(board).expect("it is solvable");
        let moves = Vec::from_iter(moves.into_iter().map(Move::Slide));
        let moves = Position::from(board).write_moves(&moves, Notation::Blank);
        format!("{}\t{}", joined(board, ""), moves.expect("they can be played"))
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

pub fn races(binary: &Path, work: &Path) -> Result {
    crate::races("Files");
    let (path, request) = (work.join("verbs.txt"), Request::new(2).count(BOARDS));
    for (command, spelling) in JOBS {
        let boards = Table::for_goal(spelling.goal.parse()?)?.generate(&request)?;
        let lines = boards.zip(1..).map(|(board, number)| (spelling.line)(board, number) + "\n");
        fs::write(&path, spelling.header.to_owned() + &lines.collect::<String>())?;
        time_command(binary, command, spelling.name, &path)?;
    }
    let lines = ring::Table::new().generate(&request)?.map(|board| format!("{board}\n"));
    fs::write(&path, lines.collect::<String>())?;
    for command in ["distance", "hint", "solve", "count"] {
        time_command(binary, command, "ring lines", &path)?;
    }
    Ok(fs::remove_file(path)?)
}

fn time_command(binary: &Path, command: &str, spelling: &str, path: &Path) -> Result {
    let args: Vec<&str> = command.split(' ').collect();
    let output = Command::new(binary).args(&args).stdin(File::open(path)?).output()?.stdout;
    if output.iter().filter(|&&byte| byte == b'\n').count() as u64 != BOARDS {
        return Err(format!("`{command}` did not answer every board").into());
    }
    let wc = process("wc".as_ref(), &["-w"], Some(path));
    let [ours, wc] = race(15, [process(binary, &args, Some(path)), wc]);
    within(&format!("`{command}`, {spelling}"), ours, "`wc -w`", wc);
    Ok(())
}
