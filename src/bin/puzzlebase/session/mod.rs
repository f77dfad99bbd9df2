//! One run of a verb over boards: from the inputs, through the oracles, to the report.

mod advice;
mod batch;
mod csv_table;
mod options;
mod oracles;
mod report;
mod verb;

use std::ffi::OsString;
use std::io::{self, Read};

use puzzlebase::any::{Board, Resolver, Source, Table};
use puzzlebase::slide::{self, Goal, Limits, Size};

pub use csv_table::as_text;
pub use options::{BoardOptions, ReadingOptions, SourceOptions};
pub use report::{Answer, Place, Reply, Report, Style};
pub use verb::{Verb, unless_unsolvable, write_each};

use crate::input::{self, Dialogue, Input, no_board};
use crate::output::{Out, Problem, Status, Stop, complain};
use crate::records::{Entry, Reading, Record, Stream};
use batch::Job;
use oracles::Oracles;

/// Plain boards are taken this many at a time, which stays within the first-level cache.
const RUN_BOARDS: usize = 256;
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

    /// Answers every board of the arguments, in order.
    pub fn answer_all(
        mut self,
        arguments: &[OsString],
        reading: &Reading,
        out: &mut Out,
    ) -> Result<Status, Stop> {
        let inputs = input::resolve(arguments, self.size());
        let is_alone = inputs.len() == 1;
        let mut arguments = Vec::new();
        for (input, position) in inputs.into_iter().zip(1..) {
            match input {
                Input::Board(board) => {
                    let name =
                        if is_alone { String::new() } else { format!("argument {position}") };
                    arguments.push((Place { name, is_argument: true }, position, board));
                    continue;
                }
                _ => self.answer_arguments(std::mem::take(&mut arguments), reading, out)?,
            }
            match input {
                Input::File(path) => {
                    let place = Place { name: input::name_of(path), is_argument: false };
                    match input::open(path) {
                        Ok(file) => {
                            self.answer_input(input::is_file(&file), file, &place, reading, out)?
                        }
                        Err(problem) => {
                            let entry = Entry { line: position, case: Err(problem) };
                            self.take(entry, &Record::default(), &place, true, out)?;
                        }
                    }
                }
                _ => self.answer_input(
                    input::stdin_is_file(),
                    io::stdin().lock(),
                    &Place::default(),
                    reading,
                    out,
                )?,
            }
        }
        self.answer_arguments(arguments, reading, out)?;
        self.finish(out)
    }

    /// Answers one board that came with its record.
    pub fn answer_one(
        mut self,
        board: Result<Board, Problem>,
        record: &Record,
        out: &mut Out,
    ) -> Result<Status, Stop> {
        let entry = Entry { line: 1, case: board.map(|board| (board, None)) };
        self.take(entry, record, &Place { name: String::new(), is_argument: true }, false, out)?;
        self.finish(out)
    }

    fn answer_arguments(
        &mut self,
        arguments: Vec<(Place, u64, Result<Board, puzzlebase::Error>)>,
        reading: &Reading,
        out: &mut Out,
    ) -> Result<(), Stop> {
        let mut arguments = arguments.into_iter();
        while let Some((place, line, board)) = arguments.next() {
            let goal = match reading.pairs.then(|| arguments.next()) {
                _ if reading.wanted.value.is_some() => {
                    Err(Problem::new("this takes records, not a board by itself"))
                }
                None => Ok(None),
                Some(Some((.., Ok(Board::Slide(goal))))) => Ok(Some(Goal::Board(goal))),
                Some(Some((.., Ok(Board::Ring(_))))) => {
                    Err(Problem::new("the ring puzzle has one fixed goal"))
                }
                Some(Some((.., Err(error)))) => Err(error.into()),
                Some(None) => Err(Problem::new("this start has no goal after it")),
            };
            let case = board.map_err(Problem::from).and_then(|board| Ok((board, goal?)));
            self.take(Entry { line, case }, &Record::default(), &place, true, out)?;
        }
        Ok(())
    }

    fn answer_input(
        &mut self,
        is_file: bool,
        input: impl Read + 'static,
        place: &Place,
        reading: &Reading,
        out: &mut Out,
    ) -> Result<(), Stop> {
        if !is_file {
            self.answer_waiting(out)?;
        }
        let mut stream =
            match Stream::open(Source::new(Dialogue::new(input, out)), reading, is_file) {
                Ok(stream) => stream,
                Err((problem, mut source)) => {
                    let entry = Entry { line: 1, case: Err(problem) };
                    return self.take(
                        entry,
                        &Record::default(),
                        place,
                        is_file,
                        source.get_mut().out,
                    );
                }
            };
        let result = self.answer_stream(&mut stream, place, is_file);
        let notes = stream.notes();
        if !notes.is_empty() {
            stream.get_mut().out.flush()?;
            notes.iter().for_each(|note| complain(format_args!("{place}{note}")));
        }
        result
    }

    fn answer_stream(
        &mut self,
        stream: &mut Stream<Dialogue>,
        place: &Place,
        is_file: bool,
    ) -> Result<(), Stop> {
        let mut record = Record::default();
        let first = stream.next(&mut record);
        let mut next = first.or(Some(Entry { line: 1, case: Err(no_board()) }));
        let (mut run, mut lines) = (Vec::new(), Vec::new());
        while let Some(entry) = next {
            self.take(entry, &record, place, is_file, stream.get_mut().out)?;
            loop {
                run.clear();
                lines.clear();
                stream.plain_boards(|board, line| {
                    run.push(board);
                    lines.push(line);
                    run.len() < RUN_BOARDS
                });
                if run.is_empty() {
                    break;
                }
                self.take_run(&run, &lines, &record, place, is_file, stream.get_mut().out)?;
            }
            next = stream.next(&mut record);
        }
        Ok(())
    }

    /// Boards with no goal and no fields of their own.
    fn take_run(
        &mut self,
        boards: &[Board],
        lines: &[u64],
        record: &Record,
        place: &Place,
        may_wait: bool,
        out: &mut Out,
    ) -> Result<(), Stop> {
        if let Some(Table::Slide(table)) = self.oracles.usual().and_then(|oracle| oracle.table())
            && self.waiting.is_empty()
            && self.report.is_plain()
            && self.verb.write_lines(table, boards, out)
        {
            self.answered += boards.len() as u64;
            return out.flush_if_full();
        }
        boards.iter().zip(lines).try_for_each(|(&board, &line)| {
            self.take(Entry { line, case: Ok((board, None)) }, record, place, may_wait, out)
        })
    }

    /// Answers an entry now, or keeps it for threads to share if the input `may_wait`.
    #[inline]
    fn take(
        &mut self,
        entry: Entry,
        record: &Record,
        place: &Place,
        may_wait: bool,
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
            let is_due = !may_wait || threads == 1 || is_large || self.waiting.len() == MOST_JOBS;
            return if is_due { self.answer_waiting(out) } else { Ok(()) };
        }
        let answer = self.oracles.ask::<V>(self.verb.settings(), &entry, record);
        self.tell(&entry, answer, record, place, out)
    }

    fn answer_waiting(&mut self, out: &mut Out) -> Result<(), Stop> {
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
        let is_placed = problem.line.is_some() || place.is_argument || entry.case.is_err();
        let problem = if is_placed { problem } else { problem.at(line) };
        self.report.reject(out, &problem, record, place, line)?;
        self.verb.count_invalid(record);
        Ok(())
    }

    fn finish(mut self, out: &mut Out) -> Result<Status, Stop> {
        self.answer_waiting(out)?;
        if let Some((board, goal)) = self.stuck.filter(|_| self.answered == 1) {
            out.flush()?;
            complain(advice::why_unsolvable(board, goal)?);
        }
        Ok(self.report.finish(out))
    }
}
