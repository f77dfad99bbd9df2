//! Where a board came from.

use std::fmt::{self, Display};

/// An input. It displays as the start of a message, such as `boards.txt: `.
#[derive(Clone)]
pub struct Place {
    pub name: String,
    /// Messages give no line for a command-line argument.
    pub is_argument: bool,
}

impl Place {
    pub const ARGUMENT: Self = Self { name: String::new(), is_argument: true };

    pub fn is_stdin(&self) -> bool {
        self.name.is_empty() && !self.is_argument
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() { Ok(()) } else { write!(f, "{}: ", self.name) }
    }
}
