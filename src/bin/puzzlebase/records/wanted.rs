//! The columns that a command reads.

/// Those that the user chose, by name or number.
#[derive(Clone, Default)]
pub struct Wanted {
    pub board: Option<String>,
    pub goal: Option<String>,
    pub value: Option<Value>,
}

/// The column that a command reads besides the board and the goal.
#[derive(Clone)]
pub enum Value {
    Moves(Option<String>),
    Estimate(Option<String>),
    Expected(String),
}

impl Wanted {
    pub fn names(&self) -> impl Iterator<Item = &String> {
        self.board.iter().chain(&self.goal).chain(self.chosen_value())
    }

    pub fn wants_moves(&self) -> bool {
        matches!(self.value, Some(Value::Moves(_)))
    }

    pub fn chosen_value(&self) -> Option<&String> {
        match self.value.as_ref()? {
            Value::Moves(column) | Value::Estimate(column) => column.as_ref(),
            Value::Expected(column) => Some(column),
        }
    }
}
