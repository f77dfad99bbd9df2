//! Reading a record's board and goal, from columns that are chosen once for records of one shape.

use std::collections::BTreeMap;
use std::sync::Arc;

use csv::StringRecord;
use puzzlebase::Error;
use puzzlebase::any::Board;
use puzzlebase::slide::{Goal, Size};

use super::board_columns::BoardFinder;
use super::fields::{Columns, Fields};
use super::goal_columns::{goal_columns, holds_goal, possible_goals};
use super::names;
use super::record::{Layout, Record};
use super::tables::{nested_boards, nested_in, split_table_data};
use super::value_columns::{estimate_columns, moves_columns};
use super::wanted::{Value, Wanted};
use crate::output::Problem;
use crate::wording::counted;

pub struct Chooser<'a> {
    wanted: &'a Wanted,
    /// The one asked for, which holds for goals too.
    size: Option<Size>,
    /// That, or else the size of `--goal`.
    board_size: Option<Size>,
    /// From the last record of a new shape whose board could be read.
    chosen: Option<Choice>,
    /// The first column that was guessed for each part, where its name did not settle it.
    guesses: BTreeMap<&'static str, String>,
}

/// A layout, with the names and the number of fields that it is for.
struct Choice {
    layout: Arc<Layout>,
    names: StringRecord,
    count: usize,
    /// The layout no longer fits once one of these holds a goal.
    possible_goals: Vec<usize>,
}

impl<'a> Chooser<'a> {
    pub fn new(wanted: &'a Wanted, size: Option<Size>, board_size: Option<Size>) -> Self {
        Self { wanted, size, board_size, chosen: None, guesses: BTreeMap::new() }
    }

    /// Sets the record's layout, and reads its board and its own goal.
    #[inline]
    pub fn read(&mut self, record: &mut Record) -> Result<(Board, Option<Goal>), Problem> {
        let Record { fields, layout } = record;
        let fits = |choice: &&Choice| {
            choice.count == fields.len()
                && choice.names == fields.names
                && !choice.possible_goals.iter().any(|&index| holds_goal(fields, index, self.size))
        };
        if let Some(choice) = self.chosen.as_ref().filter(fits) {
            if !Arc::ptr_eq(layout, &choice.layout) {
                layout.clone_from(&choice.layout);
            }
            return self.case(fields, layout);
        }
        self.read_new_shape(fields, layout).map_err(|problem| {
            match fields.boards(self.board_size).next() {
                Some(_) => problem,
                None => nested_boards(fields, self.board_size).unwrap_or(problem),
            }
        })
    }

    #[cold]
    fn read_new_shape(
        &mut self,
        fields: &Fields,
        layout: &mut Arc<Layout>,
    ) -> Result<(Board, Option<Goal>), Problem> {
        *layout = Arc::default();
        *layout = self.choose(fields)?.into();
        let case = self.case(fields, layout)?;
        self.keep_guesses(fields, layout);
        let is_open = layout.goal.is_empty();
        self.chosen = Some(Choice {
            layout: Arc::clone(layout),
            names: fields.names.clone(),
            count: fields.len(),
            possible_goals: possible_goals(fields, layout).filter(|_| is_open).collect(),
        });
        Ok(case)
    }

    fn keep_guesses(&mut self, fields: &Fields, layout: &Layout) {
        let mut keep = |part, columns: &Columns, is_sure: fn(&str) -> bool| {
            if let &[index] = &columns[..]
                && fields.names.get(index).is_some_and(|name| !is_sure(name))
            {
                self.guesses.entry(part).or_insert_with(|| fields.list([columns]));
            }
        };
        if self.wanted.goal.is_none() {
            keep("goal", &layout.goal, names::is_goal);
        }
        match self.wanted.value {
            Some(Value::Moves(None)) => keep("moves", &layout.value, names::is_moves),
            Some(Value::Estimate(None)) => keep("estimate", &layout.value, names::is_estimate),
            _ => {}
        }
    }

