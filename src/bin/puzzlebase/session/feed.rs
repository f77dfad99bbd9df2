//! Feeding a session from arguments, files and standard input.

use std::ffi::OsString;

use puzzlebase::{Error, Instance, Position};

use super::answering::Session;
use super::place::Place;
use super::verb::Verb;
use crate::input::{self, Input, Pausing, no_board};
use crate::output::{Out, Status, complain, name_of};
use crate::problem::{Problem, Stop};
use crate::reading::{self, BoardRun, Case, Entry, Reading, Record, Sink};

/// Answers every board of the arguments, in order.
pub fn answer_all(
    mut session: Session<impl Verb>,
    arguments: &[OsString],
    reading: &Reading,
    out: &mut Out,
) -> Result<Status, Stop> {
    let result = feed(&mut session, arguments, reading, out);
    session.finish(result, reading.wanted.value.is_some(), out)
}

/// Judges one board that came with its record.
pub fn answer_one(
    mut session: Session<impl Verb>,
    case: Result<Case, Stop>,
    record: &Record,
    out: &mut Out,
) -> Result<Status, Stop> {
    let case = match case {
        Err(Stop::Error(cause)) => Err(Problem::new(cause)),
        case => Ok(case?),
    };
    let result = session.take(Entry { line: 1, case }, record, &Place::ARGUMENT, out);
    session.finish(result, true, out)
}

fn feed(
    session: &mut Session<impl Verb>,
    arguments: &[OsString],
    reading: &Reading,
    out: &mut Out,
) -> Result<(), Stop> {
    let inputs = input::resolve(arguments, session.setup());
    let is_alone = inputs.len() == 1;
    let mut inputs = inputs.into_iter().zip(1..).peekable();
    while let Some((input, position)) = inputs.next() {
        let (name, file) = match input {
            Input::File(path) => (name_of(path), input::open(path)),
            Input::Stdin => {
                let records = "records, one on each line, under a header that names their columns";
                input::prompt(if reading.wanted.value.is_some() {
                    records
                } else {
                    input::A_BOARD
                });
                (String::new(), input::stdin())
            }
            Input::Board(board) => {
                let goal =
                    inputs.next_if(|(next, _)| reading.pairs && matches!(next, Input::Board(_)));
                let case = of_arguments(board, goal.map(|(goal, _)| goal), reading);
                let name = if is_alone { String::new() } else { format!("argument {position}") };
                let place = Place { name, is_argument: true };
                session.take(Entry { line: position, case }, &Record::default(), &place, out)?;
                continue;
            }
        };
        let mut feed =
            Feed { session, place: Place { name, is_argument: false }, out, is_empty: true };
        match file {
            Ok(file) => feed.read(file, reading)?,
            Err(problem) => {
                feed.take(Entry { line: position, case: Err(problem) }, &Record::default())?
            }
        }
    }
    Ok(())
}

/// `next` is the board after a start, under `--pairs`.
fn of_arguments(
    board: Result<Position, Error>,
    next: Option<Input>,
    reading: &Reading,
) -> Result<Case, Problem> {
    let case = Case::from(Instance::from(board?));
    match next {
        _ if reading.wanted.value.is_some() => {
            Err(Problem::new("this takes records, not a board by itself"))
        }
        Some(Input::Board(goal)) => Ok(Case { goal: Some(goal?.try_into()?), ..case }),
        _ if reading.pairs => Err(Problem::new("this start has no goal after it")),
        _ => Ok(case),
    }
}

/// One file or pipe, on its way into a session.
struct Feed<'a, 's, V> {
    session: &'a mut Session<'s, V>,
    place: Place,
    out: &'a mut Out,
    is_empty: bool,
}

impl<V: Verb> Feed<'_, '_, V> {
    fn read(&mut self, mut file: Pausing, reading: &Reading) -> Result<(), Stop> {
        self.session.advise(&Place::ARGUMENT, self.out)?;
        if file.may_wait() {
            self.pause()?;
        }
        self.out.flush()?;
        let mut notes = Vec::new();
        let mut result = reading::read(&mut file, reading, self, &mut notes);
        if result.is_ok() && self.is_empty {
            result = self.take(Entry { line: 1, case: Err(no_board()) }, &Record::default());
        }
        for note in notes {
            // A failure shows again at the next flush.
            let _ = self.out.flush();
            complain(format_args!("{}{note}", self.place));
        }
        result.and_then(|()| self.session.advise(&self.place, self.out))
    }
}

impl<V: Verb> Sink for Feed<'_, '_, V> {
    #[inline]
    fn take(&mut self, entry: Entry, record: &Record) -> Result<(), Stop> {
        self.is_empty = false;
        self.session.take(entry, record, &self.place, self.out)
    }

    fn take_run(&mut self, run: BoardRun) -> Result<bool, Stop> {
        self.session.take_run(run, self.out)
    }

    fn pause(&mut self) -> Result<(), Stop> {
        self.session.flush(self.out)
    }
}
