//! The fields of one record, from CSV or JSON alike.

use std::borrow::{Borrow, Cow};

use csv::StringRecord;
use puzzlebase::any::{Board, Puzzle, resembles_board};
use puzzlebase::slide::Size;

use super::names::{self, same_name};
use crate::output::Problem;
use crate::wording::quote;

pub const MOST_RECORD_BYTES: usize = 1 << 20;

/// A board with no name is looked for among so many columns, since each try takes the reader.
const MOST_SEARCHED_COLUMNS: usize = 1000;

pub fn too_large() -> Problem {
    Problem::new("this record is too large: the limit is 1 MiB")
}

pub fn unreadable(error: std::io::Error) -> Problem {
    Problem::new(format!("cannot read: {error}"))
}

/// One column, or those that hold a board's cells or a list's moves, in their order.
pub type Columns = Vec<usize>;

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

    #[inline]
    pub fn is_blank(&self, index: usize) -> bool {
        self.text(index).trim().is_empty()
    }

    /// A spreadsheet pads its rows with fields that have neither a name nor a value.
    pub fn is_padding(&self, index: usize) -> bool {
        self.value(index).is_empty() && self.names.get(index).is_none_or(str::is_empty)
    }

    pub fn are_all_named(&self) -> bool {
        self.values.len() <= self.names.len()
    }

    /// Whether there is a header, and a value beyond its last name.
    pub fn overflows(&self) -> bool {
        !self.names.is_empty() && (self.names.len()..self.len()).any(|index| !self.is_blank(index))
    }

    /// One field, or several as a list.
    #[inline]
    pub fn joined(&self, columns: &[usize]) -> Cow<'_, str> {
        match *columns {
            [index] => self.text(index).into(),
            _ => columns.iter().map(|&index| self.text(index)).collect::<Vec<_>>().join(",").into(),
        }
    }

    /// Each column by itself.
    pub fn each(&self) -> impl Iterator<Item = Columns> + use<> {
        (0..self.len()).map(|index| vec![index])
    }

    pub fn all_but_last(&self) -> Columns {
        (0..self.searched().saturating_sub(1)).collect()
    }

    pub fn position(&self, name: &str) -> Option<usize> {
        self.names.iter().position(|other| same_name(other, name))
    }

    /// Single columns, and families such as `goal0` to `goal8`.
    pub fn named_like(&self, is_like: fn(&str) -> bool) -> Vec<Columns> {
        let singles = self.each().filter(|one| self.names.get(one[0]).is_some_and(is_like));
        let mut families = names::families(&self.names);
        families.retain(|family| is_like(&names::stem(&self.names[family[0]])));
        singles.chain(families).collect()
    }

    /// The columns that a user means by a name, a number from 1, or a run such as `2-10`.
    pub fn find(&self, column: &str) -> Result<Columns, Problem> {
        let number = |text: &str| text.trim().parse().ok().filter(|n| (1..=self.len()).contains(n));
        let (first, last) = column.split_once('-').unwrap_or((column, column));
        let run = number(first).zip(number(last)).filter(|(first, last)| first <= last);
        let named = || self.position(column).map(|index| vec![index]);
        run.map(|(first, last)| (first - 1..last).collect()).or_else(named).ok_or_else(|| {
            let all = self.list(self.each());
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
        self.find(column).map(|found| self.joined(&found).into()).or_else(|e| carried().ok_or(e))
    }

    /// The one candidate for a part, if there is any.
    pub fn only(&self, mut all: Vec<Columns>, part: &str) -> Result<Option<Columns>, Problem> {
        if all.len() > 1 {
            let all = self.list(all);
            let cause = format!("the {part} could be in any of {all} (use --{part}-column)");
            return Err(Problem::new(cause));
        }
        Ok(all.pop())
    }

    pub fn no_board_in(&self, all: impl IntoIterator<Item: Borrow<Columns>>) -> Problem {
        Problem::new(format!("there is no board in {}", self.list(all)))
    }

    /// Names columns for a message.
    pub fn list(&self, all: impl IntoIterator<Item: Borrow<Columns>>) -> String {
        const MOST_LISTED: usize = 20;
        let name = |columns: &Columns| match columns[..] {
            [index] if !self.names.is_empty() => quote(&self.name(index)),
            [index] => format!("column {}", index + 1),
            [first, .., last] => format!("columns {}-{}", first + 1, last + 1),
            [] => "no column".into(),
        };
        let names = Vec::from_iter(all.into_iter().take(MOST_LISTED).map(|c| name(c.borrow())));
        if names.is_empty() { "none".into() } else { names.join(", ") }
    }

    fn searched(&self) -> usize {
        self.values.len().min(MOST_SEARCHED_COLUMNS)
    }

    /// The single fields that read as boards.
    pub fn boards(&self, size: Option<Size>) -> impl Iterator<Item = usize> {
        (0..self.searched()).filter(move |&index| is_surely_board(self.text(index), size))
    }

    /// Whether a field looks like a board beside it, with a wrong or a missing character.
    pub fn is_near_miss(&self, index: usize, size: Option<Size>) -> bool {
        let text = self.text(index);
        let is_like = |board| (text.len()..=text.len() + 1).contains(&self.text(board).len());
        text.len() > "1230".len() && resembles_board(text) && self.boards(size).any(is_like)
    }

    /// The runs of columns that read as a board with a cell in each, of the largest size that has any.
    pub fn runs(&self, size: Option<Size>) -> Vec<Columns> {
        const RING_CELLS: usize = 24;
        const LONGEST_CELL: usize = "8.000000000000000000e+00".len();
        let is_board = |run: &Columns| {
            run.iter().all(|&index| self.text(index).trim().len() <= LONGEST_CELL)
                && run.iter().filter(|&&index| self.is_blank(index)).count() <= 1
                && Board::parse(&self.joined(run), size).is_ok()
        };
        let runs_of = |width: usize| -> Vec<Columns> {
            let runs = (width..=self.searched()).map(|end| (end - width..end).collect());
            runs.filter(is_board).collect()
        };
        let usual = vec![RING_CELLS, Size::FIFTEEN.cells(), Size::EIGHT.cells()];
        let widths = size.map_or(usual, |size| vec![size.cells()]);
        widths.into_iter().map(runs_of).find(|runs| !runs.is_empty()).unwrap_or_default()
    }
}

/// A year or an id such as `2013` reads as a 2x2 board, and so does a list of four, but neither is
/// taken for one without a better reason.
pub fn is_surely_board(text: &str, size: Option<Size>) -> bool {
    let is_smallest =
        |puzzle| matches!(puzzle, Puzzle::Slide(size) if size.cells() == "1230".len());
    let has_rows = || text.contains(['/', '\n']) || text.matches('[').count() > 1;
    text.len() >= "1230".len()
        && Board::parse(text, size)
            .is_ok_and(|b| size.is_some() || !is_smallest(b.puzzle()) || has_rows())
}
