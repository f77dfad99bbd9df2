//! `--csv`: each record's own columns, and then the answer's.

use std::borrow::Cow;

use puzzlebase::Position;
use serde_json::Value;

use crate::output::Out;
use crate::problem::Problem;
use crate::reading::{Fields, Record, is_missing};
use crate::terms::Terms;
use crate::wording::quote;

/// So many rows wait for the header, since only they can show whether it needs a `goal`.
const MOST_HELD_ROWS: usize = 1000;

pub struct CsvTable {
    answer_columns: Vec<&'static str>,
    has_error_column: bool,
    /// For each of [`Terms::NAMES`].
    has_term_columns: [bool; 2],
    /// Fixed by the first record, or the first answer.
    header: Option<Header>,
    /// `None` once the header is written.
    held: Option<Vec<Row>>,
    writer: csv::WriterBuilder,
}

#[derive(Default)]
struct Header {
    own: Vec<String>,
    /// Whether the record's own columns hold the board, so that the answer's need not.
    has_board: bool,
}

#[derive(Default)]
struct Row {
    /// The record's own and the answer's. Those that are missing at the end are empty.
    cells: Vec<String>,
    error: String,
    terms: [String; 2],
}

impl CsvTable {
    pub fn new(answer_columns: Vec<&'static str>, has_error_column: bool) -> Self {
        let mut writer = csv::WriterBuilder::new();
        writer.buffer_capacity(256);
        let held = Some(Vec::new());
        Self {
            answer_columns,
            has_error_column,
            has_term_columns: [false; 2],
            header: None,
            held,
            writer,
        }
    }

    pub fn expect_goals(&mut self, are_coming: bool) {
        let [_, has_goal_column] = &mut self.has_term_columns;
        *has_goal_column |= are_coming && self.held.is_some();
    }

    /// `answer` is as in JSON, and `line` is its default output, which stands for a list of moves.
    /// A term is given unless it is the default, or the record has it already.
    pub fn answer(
        &mut self,
        out: &mut Out,
        record: &Record,
        board: &Position,
        mut terms: [Option<&str>; 2],
        answer: &Value,
        line: &str,
    ) -> Result<(), Problem> {
        let fields = &record.fields;
        record.must_be_decoded(0..fields.len())?;
        let header = self.header.get_or_insert_with(|| Header::of(fields, record.has_board()));
        let is_lost = |index: &usize| {
            !fields.text(*index).is_empty() && header.place_of(fields, *index).is_none()
        };
        let misfit = |what: &str| {
            Err(Problem::new(format!("{what}, so the CSV has no column for it (use --json)")))
        };
        // A record of another shape would lose a field, or a plain board itself.
        if let Some(index) = (0..fields.len()).find(is_lost) {
            return misfit(&format!("the first record had no {}", quote(&fields.name(index))));
        } else if header.has_board && !record.has_board() {
            return misfit("this plain board follows records");
        }
        let mut cells = header.own_cells(fields);
        for (term, field) in terms.iter_mut().zip(record.term_fields()) {
            if let Some(place) = field.and_then(|index| header.place_of(fields, index))
                && let Some(text) = term.take_if(|_| is_missing(&cells[place]))
            {
                cells[place] = text.into();
            }
        }
        cells.extend((!header.has_board).then(|| board.to_string()));
        cells.extend(self.answer_columns.iter().map(|&column| match &answer[column] {
            Value::Null if column != "moves" => String::new(),
            Value::String(text) => text.into(),
            Value::Array(numbers) if numbers.iter().all(Value::is_number) => {
                Vec::from_iter(numbers.iter().map(Value::to_string)).join(" ")
            }
            Value::Array(_) | Value::Null => line.into(),
            other => other.to_string(),
        }));
        for (term, has_column) in terms.iter().zip(&mut self.has_term_columns) {
            *has_column |= term.is_some() && self.held.is_some();
            if term.is_some() && !*has_column {
                return misfit("no earlier board had a goal of its own");
            }
        }
        let terms = terms.map(|term| term.unwrap_or_default().into());
        self.add(out, Row { cells, terms, ..Row::default() });
        Ok(())
    }

    pub fn error(&mut self, out: &mut Out, record: &Record, cause: &str) {
        if record.fields.len() > 0 {
            self.header.get_or_insert_with(|| Header::of(&record.fields, true));
        }
        let cells = self.header.as_ref().map(|header| header.own_cells(&record.fields));
        self.add(
            out,
            Row { cells: cells.unwrap_or_default(), error: cause.into(), ..Row::default() },
        );
    }

