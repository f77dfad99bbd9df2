//! The one board of a whole text, which needs no decoding and may be read ahead.

use super::fast;
use super::group::Grouper;
use super::lex::Lexer;
use super::source::{lines_of, within_line_limit};
use crate::error::Error;
use crate::model::any::Board;
use crate::model::slide::Size;

#[inline]
pub fn one_board(text: &str, size: Option<Size>) -> Result<Board, Error> {
    fast::whole_text(text.as_bytes(), size).map_or_else(|| by_stages(text, size), Ok)
}

fn by_stages(text: &str, size: Option<Size>) -> Result<Board, Error> {
    if text.contains('\0') {
        return by_stages(&text.replace('\0', ""), size);
    }
    let read = || {
        let (mut lexer, mut grouper) = (Lexer::default(), Grouper::new(size));
        grouper.may_read_ahead = true;
        for (line, number) in lines_of(text).zip(1..) {
            within_line_limit(line.len(), number)?;
            lexer.push(number, line, |line| grouper.push(line));
            if grouper.items.ready.len() > 1 {
                break;
            }
        }
        lexer.end(|line| grouper.push(line));
        grouper.end();
        let mut items = grouper.items.ready.into_iter();
        let board =
            items.next().ok_or_else(|| Error::invalid("there is no board in this text"))?.board?;
        match items.next() {
            Some(next) => {
                next.board.and(Err(Error::invalid("there is more than one board").at(next.line)))
            }
            None => Ok(board),
        }
    };
    read().map_err(
        |error| if text.trim_end().contains(['\n', '\r']) { error } else { error.at(None) },
    )
}
