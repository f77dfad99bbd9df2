//! Step 1: what each column's name suggests, and what its values are.

use super::cells::{families, is_part_of_larger, runs};
use super::fields::{Columns, Fields, MOST_SEARCHED_COLUMNS};
use super::names::{Fit, Name};
use super::options::{Reading, Value};
use super::values::{self, FEWEST_CELLS, is_goal_name, is_look_alike, is_missing, is_near_miss};
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::text::moves::{Order, Written, extract_answer, read_moves};

/// Of records that have the same columns.
pub struct Evidence {
    /// The first of them, which gives the columns their names.
    pub first: Fields,
    pub records: u32,
    pub columns: Vec<Column>,
}

/// One field, or several that may make one value.
#[derive(Default)]
pub struct Column {
    pub fields: Columns,
    pub kind: Kind,
    pub name: Name,
    /// What the names of a family say of its cells.
    pub size: Option<Shape>,
    pub may_be_transposed: bool,
    pub holds: Tally,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Single,
    /// Fields whose names count up.
    Family,
    /// Fields side by side that were seen to make a board.
    Run,
    /// All but the last field, as when tabs part a board's rows, and then its moves.
    AllButLast,
}

/// How many values are of each sort. One value may be of several.
#[derive(Default)]
pub struct Tally {
    /// Those that are not missing.
    pub filled: u32,
    pub boards: u32,
    /// 2x2 boards that may as well be ids or times. They are not among `boards`.
    pub look_alikes: u32,
    /// Like a board in the same record, but for a typo.
    pub near_misses: u32,
    /// No boards, though more like one than like anything else. A date may be among them.
    pub board_like: u32,
    /// Boards that have more tiles beside them.
    pub parts_of_larger: u32,
    /// `spiral` and the like, or under a goal's word, the board that one of them names.
    pub goal_names: u32,
    /// `87`, `B+`.
    pub marks: u32,
    pub numbers: u32,
    /// Moves or a claim, other than a number.
    pub moves: u32,
    /// Numbers that play as a list of tiles, such as `56`.
    pub glued_tiles: u32,
    /// Moves that could hardly be anything else.
    pub lists: u32,
    /// Directions that are no initials either, so that one shows what its column is for.
    pub sure_lists: u32,
    /// One direction or ring move.
    pub steps: u32,
}

impl Column {
    pub fn is_cells(&self) -> bool {
        self.kind == Kind::Family && self.fields.len() >= FEWEST_CELLS
    }
}

impl Tally {
    pub fn mostly(&self, count: u32) -> bool {
        2 * count > self.filled
    }
}

impl Evidence {
    /// It has the names of `first`, and no values yet.
    pub fn new(first: &Fields, reading: &Reading) -> Self {
        let single = |index| {
            let name = first.names.get(index).map(Name::of).unwrap_or_default();
            let is_named = name.is_known() || name.may_be_goal() || name.moves > Fit::None;
            (index < MOST_SEARCHED_COLUMNS || is_named || name.is_estimate).then(|| Column {
                fields: vec![index],
                name,
                ..Column::default()
            })
        };
        let mut columns = Vec::from_iter((0..first.width()).filter_map(single));
        columns.extend(families(first).into_iter().map(|family| Column {
            kind: Kind::Family,
            name: Name::of(&family.stem),
            fields: family.columns,
            size: family.size,
            may_be_transposed: family.may_be_transposed,
            holds: Tally::default(),
        }));
        if reading.wanted.wants_moves() && (3..MOST_SEARCHED_COLUMNS).contains(&first.width()) {
            let fields = (0..first.width() - 1).collect();
            columns.push(Column { fields, kind: Kind::AllButLast, ..Column::default() });
        }
        Self { first: first.clone(), records: 0, columns }
    }

    pub fn has_board(&self) -> bool {
        self.columns.iter().any(|column| column.holds.boards + column.holds.look_alikes > 0)
    }

