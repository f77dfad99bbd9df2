//! The commands, flags and help.
//!
//! Built by hand through a few helpers, because clap's derive macros add about 100 KB of code. A
//! command's flags are built only when it is used.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::builder::ValueParser;
use clap::{Arg, ArgAction, Command, value_parser};
use clap_complete::Shell;

use super::judge::Judge;
use crate::any::Puzzle;
use crate::slide::{Notation, Size};

struct Subcommand {
    name: &'static str,
    about: &'static str,
    examples: &'static [&'static str],
    arguments: fn(Command) -> Command,
}

const SUBCOMMANDS: [Subcommand; 12] = [
    Subcommand {
        name: "distance",
        about: "Print the fewest moves that solve each board",
        examples: &["867254301", "--goal spiral boards.txt"],
        arguments: |c| switch(boards(c), "colors", "For a ring board, add each colour's distance"),
    },
    Subcommand {
        name: "solve",
        about: "Print a shortest solution of each board",
        examples: &["867254301", "--show --notation numbers 413/726/580"],
        arguments: solve,
    },
    Subcommand {
        name: "hint",
        about: "Print every move that starts a shortest solution",
        examples: &["867254301"],
        arguments: |c| notation(boards(c)),
    },
    Subcommand {
        name: "count",
        about: "Print the number of shortest solutions",
        examples: &["867254301"],
        arguments: boards,
    },
    Subcommand {
        name: "check",
        about: "Grade a list of moves: optimal, longer, unsolved, illegal or unsolvable",
        examples: &["123/405/786 rd", "123/405/786 \"['Right', 'Down']\"", "< answers.tsv"],
        arguments: check,
    },
    Subcommand {
        name: "generate",
        about: "Print random boards, uniform at a distance or in a range",
        examples: &["--distance 20-25 -n 10 --seed 7 --unique", "--puzzle ring --distance 9"],
        arguments: generate,
    },
    Subcommand {
        name: "stats",
        about: "Print the states at each distance, with a bar chart",
        examples: &["--puzzle ring"],
        arguments: which,
    },
    Subcommand {
        name: "export",
        about: "Print a whole table as CSV",
        examples: &["--puzzle 2x3 > distances.csv"],
        arguments: which,
    },
    Subcommand {
        name: "judge",
        about: "Answer an online judge's input, from standard input, as that judge expects",
        examples: &["boj1525 < input.txt"],
        arguments: judge,
    },
    Subcommand {
        name: "stress",
        about: "Test your own solver for an online judge against the tables",
        examples: &["boj1525 -- python3 my_solver.py"],
        arguments: stress,
    },
    Subcommand {
        name: "verify",
        about: "Compare every entry of every table with a live search",
        examples: &["--json"],
        arguments: json,
    },
    Subcommand {
        name: "completions",
        about: "Print a shell's completion script",
        examples: &["bash > ~/.local/share/bash-completion/completions/puzzlebase"],
        arguments: |c| c.arg(operand("SHELL", "The shell", value_parser!(Shell)).required(true)),
    },
];

pub fn command() -> Command {
    let subcommands = SUBCOMMANDS.iter().map(|Subcommand { name, about, examples, arguments }| {
        let examples = examples.iter().map(|words| format!("\n  puzzlebase {name} {words}"));
        let examples = format!("Examples:{}", examples.collect::<String>());
        Command::new(name).about(about).after_help(examples).defer(*arguments)
    });
    Command::new("puzzlebase")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Instant, exact answers for the 8-puzzle and the ring puzzle")
        .after_help(
            "Examples:\n  puzzlebase solve 867254301\n  \
             puzzlebase distance GWGGWW/BBBBBW/GBBBGW/WGGGWW\n  \
             puzzlebase generate --distance 20 -n 5",
        )
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(subcommands)
}

fn boards(command: Command) -> Command {
    let help = "Boards or files; with none, or -, standard input";
    reading(command.arg(
        operand("INPUT", help, value_parser!(OsString)).num_args(1..).action(ArgAction::Append),
    ))
}

