//! Where boards come from: arguments, files and standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use encoding_rs::Encoding;
use puzzlebase::text::resembles_board;
use puzzlebase::{Error, Instance, Position, Remedy, Shape};

use crate::output::complain;
use crate::problem::{Problem, Stop};
use crate::reading::{self, Case, Entry, Reading, Record, Sink};
use crate::wording::excerpt as cut;

/// The cells of a 50x50. Each may be an argument of its own.
const MOST_CELLS: usize = 2500;

/// What one argument, or all of them together, stand for.
pub enum Input<'a> {
    Board(Result<Position, Error>),
    File(&'a OsStr),
    Stdin,
}

pub fn resolve(arguments: &[OsString], size: Option<Shape>) -> Vec<Input<'_>> {
    let each = || arguments.iter().map(|a| resolve_one(a, size)).collect();
    let words: Option<Vec<&str>> = arguments.iter().map(|word| word.to_str()).collect();
    match words {
        _ if arguments.is_empty() => vec![Input::Stdin],
        Some(words) if words.len() > 1 && words.len() <= MOST_CELLS => {
            together(&words, size).map_or_else(each, |board| vec![Input::Board(board)])
        }
        _ => each(),
    }
}

/// The arguments as the cells or the rows of one board, right or wrong.
fn together(words: &[&str], size: Option<Shape>) -> Option<Result<Position, Error>> {
    let read = |between| {
        // No argument may vanish: into a comment or a label, or beside one that is the whole board.
        let text = words.join(between).replace('#', "_");
        let board = Position::parse(&text, size);
        let is_one_word =
            |board: &Position| words.iter().any(|w| Position::parse(w, size).as_ref() == Ok(board));
        let hides_words = text.contains(['=', ':', '\n', '\r']) || text.contains("//");
        (!hides_words && !board.as_ref().is_ok_and(is_one_word)).then_some(board)
    };
    let as_cells = read(" ")?;
    if let Some(Ok(board)) = as_cells.is_ok().then(|| as_cells.clone()).or_else(|| read("/")) {
        return Some(Ok(board));
    }
    let is_piece = |word: &&str| {
        let is_short = word.matches(char::is_alphanumeric).count() <= 6;
        let is_board = Position::parse(word, size).is_ok();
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

pub fn resolve_one(argument: &OsStr, size: Option<Shape>) -> Input<'_> {
    let Some(text) = argument.to_str() else {
        return Input::File(argument);
    };
    // Undoes the space that hid a leading dash from clap.
    let name = text.strip_prefix(' ').filter(|name| name.starts_with('-'));
    let name = name.unwrap_or(text);
    if name == "-" {
        return Input::Stdin;
    }
    let board = Position::parse(text, size);
    let is_mistyped = || {
        let is_scramble = board.as_ref().is_err_and(|error| error.remedy() == Some(Remedy::Play));
        let is_board_like = text.trim().is_empty() || resembles_board(text) || is_scramble;
        is_board_like && !has_extension(text) && !Path::new(name).exists()
    };
    if board.is_ok() || is_mistyped() { Input::Board(board) } else { Input::File(name.as_ref()) }
}

fn has_extension(text: &str) -> bool {
    let is_extension = |end: &str| end.len() > 1 && end.bytes().all(|b| b.is_ascii_alphabetic());
    text.rsplit_once('.').is_some_and(|(_, e)| is_extension(e))
}

/// A file's name for a message.
pub fn name_of(path: &OsStr) -> String {
    cut(&path.to_string_lossy(), 200)
}

pub fn open(path: &OsStr) -> Result<Pausing, Problem> {
    let is_folder = Path::new(path).is_dir();
    let file = if is_folder { Err(io::ErrorKind::IsADirectory.into()) } else { File::open(path) };
    file.map(Pausing::new).map_err(|error| {
        Problem::new(format!("this is not a board, and cannot be opened as a file: {error}"))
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

pub fn no_board() -> Problem {
    Problem::new("there is no board in the input")
}

/// The one board that an input is or holds, in any format, with its own goal if it has one.
pub fn only_case(
    input: Input,
    size: Option<Shape>,
    encoding: Option<&'static Encoding>,
) -> Result<Case, Stop> {
    struct Only(Option<Case>);

    impl Sink for Only {
        fn take(&mut self, Entry { line, case }: Entry, _: &Record) -> Result<(), Stop> {
            let too_many = || Problem::new("there is more than one board").at(line).into();
            self.0.replace(case?).map_or(Ok(()), |_| Err(too_many()))
        }
    }

    let read = |file: Result<Pausing, Problem>| {
        let reading = Reading { board_size: size, encoding, ..Reading::default() };
        let (mut only, mut notes) = (Only(None), Vec::new());
        reading::read(&mut file?, &reading, &mut only, &mut notes)?;
        notes.into_iter().for_each(complain);
        Ok(only.0.ok_or_else(no_board)?)
    };
    match input {
        Input::Board(board) => Ok(Instance::from(board?).into()),
        Input::Stdin => read(stdin()),
        Input::File(path) => read(open(path)).map_err(|stop: Stop| stop.after(name_of(path))),
    }
}

/// A file, a pipe or a terminal. Before it waits for input, it fails once with `WouldBlock`, so
/// that the answers which its writer may be waiting for can be given.
pub struct Pausing {
    file: File,
    bytes_read: usize,
    has_paused: bool,
}

impl Pausing {
    fn new(file: File) -> Self {
        Self { file, bytes_read: 0, has_paused: false }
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
        self.has_paused = self.bytes_read >= MARK_BYTES && !self.has_paused && !self.has_arrived();
        if self.has_paused {
            return Err(io::ErrorKind::WouldBlock.into());
        }
        let length = self.file.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => io::Error::other(error),
            _ => error,
        })?;
        self.bytes_read += length;
        Ok(length)
    }
}
