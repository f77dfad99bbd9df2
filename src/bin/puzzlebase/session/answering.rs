//! Taking each entry to its answer, and that to the report.

use puzzlebase::slide;
use puzzlebase::{Position, Setup, Shape, ring};

use super::advice::{Advice, why_unsolvable};
use super::asking::Asker;
use super::batch::{self, Job};
use super::place::{Entry, Origin, Place};
use super::report::{Reply, Report, RunReply};
use super::verb::Verb;
use crate::means::Means;
use crate::output::{Out, Problem, Status, Stop, complain};
use crate::records::Record;

/// The most boards that wait for threads to share them, and the most text in their records.
const MOST_JOBS: usize = 1024;
const MOST_WAITING_BYTES: usize = 1 << 22;

pub struct Session<'a, V> {
    verb: &'a mut V,
    asker: Asker,
    report: Report,
    means: Means,
    waiting: Vec<Job>,
    waiting_bytes: usize,
    answered: u64,
    /// The first board and its goal, if it cannot reach that.
    stuck: Option<(Position, Position)>,
    advice: Advice,
}

impl<'a, V: Verb> Session<'a, V> {
    pub fn new(verb: &'a mut V, setup: Setup, means: Means, report: Report) -> Result<Self, Stop> {
        Ok(Self {
            verb,
            asker: Asker::new(means.apply(setup))?,
            report,
            means,
            waiting: Vec::new(),
            waiting_bytes: 0,
            answered: 0,
            stuck: None,
            advice: Advice::new(),
        })
    }

    /// The size that sliding boards must have.
    pub fn size(&self) -> Option<Shape> {
        self.asker.setup().size()
    }

    /// The answers for the next boards, if nothing needs to see them one by one.
    fn answers_for_run(&self) -> Option<&puzzlebase::Answers> {
        let is_free = self.waiting.is_empty() && !(V::ADVISES && self.advice.is_watching());
        self.asker.usual().filter(|_| is_free)
    }

    /// Answers a run of 3x3 boards that have no goal and no fields of their own.
    pub(super) fn take_run(
        &mut self,
        boards: &[slide::Board],
        lines: impl Iterator<Item = u64>,
        record: &Record,
        place: &Place,
        out: &mut Out,
    ) -> Result<(), Stop> {
        if let Some(&table) = self.answers_for_run().and_then(|answers| answers.slide_table())
            && table.goal().shape() == Shape::EIGHT
            && let Some(reply) = self.report.for_run(out)
            && self.verb.answer_run(&table, boards, reply)
        {
            self.answered += boards.len() as u64;
            return out.flush_if_full();
        }
        boards.iter().zip(lines).try_for_each(|(&board, line)| {
            self.take(Entry { line, case: Ok((board.into(), None)) }, record, place, out)
        })
    }

    /// The same for ring boards.
    pub(super) fn take_ring_run(
        &mut self,
        boards: &[ring::Board],
        lines: impl Iterator<Item = u64>,
        record: &Record,
        place: &Place,
        out: &mut Out,
    ) -> Result<(), Stop> {
        if self.answers_for_run().is_some_and(|answers| answers.shape() == Shape::RING)
            && let Some(RunReply { out, is_json: false }) = self.report.for_run(out)
            && self.verb.answer_ring_run(boards, out)
        {
            self.answered += boards.len() as u64;
            return out.flush_if_full();
        }
        boards.iter().zip(lines).try_for_each(|(&board, line)| {
            self.take(Entry { line, case: Ok((board.into(), None)) }, record, place, out)
        })
    }

    /// Answers an entry now, or keeps it for threads to share.
    #[inline]
    pub(super) fn take(
        &mut self,
        entry: Entry,
        record: &Record,
        place: &Place,
        out: &mut Out,
    ) -> Result<(), Stop> {
        let case = entry.case.as_ref().ok();
        if V::ADVISES
            && self.advice.is_watching()
            && let Some((board, goal)) = case
            && let Ok(answers) = self.asker.answers(board.shape(), goal)
        {
            self.advice.see(board, answers, goal.is_some());
        }
        let is_slow = || case.is_some_and(|(board, _)| !board.shape().has_table());
        if self.means.is_any() && (!self.waiting.is_empty() || is_slow()) {
            self.waiting.push(Job { entry, record: record.clone(), place: place.clone() });
            self.waiting_bytes += record.fields.values.as_slice().len();
            let is_due = place.origin == Origin::Pipe
                || self.means.threads == 1
                || self.waiting_bytes > MOST_WAITING_BYTES
                || self.waiting.len() == MOST_JOBS;
            return if is_due { self.answer_waiting(out) } else { Ok(()) };
        }
        let answer = self.asker.ask::<V>(self.verb.settings(), &entry, record);
        self.tell(&entry, answer, record, place, out)
    }

    pub(super) fn answer_waiting(&mut self, out: &mut Out) -> Result<(), Stop> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        out.flush()?;
        self.waiting_bytes = 0;
        let (jobs, settings) = (std::mem::take(&mut self.waiting), self.verb.settings().clone());
        let (setup, means) = (self.asker.setup().clone(), self.means.clone());
        batch::in_order::<V>(jobs, settings, setup, means, |job, answer| {
            self.tell(&job.entry, answer, &job.record, &job.place, out)?;
            out.flush()
        })
    }

    /// Says so if the boards since the last call were all meant for another goal.
    pub(super) fn advise(&mut self, place: &Place, out: &mut Out) -> Result<(), Stop> {
        if let Some(note) = std::mem::replace(&mut self.advice, Advice::new()).note() {
            self.answer_waiting(out)?;
            out.flush()?;
            complain(format_args!("{place}{note}"));
        }
        Ok(())
    }

    #[inline(always)]
    fn tell(
        &mut self,
        entry: &Entry,
        answer: Result<V::Answer, Problem>,
        record: &Record,
        place: &Place,
        out: &mut Out,
    ) -> Result<(), Stop> {
        let line = entry.line;
        let problem = match (answer, &entry.case) {
            (Ok(answer), Ok((board, goal))) => {
                let answers = self.asker.answers(board.shape(), goal)?;
                self.answered += 1;
                if V::ADVISES && self.answered == 1 && !answers.is_solvable(board)? {
                    self.stuck = answers.goal_board().map(|goal| (board.clone(), goal.clone()));
                }
                let mut reply =
                    Reply { out, report: &mut self.report, answers, board, record, place, line };
                match self.verb.tell(answer, &mut reply)? {
                    Ok(()) => return out.flush_if_full(),
                    Err(problem) => problem,
                }
            }
            (Err(problem), _) => problem,
            (_, Err(problem)) => problem.clone(),
        };
        let is_placed =
            problem.line.is_some() || place.origin == Origin::Argument || entry.case.is_err();
        let problem = if is_placed { problem } else { problem.at(line) };
        self.report.reject(out, &problem, record, place, line)?;
        self.verb.count_invalid(record);
        Ok(())
    }

    pub(super) fn finish(mut self, out: &mut Out) -> Result<Status, Stop> {
        self.answer_waiting(out)?;
        self.advise(&Place::ARGUMENT, out)?;
        if let Some((board, goal)) = self.stuck.filter(|_| self.answered == 1) {
            out.flush()?;
            complain(why_unsolvable(&board, &goal)?);
        }
        Ok(self.report.finish(out))
    }
}
