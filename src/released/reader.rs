//! [`PositionReader`], for boards of up to 16 cells.

use std::fmt;
use std::io::Read;

use crate::error::Error;
use crate::model::any::Board;
use crate::model::shape::Shape;
use crate::model::slide::{self, Size};
use crate::text::{Instance, Note, PositionReader, Source};

/// Reads any number of boards of either puzzle, as [`PositionReader`] does. A sliding board of more
/// than 16 cells is an error that names its size.
///
/// As an iterator it gives every board; [`Self::next_case`] gives each start with its goal.
pub struct Reader<R>(PositionReader<R>);

/// A board, with the goal that the input gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Case {
    /// The start.
    pub board: Board,
    /// The board after it, if that is labelled as a goal or the input is read in pairs.
    pub goal: Option<slide::Board>,
}

impl Case {
    /// Reads a whole text that holds one board, and perhaps its goal: see [`Instance::parse`].
    ///
    /// # Errors
    /// If the text holds no board, a bad one, or more than these two.
    pub fn parse(text: &str, size: Option<Size>) -> Result<Self, Error> {
        Instance::parse(text, size.map(Shape::from)).and_then(Self::of)
    }

    #[inline]
    fn of(Instance { board, goal }: Instance) -> Result<Self, Error> {
        let board = board.try_into()?;
        let goal = goal.and_then(|goal| Some(goal.board(goal.shape()?).and_then(Board::try_from)));
        Ok(match goal.transpose()? {
            Some(Board::Slide(goal)) => Self { board, goal: Some(goal) },
            _ => Self { board, goal: None },
        })
    }
}

impl<R: Read> Reader<R> {
    /// Reads from `input`.
    pub fn new(input: R) -> Self {
        Self::with_size(input, None)
    }

    /// If `size` is given, sliding boards must have it, and flat lists of tiles take that shape.
    pub fn with_size(input: R, size: Option<Size>) -> Self {
        Self::from_source(Source::new(input), size)
    }

    #[doc(hidden)]
    pub fn from_source(source: Source<R>, size: Option<Size>) -> Self {
        Self(PositionReader::from_source(source, size.map(Shape::from)))
    }

    /// See [`PositionReader::read_ahead`].
    #[must_use]
    pub fn read_ahead(self, may: bool) -> Self {
        Self(self.0.read_ahead(may))
    }

    /// Whether each line, empty or not, is exactly one board or one error.
    #[must_use]
    pub fn line_by_line(self, is_line_by_line: bool) -> Self {
        Self(self.0.line_by_line(is_line_by_line))
    }

    /// Whether [`Self::next_case`] takes every second board for the goal of the one before it.
    #[must_use]
    pub fn pairs(self, is_paired: bool) -> Self {
        Self(self.0.pairs(is_paired))
    }

    /// The line, from 1, on which the last item began.
    #[inline]
    pub fn line(&self) -> u64 {
        self.0.line()
    }

    /// The input. The reader may hold bytes that it has already taken from it.
    pub fn get_mut(&mut self) -> &mut R {
        self.0.get_mut()
    }

    /// What the user should be told of the input so far.
    pub fn notes(&self) -> Vec<Note> {
        self.0.notes()
    }

    /// The next start, with its goal: see [`PositionReader::next_instance`].
    pub fn next_case(&mut self) -> Option<Result<Case, Error>> {
        let instance = self.0.next_instance()?;
        Some(
            instance.and_then(|instance| Case::of(instance).map_err(|error| error.at(self.line()))),
        )
    }

    #[doc(hidden)]
    pub fn plain_boards(
        &mut self,
        boards: &mut Vec<slide::Board>,
    ) -> impl Iterator<Item = u64> + use<R> {
        self.0.plain_boards(boards)
    }

    #[doc(hidden)]
    pub fn plain_ring_boards(
        &mut self,
        boards: &mut Vec<crate::model::ring::Board>,
    ) -> impl Iterator<Item = u64> + use<R> {
        self.0.plain_ring_boards(boards)
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Board, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let board = self.0.next()?;
        Some(board.and_then(|board| Board::try_from(board).map_err(|error| error.at(self.line()))))
    }
}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
