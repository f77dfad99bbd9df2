//! Reading a goal.

use crate::error::Error;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::wording::quote;

impl Target {
    /// Reads a name or a board. `size` gives a flat list of tiles its shape.
    ///
    /// # Errors
    /// If the text is neither a name nor a sliding board of that size.
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        let name = if name == "snail" { "spiral" } else { &name };
        if let Some(goal) = Self::named().find(|goal| goal.to_string() == name) {
            return Ok(goal);
        }
        let error = match Position::parse(text, size) {
            Ok(board) => return board.try_into(),
            Err(error) => error,
        };
        Err(match size.and_then(|size| Some((size, Position::parse(text, None).ok()?.shape()))) {
            Some((size, own)) if size != own => {
                Error::invalid(format!("the goal's size is {own}, but the size in use is {size}"))
            }
            _ if text.contains(|c: char| c.is_ascii_digit()) => error,
            _ => Error::invalid(format!(
                "{} is not a goal: give a board, blank-last, blank-first or spiral",
                quote(text)
            )),
        })
    }
}
