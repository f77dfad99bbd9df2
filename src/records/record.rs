//! A record's fields, and which of them are in use.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::fields::{Columns, Fields};
use super::values::is_missing;

/// A board that came by itself has no fields.
#[derive(Clone, Default)]
pub struct Record {
    pub fields: Fields,
    /// Records with the same columns share it.
    pub layout: Arc<Layout>,
}

/// A part that is absent has no columns.
#[derive(Default)]
pub struct Layout {
    pub board: Columns,
    value: Columns,
    /// The columns with no part, each under a name that no other has.
    unused: Vec<(usize, String)>,
}

impl Layout {
    pub(super) fn new(fields: &Fields, [board, goal, value]: [&[usize]; 3]) -> Self {
        let used: HashSet<&usize> = board.iter().chain(goal).chain(value).collect();
        let given: HashSet<&str> = fields.names.iter().collect();
        let mut copies = HashMap::new();
        // A second `note` is `note_2`.
        let named = |index| {
            let name = fields.name(index);
            let copy = copies.entry(name.clone()).or_insert(0);
            loop {
                *copy += 1;
                let key = if *copy == 1 { name.to_string() } else { format!("{name}_{copy}") };
                if *copy == 1 || !given.contains(key.as_str()) {
                    return (index, key);
                }
            }
        };
        let unused = (0..fields.width()).filter(|index| !used.contains(index)).map(named).collect();
        Self { board: board.into(), value: value.into(), unused }
    }
}

impl Record {
    /// For moves that came as arguments.
    pub fn of_moves(moves: &str) -> Self {
        let (names, values) = (["moves"][..].into(), [moves][..].into());
        let fields = Fields { names, values, are_json: Vec::new() };
        Self { fields, layout: Layout { value: vec![0], ..Layout::default() }.into() }
    }

    /// The command's own column, with nothing for a missing value.
    #[inline]
    pub fn value(&self) -> Cow<'_, str> {
        let (text, is_argument) =
            (self.fields.joined(&self.layout.value), self.layout.board.is_empty());
        if !is_argument && is_missing(&text) { "".into() } else { text }
    }

    /// Whether it has `"moves": null` beside `"distance": null`, as `solve --json` writes.
    pub fn is_null_beside_null_distance(&self) -> bool {
        let null = |name| self.fields.position(name).filter(|&index| self.fields.is_null(index));
        null("moves").is_some_and(|moves| self.layout.value == [moves])
            && null("distance").is_some()
    }

    /// The fields that the command did not use, and their names. A spreadsheet pads its rows with
    /// fields that have neither a name nor a value, and those are left out.
    #[inline]
    pub fn unused(&self) -> impl Iterator<Item = (usize, &str)> {
        let Fields { names, values, .. } = &self.fields;
        let has = |list: &csv::StringRecord, index| list.get(index).is_some_and(|t| !t.is_empty());
        let unused = self.layout.unused.iter().map(|(index, name)| (*index, name.as_str()));
        unused.filter(move |&(index, _)| has(values, index) || has(names, index))
    }
}
