//! Which input a board came from.

use std::fmt::{self, Display};

/// It displays as the start of a message.
#[derive(Clone)]
pub struct Place {
    pub name: String,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// It has no lines.
    Argument,
    File,
    /// Or a terminal. Whoever writes it may be waiting for each answer.
    Pipe,
}

impl Place {
    pub fn input(name: String, is_file: bool) -> Self {
        Self { name, origin: if is_file { Origin::File } else { Origin::Pipe } }
    }
}

impl Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.name.is_empty() { Ok(()) } else { write!(f, "{}: ", self.name) }
    }
}
