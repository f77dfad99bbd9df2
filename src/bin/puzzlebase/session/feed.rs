//! Feeding a session from arguments, files and standard input.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};

use puzzlebase::{Error, Instance, Position, Target};

use super::answering::Session;
use super::place::{Entry, Origin, Place};
use super::verb::Verb;
use crate::input::{self, Dialogue, Input, no_board};
use crate::output::{Out, Problem, Status, Stop, complain, flag_of};
use crate::records::{Reading, Record, Stream};

/// Answers every board of the arguments, in order.
pub fn answer_all(
    mut session: Session<impl Verb>,
    arguments: &[OsString],
    reading: &Reading,
    out: &mut Out,
) -> Result<Status, Stop> {
    let inputs = input::resolve(arguments, session.size());
    let is_alone = inputs.len() == 1;
    let mut inputs = inputs.into_iter().zip(1..).peekable();
    while let Some((input, position)) = inputs.next() {
        match input {
            Input::Board(board) => {
                let goal =
                    inputs.next_if(|(next, _)| reading.pairs && matches!(next, Input::Board(_)));
                let case = of_arguments(board, goal.map(|(goal, _)| goal), reading);
                let name = if is_alone { String::new() } else { format!("argument {position}") };
                let place = Place { name, origin: Origin::Argument };
                session.take(Entry { line: position, case }, &Record::default(), &place, out)?;
            }
            Input::File(path) => answer_file(&mut session, path, position, reading, out)?,
            Input::Stdin => {
                let place = Place::input(String::new(), input::stdin_is_file());
                answer_input(&mut session, io::stdin().lock(), &place, reading, out)?;
            }
        }
    }
    session.finish(out)
}

/// Answers one board that came with its record.
pub fn answer_one(
    mut session: Session<impl Verb>,
    case: Result<(Position, Option<Target>), Problem>,
    record: &Record,
    out: &mut Out,
) -> Result<Status, Stop> {
    let entry = Entry { line: 1, case };
    session.take(entry, record, &Place::ARGUMENT, out)?;
    session.finish(out)
}

/// `next` is the board after a start, under `--pairs`.
fn of_arguments(
    board: Result<Position, Error>,
    next: Option<Input>,
    reading: &Reading,
) -> Result<(Position, Option<Target>), Problem> {
    let instance = match next {
        _ if reading.wanted.value.is_some() && board.is_ok() => {
            return Err(Problem::new("this takes records, not a board by itself"));
        }
        Some(Input::Board(goal)) => Instance::pair(board, Some(goal))?,
        _ if reading.pairs => Instance::pair(board, None)?,
        _ => board?.into(),
    };
    Ok((instance.board, instance.goal))
}

fn answer_file(
    session: &mut Session<impl Verb>,
    path: &OsStr,
    position: u64,
    reading: &Reading,
    out: &mut Out,
) -> Result<(), Stop> {
    let file = input::open(path);
    let place = Place::input(input::name_of(path), file.as_ref().map_or(true, input::is_file));
    match file {
        Ok(file) => answer_input(session, file, &place, reading, out),
        Err(problem) => {
            let entry = Entry { line: position, case: Err(problem) };
            session.take(entry, &Record::default(), &place, out)
        }
    }
}

fn answer_input(
    session: &mut Session<impl Verb>,
    input: impl Read + 'static,
    place: &Place,
    reading: &Reading,
    out: &mut Out,
) -> Result<(), Stop> {
    session.advise(&Place::ARGUMENT, out)?;
    if place.origin == Origin::Pipe {
        session.answer_waiting(out)?;
    }
    let mut stream = Stream::new(Dialogue::new(input, out), reading, place.origin == Origin::File);
    let result = answer_stream(session, &mut stream, place);
    let plan = reading.explain.then(|| stream.explain()).flatten();
    let notes = stream.notes().into_iter().map(|(note, remedy)| note + flag_of(remedy));
    let out = &mut *stream.get_mut().out;
    for note in plan.into_iter().chain(notes) {
        out.flush()?;
        complain(format_args!("{place}{note}"));
    }
    result.and_then(|()| session.advise(place, out))
}

fn answer_stream(
    session: &mut Session<impl Verb>,
    stream: &mut Stream<Dialogue>,
    place: &Place,
) -> Result<(), Stop> {
    let mut record = Record::default();
    let (mut run, mut ring_run, mut is_empty) = (Vec::new(), Vec::new(), true);
    while let Some(entry) = stream.next(&mut record) {
        is_empty = false;
        session.take(entry.into(), &record, place, stream.get_mut().out)?;
        while let Some(reader) = stream.reader() {
            let lines = reader.plain_boards(&mut run);
            if !run.is_empty() {
                session.take_run(&run, lines, &record, place, reader.get_mut().out)?;
                continue;
            }
            let lines = reader.plain_ring_boards(&mut ring_run);
            if ring_run.is_empty() {
                break;
            }
            session.take_ring_run(&ring_run, lines, &record, place, reader.get_mut().out)?;
        }
    }
    if is_empty {
        let entry = Entry { line: 1, case: Err(no_board()) };
        session.take(entry, &record, place, stream.get_mut().out)?;
    }
    Ok(())
}
