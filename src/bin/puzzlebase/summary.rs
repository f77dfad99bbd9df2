//! `check --summary`: the verdicts of each group, counted.

use std::collections::HashMap;

use puzzlebase::Verdict;
use serde::{Serialize, Serializer};

use crate::output::Out;
use crate::session::as_text;
use crate::wording::excerpt;

const WIDEST_GROUP: usize = 40;

/// Its groups are in order of appearance.
pub struct Summary {
    /// The columns after `records`. An invalid record has no verdict.
    verdicts: Vec<Option<Verdict>>,
    groups: Vec<Group>,
    places: HashMap<Option<String>, usize>,
}

struct Group {
    name: Option<String>,
    /// One for each column.
    counts: Vec<u64>,
}

#[derive(Serialize)]
struct Record<'a> {
    group: &'a Option<String>,
    #[serde(flatten, serialize_with = "as_fields")]
    counts: Vec<(String, &'a u64)>,
}

fn as_fields<S: Serializer>(counts: &[(String, &u64)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(counts.iter().cloned())
}

impl Summary {
    /// Only a quick grade can be `solved`, so only then is there such a column.
    pub fn new(is_quick: bool) -> Self {
        use Verdict::{Illegal, Longer, Optimal, Solved, Unsolvable, Unsolved};
        let verdicts = [Optimal, Longer, Solved, Unsolved, Illegal, Unsolvable].into_iter();
        let verdicts = verdicts.filter(|&verdict| is_quick || verdict != Solved).map(Some);
        Self {
            verdicts: verdicts.chain([None]).collect(),
            groups: Vec::new(),
            places: HashMap::new(),
        }
    }

    pub fn count(&mut self, name: Option<String>, verdict: Option<Verdict>) {
        let place = *self.places.entry(name).or_insert_with_key(|name| {
            self.groups
                .push(Group { name: name.clone(), counts: vec![0; 1 + self.verdicts.len()] });
            self.groups.len() - 1
        });
        let counts = &mut self.groups[place].counts;
        counts[0] += 1;
        counts[1 + self.verdicts.iter().take_while(|&&column| column != verdict).count()] += 1;
    }

    fn columns(&self) -> Vec<String> {
        let name = |verdict: &Option<Verdict>| verdict.map_or("invalid".into(), |v| v.to_string());
        ["records".into()].into_iter().chain(self.verdicts.iter().map(name)).collect()
    }

    pub fn write(&self, out: &mut Out, by: Option<&str>, json: bool, csv: bool) {
        if json {
            for Group { name, counts } in &self.groups {
                let counts = self.columns().into_iter().zip(counts).collect();
                out.record(&Record { group: name, counts });
            }
        } else if csv {
            self.write_csv(out).expect("a buffer takes anything");
        } else {
            self.write_table(out, by);
        }
    }

    fn write_csv(&self, out: &mut Out) -> csv::Result<()> {
        let mut writer = csv::Writer::from_writer(out.buffer());
        writer.write_record(["group".into()].into_iter().chain(self.columns()))?;
        self.groups.iter().try_for_each(|group| {
            writer.serialize((as_text(group.name.as_deref().unwrap_or_default()), &group.counts))
        })
    }

    fn write_table(&self, out: &mut Out, by: Option<&str>) {
        let unnamed = if by.is_some() { "(none)" } else { "all" };
        let name = |name: Option<&str>| excerpt(name.unwrap_or(unnamed), WIDEST_GROUP);
        let heading = name(by.or(Some("")));
        let names: Vec<String> =
            self.groups.iter().map(|group| name(group.name.as_deref())).collect();
        let width =
            names.iter().chain([&heading]).map(|name| name.chars().count()).max().unwrap_or(0);
        let columns = self.columns();
        out.line(format_args!("{heading:width$}  {}", columns.join("  ")));
        for (name, group) in names.iter().zip(&self.groups) {
            out.text(format_args!("{name:width$}"));
            for (count, column) in group.counts.iter().zip(&columns) {
                out.text(format_args!("  {count:0$}", column.len()));
            }
            out.line("");
        }
    }
}
