//! The parsed command line.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::time::Duration;

use clap::ArgMatches;

use super::grammar;
use super::judge::Judge;
use crate::any::Puzzle;
use crate::slide::{Notation, Size};

/// The arguments of any command. Each command reads those that `grammar` gives it.
#[derive(Default)]
pub struct Args {
    pub command: String,
    /// `INPUT...`, `BOARD` or `COMMAND...`.
    pub operands: Vec<OsString>,
    pub moves: Vec<String>,
    pub goal: Option<String>,
    pub size: Option<Size>,
    pub puzzle: Option<Puzzle>,
    pub notation: Notation,
    pub distance: Option<RangeInclusive<u32>>,
    /// `-n` or `--cases`.
    pub count: u64,
    pub seed: Option<u64>,
    pub timeout: Duration,
    pub judge: Judge,
    pub shell: Option<clap_complete::Shell>,
    pub all: bool,
    pub colors: bool,
    pub json: bool,
    pub keep_going: bool,
    pub optimal: bool,
    pub show: bool,
    pub unique: bool,
    pub unsolvable: bool,
}

pub fn parse() -> Result<Args, clap::Error> {
    let mut words: Vec<OsString> = std::env::args_os().collect();
    if let Some(args) = without_flags(&words) {
        return Ok(args);
    }
    // A board may start with a dash. A space in front hides it from clap, and readers ignore it.
    for word in words.iter_mut().skip(1).take_while(|word| *word != "--") {
        if starts_with_blank(word) {
            *word = [" ".as_ref(), word.as_os_str()].into_iter().collect();
        }
    }
    let matches = grammar::command().try_get_matches_from(words)?;
    Ok(matches.subcommand().map(|(name, matches)| from_matches(name, matches)).unwrap_or_default())
}

fn starts_with_blank(word: &OsString) -> bool {
    matches!(word.as_encoded_bytes(), [b'-', next, ..] if *next != b'-' && !next.is_ascii_alphabetic())
}

/// Building clap's parser takes longer than a lookup, so the commonest calls go without it.
fn without_flags(words: &[OsString]) -> Option<Args> {
    let [_, command, operands @ ..] = words else {
        return None;
    };
    let command =
        command.to_str().filter(|c| ["distance", "solve", "hint", "count"].contains(c))?;
    let is_plain = |word: &OsString| !word.as_encoded_bytes().starts_with(b"-");
    let args = || Args { command: command.into(), operands: operands.to_vec(), ..Args::default() };
    operands.iter().all(is_plain).then(args)
}

fn from_matches(command: &str, matches: &ArgMatches) -> Args {
    // An argument that this command does not have is an error to clap, and absent to us.
    fn one<T: Clone + Send + Sync + 'static>(matches: &ArgMatches, name: &str) -> Option<T> {
        matches.try_get_one(name).ok()?.cloned()
    }
    let many = |name| matches.try_get_raw(name).ok().flatten().into_iter().flatten();
    let switch = |name| one(matches, name).unwrap_or(false);
    Args {
        command: command.into(),
        operands: ["INPUT", "BOARD", "COMMAND"]
            .into_iter()
            .flat_map(many)
            .map(Into::into)
            .collect(),
        moves: many("MOVES").map(|word| word.to_string_lossy().into()).collect(),
        goal: one(matches, "goal"),
        size: one(matches, "size"),
        puzzle: one(matches, "puzzle"),
        notation: one(matches, "notation").unwrap_or_default(),
        distance: one(matches, "distance"),
        count: one(matches, "count").or(one(matches, "cases")).unwrap_or_default(),
        seed: one(matches, "seed"),
        timeout: one(matches, "timeout").unwrap_or_default(),
        judge: one(matches, "NAME").unwrap_or_default(),
        shell: one(matches, "SHELL"),
        all: switch("all"),
        colors: switch("colors"),
        json: switch("json"),
        keep_going: switch("keep-going"),
        optimal: switch("optimal"),
        show: switch("show"),
        unique: switch("unique"),
        unsolvable: switch("unsolvable"),
    }
}
