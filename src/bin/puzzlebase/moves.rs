//! The moves for one board: from arguments, a file or standard input.
//!
//! The comment of the arguments is plain, since clap would take a doc comment for a summary.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};

use clap::ValueHint;
use encoding_rs::{Encoding, UTF_8};

use crate::input::name_of;
use crate::problem::Stop;

/// Room for a million moves in words.
const MOST_BYTES: u64 = 16 << 20;

// The arguments after the board.
#[derive(clap::Args)]
pub struct MovesOptions {
    /// The moves, or - to read them from standard input
    #[arg(value_name = "MOVES", value_hint = ValueHint::Other)]
    pub words: Vec<String>,
    /// Read the moves from a file
    #[arg(long = "moves", value_name = "FILE", conflicts_with = "words", requires = "board")]
    pub file: Option<OsString>,
}

impl MovesOptions {
    /// `board` is the argument before them.
    pub fn text(&self, board: &OsStr, encoding: Option<&'static Encoding>) -> Result<String, Stop> {
        let cannot_read = |error| Stop::Error(format!("cannot read the moves: {error}"));
        let input: Box<dyn Read> = match &self.file {
            Some(path) if path != "-" => Box::new(std::fs::File::open(path).map_err(|error| {
                Stop::Error(format!("cannot read the moves in {}: {error}", name_of(path)))
            })?),
            None if self.words.is_empty() => {
                return Err(Stop::Error(
                    "give the moves after the board, or - to read them from standard input".into(),
                ));
            }
            None if self.words != ["-"] => return Ok(self.words.join(" ")),
            _ if board == "-" => {
                return Err(Stop::Error(
                    "only one of the board and the moves can be standard input".into(),
                ));
            }
            _ => Box::new(io::stdin()),
        };
        let mut text = Vec::new();
        let read = input.take(MOST_BYTES + 1).read_to_end(&mut text);
        match read.map_err(cannot_read)? as u64 {
            ..=MOST_BYTES => Ok(encoding.unwrap_or(UTF_8).decode(&text).0.into()),
            _ => Err(Stop::Error("the moves are too long: the limit is 16 MiB".into())),
        }
    }

    /// Without quotes, a board's first cell is taken for the board, and the others for moves.
    pub fn explain(&self, board: &OsStr, stop: Stop) -> Stop {
        match board.len() {
            ..=4 if self.words.len() > 1 => {
                Stop::Error("put quotes around a board that has spaces".into())
            }
            _ => stop,
        }
    }
}
