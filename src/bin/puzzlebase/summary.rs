//! `check --summary`: the verdicts of each group, counted.

use std::collections::HashMap;

use puzzlebase::Verdict;
use serde::Serialize;

use crate::output::Out;
use crate::session::as_text;
use crate::wording::excerpt;

const COUNTS: [&str; 7] =
    ["records", "optimal", "longer", "unsolved", "illegal", "unsolvable", "invalid"];
const WIDEST_GROUP: usize = 40;

/// Its groups are in order of appearance.
#[derive(Default)]
pub struct Summary {
    groups: Vec<Group>,
    places: HashMap<Option<String>, usize>,
}

#[derive(Default, Serialize)]
struct Group {
    group: Option<String>,
    records: u64,
    optimal: u64,
    longer: u64,
    unsolved: u64,
    illegal: u64,
    unsolvable: u64,
    invalid: u64,
}

impl Group {
    /// In the order of [`COUNTS`].
    fn counts(&self) -> [u64; 7] {
        [
            self.records,
            self.optimal,
            self.longer,
            self.unsolved,
            self.illegal,
            self.unsolvable,
            self.invalid,
        ]
    }
}

impl Summary {
    /// An invalid record has no verdict.
    pub fn count(&mut self, name: Option<String>, verdict: Option<Verdict>) {
        let place = *self.places.entry(name).or_insert_with_key(|name| {
            self.groups.push(Group { group: name.clone(), ..Group::default() });
            self.groups.len() - 1
        });
        let group = &mut self.groups[place];
        group.records += 1;
        *match verdict {
            Some(Verdict::Optimal) => &mut group.optimal,
            Some(Verdict::Longer) => &mut group.longer,
            Some(Verdict::Unsolved) => &mut group.unsolved,
            Some(Verdict::Illegal) => &mut group.illegal,
            Some(Verdict::Unsolvable) => &mut group.unsolvable,
            _ => &mut group.invalid,
        } += 1;
    }

    pub fn write(&self, out: &mut Out, by: Option<&str>, json: bool, csv: bool) {
        if json {
            self.groups.iter().for_each(|group| out.record(group));
        } else if csv {
            self.write_csv(out).expect("a buffer takes anything");
        } else {
            self.write_table(out, by);
        }
    }

    fn write_csv(&self, out: &mut Out) -> csv::Result<()> {
        let mut writer = csv::Writer::from_writer(out.buffer());
        writer.write_record(["group"].into_iter().chain(COUNTS))?;
        self.groups.iter().try_for_each(|group| {
            writer.serialize((as_text(group.group.as_deref().unwrap_or_default()), group.counts()))
        })
    }

    fn write_table(&self, out: &mut Out, by: Option<&str>) {
        let unnamed = if by.is_some() { "(none)" } else { "all" };
        let name = |name: Option<&str>| excerpt(name.unwrap_or(unnamed), WIDEST_GROUP);
        let heading = name(by.or(Some("")));
        let names: Vec<String> =
            self.groups.iter().map(|group| name(group.group.as_deref())).collect();
        let width =
            names.iter().chain([&heading]).map(|name| name.chars().count()).max().unwrap_or(0);
        out.line(format_args!("{heading:width$}  {}", COUNTS.join("  ")));
        for (name, group) in names.iter().zip(&self.groups) {
            out.text(format_args!("{name:width$}"));
            for (count, column) in group.counts().into_iter().zip(COUNTS) {
                out.text(format_args!("  {count:0$}", column.len()));
            }
            out.line("");
        }
    }
}
