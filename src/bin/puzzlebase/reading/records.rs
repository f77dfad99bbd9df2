//! An input's records, on their way to the sink. The first ones wait until they have given a plan.

use std::sync::Arc;

use csv::StringRecord;
use puzzlebase::Setup;

use super::columns::Evidence;
use super::fields::{Fields, too_large};
use super::options::Reading;
use super::plan::{ColumnPlan, plan};
use super::record::{LastGoal, Layout, Record};
use super::source::MOST_RECORD_BYTES;
use super::values::{is_missing, is_surely_board};
use super::{Entry, Sink};
use crate::problem::{Problem, Stop};

const EVIDENCE_RECORDS: usize = 100;

pub struct Records<'a> {
    reading: &'a Reading,
    sink: &'a mut dyn Sink,
    /// The one that is being read.
    record: Record,
    /// The names and the number of fields that its layout was made for.
    laid_out: Option<(StringRecord, usize)>,
    /// Each line that waits for the plan, and its place in the sample, or why it has none.
    waiting: Vec<(u64, Result<usize, Problem>)>,
    sample: Vec<Fields>,
    sample_bytes: usize,
    plan: Option<Result<ColumnPlan, Problem>>,
    last_goal: LastGoal,
    /// Whether they are the members of one JSON object.
    pub are_keyed: bool,
}

impl<'a> Records<'a> {
    pub fn new(reading: &'a Reading, sink: &'a mut dyn Sink) -> Self {
        let (record, waiting, sample) = Default::default();
        Self {
            reading,
            sink,
            record,
            laid_out: None,
            waiting,
            sample,
            sample_bytes: 0,
            plan: None,
            last_goal: LastGoal::default(),
            are_keyed: false,
        }
    }

