//! Taking each entry to its oracle, and its answer to the report.

use puzzlebase::any::{Board, Resolver, Table};
use puzzlebase::ring;
use puzzlebase::slide::{self, Limits, Size};

use super::advice;
use super::batch::{self, Job};
use super::oracles::Oracles;
use super::place::{Origin, Place};
use super::report::{Reply, Report, RunReply};
use super::verb::Verb;
use crate::output::{Out, Problem, Status, Stop, complain};
use crate::records::{Entry, Record};

/// Boards that wait for threads to share them, and the largest record that may be among them.
const MOST_JOBS: usize = 1024;
const MOST_WAITING_RECORD_BYTES: usize = 1 << 12;

pub struct Session<'a, V> {
    verb: &'a mut V,
    oracles: Oracles,
    report: Report,
    /// The limits, and the threads that share a batch, if a search is allowed.
    search: Option<(Limits, usize)>,
    waiting: Vec<Job>,
    answered: u64,
    /// The first board, if it cannot reach its goal.
    stuck: Option<(slide::Board, slide::Board)>,
}

impl<'a, V: Verb> Session<'a, V> {
    pub fn new(
        verb: &'a mut V,
        resolver: Resolver,
        search: Option<(Limits, usize)>,
        report: Report,
    ) -> Result<Self, Stop> {
        let resolver = search.iter().fold(resolver, |r, (limits, _)| r.with_search(limits.clone()));
        let oracles = Oracles::new(resolver)?;
        Ok(Self { verb, oracles, report, search, waiting: Vec::new(), answered: 0, stuck: None })
    }

    /// The size that sliding boards must have.
    pub fn size(&self) -> Option<Size> {
        self.oracles.resolver().size()
    }

    /// 3x3 boards with no goal and no fields of their own, and their lines.
    pub(super) fn take_run(
        &mut self,
        boards: &[slide::Board],
        lines: impl Iterator<Item = u64>,
        record: &Record,
        place: &Place,
        out: &mut Out,
    ) -> Result<(), Stop> {
        if let Some(Table::Slide(table)) = self.oracles.usual().and_then(|oracle| oracle.table())
            && table.goal().size() == Size::EIGHT
            && self.waiting.is_empty()
            && let Some(reply) = self.report.for_run(out)
            && self.verb.answer_run(table, boards, reply)
        {
            self.answered += boards.len() as u64;
            return out.flush_if_full();
        }
        boards.iter().zip(lines).try_for_each(|(&board, line)| {
            self.take(Entry { line, case: Ok((Board::Slide(board), None)) }, record, place, out)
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
        if let Some(Table::Ring(_)) = self.oracles.usual().and_then(|oracle| oracle.table())
            && self.waiting.is_empty()
            && let Some(RunReply { out, is_json: false }) = self.report.for_run(out)
            && self.verb.answer_ring_run(boards, out)
        {
            self.answered += boards.len() as u64;
            return out.flush_if_full();
        }
        boards.iter().zip(lines).try_for_each(|(&board, line)| {
            self.take(Entry { line, case: Ok((Board::Ring(board), None)) }, record, place, out)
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
        let is_searched =
            |board: Board| matches!(board, Board::Slide(board) if !board.size().has_table());
        if let Some((_, threads)) = self.search
            && (!self.waiting.is_empty()
                || entry.case.as_ref().is_ok_and(|&(board, _)| is_searched(board)))
        {
            self.waiting.push(Job { entry, record: record.clone(), place: place.clone() });
            let is_large = record.fields.values.as_slice().len() > MOST_WAITING_RECORD_BYTES;
            let is_due = place.origin == Origin::Pipe
                || threads == 1
                || is_large
                || self.waiting.len() == MOST_JOBS;
            return if is_due { self.answer_waiting(out) } else { Ok(()) };
        }
        let answer = self.oracles.ask::<V>(self.verb.settings(), &entry, record);
        self.tell(&entry, answer, record, place, out)
    }

    pub(super) fn answer_waiting(&mut self, out: &mut Out) -> Result<(), Stop> {
        let Some((limits, threads)) = self.search.clone().filter(|_| !self.waiting.is_empty())
        else {
            return Ok(());
        };
        out.flush()?;
        let (jobs, settings) = (std::mem::take(&mut self.waiting), self.verb.settings());
        let resolver = self.oracles.resolver().clone();
        batch::in_order::<V>(jobs, settings, &resolver, &limits, threads, |job, answer| {
            self.tell(&job.entry, answer, &job.record, &job.place, out)?;
            out.flush()
        })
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
            (Ok(answer), &Ok((board, goal))) => {
                let oracle = self.oracles.get(board.puzzle(), goal)?;
                self.answered += 1;
                if let (1, Board::Slide(board), Some(goal)) = (self.answered, board, oracle.goal())
                {
                    self.stuck = (!board.can_reach(goal)).then_some((board, goal));
                }
                let mut reply =
                    Reply { out, report: &mut self.report, oracle, board, record, place, line };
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
        if let Some((board, goal)) = self.stuck.filter(|_| self.answered == 1) {
            out.flush()?;
            complain(advice::why_unsolvable(board, goal)?);
        }
        Ok(self.report.finish(out))
    }
}