    pub fn add(&mut self, record: &Fields, reading: &Reading) {
        let size = reading.board_size;
        self.records += 1;
        let mut own_board = None;
        let mut others = Vec::new();
        for (place, column) in self.columns.iter_mut().enumerate() {
            let is_idle = column.kind == Kind::Run
                || (column.kind == Kind::Family && column.fields.len() < FEWEST_CELLS)
                || (column.kind == Kind::AllButLast && own_board.is_some())
                || column.fields.iter().all(|&index| is_missing(record.text(index)));
            if is_idle {
                continue;
            }
            let (text, holds) = (record.joined(&column.fields), &mut column.holds);
            let number = values::number(&text);
            holds.filled += 1;
            holds.numbers += u32::from(number.is_some());
            match values::board(&text, size.or(column.size)) {
                Some(board) if is_look_alike(&board, &text, size.or(column.size)) => {
                    holds.look_alikes += 1;
                    others.push((place, text));
                }
                Some(board) => {
                    let is_named = |goal: Target| goal.board(board.shape()).as_ref() == Ok(&board);
                    let is_goal = column.name.may_be_goal() && Target::named().any(is_named);
                    holds.boards += 1;
                    holds.goal_names += u32::from(is_goal);
                    own_board.get_or_insert((board, text));
                }
                None => {
                    let is_short = text.trim().len() < FEWEST_CELLS;
                    holds.marks += u32::from(is_short || number.is_some_and(|n| n.abs() <= 100.0));
                    holds.goal_names += u32::from(is_goal_name(&text));
                    others.push((place, text));
                }
            }
        }
        self.add_runs(record, size);
        let wants_moves = reading.wanted.wants_moves() && reading.wanted.chosen_value().is_none();
        let takes_any_text = matches!(reading.wanted.value, Some(Value::Reply(_)));
        for (place, text) in others {
            let Column { holds, kind, name, .. } = &mut self.columns[place];
            match &own_board {
                Some((_, board)) => holds.near_misses += u32::from(is_near_miss(&text, board)),
                None => holds.board_like += u32::from(values::resembles_whole_board(&text)),
            }
            if takes_any_text && name.moves > Fit::None && values::number(&text).is_none() {
                holds.moves += 1;
            } else if wants_moves && *kind == Kind::Single {
                let answer =
                    (takes_any_text && !name.is_question).then(|| extract_answer(&text).ok());
                let text = answer.flatten().map_or(text.clone(), |answer| answer.into());
                holds.add_moves(&text, own_board.as_ref().map(|(board, _)| board));
            }
        }
    }

    fn add_runs(&mut self, record: &Fields, size: Option<Shape>) {
        for run in runs(record, size) {
            let fields = Vec::from_iter(run.clone());
            let is_same = |column: &Column| column.kind == Kind::Run && column.fields == fields;
            let place = self.columns.iter().rposition(is_same).unwrap_or(self.columns.len());
            if place == self.columns.len() {
                self.columns.push(Column { fields, kind: Kind::Run, ..Column::default() });
            }
            let holds = &mut self.columns[place].holds;
            holds.filled += 1;
            holds.boards += 1;
            holds.parts_of_larger += u32::from(size.is_none() && is_part_of_larger(record, &run));
        }
    }
}

impl Tally {
    fn add_moves(&mut self, text: &str, board: Option<&Position>) {
        const LONG_LIST: usize = 4;
        // `{"distance": 26}` would read as a label and two tiles.
        let Some(written) = moves(text, board).filter(|_| !text.starts_with("{\"")) else {
            return;
        };
        let (is_number, has_letters) =
            (values::number(text).is_some(), text.contains(char::is_alphabetic));
        // `Lu` and `Rudd` are people.
        let rest = text.trim().strip_prefix(char::is_uppercase);
        let is_surname =
            rest.is_some_and(|r| r.len() < LONG_LIST && r.chars().all(char::is_lowercase));
        let plays = !written.is_cut_short();
        let (length, is_list) = match &written {
            Written::Claim => (0, false),
            Written::Directions(moves) => (moves.len(), moves.len() > 1 && !is_surname),
            Written::Definite { length, .. } => (
                *length,
                plays && *length > if has_letters && !text.contains([':', '=']) { 1 } else { 2 },
            ),
        };
        self.moves += u32::from(!is_number);
        self.glued_tiles += u32::from(is_number && plays && length > 1);
        self.lists += u32::from(!is_number && is_list);
        let is_sure = length >= LONG_LIST || text.contains(char::is_lowercase);
        self.sure_lists +=
            u32::from(is_list && is_sure && matches!(written, Written::Directions(_)));
        self.steps += u32::from(text.parse::<Move>().is_ok());
    }
}

/// Directions read the same on every sliding board, so any will do for a record that has none.
pub fn moves(text: &str, board: Option<&Position>) -> Option<Written> {
    let board = board.cloned().or_else(|| Target::default().board(Shape::EIGHT).ok())?;
    let is_some = |written: &Written| !matches!(written, Written::Directions(m) if m.is_empty());
    read_moves(text, &board, Order::Forward).ok().filter(is_some)
}
