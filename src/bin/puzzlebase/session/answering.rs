//! Taking each entry to its answer, and that to the report.

use puzzlebase::{Answers, Position, Setup, Shape};

use super::advice::{Advice, why_unsolvable};
use super::asking::Asker;
use super::batch::{self, Job};
use super::place::Place;
use super::report::{Reply, Report};
use super::verb::Verb;
use crate::output::{Out, Status, complain};
use crate::problem::{Problem, Stop};
use crate::reading::{BoardRun, Entry, Record};
use crate::retry;
use crate::solvers::Solvers;

/// The most boards that wait for threads to share them, and the most text in their records.
const MOST_JOBS: usize = 1024;
const MOST_WAITING_BYTES: usize = 1 << 22;

pub struct Session<'a, V> {
    verb: &'a mut V,
    asker: Asker,
    report: Report,
    solvers: Solvers,
    waiting: Vec<Job>,
    waiting_bytes: usize,
    answered: u64,
    /// The first board, if it cannot reach its goal.
    stuck: Option<(Position, Answers)>,
    advice: Advice,
}

impl<'a, V: Verb> Session<'a, V> {
    pub fn new(
        verb: &'a mut V,
        setup: Setup,
        solvers: Solvers,
        report: Report,
    ) -> Result<Self, Stop> {
        Ok(Self {
            verb,
            asker: Asker::new(solvers.apply(setup))?,
            report,
            solvers,
            waiting: Vec::new(),
            waiting_bytes: 0,
            answered: 0,
            stuck: None,
            advice: Advice::new(),
        })
    }

    pub fn setup(&self) -> &Setup {
        self.asker.setup()
    }

    /// Answers a whole run at once, unless something needs to see its boards one by one.
    pub(super) fn take_run(&mut self, run: BoardRun, out: &mut Out) -> Result<bool, Stop> {
        let is_free = self.waiting.is_empty() && !(V::ADVISES && self.advice.is_watching());
        let (answers, terms) = self.asker.last();
        let Some(reply) =
            self.report.for_run(out, terms).filter(|_| is_free && self.asker.is_usual())
        else {
            return Ok(false);
        };
        let (is_answered, count) = match (run, answers.slide_table()) {
            (BoardRun::Slides(boards), Some(table)) if answers.shape() == Shape::EIGHT => {
                (self.verb.answer_run(table, boards, reply), boards.len())
            }
            (BoardRun::Rings(boards), _) if answers.shape() == Shape::RING && !reply.is_json => {
                (self.verb.answer_ring_run(boards, reply.out), boards.len())
            }
            _ => (false, 0),
        };
        self.answered += if is_answered { count as u64 } else { 0 };
        out.flush_if_full().map(|()| is_answered)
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
            && let Some(case) = case
            && let Ok(answers) = self.asker.answers(case)
        {
            self.advice.see(&case.board, answers, case.goal.is_some());
        }
        let is_slow = || case.is_some_and(|case| !case.board.shape().has_table());
        if self.solvers.is_any() && (!self.waiting.is_empty() || is_slow()) {
            self.waiting.push(Job { entry, record: record.clone(), place: place.clone() });
            self.waiting_bytes += record.fields.values.as_slice().len();
            let is_due = self.solvers.threads == 1
                || self.waiting_bytes > MOST_WAITING_BYTES
                || self.waiting.len() == MOST_JOBS;
            return if is_due { self.answer_waiting(out) } else { Ok(()) };
        }
        let answer = self.asker.ask::<V>(self.verb.settings(), &entry, record);
        self.tell(&entry, answer, record, place, out)
    }

    /// Gives every answer that is due.
    pub(super) fn flush(&mut self, out: &mut Out) -> Result<(), Stop> {
        self.answer_waiting(out)?;
        self.report.flush(out)
    }

    fn answer_waiting(&mut self, out: &mut Out) -> Result<(), Stop> {
        if self.waiting.is_empty() {
            return Ok(());
        }
        self.report.expect_goals(self.waiting.iter().any(|job| {
            !job.record.has_board() && job.entry.case.as_ref().is_ok_and(|case| case.goal.is_some())
        }));
        out.flush()?;
        self.waiting_bytes = 0;
        let (jobs, settings) = (std::mem::take(&mut self.waiting), self.verb.settings().clone());
        let (setup, solvers) = (self.asker.setup().clone(), self.solvers.clone());
        batch::in_order::<V>(jobs, settings, setup, solvers, |job, answer| {
            self.tell(&job.entry, answer, &job.record, &job.place, out)?;
            self.report.flush(out)
        })
    }

    /// Says so if the boards since the last call were all meant for another goal.
    pub(super) fn advise(&mut self, place: &Place, out: &mut Out) -> Result<(), Stop> {
        if let Some(note) = std::mem::replace(&mut self.advice, Advice::new()).note() {
            self.flush(out)?;
            complain(format_args!("{place}{note}"));
        }
        Ok(())
    }

    #[inline]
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
            (Ok(answer), Ok(case)) => {
                self.asker.answers(case)?;
                let (board, (answers, terms)) = (&case.board, self.asker.last());
                self.answered += 1;
                if V::ADVISES && self.answered == 1 && !answers.is_solvable(board)? {
                    self.stuck = Some((board.clone(), answers.clone()));
                }
                let mut reply = Reply {
                    out,
                    report: &mut self.report,
                    answers,
                    case,
                    board,
                    terms,
                    record,
                    place,
                    line,
                };
                match self.verb.tell(answer, &mut reply)? {
                    Ok(()) => return out.flush_if_full(),
                    Err(problem) => problem,
                }
            }
            (Err(problem), _) => problem,
            (_, Err(problem)) => problem.clone(),
        };
        let is_placed = problem.line.is_some() || place.is_argument || entry.case.is_err();
        let problem = if is_placed { problem } else { problem.at(line) };
        let rejected = self.report.reject(out, &problem, record, place, line);
        if let (Err(Stop::Error(message)), Ok(case)) = (&rejected, &entry.case)
            && !(place.is_stdin() && record.has_board())
        {
            let retries = retry::lines(problem.remedy, case, place.is_stdin());
            return Err(Stop::Error(format!("{message}{retries}")));
        }
        rejected?;
        self.verb.count_invalid(record);
        Ok(())
    }

    /// Ends a run whose boards came to `result`. If its output closed before all were judged, a
    /// run that `judges` has not passed.
    pub(super) fn finish(
        mut self,
        result: Result<(), Stop>,
        judges: bool,
        out: &mut Out,
    ) -> Result<Status, Stop> {
        let result = result.and_then(|()| self.answer_waiting(out));
        self.report.end(out, result.is_ok());
        match result {
            Err(Stop::ClosedPipe) => return Ok(self.report.status_if_cut_short(judges)),
            result => result?,
        }
        // A failure shows again at the last flush.
        let _ = out.flush();
        if let Some(note) = self.advice.note() {
            complain(note);
        }
        if let Some((board, answers)) = self.stuck.filter(|_| self.answered == 1) {
            complain(why_unsolvable(&board, &answers)?);
        }
        Ok(self.report.status)
    }
}
