//! Step 3: a record's board, goal and value, by the plan.
//!
//! The way from a row to its board is inlined by force, which saves 5% of the instructions on a CSV file.

use std::borrow::Cow;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use puzzlebase::text::must_be_decoded;
use puzzlebase::{Metric, Position, Setup, Shape, Target};

use super::Case;
use super::fields::{Field, Fields, joined};
use super::names::{Setting, same_name};
use super::options::Reading;
use super::plan::ColumnPlan;
use super::rivals::is_one_move;
use super::values::{self, is_missing, number};
use crate::problem::Problem;
use crate::wording::{counted, quote};

/// A board that came by itself has no fields.
#[derive(Clone, Default)]
pub struct Record {
    pub fields: Fields,
    /// Records with the same names share it.
    pub layout: Arc<Layout>,
}

/// The goal that was read last, and from what. Most records have the same as the one before.
#[derive(Default)]
pub struct LastGoal {
    text: String,
    size: Option<Shape>,
    goal: Target,
}

/// Where a column is in a record: a field, and the rest of a dotted name if it is nested there.
#[derive(Clone)]
struct Spot(usize, Option<String>);

/// The plan's columns, as they stand in one record. A part that is absent has none.
#[derive(Default)]
pub struct Layout {
    pub(super) keys: Vec<String>,
    board: Vec<Spot>,
    goal: Vec<Spot>,
    value: Vec<Spot>,
    settings: Vec<(Setting, Spot)>,
    /// The fields with no part.
    unused: Vec<usize>,
    /// Those of them whose value could change the plan.
    pub(super) watched: Vec<usize>,
}

impl Layout {
    pub(super) fn new(fields: &Fields, plan: &ColumnPlan) -> Self {
        let keys = fields.keys();
        let places: HashMap<&str, usize> = keys.iter().map(String::as_str).zip(0..).collect();
        let spot = |key: &String| {
            let nested = |(at, _)| Some(Spot(*places.get(&key[..at])?, Some(key[at + 1..].into())));
            let own = || {
                places
                    .get(key.as_str())
                    .copied()
                    .or_else(|| fields.position(key))
                    .map(|index| Spot(index, None))
            };
            key.match_indices('.')
                .find_map(nested)
                .filter(|_| !places.contains_key(key.as_str()))
                .or_else(own)
        };
        let spots = |keys: &[String]| Vec::from_iter(keys.iter().filter_map(spot));
        let (board, goal, mut value) = (spots(&plan.board), spots(&plan.goal), spots(&plan.value));
        if let Some(&Spot(last, _)) = value.last().filter(|_| plan.spills) {
            value.extend((last + 1..keys.len()).map(|index| Spot(index, None)));
        }
        let used = board.iter().chain(&goal).chain(&value).filter(|spot| spot.1.is_none());
        let used: HashSet<usize> = used.map(|spot| spot.0).collect();
        let unused = Vec::from_iter((0..keys.len()).filter(|index| !used.contains(index)));
        let watched =
            unused.iter().copied().filter(|&index| !plan.settled.contains(&keys[index])).collect();
        let settings = plan
            .settings
            .iter()
            .filter_map(|(setting, key)| Some((*setting, spot(key)?)))
            .collect();
        Self { board, goal, value, settings, unused, watched, keys }
    }
}

impl Record {
    /// For moves that came as arguments.
    pub fn of_moves(moves: &str) -> Self {
        let mut fields = Fields::default();
        fields.push("moves", moves, false);
        Self { fields, layout: Layout { value: vec![Spot(0, None)], ..Layout::default() }.into() }
    }

    /// Whether its fields hold its board.
    pub fn has_board(&self) -> bool {
        !self.layout.board.is_empty()
    }

    /// The fields for its metric and its goal, even if they are empty.
    pub fn term_fields(&self) -> [Option<usize>; 2] {
        let goal = if let [spot] = &self.layout.goal[..] { Some(spot) } else { None };
        let fields = [self.spot_of(Setting::Metric), goal];
        fields.map(|spot| spot.filter(|spot| spot.1.is_none()).map(|spot| spot.0))
    }

