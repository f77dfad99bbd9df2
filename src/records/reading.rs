//! Step 3: each record's board and goal, by the plan for its columns.

use std::cell::OnceCell;
use std::sync::Arc;

use super::evidence::{Evidence, Kind, moves};
use super::fields::{Columns, Fields};
use super::json::nested_table;
use super::names::Fit;
use super::options::{Reading, Value};
use super::plan::{Plan, plan};
use super::record::{Layout, Record};
use super::values::{Digits, FEWEST_CELLS, is_goal_name, is_missing, is_surely_board, number};
use crate::error::Error;
use crate::model::moves::Move;
use crate::model::position::Position;
use crate::model::shape::Shape;
use crate::model::target::Target;
use crate::wording::quote;

pub const SAMPLE_RECORDS: u32 = 100;
/// Past so many, the newest group makes room.
const MOST_GROUPS: usize = 128;
const MOST_NOTES: usize = 20;

pub type Case = (Position, Option<Target>);

pub struct Reader<'a> {
    reading: &'a Reading,
    /// A table has one, but JSON objects may differ in their keys, and bare rows in their width.
    groups: Vec<Group>,
    last: usize,
    pub notes: Vec<String>,
    /// A note on the first record that gives another size than its board's.
    pub other_size: Option<String>,
}

/// The records that have the same columns.
struct Group {
    evidence: Evidence,
    width: usize,
    /// How many have been read.
    count: u64,
    /// `None` until it is needed, and again whenever the evidence grows.
    decided: Option<Decided>,
}

struct Decided {
    plan: Result<Plan, Error>,
    layout: Arc<Layout>,
    /// Unused columns on which the evidence may have been too thin.
    watched: Vec<(usize, Watch)>,
    /// Whether a record has been read by the plan.
    is_proven: bool,
}

#[derive(Clone, Copy)]
enum Watch {
    AnyValue,
    Goal,
    Moves,
    /// Either, but only as far as a file's sample would go.
    Early,
}

impl<'a> Reader<'a> {
    pub fn new(reading: &'a Reading) -> Self {
        Self { reading, groups: Vec::new(), last: 0, notes: Vec::new(), other_size: None }
    }

    pub fn add_to_sample(&mut self, fields: &Fields) {
        let group = self.group_of(fields);
        self.groups[group].evidence.add(fields, self.reading);
    }

    /// Sets the record's layout, and reads its board and its own goal.
    #[inline(always)]
    pub fn read(&mut self, record: &mut Record, is_sampled: bool) -> Result<Case, Error> {
        let (reading, fields) = (self.reading, &record.fields);
        self.last = self.group_of(fields);
        let group = &mut self.groups[self.last];
        group.count += 1;
        if !is_sampled && group.learns_from(fields) {
            group.evidence.add(fields, reading);
            group.decided = None;
        }
        if group.decided.is_none() {
            self.decide(self.last);
        }
        let Group { decided, evidence, .. } = &mut self.groups[self.last];
        let decided = decided.as_mut().expect("it was just decided");
        if !Arc::ptr_eq(&record.layout, &decided.layout) {
            record.layout.clone_from(&decided.layout);
        }
        let plan = decided.plan.as_ref();
        let case = match plan {
            Ok(plan) => case(fields, plan, reading),
            Err(error) => Err(error.clone()),
        };
        if let (Ok(plan), Ok((board, _)), None) = (&plan, &case, &self.other_size)
            && let Some(&index) =
                plan.sizes.iter().find(|&&i| denies(fields.text(i), board.shape()))
        {
            let (shape, column) = (board.shape(), fields.list([vec![index]]));
            let size = quote(fields.text(index));
            self.other_size =
                Some(format!("read a {shape} board, though {column} says {size} (see --size)"));
        }
        if decided.is_proven {
            return case;
        }
        let nested = || nested_table(fields, evidence.has_board(), reading.board_size);
        let case = nested().map_or(case, Err)?;
        decided.is_proven = true;
        for note in &plan.map_err(Error::clone)?.notes {
            if self.notes.len() < MOST_NOTES && !self.notes.contains(note) {
                self.notes.push(note.clone());
            }
        }
        Ok(case)
    }

