//! Where boards come from: arguments, files and standard input.

use std::ffi::{OsStr, OsString};
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use puzzlebase::resembles_board;
use puzzlebase::{Error, Position, Shape, Target};

use crate::output::{Out, Problem, complain};
use crate::records::{Reading, Record, Stream};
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
    (words.iter().all(is_piece) && resembles_board(&words.join(" "))).then_some(as_cells)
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
        let is_board_like = text.trim().is_empty() || resembles_board(text);
        is_board_like && !has_extension(text) && !Path::new(name).exists()
    };
    match board.is_ok() || is_mistyped() {
        true => Input::Board(board),
        false => Input::File(name.as_ref()),
    }
}

fn has_extension(text: &str) -> bool {
    let is_extension = |end: &str| end.len() > 1 && end.bytes().all(|b| b.is_ascii_alphabetic());
    text.rsplit_once('.').is_some_and(|(_, e)| is_extension(e))
}

/// A file's name for a message.
pub fn name_of(path: &OsStr) -> String {
    cut(&path.to_string_lossy(), 200)
}

pub fn open(path: &OsStr) -> Result<File, Problem> {
    let file = match Path::new(path).is_dir() {
        true => Err(io::ErrorKind::IsADirectory.into()),
        false => File::open(path),
    };
    file.map_err(|error| {
        Problem::new(format!("this is not a board, and cannot be opened as a file: {error}"))
    })
}

/// Whether it is a regular file. Reading a pipe or a terminal may have to wait.
pub fn is_file(file: &File) -> bool {
    file.metadata().is_ok_and(|metadata| metadata.is_file())
}

pub fn stdin_is_file() -> bool {
    #[cfg(unix)]
    let handle = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned();
    #[cfg(windows)]
    let handle = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned();
    handle.is_ok_and(|handle| is_file(&handle.into()))
}

pub fn no_board() -> Problem {
    Problem::new("there is no board in the input")
}

/// The one board that an input is or holds, in any format, with its own goal if it has one.
pub fn only_case(input: Input, size: Option<Shape>) -> Result<(Position, Option<Target>), Problem> {
    let read = |input: Box<dyn Read>| {
        let (reading, mut record) =
            (Reading { board_size: size, ..Reading::default() }, Record::default());
        let mut stream = Stream::new(input, &reading, true);
        let case = stream.next(&mut record).ok_or_else(no_board)?.case?;
        if let Some(second) = stream.next(&mut record) {
            second.case?;
            return Err(Problem::new("there is more than one board").at(second.line));
        }
        stream.notes().into_iter().for_each(|(note, _)| complain(note));
        Ok(case)
    };
    match input {
        Input::Board(board) => Ok((board?, None)),
        Input::Stdin => read(Box::new(io::stdin())),
        Input::File(path) => (open(path).and_then(|file| read(Box::new(file))))
            .map_err(|problem| Problem::new(format!("{}: {problem}", name_of(path)))),
    }
}

/// An input that flushes the answers before it waits, so that a program or a person at the other
/// end can ask one board at a time.
pub struct Dialogue<'a> {
    input: Box<dyn Read>,
    pub out: &'a mut Out,
}

impl<'a> Dialogue<'a> {
    pub fn new(input: impl Read + 'static, out: &'a mut Out) -> Self {
        let input = Box::new(input);
        Self { input, out }
    }

    pub fn stdin(out: &'a mut Out) -> Self {
        Self::new(io::stdin().lock(), out)
    }
}

impl Read for Dialogue<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        // The output keeps its failure, which is reported in place of this one.
        self.out.flush().map_err(|_| io::ErrorKind::Other)?;
        self.input.read(buffer)
    }
}
