//! The arguments of the commands that read boards.
//!
//! Their comments are plain, since clap would take a doc comment for the command's summary.

use std::ffi::OsString;

use clap::{Args, ValueHint};
use puzzlebase::any::{Puzzle, Resolver};
use puzzlebase::slide::Size;

use super::answering::Session;
use super::csv_table::CsvTable;
use super::feed::answer_all;
use super::report::{Report, Style};
use super::verb::Verb;
use crate::options::{GoalOption, SIZES, SearchOptions, Suggesting};
use crate::output::{Out, Status, Stop};
use crate::records::{Format, Reading, Value, Wanted};

// The boards to answer, a line or a record for each.
#[derive(Args)]
pub struct BoardOptions {
    /// Boards or files; with none, or -, standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    /// The boards alternate: a start, then its goal
    #[arg(long, conflicts_with = "goal")]
    pub pairs: bool,
    #[command(flatten)]
    pub reading: ReadingOptions,
    /// Print CSV: each record's own columns, then the answer's
    #[arg(long, conflicts_with = "json")]
    pub csv: bool,
}

impl BoardOptions {
    /// Whether the output has named fields, and so the distance beside any other answer.
    pub fn has_fields(&self) -> bool {
        self.csv || self.reading.json
    }

    /// `columns` are the answer's, and `value` is the column that the verb reads, if any.
    pub fn run(
        &self,
        verb: &mut impl Verb,
        columns: &'static [&'static str],
        value: Option<Value>,
        out: &mut Out,
    ) -> Result<Status, Stop> {
        let session = self.reading.session(verb, self.reading.style(self.csv, columns))?;
        let reading = Reading { pairs: self.pairs, ..self.reading.reading(session.size(), value) };
        answer_all(session, &self.inputs, &reading, out)
    }
}

// How to read and answer boards, and what to do with a bad one.
#[derive(Args)]
pub struct ReadingOptions {
    #[command(flatten)]
    goal: GoalOption,
    /// Rows x columns, for flat lists that are not square
    #[arg(long, value_name = "RxC", hide_possible_values = true)]
    #[arg(value_parser = Suggesting(SIZES, str::parse::<Size>))]
    size: Option<Size>,
    /// Print JSON Lines
    #[arg(long)]
    pub json: bool,
    /// Print "invalid" for a bad board, go on, and exit 2 at the end
    #[arg(long)]
    keep_going: bool,
    #[command(flatten)]
    source: SourceOptions,
    #[command(flatten)]
    search: SearchOptions,
}

impl ReadingOptions {
    /// The size that sliding boards must have.
    pub fn size(&self) -> Result<Option<Size>, Stop> {
        Ok(self.resolver()?.size())
    }

    fn resolver(&self) -> Result<Resolver, Stop> {
        self.goal.resolver(self.size.map(Puzzle::Slide))
    }

    pub fn style(&self, csv: bool, columns: &'static [&'static str]) -> Style {
        match (csv, self.json) {
            (true, _) => Style::Csv(CsvTable::new(columns, self.keep_going).into()),
            (_, true) => Style::Json,
            _ => Style::Lines,
        }
    }

    pub fn session<'a, V: Verb>(
        &self,
        verb: &'a mut V,
        style: Style,
    ) -> Result<Session<'a, V>, Stop> {
        let switch = &self.search.switch;
        let search = switch.search.then(|| (self.search.limits(), switch.threads()));
        Session::new(verb, self.resolver()?, search, Report::new(style, self.keep_going))
    }

    /// `board_size` is the session's.
    pub fn reading(&self, board_size: Option<Size>, value: Option<Value>) -> Reading {
        Reading { size: self.size.map(Into::into), board_size: board_size.map(Into::into), ..self.source.reading(value) }
    }
}

// The format of the inputs.
#[derive(Args)]
pub struct SourceOptions {
    /// The input's format; without it, boards, CSV and JSON are recognised
    #[arg(long, value_name = "FORMAT", ignore_case = true)]
    from: Option<Format>,
    #[arg(long)]
    explain: bool,
    #[arg(long)]
    encoding: Option<String>,
    /// Ignore the first N lines of each input
    #[arg(long, value_name = "N", value_hint = ValueHint::Other)]
    skip: Option<u64>,
    /// The records' board: a name, a number from 1, or a run such as 2-10
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other)]
    board_column: Option<String>,
    /// Each record's own goal: a name, or a number from 1
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other)]
    goal_column: Option<String>,
}

impl SourceOptions {
    pub fn reading(&self, value: Option<Value>) -> Reading {
        let wanted =
            Wanted { board: self.board_column.clone(), goal: self.goal_column.clone(), value };
        Reading { explain: self.explain, encoding: self.encoding.as_ref().and_then(|l| encoding_rs::Encoding::for_label(l.as_bytes())), format: self.from, skip: self.skip.unwrap_or(0), wanted, ..Reading::default() }
    }
}
