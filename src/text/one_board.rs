//! The one board of a whole text, which needs no decoding and may be read ahead.

use super::fast;
use super::group::Grouper;
use super::instance::Instance;
use super::items::Item;
use super::lex::Lexer;
use super::source::{lines_of, within_line_limit};
use crate::error::Error;
use crate::model::position::Position;
use crate::model::shape::Shape;

#[inline(always)]
pub fn one_board(text: &str, size: Option<Shape>) -> Result<Position, Error> {
    match fast::whole_text(text.as_bytes(), size) {
        Some(board) => Ok(board.into()),
        None => by_stages(text, size),
    }
}

fn by_stages(text: &str, size: Option<Shape>) -> Result<Position, Error> {
    Ok(boards_of(text, size, 1, "there is more than one board")?.remove(0).0)
}

impl Instance {
    /// Reads a whole text that holds one board, and perhaps its goal: the board that is labelled
    /// so, or else the second. `size` is as for [`Position::parse`].
    ///
    /// # Errors
    /// If the text holds no board, a bad one, or more than these two.
    pub fn parse(text: &str, size: Option<Shape>) -> Result<Self, Error> {
        let too_many = "there is more here than one board and its goal";
        match &boards_of(text, size, 2, too_many)?[..] {
            [(board, _)] => Ok(board.clone().into()),
            [(goal, true), (board, false)] | [(board, false), (goal, _)]
                if goal.shape() != Shape::RING =>
            {
                Self::pair(Ok(board.clone()), Some(Ok(goal.clone())))
            }
            _ => Err(Error::invalid(too_many)),
        }
    }
}

/// From one to `most` boards, each with whether it is labelled as a goal.
fn boards_of(
    text: &str,
    size: Option<Shape>,
    most: usize,
    too_many: &str,
) -> Result<Vec<(Position, bool)>, Error> {
    if text.contains('\0') {
        return boards_of(&text.replace('\0', ""), size, most, too_many);
    }
    let size = size.filter(|&size| size != Shape::RING);
    let read = || {
        let (mut lexer, mut grouper) = (Lexer::default(), Grouper::new(size));
        grouper.may_read_ahead = true;
        for (line, number) in lines_of(text).zip(1..) {
            within_line_limit(line.len(), number)?;
            lexer.push(number, line, |line| grouper.push(line));
            if grouper.items.ready.len() > most {
                break;
            }
        }
        lexer.end(|line| grouper.push(line));
        grouper.end();
        if grouper.items.ready.is_empty() {
            return Err(Error::invalid("there is no board in this text"));
        }
        let checked = |(index, item): (usize, Item)| match item.board? {
            board if index < most => Ok((board, item.is_goal)),
            _ => Err(Error::invalid(too_many).at(item.line)),
        };
        grouper.items.ready.into_iter().enumerate().map(checked).collect()
    };
    read().map_err(
        |error| if text.trim_end().contains(['\n', '\r']) { error } else { error.at(None) },
    )
}