    pub fn setup(&self) -> &'a Setup {
        &self.reading.setup
    }

    /// To fill with the next record.
    #[inline]
    pub fn fields(&mut self) -> &mut Fields {
        &mut self.record.fields
    }

    /// Takes the record that the fields were filled with.
    #[inline]
    pub fn take(&mut self, line: u64, may_be_garbled: bool) -> Result<(), Stop> {
        self.record.fields.may_be_garbled = may_be_garbled;
        if self.record.fields.is_too_wide() {
            return self.refuse(line, too_large());
        } else if self.plan.is_some() {
            return self.follow_plan(line, true);
        }
        self.waiting.push((line, Ok(self.sample.len())));
        self.add_to_sample();
        if self.has_enough() { self.end() } else { Ok(()) }
    }

    /// Takes a line that is no record.
    pub fn refuse(&mut self, line: u64, problem: Problem) -> Result<(), Stop> {
        if !self.waiting.is_empty() {
            self.waiting.push((line, Err(problem)));
            return if self.waiting.len() < 10 * EVIDENCE_RECORDS { Ok(()) } else { self.end() };
        }
        // The names of a table stay, for the row that reports the error.
        let Fields { names, are_json, .. } = &self.record.fields;
        let names = if are_json.is_empty() { names.clone() } else { StringRecord::new() };
        let record = Record { fields: Fields { names, ..Fields::default() }, ..Record::default() };
        self.sink.take(Entry { line, case: Err(problem.at(line)) }, &record)
    }

    /// Takes a problem after which there is no telling where a record starts.
    pub fn give_up(&mut self, line: u64, problem: Problem) -> Result<(), Stop> {
        self.refuse(line, Problem::new(format!("{}; the rest is not read", problem.cause)))
    }

    /// The records so far are answered now, unless an unknown name needs more evidence.
    pub fn pause(&mut self) -> Result<(), Stop> {
        if !self.waiting.is_empty() && self.make_plan(None).is_ok_and(|plan| !plan.needs_evidence) {
            self.end()?;
        }
        self.sink.pause()
    }

    /// Makes the plan, and lets go of the records that waited for it.
    pub fn end(&mut self) -> Result<(), Stop> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.plan = Some(self.make_plan(None));
        // A reader may be in the middle of the next record.
        let next = self.record.fields.clone();
        for (line, place) in std::mem::take(&mut self.waiting) {
            match place {
                Ok(place) => {
                    self.record.fields.clone_from(&self.sample[place]);
                    self.follow_plan(line, false)?;
                }
                Err(problem) => self.refuse(line, problem)?,
            }
        }
        self.record.fields = next;
        Ok(())
    }

    /// The flags that would give the plan.
    pub fn flags(&self) -> String {
        self.plan.iter().flatten().map(|plan| plan.flags.as_str()).collect()
    }

    pub fn notes(&self) -> impl Iterator<Item = String> {
        self.plan.iter().flatten().flat_map(|plan| plan.notes.clone())
    }

    fn add_to_sample(&mut self) {
        let fields = &self.record.fields;
        self.sample_bytes += fields.values.as_slice().len() + size_of::<String>() * fields.len();
        self.sample.push(fields.clone());
    }

    fn has_enough(&self) -> bool {
        self.sample.len() >= EVIDENCE_RECORDS || self.sample_bytes > MOST_RECORD_BYTES
    }

    fn make_plan(&self, later: Option<&Fields>) -> Result<ColumnPlan, Problem> {
        let evidence = Evidence::new(self.sample.iter().chain(later).collect(), self.setup());
        plan(&evidence, self.reading).map_err(|problem| {
            // By default, pandas keys an object by its columns.
            let advice = if self.are_keyed && !problem.cause.contains("--moves-column") {
                "; from pandas, save with orient=\"records\""
            } else {
                ""
            };
            Problem { cause: problem.cause + advice, ..problem }
        })
    }

    #[inline(always)]
    fn follow_plan(&mut self, line: u64, is_new: bool) -> Result<(), Stop> {
        self.lay_out();
        if is_new
            && (!self.has_enough()
                || self.record.layout.watched.iter().any(|&index| self.surprises(index)))
        {
            self.check_plan();
        }
        let case = match &self.plan {
            Some(Ok(plan)) => self.record.case(plan, self.reading, &mut self.last_goal),
            Some(Err(problem)) => Err(problem.clone()),
            None => unreachable!("records wait for their plan"),
        };
        self.sink.take(Entry { line, case: case.map_err(|problem| problem.at(line)) }, &self.record)
    }

    #[inline(always)]
    fn lay_out(&mut self) {
        let fields = &self.record.fields;
        // The rows of a CSV file all have its header's names.
        let fits = |(names, count): &(StringRecord, usize)| {
            *count == fields.len() && (fields.are_json.is_empty() || *names == fields.names)
        };
        if !self.laid_out.as_ref().is_some_and(fits) {
            let no_plan = ColumnPlan::default();
            let plan = self.plan.iter().flatten().next().unwrap_or(&no_plan);
            self.record.layout = Arc::new(Layout::new(fields, plan));
            self.laid_out = Some((fields.names.clone(), fields.len()));
        }
    }

    /// Whether a field has a kind of value that its column did not have in the sample.
    fn surprises(&self, index: usize) -> bool {
        let (text, key) = (self.record.fields.text(index), &self.record.layout.keys[index]);
        let was_filled = |fields: &Fields| {
            fields.position(key).is_some_and(|index| !is_missing(fields.text(index)))
        };
        !is_missing(text)
            && (is_surely_board(text, self.setup()) || !self.sample.iter().rev().any(was_filled))
    }

    /// A later record never changes the board's or the value's column. It may bring the first goal
    /// or size. If it shows that the plan could be wrong, no more records are answered.
    #[cold]
    fn check_plan(&mut self) {
        let Some(Ok(old)) = &self.plan else {
            return;
        };
        self.plan = Some(self.make_plan(Some(&self.record.fields)).and_then(|new| {
            let is_same = (&new.board, &new.value) == (&old.board, &old.value)
                && (old.goal.is_empty() || new.goal == old.goal);
            let cause = || {
                format!(
                    "the first records were read with{}, but this one needs{}",
                    old.flags, new.flags
                )
            };
            if is_same { Ok(new) } else { Err(Problem::new(cause())) }
        }));
        if self.sample.len() < 2 * EVIDENCE_RECORDS && self.sample_bytes <= 2 * MOST_RECORD_BYTES {
            self.add_to_sample();
        }
        self.laid_out = None;
        self.lay_out();
    }
}
