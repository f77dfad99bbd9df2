//! `--csv`: each record's own columns, and then the answer's.

use std::borrow::Cow;

use puzzlebase::Position;
use serde_json::Value;

use crate::output::{Out, Problem};
use crate::records::{Fields, Record};
use crate::wording::quote;

/// The header comes from the first record with fields. This many errors may wait for it.
const MOST_EARLY_ERRORS: usize = 1000;

pub struct CsvTable {
    answer_columns: Vec<&'static str>,
    has_error_column: bool,
    /// Fixed by the first record.
    header: Option<Header>,
    early_errors: Vec<String>,
    writer: csv::WriterBuilder,
}

struct Header {
    own: Vec<String>,
    /// Whether the answer's columns start with the board, which the record's do not hold.
    adds_board: bool,
}

impl CsvTable {
    pub fn new(answer_columns: Vec<&'static str>, has_error_column: bool) -> Self {
        let mut writer = csv::WriterBuilder::new();
        writer.buffer_capacity(256);
        Self { answer_columns, has_error_column, header: None, early_errors: Vec::new(), writer }
    }

    /// `answer` is as in JSON, and `line` is its default output, which stands for a list of moves.
    pub fn answer(
        &mut self,
        out: &mut Out,
        record: &Record,
        board: &Position,
        answer: &Value,
        line: &str,
    ) -> Result<(), Problem> {
        let header = self.header(out, &record.fields, record.layout.board.is_empty());
        let fields = &record.fields;
        let is_lost = |index: &usize| {
            !fields.text(*index).is_empty() && header.place_of(fields, *index).is_none()
        };
        // A record of another shape would lose a field, or a plain board itself.
        if let Some(index) = (0..fields.len()).find(is_lost) {
            let name = quote(&fields.name(index));
            return Err(Problem::new(format!(
                "the first record had no column {name}, so the CSV has none (use --json)"
            )));
        } else if record.layout.board.is_empty() && !header.adds_board {
            return Err(Problem::new(
                "a plain board does not fit the columns of the records before it (use --json)",
            ));
        }
        let mut cells = header.own_cells(fields);
        cells.extend(header.adds_board.then(|| board.to_string().into()));
        cells.extend(self.answer_columns.iter().map(|&column| match &answer[column] {
            Value::Null => "".into(),
            Value::String(text) => text.into(),
            Value::Array(numbers) if numbers.iter().all(Value::is_number) => {
                Vec::from_iter(numbers.iter().map(Value::to_string)).join(" ").into()
            }
            Value::Array(_) => line.into(),
            other => other.to_string().into(),
        }));
        cells.extend(self.has_error_column.then(Cow::default));
        self.write(out, &cells);
        Ok(())
    }

    pub fn error(&mut self, out: &mut Out, record: &Record, cause: &str) {
        let has_no_fields = record.fields.is_empty();
        if self.header.is_none() && has_no_fields && self.early_errors.len() < MOST_EARLY_ERRORS {
            return self.early_errors.push(cause.into());
        }
        let empty_cells = self.answer_columns.len();
        let header = self.header(out, &record.fields, has_no_fields);
        let mut cells = header.own_cells(&record.fields);
        cells.resize(cells.len() + usize::from(header.adds_board) + empty_cells, "".into());
        cells.push(cause.into());
        self.write(out, &cells);
    }

    pub fn finish(mut self, out: &mut Out) {
        self.header(out, &Fields::default(), true);
    }

    /// Writes the header, if it is not yet written.
    fn header(&mut self, out: &mut Out, fields: &Fields, adds_board: bool) -> &Header {
        if self.header.is_none() {
            let count = if fields.names.is_empty() { fields.len() } else { fields.names.len() };
            let own: Vec<String> = (0..count).map(|index| fields.name(index).into()).collect();
            let mut names = own.clone();
            let board = adds_board.then_some(&"board").into_iter();
            for name in
                board.chain(&self.answer_columns).chain(self.has_error_column.then_some(&"error"))
            {
                let mut name = name.to_string();
                while names.iter().any(|taken| taken.trim().eq_ignore_ascii_case(&name)) {
                    name.insert_str(0, "pb_");
                }
                names.push(name);
            }
            self.write(out, &names);
            self.header = Some(Header { own, adds_board });
            for cause in std::mem::take(&mut self.early_errors) {
                self.error(out, &Record::default(), &cause);
            }
        }
        self.header.as_ref().expect("it was just set")
    }

    fn write(&self, out: &mut Out, cells: &[impl AsRef<str>]) {
        let cells = cells.iter().map(|cell| as_text(cell.as_ref()).into_owned());
        self.writer.from_writer(out.buffer()).write_record(cells).expect("a buffer takes anything");
    }
}

impl Header {
    /// The column for a field: its own place if the name there is the same, or else by name.
    fn place_of(&self, fields: &Fields, index: usize) -> Option<usize> {
        let name = fields.name(index);
        match self.own.get(index) == Some(&name.to_string()) {
            true => Some(index),
            false => self.own.iter().position(|own| *own == name),
        }
    }

    fn own_cells<'a>(&self, fields: &'a Fields) -> Vec<Cow<'a, str>> {
        let mut cells = vec![Cow::default(); self.own.len()];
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
