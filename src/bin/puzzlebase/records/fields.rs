//! The fields of one record, from CSV or JSON alike.

use std::borrow::Cow;
use std::ops::Range;

use csv::StringRecord;
use puzzlebase::any::{Board, Puzzle};
use puzzlebase::slide::Size;

use super::names::same_name;
use crate::output::Problem;
use crate::wording::quote;

pub const MOST_RECORD_BYTES: usize = 1 << 20;

pub fn too_large() -> Problem {
    Problem::new("this record is too large: the limit is 1 MiB")
}

/// Its buffers serve one record after another.
#[derive(Clone, Default)]
pub struct Fields {
    /// Empty if the fields have only their numbers.
    pub names: StringRecord,
    pub values: StringRecord,
    /// For each value from JSON, whether it is still JSON, and not the text of a string.
    pub are_json: Vec<bool>,
}

impl Fields {
    pub fn clear(&mut self) {
        self.names.clear();
        self.values.clear();
        self.are_json.clear();
    }

    /// A short row has empty fields at its end.
    pub fn len(&self) -> usize {
        self.names.len().max(self.values.len())
    }

    pub fn name(&self, index: usize) -> Cow<'_, str> {
        self.names.get(index).map_or_else(|| (index + 1).to_string().into(), Cow::from)
    }

    #[inline]
    pub fn value(&self, index: usize) -> &str {
        self.values.get(index).unwrap_or_default()
    }

    pub fn is_json(&self, index: usize) -> bool {
        self.are_json.get(index) == Some(&true)
    }

    pub fn is_null(&self, index: usize) -> bool {
        self.is_json(index) && self.value(index) == "null"
    }

    /// The value, with nothing for JSON's `null`.
    #[inline]
    pub fn text(&self, index: usize) -> &str {
        if self.is_null(index) { "" } else { self.value(index) }
    }

    /// One field, or a run of them as a list.
    #[inline]
    pub fn span(&self, span: Range<usize>) -> Cow<'_, str> {
        match span.len() {
            1 => self.text(span.start).into(),
            _ => span.map(|index| self.text(index)).collect::<Vec<_>>().join(",").into(),
        }
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|other| same_name(other, name))
    }

    /// The columns that a user means by a name, a number from 1, or a run such as `2-10`.
    pub fn find(&self, column: &str) -> Result<Range<usize>, Problem> {
        let number = |text: &str| text.trim().parse().ok().filter(|n| (1..=self.len()).contains(n));
        let (first, last) = column.split_once('-').unwrap_or((column, column));
        let run = number(first).zip(number(last)).map(|(first, last)| first - 1..last);
        let named = || self.position(column).map(|index| index..index + 1);
        run.filter(|run| !run.is_empty()).or_else(named).ok_or_else(|| {
            let all = self.list((0..self.len()).map(|index| index..index + 1));
            Problem::new(format!("there is no column {}: the record has {all}", quote(column)))
        })
    }

    /// The text of a column, which may be among those that `--json` carried along as `input`.
    pub fn look_up(&self, column: &str) -> Result<String, Problem> {
        let carried = || {
            let input: serde_json::Map<_, _> =
                serde_json::from_str(self.value(self.position("input")?)).ok()?;
            let (_, value) = input.iter().find(|(name, _)| same_name(name, column))?;
            Some(value.as_str().map_or_else(|| value.to_string(), String::from))
        };
        self.find(column).map(|span| self.span(span).into()).or_else(|e| carried().ok_or(e))
    }

    /// Names columns for a message.
    pub fn list(&self, spans: impl IntoIterator<Item = Range<usize>>) -> String {
        const MOST_LISTED: usize = 20;
        let name = |span: Range<usize>| match span.len() {
            1 if !self.names.is_empty() => quote(&self.name(span.start)),
            1 => format!("column {}", span.end),
            _ => format!("columns {}-{}", span.start + 1, span.end),
        };
        let names: Vec<String> = spans.into_iter().take(MOST_LISTED).map(name).collect();
        if names.is_empty() { "none".into() } else { names.join(", ") }
    }

    /// The single fields that read as boards.
    pub fn boards(&self, size: Option<Size>) -> impl Iterator<Item = usize> {
        (0..self.values.len()).filter(move |&index| is_surely_board(self.text(index), size))
    }

    /// The runs of columns that read as a board with a cell in each, of the largest size that has any.
    pub fn runs(&self, size: Option<Size>) -> Vec<Range<usize>> {
        const RING_CELLS: usize = 24;
        const LONGEST_CELL: usize = "undefined".len();
        let usual = [RING_CELLS, Size::FIFTEEN.cells(), Size::EIGHT.cells()];
        let widths = size.map_or(usual.to_vec(), |size| vec![size.cells()]);
        let mut runs = widths.into_iter().map(|width| {
            let runs = (width..=self.values.len()).map(|end| end - width..end);
            let is_board = |run: &Range<usize>| {
                let cells = || run.clone().map(|index| self.text(index).trim());
                cells().all(|cell| cell.len() <= LONGEST_CELL)
                    && cells().filter(|cell| cell.is_empty()).count() <= 1
                    && Board::parse(&self.span(run.clone()), size).is_ok()
            };
            runs.filter(is_board).collect::<Vec<_>>()
        });
        runs.find(|runs| !runs.is_empty()).unwrap_or_default()
    }
}

/// A year or an id such as `2013` reads as a 2x2 board, and so does a list of four, but neither is
/// taken for one without a better reason.
pub fn is_surely_board(text: &str, size: Option<Size>) -> bool {
    let is_smallest =
        |puzzle| matches!(puzzle, Puzzle::Slide(size) if size.cells() == "1230".len());
    let has_rows = || text.contains(['/', '\n']) || text.matches('[').count() > 1;
    Board::parse(text, size).is_ok_and(|b| size.is_some() || !is_smallest(b.puzzle()) || has_rows())
}
