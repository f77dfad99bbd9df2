//! Step 1: the evidence. Each column of the first records, with its name and its values.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use puzzlebase::{Position, Setup, Shape};

use super::cells::{families, is_part_of_larger, runs};
use super::fields::{Field, Fields, joined};
use super::names::{Name, same_name};
use super::values::{self, is_look_alike, is_missing};
use crate::problem::Problem;
use crate::wording::quote;

/// How deep, and how far down a list, columns are sought. A flag can name any other.
const MOST_DEPTH: usize = 8;
const MOST_ITEMS: usize = 20;

/// The names of one column, or of those that hold a board's cells or a list's moves, in order.
pub type Keys = Vec<String>;

/// One field, or several that may make one value.
#[derive(Default)]
pub struct Column {
    pub keys: Keys,
    /// Its own, or the stem of its fields' names.
    pub label: String,
    pub name: Name,
    /// What the names of its cells say.
    pub shape: Option<Shape>,
    /// Those that are not missing.
    pub values: Vec<Seen>,
}

/// One record's value.
pub struct Seen {
    pub record: usize,
    pub text: String,
    pub is_json: bool,
    pub board: Option<Position>,
    /// Whether that is a 2x2 which may as well be an id or a time.
    pub is_look_alike: bool,
}

impl Column {
    fn new(keys: Keys, label: &str) -> Self {
        Self { keys, label: label.into(), name: Name::of(label), ..Self::default() }
    }

    fn add(&mut self, record: usize, Field { text, is_json }: Field, setup: &Setup) {
        let shaped = self.shape.filter(|_| setup.size().is_none());
        let shaped = shaped.and_then(|shape| Setup::new(Some(shape), None).ok());
        let setup = shaped.as_ref().unwrap_or(setup);
        if !is_missing(text.trim_matches(',')) {
            let is_object = is_json && text.starts_with('{');
            let board = values::board(&text, setup).filter(|_| !is_object);
            let is_look_alike =
                board.as_ref().is_some_and(|board| is_look_alike(board, &text, setup));
            self.values.push(Seen { record, text: text.into(), is_json, board, is_look_alike });
        }
    }

    pub fn any(&self, test: impl Fn(&Seen) -> bool) -> bool {
        self.values.iter().any(test)
    }

    pub fn mostly(&self, test: impl Fn(&Seen) -> bool) -> bool {
        2 * self.values.iter().filter(|seen| test(seen)).count() > self.values.len()
    }

    pub fn has_boards(&self) -> bool {
        self.any(|seen| seen.board.is_some() && !seen.is_look_alike)
    }

    /// Whether each of its boards is the one that another column has in the same record.
    pub fn is_copy_of(&self, other: &Self) -> bool {
        let is_copy =
            |seen: &Seen| other.any(|own| own.record == seen.record && own.board == seen.board);
        self.values.iter().filter(|seen| seen.board.is_some()).all(is_copy)
    }
}

pub struct Evidence<'a> {
    pub records: Vec<&'a Fields>,
    /// The names of the records' own fields, in the order in which they first come.
    pub keys: Keys,
    /// Each field, what is nested in it, and then each family of fields.
    pub columns: Vec<Column>,
    setup: &'a Setup,
}

impl<'a> Evidence<'a> {
    pub fn new(records: Vec<&'a Fields>, setup: &'a Setup) -> Self {
        let (mut columns, mut places, mut all_keys) =
            (Vec::<Column>::new(), HashMap::new(), Vec::new());
        for (number, record) in records.iter().enumerate() {
            let mut found = Vec::new();
            for (index, key) in record.keys().into_iter().enumerate() {
                all_keys.extend((!places.contains_key(&key)).then(|| key.clone()));
                // What an earlier run carried along was not used then, and is not now.
                let is_carried = key == "input"
                    && index > 1
                    && record.name(0) == "board"
                    && record.is_json(index)
                    && record.value(index).starts_with("{\"")
                    && ["distance", "at_least", "verdict", "stages"]
                        .iter()
                        .any(|name| record.position(name).is_some());
                gather(
                    key,
                    record.field(index),
                    if is_carried { 0 } else { MOST_DEPTH },
                    setup,
                    &mut found,
                );
                for (key, field) in found.drain(..) {
                    let place = *places.entry(key).or_insert_with_key(|key| {
                        columns.push(Column::new(vec![key.clone()], key));
                        columns.len() - 1
                    });
                    columns[place].add(number, field, setup);
                }
            }
        }
        let mut evidence = Self { records, keys: all_keys, columns, setup };
        for family in families(&evidence.keys)
            .into_iter()
            .filter(|_| !evidence.records[0].names.is_empty())
            .collect::<Vec<_>>()
        {
            let keys = family.places.iter().map(|&place| evidence.keys[place].clone()).collect();
            let column =
                evidence.joined(Column { shape: family.shape, ..Column::new(keys, &family.stem) });
            evidence.columns.push(column);
        }
        evidence
    }

    /// Gives a column of several fields its values.
    fn joined(&self, mut column: Column) -> Column {
        for (number, record) in self.records.iter().enumerate() {
            let places: HashMap<String, usize> = record.keys().into_iter().zip(0..).collect();
            let texts = Vec::from_iter(
                column
                    .keys
                    .iter()
                    .map(|key| places.get(key).map_or("", |&index| record.text(index))),
            );
            column.add(
                number,
                Field { text: joined(texts.into_iter()).into(), is_json: false },
                self.setup,
            );
        }
        column
    }