fn reading(command: Command) -> Command {
    let help = "Rows x columns, for flat lists that are not square";
    let command = json(goal(command).arg(option("size", "RxC", help, value_parser!(Size))));
    switch(command, "keep-going", "Print \"invalid\" for a bad board, go on, and exit 2 at the end")
}

fn goal(command: Command) -> Command {
    let help = "A board, blank-last (the default), blank-first or spiral";
    command.arg(option("goal", "GOAL", help, ValueParser::string()))
}

fn json(command: Command) -> Command {
    switch(command, "json", "Print JSON Lines")
}

fn notation(command: Command) -> Command {
    let help = "Sliding moves: blank (ullddr, the default), tile (DR2U2L) or numbers (4 3 2 1)";
    command.arg(option("notation", "NOTATION", help, value_parser!(Notation)))
}

fn solve(command: Command) -> Command {
    let help = "Print every shortest solution (of one board, unless with --json)";
    let command = switch(switch(notation(boards(command)), "all", help), "show", "Draw each step");
    command.mut_arg("show", |show| show.conflicts_with("json"))
}

fn check(command: Command) -> Command {
    let help =
        "A board, or a file that holds one; with none, lines of BOARD<tab>MOVES on standard input";
    let board = operand("BOARD", help, value_parser!(OsString)).requires("MOVES");
    let moves = operand("MOVES", "The moves, or the word \"unsolvable\"", ValueParser::string());
    notation(reading(command.args([board, moves.num_args(1..).action(ArgAction::Append)])))
}

fn which(command: Command) -> Command {
    let help = "3x3 (the default), 2x2, 2x3, 3x2, 2x4, 4x2 or ring";
    json(goal(command.arg(option("puzzle", "PUZZLE", help, value_parser!(Puzzle)).alias("size"))))
}

fn generate(command: Command) -> Command {
    let seed = "The same seed gives the same boards, on every platform and in every release";
    let command = which(command).args([
        option("distance", "D", "A distance such as 20, or a range such as 20-25", distances),
        option("count", "N", "How many boards", value_parser!(u64)).short('n').default_value("1"),
        option("seed", "SEED", seed, value_parser!(u64)),
    ]);
    let command = switch(command, "unique", "Never repeat a board");
    switch(command, "unsolvable", "Make boards that cannot reach the goal")
}

fn judge(command: Command) -> Command {
    let name = operand("NAME", "The judge's problem", value_parser!(Judge));
    command.arg(name.required(true).ignore_case(true))
}

fn stress(command: Command) -> Command {
    let (cases, limit) =
        ("How many cases, spread over every distance", value_parser!(u64).range(1..=1_000_000));
    let solver = "The solver and its arguments, run directly and not through a shell";
    let command = judge(command).args([
        option("cases", "N", cases, limit).default_value("200"),
        option("seed", "SEED", "The same seed gives the same cases", value_parser!(u64))
            .default_value("0"),
        option("timeout", "SECONDS", "The time allowed for one case", seconds).default_value("10"),
        operand("COMMAND", solver, value_parser!(OsString)).num_args(1..).last(true).required(true),
    ]);
    json(switch(command, "optimal", "Demand a shortest path where the judge accepts any"))
}

#[inline(never)]
fn switch(command: Command, name: &'static str, help: &'static str) -> Command {
    command.arg(Arg::new(name).long(name).help(help).action(ArgAction::SetTrue))
}

#[inline(never)]
fn option(
    name: &'static str,
    value: &'static str,
    help: &'static str,
    parser: impl Into<ValueParser>,
) -> Arg {
    operand(name, help, parser).long(name).value_name(value)
}

#[inline(never)]
fn operand(name: &'static str, help: &'static str, parser: impl Into<ValueParser>) -> Arg {
    Arg::new(name).help(help).value_parser(parser.into())
}

fn distances(text: &str) -> Result<RangeInclusive<u32>, &'static str> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.trim().parse(), most.trim().parse()) {
        (Ok(least), Ok(most)) => Ok(least..=most),
        _ => Err("give a number such as 20, or a range such as 20-25"),
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|&s| s > 0.0 && s <= 86_400.0);
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, above 0 and up to 86400")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_grammar_is_consistent() {
        super::command().debug_assert();
    }
}
