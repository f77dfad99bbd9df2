//! Finding the board among a record's fields.

use std::collections::BTreeSet;

use puzzlebase::any::{Board, resembles_board};
use puzzlebase::slide::Size;

use super::fields::{Columns, Fields};
use super::names;
use super::record::Layout;
use crate::output::Problem;

pub struct BoardFinder<'a> {
    pub fields: &'a Fields,
    /// The columns that already have a part.
    pub taken: &'a Layout,
    pub size: Option<Size>,
    /// The board's column in an earlier record, which had other fields.
    pub earlier_name: Option<&'a str>,
    pub wants_moves: bool,
}

impl BoardFinder<'_> {
    /// The first clue that has any candidates decides, and it must have only one. Without any, a
    /// field that looks meant for a board is chosen, so that the error says what is wrong with it.
    pub fn find(&self) -> Result<Columns, Problem> {
        let clues = [
            Self::as_before,
            Self::called_board,
            Self::named_and_readable,
            Self::named_and_mistyped,
            Self::mentioned_and_readable,
            Self::readable,
            Self::numbered_cells,
            Self::unnamed_cells,
            Self::rows_before_moves,
            Self::smallest_without_header,
        ];
        let candidates = clues.iter().map(|clue| clue(self)).find(|found| !found.is_empty());
        let board = self.fields.only(candidates.unwrap_or_default(), "board")?;
        let none = || self.fields.no_board_in(self.fields.each());
        let board = board.or_else(|| self.mistyped()).ok_or_else(none)?;
        if self.size.is_none() && self.is_part_of_larger(&board) {
            let cause =
                "these cells look like part of a larger board (use --size or --board-column)";
            return Err(Problem::new(format!("in {}: {cause}", self.fields.list([board]))));
        }
        Ok(board)
    }

    /// Whether the tiles that a larger board would add stand right beside a run of unnamed cells.
    fn is_part_of_larger(&self, run: &Columns) -> bool {
        const FEWEST_TILES: usize = 3;
        let tile = |index| {
            let number: usize = self.fields.text(index).trim().parse().ok()?;
            (run.len()..=self.fields.len()).contains(&number).then_some(number)
        };
        let before = (0..run[0]).rev().map_while(tile);
        let after = (run[0] + run.len()..self.fields.len()).map_while(tile);
        run.len() > 1
            && !self.numbered_cells().contains(run)
            && BTreeSet::from_iter(before.chain(after)).len() >= FEWEST_TILES
    }

    fn as_before(&self) -> Vec<Columns> {
        let name = self.earlier_name.filter(|_| self.fields.are_all_named());
        Vec::from_iter(name.and_then(|name| self.fields.position(name)).map(|index| vec![index]))
    }

    fn called_board(&self) -> Vec<Columns> {
        let is_so_called = |c: &Columns| names::same_name(&self.fields.name(c[0]), "board");
        self.named().filter(|columns| is_so_called(columns) && self.reads(columns)).collect()
    }

    fn named_and_readable(&self) -> Vec<Columns> {
        self.named().filter(|columns| self.reads(columns)).collect()
    }

    /// A bad `board` is an error even if another field reads as one, but `puzzle` may be an id.
    fn named_and_mistyped(&self) -> Vec<Columns> {
        self.named().filter(|columns| self.fields.are_all_named() && !self.is_id(columns)).collect()
    }

    fn mentioned_and_readable(&self) -> Vec<Columns> {
        let mut boards = self.readable();
        boards.retain(|columns| names::may_be_board(&self.fields.name(columns[0])));
        boards
    }

    /// A student's number may read as a board, so an id is one only if no other field can be.
    fn readable(&self) -> Vec<Columns> {
        let is_called_id = |columns: &Columns| names::is_id(&self.fields.name(columns[0]));
        let boards = self.free(self.fields.boards(self.size).map(|index| vec![index]));
        let (ids, others): (Vec<_>, Vec<_>) = boards.partition(is_called_id);
        let mut rivals = self.free(self.fields.each()).filter(|columns| !is_called_id(columns));
        let may_be_board = |columns: Columns| {
            self.resembles(&columns) || names::may_be_board(&self.fields.name(columns[0]))
        };
        if ids.is_empty() || !others.is_empty() || rivals.any(may_be_board) { others } else { ids }
    }

    fn numbered_cells(&self) -> Vec<Columns> {
        self.free(names::families(&self.fields.names)).collect()
    }

    fn unnamed_cells(&self) -> Vec<Columns> {
        self.free(self.fields.runs(self.size)).collect()
    }

    /// Without a header, tabs may part a board's rows as well as the board and its moves.
    fn rows_before_moves(&self) -> Vec<Columns> {
        let rows = self.fields.all_but_last();
        Vec::from_iter((self.wants_moves && self.reads(&rows)).then_some(rows))
    }

    /// A 2x2 such as `1230`, alone or beside one other field.
    fn smallest_without_header(&self) -> Vec<Columns> {
        let is_short = self.fields.names.is_empty() && self.fields.len() <= 2;
        let is_board = |c: &Columns| is_short && self.reads(c) && (c[0] == 0 || !self.is_id(c));
        self.free(self.fields.each()).filter(is_board).collect()
    }

    fn mistyped(&self) -> Option<Columns> {
        let is_mistyped = |columns: &Columns| self.resembles(columns) && !self.reads(columns);
        let mentioned = || self.free(self.fields.named_like(names::may_be_board)).next();
        (self.free(self.fields.each()).find(is_mistyped))
            .or_else(|| self.named().next())
            .or_else(mentioned)
    }

    fn resembles(&self, columns: &Columns) -> bool {
        let text = self.fields.joined(columns);
        text.len() + 1 >= Size::EIGHT.cells() && resembles_board(&text)
    }

    fn named(&self) -> impl Iterator<Item = Columns> {
        self.free(self.fields.named_like(names::is_board))
    }

    fn free(&self, all: impl IntoIterator<Item = Columns>) -> impl Iterator<Item = Columns> {
        all.into_iter().filter(|columns| {
            let is_moves = self.fields.names.get(columns[0]).is_some_and(names::is_moves);
            !self.taken.uses(columns[0]) && !is_moves
        })
    }

    fn reads(&self, columns: &Columns) -> bool {
        Board::parse(&self.fields.joined(columns), self.size).is_ok()
    }

    fn is_id(&self, columns: &Columns) -> bool {
        self.fields.joined(columns).trim().parse::<u16>().is_ok()
    }
}
