//! One board, and perhaps its goal, from a whole text.

use super::fast;
use super::parser::{Found, Parser, Rest};
use crate::error::Error;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;

/// A board, with the goal that the input gives it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Instance {
    /// The start.
    pub board: Position,
    /// The board beside it that is labelled as a goal, or that follows it in a list of pairs.
    pub goal: Option<Target>,
}

impl Instance {
    /// Reads a whole text that holds one board, and perhaps its goal: the board that is labelled
    /// so, or else the second. `size` is as for [`Position::parse`].
    ///
    /// # Errors
    /// If the text holds no board, a bad one, or more than these two.
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, Error> {
        let mut pairs = Parser::new(size);
        pairs.take_pairs();
        let too_many = "there is more here than one board and its goal";
        match only_instance(text, Parser::new(size), too_many) {
            Err(error) if error.remedy().is_some() || error.cause() == too_many => {
                only_instance(text, pairs, too_many).or(Err(error))
            }
            instance => instance,
        }
    }

    /// A start whose goal is due, and the next board if there is one. The start's own fault comes
    /// first.
    pub(super) fn pair(
        start: Result<Position, Error>,
        next: Option<Result<Position, Error>>,
    ) -> Result<Self, Error> {
        let board = start?;
        let goal = next.ok_or_else(|| Error::invalid("this start has no goal after it"))??;
        Ok(Self { board, goal: Some(goal.try_into()?) })
    }
}

impl From<Position> for Instance {
    #[inline]
    fn from(board: Position) -> Self {
        Self { board, goal: None }
    }
}

#[inline(always)]
pub fn one_board(text: &str, size: Option<Shape>) -> Result<Position, Error> {
    match fast::whole_text(text.as_bytes(), size) {
        Some(board) => Ok(board.into()),
        None => one_board_in_any_spelling(text, size),
    }
}

fn one_board_in_any_spelling(text: &str, size: Option<Shape>) -> Result<Position, Error> {
    let (mut parser, too_many) = (Parser::new(size), "there is more than one board");
    parser.trust_boards();
    let Instance { board, goal } = only_instance(text, parser, too_many)?;
    if goal.is_some() { Err(Error::invalid(too_many)) } else { Ok(board) }
}

fn only_instance(text: &str, mut parser: Parser, too_many: &str) -> Result<Instance, Error> {
    let mut rest = text;
    let mut next = || match parser.next(&mut rest, Rest::End)? {
        (line, Found::One(instance)) => Some((line, instance)),
        (line, _) => Some((line, Err(Error::invalid(too_many).at(line)))),
    };
    let instance = match (next(), next()) {
        (None, _) => Err(Error::invalid("there is no board in this text")),
        (Some((_, only)), None) => only,
        (Some((_, first)), Some((line, second))) => {
            first.and(second).and(Err(Error::invalid(too_many).at(line)))
        }
    };
    let has_lines = text.trim_end().contains(['\n', '\r']);
    instance.map_err(|error| if has_lines { error } else { error.at(None) })
}
