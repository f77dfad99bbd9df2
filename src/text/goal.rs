//! Reading a goal, and the metric in which it is reached.

use super::labels::read_cells;
use crate::error::Error;
use crate::model::goal::Goal;
use crate::model::metric::Metric;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::model::tiles;
use crate::wording::quote;

impl Target {
    /// Reads a name, a board, or cells with `?`, equal tiles or letters. `size` gives a flat list
    /// its shape.
    ///
    /// # Errors
    /// If the text is none of these, has another size, or is a goal that no board matches.
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, Error> {
        let name = text.trim().to_ascii_lowercase().replace(['_', ' '], "-");
        let name = if name == "snail" { "spiral" } else { &name };
        let mut named = Self::named().chain([Self::TOP_ROW, Self::FRINGE]);
        if let Some(goal) = named.find(|goal| goal.to_string() == name) {
            return Ok(goal);
        }
        Self::parse_cells(text, size).map_err(|error| {
            let own = size.and_then(|_| Self::parse_cells(text, None).ok()?.shape());
            match size.zip(own) {
                Some((size, own)) if size != own => Error::invalid(format!(
                    "the goal's size is {own}, but the size in use is {size}"
                )),
                _ if text.contains(|c: char| c.is_ascii_digit() || "?/".contains(c)) => error,
                _ => Error::invalid(format!(
                    "{} is not a goal: give a board, blank-last, blank-first, spiral, top-row or fringe",
                    quote(text)
                )),
            }
        })
    }

    /// Reads one board. If the goal has letters or equal tiles, the board must have them too.
    #[inline]
    pub(crate) fn parse_board(&self, text: &str, size: Option<Shape>) -> Result<Position, Error> {
        match self.labelled() {
            Some(goal) => goal.position(&read_cells(text, Some(goal.shape()))?.1),
            None => Position::parse(text, size),
        }
    }

    /// A goal that reads as an ordinary board is one. If it is neither that nor has a sign of being
    /// more, the ordinary reader knows best what is wrong with it.
    fn parse_cells(text: &str, size: Option<Shape>) -> Result<Self, Error> {
        let as_ordinary = match Position::parse(text, size) {
            Ok(board) => return board.try_into(),
            Err(error) => error,
        };
        let has_signs = text.contains(|c: char| c.is_alphabetic() || "?#".contains(c));
        let (shape, cells) = match read_cells(text, size) {
            Ok(read) => read,
            Err(error) => return Err(if has_signs { error } else { as_ordinary }),
        };
        let has_repeats = tiles::sorted(&cells).windows(2).any(|pair| pair[0] == pair[1]);
        if !has_signs && !has_repeats {
            return Err(as_ordinary);
        }
        Goal::new(shape, cells).map(Self::of_goal)
    }
}

pub fn metric(text: &str) -> Result<Metric, Error> {
    match text.trim().to_ascii_lowercase().as_str() {
        "single" | "stm" => Ok(Metric::Single),
        "multi" | "mtm" => Ok(Metric::Multi),
        _ => Err(Error::invalid(format!("{} is not a metric: use single or multi", quote(text)))),
    }
}
