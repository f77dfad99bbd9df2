//! Where boards come from: arguments, files and standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use puzzlebase::text::resembles_board;
use puzzlebase::{Error, Instance, Position, Remedy, Setup, Target};

use crate::output::{complain, name_of};
use crate::problem::{Problem, Stop};
use crate::reading::{self, Case, Entry, MOST_RECORD_BYTES, Reading, Record, Sink};

/// The cells of a 50x50. Each may be an argument of its own.
const MOST_CELLS: usize = 2500;

/// What one argument, or all of them together, stand for.
pub enum Input<'a> {
    Board(Result<Position, Error>),
    File(&'a OsStr),
    Stdin,
}

pub fn resolve<'a>(arguments: &'a [OsString], setup: &Setup) -> Vec<Input<'a>> {
    let each = || arguments.iter().map(|a| resolve_one(a, setup)).collect();
    let words: Option<Vec<&str>> = arguments.iter().map(|word| word.to_str()).collect();
    match words {
        _ if arguments.is_empty() => vec![Input::Stdin],
        Some(words) if words.len() > 1 && words.len() <= MOST_CELLS => {
            together(&words, setup).map_or_else(each, |board| vec![Input::Board(board)])
        }
        _ => each(),
    }
}

/// The arguments as the cells or the rows of one board, right or wrong.
fn together(words: &[&str], setup: &Setup) -> Option<Result<Position, Error>> {
    let read = |between| {
        // No argument may vanish: into a comment or a label, or beside one that is the whole board.
        let text = words.join(between).replace('#', "_");
        let board = setup.parse(&text);
        let is_one_word =
            |board: &Position| words.iter().any(|w| setup.parse(w).as_ref() == Ok(board));
        let hides_words = text.contains(['=', ':', '\n', '\r']) || text.contains("//");
        (!hides_words && !board.as_ref().is_ok_and(is_one_word)).then_some(board)
    };
    let as_cells = read(" ")?;
    if let Some(Ok(board)) = as_cells.is_ok().then(|| as_cells.clone()).or_else(|| read("/")) {
        return Some(Ok(board));
    }
    let is_piece = |word: &&str| {
        let is_short = word.matches(char::is_alphanumeric).count() <= 6;
        let is_board = setup.parse(word).is_ok();
        is_short
            && !word.is_empty()
            && !is_board
            && !has_extension(word)
            && !Path::new(word).exists()
    };
    let is_scramble = as_cells.as_ref().is_err_and(|error| error.remedy() == Some(Remedy::Play));
    (words.iter().all(is_piece) && (is_scramble || resembles_board(&words.join(" "))))
        .then_some(as_cells)
}

pub fn resolve_one<'a>(argument: &'a OsStr, setup: &Setup) -> Input<'a> {
    let Some(text) = argument.to_str() else {
        return Input::File(argument);
    };
    // Undoes the space that hid a leading dash from clap.
    let name = text.strip_prefix(' ').filter(|name| name.starts_with('-'));
    let name = name.unwrap_or(text);
    if name == "-" {
        return Input::Stdin;
    }
    let board = setup.parse(text);
    if setup.goal().has_labels() {
        return if names_file(name) { Input::File(name.as_ref()) } else { Input::Board(board) };
    }
    let is_mistyped = || {
        let is_scramble = board.as_ref().is_err_and(|error| error.remedy() == Some(Remedy::Play));
        let is_board_like = text.trim().is_empty() || resembles_board(text) || is_scramble;
        is_board_like && !has_extension(text) && !Path::new(name).exists()
    };
    if board.is_ok() || is_mistyped() { Input::Board(board) } else { Input::File(name.as_ref()) }
}

/// For a text that may also read as letters, as `goals.txt` does with its dot for the blank.
fn names_file(text: &str) -> bool {
    Path::new(text).exists() || (has_extension(text) && !text.contains(['/', ' ', ',']))
}

fn has_extension(text: &str) -> bool {
    let is_extension = |end: &str| end.len() > 1 && end.bytes().all(|b| b.is_ascii_alphabetic());
    text.rsplit_once('.').is_some_and(|(_, e)| is_extension(e))
}