    /// The last, since the command adds its own `pb_metric` after any other.
    fn spot_of(&self, wanted: Setting) -> Option<&Spot> {
        self.layout.settings.iter().rfind(|(setting, _)| *setting == wanted).map(|(_, spot)| spot)
    }

    #[inline(always)]
    fn field(&self, Spot(index, path): &Spot) -> Field<'_> {
        let field = self.fields.field(*index);
        match path {
            None => field,
            Some(path) => {
                field.members().and_then(|members| members.nested(path)).unwrap_or_default()
            }
        }
    }

    /// One field, or several as a list.
    #[inline(always)]
    fn text(&self, spots: &[Spot]) -> Cow<'_, str> {
        match spots {
            [] => "".into(),
            [spot] => self.field(spot).text,
            _ => joined(spots.iter().map(|spot| self.fields.text(spot.0))).into(),
        }
    }

    /// The command's own column, with nothing for a missing value.
    #[inline]
    pub fn value(&self) -> Cow<'_, str> {
        let text = self.text(&self.layout.value);
        if self.has_board() && is_missing(&text) { "".into() } else { text }
    }

    /// That column as one answer. Raw JSON is none, and several fields must have one move each.
    #[inline]
    pub fn moves(&self) -> Result<Cow<'_, str>, Problem> {
        let [spot] = &self.layout.value[..] else {
            let texts = self.layout.value.iter().map(|spot| self.fields.text(spot.0).trim());
            let filled = Vec::from_iter(texts.filter(|text| !is_missing(text)));
            let are_tiles = filled.iter().all(|text| number(text).is_some());
            return match filled
                .iter()
                .find(|text| !is_one_move(text) || (number(text).is_some() != are_tiles))
            {
                Some(other) if filled.len() > 1 => Err(Problem::new(format!(
                    "several fields follow the board, and {} is not a single move: name the columns in a header, or use --moves-column",
                    quote(other)
                ))),
                _ => Ok(filled.join(",").into()),
            };
        };
        let field = self.field(spot);
        match field.members() {
            None if self.has_board() && is_missing(&field.text) => Ok("".into()),
            None => Ok(field.text),
            Some(members) => one_answer(&field.text, &members).map(Cow::from).ok_or_else(|| {
                let key = [
                    &*self.layout.keys[spot.0],
                    spot.1.as_deref().unwrap_or_default(),
                    &last_text(&members),
                ];
                let key = Vec::from_iter(key.into_iter().filter(|step| !step.is_empty())).join(".");
                Problem::new(format!(
                    "the moves are within JSON: name one text, such as {} (use --moves-column)",
                    quote(&key)
                ))
            }),
        }
    }

    /// Whether it says that a model's reply was stopped at a limit on its length.
    pub fn is_cut_off(&self) -> bool {
        let endings =
            self.layout.settings.iter().filter(|(setting, _)| *setting == Setting::Ending);
        endings.map(|(_, spot)| self.field(spot).text.to_lowercase()).any(|reason| {
            ["length", "max_", "limit", "context_window"].iter().any(|word| reason.contains(word))
        })
    }

    /// Whether it has `"moves": null` beside `"distance": null`, as `solve --json` writes.
    pub fn is_null_beside_null_distance(&self) -> bool {
        let null = |name| self.fields.position(name).filter(|&index| self.fields.is_null(index));
        matches!(self.layout.value[..], [Spot(index, None)] if Some(index) == null("moves"))
            && null("distance").or(null("stages")).is_some()
    }

    /// The fields that the command did not use, and their names. A spreadsheet pads its rows with
    /// fields that have neither a name nor a value, and those are left out.
    #[inline]
    pub fn unused(&self) -> impl Iterator<Item = (usize, &str)> {
        let Fields { names, values, .. } = &self.fields;
        let has = |list: &csv::StringRecord, index| list.get(index).is_some_and(|t| !t.is_empty());
        let unused =
            self.layout.unused.iter().map(|&index| (index, self.layout.keys[index].as_str()));
        unused.filter(move |&(index, _)| has(values, index) || has(names, index))
    }

    /// Refuses to write out these fields, if letters were lost in one.
    #[inline]
    pub fn must_be_decoded(&self, places: impl Iterator<Item = usize>) -> Result<(), Problem> {
        places.take_while(|_| self.fields.may_be_garbled).try_for_each(|index| {
            let name = self.fields.name(index);
            let result =
                must_be_decoded(&name).and_then(|()| must_be_decoded(self.fields.value(index)));
            result.map_err(|error| Problem::from(error).within(quote(&name)))
        })
    }

    /// The text of a column, which may be among those that `--json` carried along as `input`.
    pub fn look_up(&self, column: &str) -> Result<String, Problem> {
        let own = |fields: &Fields| {
            let numbered =
                column.trim().parse::<usize>().ok().filter(|n| (1..=fields.len()).contains(n));
            let named = || (0..fields.len()).find(|&index| same_name(&fields.name(index), column));
            let index = numbered.map(|n| n - 1).or_else(|| fields.position(column)).or_else(named);
            index
                .map(|index| fields.text(index).into())
                .or_else(|| Some(fields.nested(column)?.text.into_owned()))
        };
        let carried = || own(&self.fields.field(self.fields.position("input")?).members()?);
        let text: String = own(&self.fields).or_else(carried).ok_or_else(|| {
            let all =
                Vec::from_iter(self.fields.keys().iter().take(20).map(|key| quote(key))).join(", ");
            Problem::new(format!("there is no column {}: the record has {all}", quote(column)))
        })?;
        // Different names would come out the same.
        must_be_decoded(&text).map_err(|error| Problem::from(error).within(quote(column)))?;
        Ok(text)
    }

    #[inline(always)]
    pub(super) fn case(
        &self,
        plan: &ColumnPlan,
        reading: &Reading,
        last_goal: &mut LastGoal,
    ) -> Result<Case, Problem> {
        let (fields, layout) = (&self.fields, &*self.layout);
        if fields.values.len() > fields.names.len() && !fields.names.is_empty() {
            self.must_fit_header()?;
        }
        let own_shape = if layout.settings.is_empty() { None } else { self.own_shape() };
        let size = reading.size.or(own_shape).or(plan.shape);
        let goal = self.goal(size, last_goal).map_err(|problem| problem.within(&plan.goal_name))?;
        let size = size.or(goal.as_ref().map_or(reading.setup.size(), Target::shape));
        let text = self.text(&layout.board);
        let board = match goal.as_ref().unwrap_or(reading.setup.goal()) {
            goal if goal.has_labels() => Setup::default().with_goal(goal.clone()).parse(&text),
            _ => values::parse(&text, size),
        };
        let board = board.map_err(|error| match text.trim() {
            "" => Problem::new(format!("there is no board in {}", plan.board_name)),
            _ => Problem::from(error).within(&plan.board_name),
        })?;
        for (setting, spot) in &layout.settings {
            let text = self.field(spot).text;
            if denies(*setting, &text, &board) {
                let (shape, key) = (board.shape(), quote(&layout.keys[spot.0]));
                return Err(Problem::new(format!(
                    "the board's size is {shape}, but {key} says {}",
                    quote(&text)
                )));
            }
        }
        Ok(Case { board, goal, metric: self.metric(reading)? })
    }

    /// The column may be about something else, such as a heuristic. Then the flag must say so.
    #[inline]
    fn metric(&self, reading: &Reading) -> Result<Option<Metric>, Problem> {
        let text = self.spot_of(Setting::Metric).map(|spot| self.field(spot).text);
        match text.filter(|text| !is_missing(text)).map(|text| text.parse()).transpose() {
            Err(_) if reading.has_metric => Ok(None),
            metric => metric.map_err(|error| {
                Problem::new(format!("{error} (or give --metric, to pass over this column)"))
            }),
        }
    }

    #[cold]
    fn must_fit_header(&self) -> Result<(), Problem> {
        let (count, named) = (counted(self.fields.len(), "field"), self.fields.names.len());
        if self
            .unused()
            .any(|(index, _)| index >= named && !self.fields.text(index).trim().is_empty())
        {
            return Err(Problem::new(format!(
                "this record has {count}, but the header has {named}"
            )));
        }
        Ok(())
    }

    #[inline(always)]
    fn goal(&self, size: Option<Shape>, last: &mut LastGoal) -> Result<Option<Target>, Problem> {
        let text = self.text(&self.layout.goal);
        // A spreadsheet's error, such as `#REF!`, stands where a goal should be.
        let is_broken = text.starts_with('#') && text != "#N/A";
        if text.is_empty() || (is_missing(text.trim_matches(',')) && !is_broken) {
            return Ok(None);
        }
        if last.text != text || last.size != size {
            // A board is much quicker to try than the names.
            let is_number = text.starts_with(|c: char| c.is_ascii_digit());
            let board = is_number.then(|| values::parse(&text, size).ok()).flatten();
            last.goal = board.map_or_else(|| Target::parse(&text, size), Target::try_from)?;
            last.text.replace_range(.., &text);
            last.size = size;
        }
        Ok(Some(last.goal.clone()))
    }

    /// The shape that its `size`, or its `rows` and `columns`, give.
    fn own_shape(&self) -> Option<Shape> {
        let numbers_in = |wanted| Some(sides(&self.field(self.spot_of(wanted)?).text));
        let both = || Some([numbers_in(Setting::Rows)?, numbers_in(Setting::Columns)?].concat());
        match numbers_in(Setting::Size).filter(|sides| sides.len() == 2).or_else(both)?[..] {
            [rows, columns] => Shape::sliding(rows, columns).ok(),
            _ => None,
        }
    }
}