    /// Fields side by side that make a board. A number beside them may by chance make a second run
    /// in some of the records, so only the commonest ones count, and those that stand apart.
    pub fn runs(&self) -> Result<Vec<Column>, Problem> {
        let mut counts = BTreeMap::<(usize, usize), usize>::new();
        for run in self.records.iter().flat_map(|record| runs(&record.values, self.setup)) {
            *counts.entry((run.len(), run.start)).or_default() += 1;
        }
        let strength = |(&(length, _), &count): (&(usize, usize), &usize)| (length, count);
        let Some((&(length, start), &count)) = counts.iter().max_by_key(|&run| strength(run))
        else {
            return Ok(Vec::new());
        };
        let best = start..start + length;
        let parts = self.records.iter().filter(|record| is_part_of_larger(&record.values, &best));
        if self.setup.size().is_none() && 2 * parts.count() > self.records.len() {
            let cause =
                "these cells look like part of a larger board (use --size or --board-column)";
            return Err(Problem::new(cause).within(self.list(&self.keys[best])));
        }
        counts.retain(|run, own| {
            strength((run, own)) == (length, count) || run.1.abs_diff(start) >= length
        });
        Ok(counts.keys().map(|&(length, start)| self.run(start..start + length)).collect())
    }

    pub fn run(&self, places: Range<usize>) -> Column {
        self.joined(Column::new(self.keys[places].into(), ""))
    }

    pub fn has_header(&self) -> bool {
        !self.records[0].names.is_empty()
    }

    pub fn place_of(&self, key: &str) -> Option<usize> {
        self.keys.iter().position(|own| own == key)
    }

    /// The columns that a user means by a name, or by numbers from 1 and runs, such as `2-9,11`.
    pub fn find(&self, flag: &str) -> Result<Keys, Problem> {
        let number =
            |text: &str| text.trim().parse().ok().filter(|n| (1..=self.keys.len()).contains(n));
        let run = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            self.keys.get(number(first)? - 1..number(last)?).filter(|run| !run.is_empty())
        };
        if let Some(runs) = flag.split(',').map(run).collect::<Option<Vec<_>>>() {
            return Ok(runs.concat());
        }
        let is_nested = self.records.iter().any(|record| record.nested(flag).is_some());
        let singles = || {
            self.columns
                .iter()
                .filter(|column| column.keys.len() == 1)
                .map(|column| &column.keys[0])
        };
        let key = singles().find(|key| *key == flag).cloned().or(is_nested.then(|| flag.into()));
        key.or_else(|| singles().find(|key| same_name(key, flag)).cloned())
            .map(|key| vec![key])
            .ok_or_else(|| {
                Problem::new(format!(
                    "there is no column {}: the record has {}",
                    quote(flag),
                    self.list_all()
                ))
            })
    }

    /// What [`Self::find`] takes for these columns, as one word for a shell.
    pub fn flag_for(&self, keys: &[String]) -> String {
        let name = &keys[0];
        let is_usable = name.starts_with(char::is_alphabetic)
            && !name.contains(|c: char| c.is_control() || c == '\'');
        let places =
            Vec::from_iter(keys.iter().filter_map(|key| self.place_of(key)).map(|place| place + 1));
        let run = |run: &[usize]| match run {
            [first, .., last] => format!("{first}-{last}"),
            _ => run[0].to_string(),
        };
        if keys.len() > 1 || !(is_usable || places.is_empty()) {
            Vec::from_iter(places.chunk_by(|a, b| a + 1 == *b).map(run)).join(",")
        } else if name.chars().all(|c| c.is_alphanumeric() || "_.".contains(c)) {
            name.clone()
        } else {
            format!("'{}'", name.escape_debug())
        }
    }

    /// Names a column for a message.
    pub fn list(&self, keys: &[String]) -> String {
        match keys {
            [key] if self.has_header() => quote(key),
            [key] => format!("column {key}"),
            _ => format!("columns {:.40}", self.flag_for(keys)),
        }
    }

    pub fn list_each<'k>(&self, all: impl Iterator<Item = &'k [String]>) -> String {
        const MOST_LISTED: usize = 20;
        Vec::from_iter(all.take(MOST_LISTED).map(|keys| self.list(keys))).join(", ")
    }

    pub fn list_all(&self) -> String {
        Some(self.list_each(self.keys.chunks(1)))
            .filter(|all| !all.is_empty())
            .unwrap_or("none".into())
    }
}

/// Adds a field, and whatever is nested in it. A board or a list of plain values is one column.
fn gather<'a>(
    key: String,
    field: Field<'a>,
    depth: usize,
    setup: &Setup,
    found: &mut Vec<(String, Field<'a>)>,
) {
    let members = field.members().filter(|members| {
        let is_list = field.text.starts_with('[');
        let is_whole = || {
            let is_short = |item: &str| !item.starts_with('{') && item.len() <= "Move.RIGHT".len();
            members.values.iter().all(is_short)
                && !members.values.iter().any(|item| values::is_surely_board(item, setup))
                || (members.len() == 1 && !members.is_json(0))
                || values::board(&field.text, setup).is_some() && !field.text.contains('{')
        };
        // In a list of messages, only a model's own may hold its answer.
        let is_prompt = members
            .position("role")
            .is_some_and(|role| ["system", "user", "developer"].contains(&members.text(role)));
        depth > 0 && !is_prompt && !(is_list && is_whole())
    });
    let most = if field.text.starts_with('[') { MOST_ITEMS } else { usize::MAX };
    found.push((key.clone(), field));
    let Some(members) = members else {
        return;
    };
    for index in (0..members.len()).take(most) {
        let member =
            Field { text: members.text(index).to_owned().into(), is_json: members.is_json(index) };
        gather(format!("{key}.{}", members.step(index)), member, depth - 1, setup, found);
    }
}