    /// The flags that would fix the plan of the last record, unless it has none.
    pub fn flags(&self) -> Option<String> {
        let Group { evidence: Evidence { first, .. }, decided, .. } = self.groups.get(self.last)?;
        let plan = decided.as_ref()?.plan.as_ref().ok()?;
        let value = match self.reading.wanted.value {
            Some(Value::Estimate(_)) => "--estimate-column",
            Some(Value::Expected(_)) => "--expect",
            _ => "--moves-column",
        };
        let mut parts = vec![("--board-column", &plan.board), ("--goal-column", &plan.goal)];
        // No flag says "the rest of the record", which is what no flag means.
        if !plan.has_spread_moves || plan.value.iter().all(|&index| index < first.names.len()) {
            parts.push((value, &plan.value));
        }
        parts.retain(|(_, columns)| !columns.is_empty());
        let flags =
            parts.iter().map(|(flag, columns)| format!(" {flag} {}", first.flag_for(columns)));
        Some(flags.chain(plan.size.map(|size| format!(" --size {size}"))).collect())
    }

    #[inline]
    fn group_of(&mut self, fields: &Fields) -> usize {
        // The rows of a CSV file all have its header's names.
        let (width, is_csv) = (fields.width(), fields.are_json.is_empty() && !fields.is_empty());
        let fits =
            |g: &Group| g.width == width && (is_csv || g.evidence.first.names == fields.names);
        if self.groups.get(self.last).is_some_and(fits) {
            return self.last;
        }
        self.groups.iter().position(fits).unwrap_or_else(|| {
            self.groups.truncate(MOST_GROUPS - 1);
            let evidence = Evidence::new(fields, self.reading);
            self.groups.push(Group { evidence, width, count: 0, decided: None });
            self.groups.len() - 1
        })
    }

    #[cold]
    fn decide(&mut self, index: usize) {
        let evidence = &self.groups[index].evidence;
        // Among objects, the first group with the most to choose from leads the others.
        let has_keys = |e: &Evidence| !e.first.names.is_empty() && !e.first.are_json.is_empty();
        let choice = |evidence: &Evidence| {
            let singles = evidence.columns.iter().filter(|column| column.kind == Kind::Single);
            singles.filter(|c| c.holds.boards + c.holds.lists > 0).count()
        };
        let groups = self.groups.iter().map(|group| &group.evidence);
        let lead = groups.filter(|e| has_keys(e) && e.has_board()).rev().max_by_key(|e| choice(e));
        let lead = lead.filter(|&lead| !std::ptr::eq(lead, evidence) && has_keys(evidence));
        let lead_plan = lead.and_then(|lead| plan(lead, &self.reading.wanted, None).ok());
        let lead = lead_plan.as_ref().zip(lead.map(|lead| &lead.first));
        let plan = plan(evidence, &self.reading.wanted, lead);
        let parts = plan.as_ref().map_or([&[][..]; 3], |p| [&p.board, &p.goal, &p.value]);
        let layout = Arc::new(Layout::new(&evidence.first, parts));
        let watched = plan.as_ref().map_or(Vec::new(), |p| watched(evidence, p, self.reading));
        self.groups[index].decided = Some(Decided { plan, layout, watched, is_proven: false });
    }
}

impl Group {
    /// Whether a record shows what the sample could not: on a pipe, the sample is one record.
    #[inline]
    fn learns_from(&self, fields: &Fields) -> bool {
        let Some(Decided { plan: Ok(plan), watched, is_proven: true, .. }) = &self.decided else {
            return self.evidence.records < SAMPLE_RECORDS || !self.evidence.has_board();
        };
        let board = OnceCell::new();
        let is_moves = |text| number(text).is_none() && moves(text, None).is_some();
        let is_board = |text: &str| {
            let board = || *board.get_or_init(|| Digits::of(&fields.joined(&plan.board)));
            text.len() >= FEWEST_CELLS
                && (is_goal_name(text)
                    || (Digits::of(text).are_near(board()) && is_surely_board(text, None)))
        };
        let mut present = watched.iter().take_while(|(index, _)| *index < fields.values.len());
        present.any(|&(index, watch)| match watch {
            Watch::AnyValue => !is_missing(fields.text(index)),
            Watch::Moves => is_moves(fields.text(index)),
            Watch::Goal => is_board(fields.text(index)),
            Watch::Early if self.count > SAMPLE_RECORDS.into() => false,
            Watch::Early => is_board(fields.text(index)) || is_moves(fields.text(index)),
        })
    }
}