/// A JSON list of single moves or of the boards on the way, or of one text.
fn one_answer(json: &str, items: &Fields) -> Option<String> {
    let is_board = |item: &str| values::board(item, &Setup::default()).is_some();
    let are_steps = |test: fn(&str) -> bool| items.values.iter().all(test);
    let is_letter = |item: &str| matches!(item, "u" | "d" | "l" | "r");
    if json.starts_with('[') && are_steps(is_letter) {
        // As `solve --json` writes them.
        Some(items.values.as_slice().into())
    } else if json.starts_with('{')
        || items
            .values
            .iter()
            .zip(&items.are_json)
            .any(|(item, &is_json)| is_json && item.starts_with('{'))
    {
        None
    } else if items.len() == 1 && !items.is_json(0) {
        Some(items.value(0).into())
    } else if are_steps(is_one_move) || items.values.iter().all(is_board) {
        Some(Vec::from_iter(&items.values).join(", "))
    } else {
        None
    }
}

/// The dotted name of the last member's text, which in a chat is the reply.
fn last_text(members: &Fields) -> String {
    let Some(index) = members.position("content").or(members.len().checked_sub(1)) else {
        return String::new();
    };
    let step = members.step(index);
    let inner = members.field(index).members().filter(|inner| !inner.names.is_empty());
    let name = inner.and_then(|inner| Some(inner.name(inner.position("content")?).into_owned()));
    name.map_or_else(|| step.to_string(), |name| format!("{step}.{name}"))
}

/// The numbers in `3`, `2x8` or `[2, 8]`. Any other text has none.
fn sides(text: &str) -> Vec<usize> {
    let words = text
        .split(['x', 'X', '×', '*', ',', ' ', '[', ']', '(', ')', '\n'])
        .filter(|word| !word.is_empty());
    let sides = words.map(super::cells::tile).filter(|&side| side != Some(0));
    sides.collect::<Option<_>>().unwrap_or_default()
}

/// Whether a column says that the board has another size. One number may count its cells or tiles.
fn denies(setting: Setting, text: &str, board: &Position) -> bool {
    let (rows, columns) = (board.shape().rows(), board.shape().columns());
    match (setting, &sides(text)[..]) {
        (Setting::Size, &[count]) => {
            ![rows, columns, rows * columns, rows * columns - 1].contains(&count)
        }
        (Setting::Size, &[own_rows, own_columns]) => (own_rows, own_columns) != (rows, columns),
        (Setting::Rows, &[count]) => count != rows,
        (Setting::Columns, &[count]) => count != columns,
        _ => false,
    }
}