    /// What the user should be told of the choices so far.
    pub fn notes(&self) -> impl Iterator<Item = String> {
        let note = |(part, name)| format!("took {name} for the {part} (see --{part}-column)");
        self.guesses.iter().map(note)
    }

    #[inline]
    fn case(&self, fields: &Fields, layout: &Layout) -> Result<(Board, Option<Goal>), Problem> {
        let goal = self.goal(fields, &layout.goal)?;
        let text = fields.joined(&layout.board);
        match Board::parse(&text, self.size_with(goal)) {
            Ok(board) => Ok((board, goal)),
            Err(_) if text.trim().is_empty() => Err(fields.no_board_in([&layout.board])),
            Err(error) => Err(self.bad_board(fields, layout, error)),
        }
    }

    #[cold]
    fn bad_board(&self, fields: &Fields, layout: &Layout, error: Error) -> Problem {
        let problem = in_columns(fields, &layout.board, error);
        match fields.boards(self.board_size).find(|&index| !layout.uses(index)) {
            Some(other) if self.chosen.is_none() && self.wanted.board.is_none() => {
                let (cause, other) = (problem.cause, fields.list([vec![other]]));
                Problem::new(format!("{cause} (if the board is {other}, use --board-column)"))
            }
            _ => problem,
        }
    }

    #[inline]
    fn goal(&self, fields: &Fields, columns: &Columns) -> Result<Option<Goal>, Problem> {
        if columns.iter().all(|&index| fields.is_blank(index)) {
            return Ok(None);
        }
        let goal = Goal::parse(&fields.joined(columns), self.size);
        goal.map(Some).map_err(|error| in_columns(fields, columns, error))
    }

    fn size_with(&self, goal: Option<Goal>) -> Option<Size> {
        goal.map_or(self.board_size, |goal| self.size.or(goal.size()))
    }

    fn choose(&self, fields: &Fields) -> Result<Layout, Problem> {
        if let Some(data) = split_table_data(fields) {
            return Err(nested_in(fields, data));
        }
        // Moves with commas between them may have spilled over, which is judged below.
        if fields.overflows() && !self.wanted.wants_moves() {
            let (count, named) = (counted(fields.values.len(), "field"), fields.names.len());
            let cause = format!("this record has {count}, but the header has {named}");
            return Err(Problem::new(cause));
        }
        let find = |column: Option<&String>| column.map_or(Ok(Vec::new()), |c| fields.find(c));
        let mut layout = Layout {
            board: find(self.wanted.board.as_ref())?,
            value: find(self.wanted.chosen_value())?,
            goal: find(self.wanted.goal.as_ref())?,
        };
        if layout.goal.is_empty() {
            layout.goal = goal_columns(fields, &layout, self.size)?;
        }
        if layout.board.is_empty() {
            let finder = BoardFinder {
                fields,
                taken: &layout,
                size: self.size_with(self.goal(fields, &layout.goal)?),
                earlier_name: self.earlier_board_name(),
                wants_moves: self.wanted.wants_moves(),
            };
            layout.board = finder.find()?;
        }
        match self.wanted.value {
            Some(Value::Moves(_)) => {
                let follows_named = self.chosen.as_ref().is_some_and(|c| !c.names.is_empty());
                layout.value = moves_columns(fields, &layout, follows_named)?;
            }
            Some(Value::Estimate(None)) => layout.value = estimate_columns(fields, &layout)?,
            _ => {}
        }
        Ok(layout)
    }

    fn earlier_board_name(&self) -> Option<&str> {
        let Choice { layout, names, .. } = self.chosen.as_ref()?;
        names.get(layout.board[0]).filter(|_| layout.board.len() == 1)
    }
}

#[cold]
fn in_columns(fields: &Fields, columns: &Columns, error: Error) -> Problem {
    Problem::new(format!("in {}: {}", fields.list([columns]), Problem::from(error).cause))
}