    fn add(&mut self, out: &mut Out, row: Row) {
        match &mut self.held {
            None => self.write_row(out, row),
            Some(held) => {
                held.push(row);
                if held.len() == MOST_HELD_ROWS {
                    self.end(out, true);
                }
            }
        }
    }

    /// Writes the rows that are held, unless they are errors that do not tell the columns.
    pub fn release(&mut self, out: &mut Out) {
        let Some((header, held)) =
            self.header.as_ref().and_then(|header| Some((header, self.held.take()?)))
        else {
            return;
        };
        let mut names = header.own.clone();
        let terms = Terms::NAMES.into_iter().zip(self.has_term_columns).filter(|&(_, has)| has);
        let last =
            self.has_error_column.then_some("error").into_iter().chain(terms.map(|(name, _)| name));
        let added = (!header.has_board)
            .then_some("board")
            .into_iter()
            .chain(self.answer_columns.iter().copied());
        for name in added.chain(last) {
            let mut name = name.to_string();
            while names.iter().any(|taken| taken.trim().eq_ignore_ascii_case(&name)) {
                name.insert_str(0, "pb_");
            }
            names.push(name);
        }
        self.write(out, &names);
        for row in held {
            self.write_row(out, row);
        }
    }

    /// Writes what is held. A table that `is_whole` has a header, whatever its rows were.
    pub fn end(&mut self, out: &mut Out, is_whole: bool) {
        if is_whole {
            self.header.get_or_insert_default();
        }
        if is_whole || self.held.as_ref().is_some_and(|held| !held.is_empty()) {
            self.release(out);
        }
    }

    fn write_row(&self, out: &mut Out, Row { mut cells, error, terms }: Row) {
        let own = self
            .header
            .as_ref()
            .map_or(0, |header| header.own.len() + usize::from(!header.has_board));
        cells.resize(own + self.answer_columns.len(), String::new());
        cells.extend(self.has_error_column.then_some(error));
        cells.extend(
            terms
                .into_iter()
                .zip(self.has_term_columns)
                .filter_map(|(term, has)| has.then_some(term)),
        );
        self.write(out, &cells);
    }

    fn write(&self, out: &mut Out, cells: &[String]) {
        let cells = cells.iter().map(|cell| as_text(cell).into_owned());
        self.writer.from_writer(out.buffer()).write_record(cells).expect("a buffer takes anything");
    }
}

impl Header {
    fn of(fields: &Fields, has_board: bool) -> Self {
        let count = if fields.names.is_empty() { fields.len() } else { fields.names.len() };
        Self { own: (0..count).map(|index| fields.name(index).into()).collect(), has_board }
    }

    /// The column for a field: its own place if the name there is the same, or else by name.
    fn place_of(&self, fields: &Fields, index: usize) -> Option<usize> {
        let name = fields.name(index);
        let is_in_place = self.own.get(index).is_some_and(|own| *own == name);
        if is_in_place { Some(index) } else { self.own.iter().position(|own| *own == name) }
    }

    fn own_cells(&self, fields: &Fields) -> Vec<String> {
        let mut cells = vec![String::new(); self.own.len()];
        for index in 0..fields.len() {
            if let Some(place) = self.place_of(fields, index) {
                cells[place] = fields.text(index).into();
            }
        }
        cells
    }
}

/// A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first. In many
/// languages it starts a new cell at each semicolon or tab.
pub fn as_text(cell: &str) -> Cow<'_, str> {
    const SEPARATORS: [char; 2] = [';', '\t'];
    let is_formula = |part: &str, may_be_quoted: bool| {
        let part = part.trim_end_matches(SEPARATORS);
        let is_number = part.ends_with(|c: char| c.is_ascii_digit()) && part.parse::<f64>().is_ok();
        let text =
            part.trim_start_matches(|c: char| c.is_whitespace() || (may_be_quoted && c == '"'));
        text.starts_with(['=', '+', '-', '@']) && !is_number
    };
    let is_first_run = cell.starts_with(['\t', '\r']) || is_formula(cell, false);
    if !is_first_run && !cell.contains(SEPARATORS) {
        return cell.into();
    }
    let parts = cell.split_inclusive(SEPARATORS).enumerate().flat_map(|(index, part)| {
        let is_run = if index == 0 { is_first_run } else { is_formula(part, true) };
        [if is_run { "'" } else { "" }, part]
    });
    String::from_iter(parts).into()
}
