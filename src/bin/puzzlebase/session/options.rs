//! The arguments of the commands that read boards.
//!
//! Their comments are plain, since clap would take a doc comment for the command's summary.

use std::ffi::OsString;

use clap::{Args, ValueHint};
use puzzlebase::Setup;

use super::answering::Session;
use super::csv_table::CsvTable;
use super::feed::answer_all;
use super::report::{Report, Style};
use super::verb::Verb;
use crate::options::{GoalOption, INPUT, OUTPUT, SizeOption};
use crate::output::{Out, Status, complain};
use crate::problem::Stop;
use crate::reading::{Format, Reading, Value, Wanted};
use crate::solvers::{SolverOptions, Solvers};

// The boards to answer, a line or a record for each.
#[derive(Args)]
pub struct BoardOptions {
    /// Boards or files; with none, or -, standard input
    #[arg(value_name = "INPUT")]
    pub inputs: Vec<OsString>,
    #[command(flatten)]
    pub reading: ReadingOptions,
    /// The boards alternate: a start, then its goal
    #[arg(long, conflicts_with_all = ["goal", "table"], help_heading = INPUT)]
    pub pairs: bool,
    /// Print CSV: each record's own columns, then the answer's
    #[arg(long, conflicts_with = "json", help_heading = OUTPUT)]
    pub csv: bool,
}

impl BoardOptions {
    /// Whether the output has named fields, and so the distance beside any other answer.
    pub fn has_fields(&self) -> bool {
        self.csv || self.reading.json
    }

    /// `columns` are the answer's.
    pub fn session<'a, V: Verb>(
        &self,
        verb: &'a mut V,
        columns: Vec<&'static str>,
    ) -> Result<Session<'a, V>, Stop> {
        self.reading.session(verb, self.reading.style(self.csv, columns))
    }

    /// `value` is what the verb reads of a record besides its board, and the flag for its column.
    pub fn run(
        &self,
        session: Session<impl Verb>,
        value: Option<(Value, Option<String>)>,
        out: &mut Out,
    ) -> Result<Status, Stop> {
        let reading = Reading { pairs: self.pairs, ..self.reading.reading(session.setup(), value) };
        answer_all(session, &self.inputs, &reading, out)
    }
}

// How to read and answer boards, and what to do with a bad one.
#[derive(Args)]
pub struct ReadingOptions {
    #[command(flatten)]
    pub goal: GoalOption,
    #[command(flatten)]
    size: SizeOption,
    #[command(flatten)]
    pub solvers: SolverOptions,
    /// Print JSON Lines
    #[arg(long, help_heading = OUTPUT)]
    pub json: bool,
    /// Print "invalid" for a bad board, go on, and exit 2 at the end
    #[arg(long, help_heading = OUTPUT)]
    keep_going: bool,
    #[command(flatten)]
    pub source: FormatOptions,
}

impl ReadingOptions {
    pub fn style(&self, csv: bool, columns: Vec<&'static str>) -> Style {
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
        let setup = self.goal.setup(self.size.size)?;
        if self.solvers.is_search() && self.goal.table.is_some() && self.goal.goal.is_none() {
            complain(
                "the table answers for its own goal; to steer a search with it, add --goal blank-last or another goal",
            );
        }
        Session::new(verb, setup, self.solvers.get(), Report::new(style, self.keep_going))
    }

    /// `setup` is the session's.
    pub fn reading(&self, setup: &Setup, value: Option<(Value, Option<String>)>) -> Reading {
        Reading { size: self.size.size, ..self.source.reading(&self.goal, setup, value) }
    }
}

// The format of the inputs.
#[derive(Args)]
pub struct FormatOptions {
    /// Say how each input was read, as the flags that would read it so
    #[arg(long, help_heading = INPUT)]
    explain: bool,
    /// The input's format; without it, boards, CSV and JSON are recognised
    #[arg(long, value_name = "FORMAT", ignore_case = true, help_heading = INPUT)]
    from: Option<Format>,
    /// Ignore the first N lines of each input
    #[arg(long, value_name = "N", value_hint = ValueHint::Other, help_heading = INPUT)]
    skip: Option<u64>,
    /// The records' board: a name, a number from 1, or a run such as 2-10
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other, help_heading = INPUT)]
    board_column: Option<String>,
    /// Each record's own goal: a name, or a number from 1
    #[arg(long, value_name = "COLUMN", value_hint = ValueHint::Other, help_heading = INPUT)]
    goal_column: Option<String>,
}

impl FormatOptions {
    fn reading(
        &self,
        goal: &GoalOption,
        setup: &Setup,
        value: Option<(Value, Option<String>)>,
    ) -> Reading {
        let (value, value_column) = value.unzip();
        Reading {
            format: self.from,
            encoding: goal.encoding,
            setup: setup.clone(),
            has_goal: goal.goal.is_some() || goal.table.is_some(),
            has_metric: goal.metric.is_some(),
            skip: self.skip,
            explain: self.explain,
            wanted: Wanted {
                board: self.board_column.clone(),
                goal: self.goal_column.clone(),
                value,
                value_column: value_column.flatten(),
            },
            ..Reading::default()
        }
    }

    /// Gives the boards of some files to a verb that keeps them, and prints no answer.
    pub fn gather(
        &self,
        verb: &mut impl Verb,
        goal: &GoalOption,
        files: &[OsString],
        setup: Setup,
        solvers: Solvers,
    ) -> Result<(), Stop> {
        let reading = Reading { size: setup.size(), ..self.reading(goal, &setup, None) };
        let session = Session::new(verb, setup, solvers, Report::new(Style::Nothing, false))?;
        answer_all(session, files, &reading, &mut Out::default()).map(drop)
    }
}