pub fn open(path: &OsStr) -> Result<Pausing, Problem> {
    let is_folder = Path::new(path).is_dir();
    let file = if is_folder { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.map(Pausing::new).map_err(|error| {
        let may_be_letters =
            path.to_str().is_some_and(|text| text.parse::<Target>().is_ok() && text.contains('/'));
        let advice = if may_be_letters { " (a board of letters needs --goal)" } else { "" };
        Problem::new(format!(
            "this is not a board, and cannot be opened as a file: {error}{advice}"
        ))
    })
}

/// Without the standard library's buffer, which would hide what has arrived.
pub fn stdin() -> Result<Pausing, Problem> {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    let handle = handle.map_err(|error| Problem::new(format!("cannot read the input: {error}")))?;
    Ok(Pausing::new(handle.into()))
}

/// Tells somebody who gave no input, and sits at a terminal, what the command is waiting for.
pub fn prompt(what: &str) {
    if io::stdin().is_terminal() {
        let key = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        complain(format_args!("type {what}. {key} ends the input."));
    }
}

pub const A_BOARD: &str = "a board such as 867/254/301, with 0 for the blank, and press Enter.\n\
    Or type its rows, with spaces between the tiles, and then an empty line";

pub fn no_board() -> Problem {
    Problem::new("there is no board in the input")
}

/// All of a short input.
pub fn whole_text(input: impl Read, encoding: Option<&'static Encoding>) -> io::Result<String> {
    let mut bytes = Vec::new();
    if input.take(MOST_RECORD_BYTES as u64 + 1).read_to_end(&mut bytes)? > MOST_RECORD_BYTES {
        return Err(io::Error::other("the text is too long: the limit is 16 MiB"));
    }
    Ok(encoding.unwrap_or(UTF_8).decode(&bytes).0.into())
}

/// The goal that an argument is, or that the file of this name holds.
pub fn goal(
    text: &str,
    setup: &Setup,
    encoding: Option<&'static Encoding>,
) -> Result<Target, Stop> {
    match Target::parse(text, setup.size()) {
        Ok(goal) if !(goal.has_labels() && names_file(text)) => return Ok(goal),
        Ok(_) if !Path::new(text).exists() => {
            let cause = "there is no such file; if this is a goal, put / between its rows";
            return Err(Stop::Error(cause.into()));
        }
        Err(error) if !Path::new(text).exists() => {
            let doubt = if text.contains('.') { "there is no such file, and " } else { "" };
            return Err(Stop::Error(format!("{doubt}{}", Problem::from(error))));
        }
        _ => {}
    }
    let (name, size) = (name_of(text), setup.size());
    let text = File::open(text).and_then(|file| whole_text(file, encoding));
    let text = text.map_err(|error| Stop::Error(format!("cannot read {name}: {error}")))?;
    let goal = match only_case_in(&mut text.as_bytes(), &Setup::new(size, None)?, None) {
        Ok(Case { board, goal: None, .. }) => board.try_into().map_err(Stop::from),
        Ok(_) => Err(Stop::Error("this file has a start as well as a goal".into())),
        Err(_) if text.contains('?') => Target::parse(&text, size).map_err(Stop::from),
        Err(stop) => Target::parse(&text, size).or(Err(stop)),
    };
    goal.map_err(|stop| stop.after(name))
}

/// The one board that an input is or holds, in any format, with its own goal if it has one.
pub fn only_case(
    input: Input,
    setup: &Setup,
    encoding: Option<&'static Encoding>,
) -> Result<Case, Stop> {
    let read = |file: Result<Pausing, Problem>| only_case_in(&mut file?, setup, encoding);
    match input {
        Input::Board(board) => Ok(Instance::from(board?).into()),
        Input::Stdin => {
            prompt(A_BOARD);
            read(stdin())
        }
        Input::File(path) => read(open(path)).map_err(|stop| stop.after(name_of(path))),
    }
}

fn only_case_in(
    input: &mut dyn Read,
    setup: &Setup,
    encoding: Option<&'static Encoding>,
) -> Result<Case, Stop> {
    struct Only(Option<Case>);

    impl Sink for Only {
        fn take(&mut self, Entry { line, case }: Entry, _: &Record) -> Result<(), Stop> {
            let too_many = || Problem::new("there is more than one board").at(line).into();
            self.0.replace(case?).map_or(Ok(()), |_| Err(too_many()))
        }
    }

    let reading = Reading { setup: setup.clone(), encoding, ..Reading::default() };
    let (mut only, mut notes) = (Only(None), Vec::new());
    reading::read(input, &reading, &mut only, &mut notes)?;
    notes.iter().for_each(complain);
    Ok(only.0.ok_or_else(no_board)?)
}

/// A file, a pipe or a terminal. Before it waits for input, it fails once with `WouldBlock`, so
/// that the answers which its writer may be waiting for can be given.
pub struct Pausing {
    file: File,
    bytes_read: usize,
    has_paused: bool,
    /// A terminal tells of its end only once, and the decoder may ask again.
    has_ended: bool,
}

impl Pausing {
    fn new(file: File) -> Self {
        Self { file, bytes_read: 0, has_paused: false, has_ended: false }
    }

    /// Whether it is anything but a regular file.
    pub fn may_wait(&self) -> bool {
        !self.file.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    #[cfg(unix)]
    fn has_arrived(&self) -> bool {
        use rustix::event::{PollFd, PollFlags, Timespec, poll};
        let mut wanted = [PollFd::new(&self.file, PollFlags::IN)];
        poll(&mut wanted, Some(&Timespec::default())) != Ok(0)
    }

    #[cfg(not(unix))]
    fn has_arrived(&self) -> bool {
        !self.may_wait()
    }
}

impl Read for Pausing {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The decoder would lose the bytes of a byte order mark to an error among them.
        const MARK_BYTES: usize = 3;
        if self.has_ended {
            return Ok(0);
        }
        self.has_paused = self.bytes_read >= MARK_BYTES && !self.has_paused && !self.has_arrived();
        if self.has_paused {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        let length = self.file.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => io::Error::other(error),
            _ => error,
        })?;
        self.bytes_read += length;
        self.has_ended = length == 0 && !buffer.is_empty();
        Ok(length)
    }
}
