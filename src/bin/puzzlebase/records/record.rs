//! A record's fields, and which of them are in use.

use std::borrow::Cow;
use std::sync::Arc;

use super::fields::{Columns, Fields};

/// A board that came by itself has no fields.
#[derive(Clone, Default)]
pub struct Record {
    pub fields: Fields,
    /// Records of one shape share it.
    pub layout: Arc<Layout>,
}

/// A part that is absent has no columns.
#[derive(Default)]
pub struct Layout {
    pub board: Columns,
    pub goal: Columns,
    pub value: Columns,
}

impl Layout {
    pub fn uses(&self, index: usize) -> bool {
        [&self.board, &self.goal, &self.value].iter().any(|columns| columns.contains(&index))
    }
}

impl Record {
    /// For moves that came as arguments.
    pub fn of_moves(moves: &str) -> Self {
        let (names, values) = (["moves"][..].into(), [moves][..].into());
        let fields = Fields { names, values, are_json: Vec::new() };
        Self { fields, layout: Layout { value: vec![0], ..Layout::default() }.into() }
    }

    /// The command's own column.
    #[inline]
    pub fn value(&self) -> Cow<'_, str> {
        self.fields.joined(&self.layout.value)
    }

    /// Whether the command's column is `null` beside `"distance": null`, as `solve --json` writes.
    pub fn is_null_beside_null_distance(&self) -> bool {
        let fields = &self.fields;
        self.layout.value.iter().any(|&index| fields.is_null(index))
            && fields.position("distance").is_some_and(|index| fields.is_null(index))
    }

    /// The fields that the command did not use, but for padding.
    pub fn unused(&self) -> impl Iterator<Item = usize> + Clone {
        let is_unused = |&index: &usize| !self.layout.uses(index) && !self.fields.is_padding(index);
        (0..self.fields.len()).filter(is_unused)
    }
}