fn watched(evidence: &Evidence, plan: &Plan, reading: &Reading) -> Vec<(usize, Watch)> {
    let mut is_free = vec![true; evidence.first.len()];
    let used = plan.board.iter().chain(&plan.value);
    used.for_each(|&index| is_free[index] = false);
    let seeks_moves = reading.wanted.wants_moves() && reading.wanted.chosen_value().is_none();
    let free = evidence.columns.iter().filter(|c| c.kind == Kind::Single && is_free[c.fields[0]]);
    free.filter_map(|column| {
        let watch = match column.name {
            _ if column.holds.filled == 0 => Watch::AnyValue,
            name if name.may_be_goal() && plan.goal.is_empty() && column.holds.boards == 0 => {
                Watch::Goal
            }
            name if name.moves > Fit::None && seeks_moves => Watch::Moves,
            _ if evidence.records < SAMPLE_RECORDS && column.holds.boards == 0 => Watch::Early,
            _ => return None,
        };
        Some((column.fields[0], watch))
    })
    .collect()
}

#[inline(always)]
fn case(fields: &Fields, plan: &Plan, reading: &Reading) -> Result<Case, Error> {
    let goal = goal(fields, &plan.goal, reading.size.or(plan.size))?;
    let size = goal.as_ref().map_or(reading.board_size, |goal| reading.size.or(goal.shape()));
    let text = fields.joined(&plan.board);
    let board = Position::parse(&text, size.or(plan.size)).map_err(|error| match text.trim() {
        "" => Error::invalid(format!("there is no board in {}", fields.list([&plan.board]))),
        _ => in_columns(fields, &plan.board, &error),
    })?;
    if plan.has_spread_moves && plan.value.len() > 1 {
        check_single_moves(fields, &plan.value, board.shape())?;
    }
    Ok((board, goal))
}

#[inline(always)]
fn goal(fields: &Fields, columns: &Columns, size: Option<Shape>) -> Result<Option<Target>, Error> {
    if columns.iter().all(|&index| is_missing(fields.text(index))) {
        return Ok(None);
    }
    let text = fields.joined(columns);
    // A board is much quicker to try than the names.
    let board =
        text.starts_with(|c: char| c.is_ascii_digit()).then(|| Position::parse(&text, size).ok());
    let goal = board.flatten().map_or_else(|| Target::parse(&text, size), Target::try_from);
    goal.map(Some).map_err(|error| in_columns(fields, columns, &error))
}

/// Whether a text is a size, or a count of rows, columns, cells or tiles, that the shape lacks.
fn denies(text: &str, shape: Shape) -> bool {
    let counts = [shape.rows(), shape.columns(), shape.cells(), shape.cells() - 1];
    match text.trim().parse() {
        Ok(count) => !counts.contains(&count),
        Err(_) => text.trim().parse().is_ok_and(|size: Shape| size != shape),
    }
}

/// Several fields are one list of moves only if each is a single move.
fn check_single_moves(fields: &Fields, columns: &Columns, shape: Shape) -> Result<(), Error> {
    let filled =
        || columns.iter().map(|&index| fields.text(index).trim()).filter(|t| !t.is_empty());
    let is_tile = |text: &str| text.parse().is_ok_and(|tile: usize| tile < shape.cells());
    match filled().find(|text| text.parse::<Move>().is_err()) {
        Some(other) if filled().count() > 1 && !filled().all(is_tile) => {
            Err(Error::invalid(format!(
                "several fields follow the board, and {} is not a single move: \
             name the columns in a header, or use --moves-column",
                quote(other)
            )))
        }
        _ => Ok(()),
    }
}

#[cold]
fn in_columns(fields: &Fields, columns: &Columns, error: &Error) -> Error {
    let placed = Error::invalid(format!("in {}: {}", fields.list([columns]), error.cause()));
    error.remedy().into_iter().fold(placed, Error::with_remedy)
}
