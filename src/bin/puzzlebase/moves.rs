//! The moves for one board: from arguments, a file or standard input.
//!
//! The comment of the arguments is plain, since clap would take a doc comment for a summary.

use std::ffi::{OsStr, OsString};
use std::io::{self, Read};

use clap::ValueHint;
use encoding_rs::Encoding;

use crate::input::whole_text;
use crate::output::name_of;
use crate::problem::Stop;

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
        whole_text(input, encoding)
            .map_err(|error| Stop::Error(format!("cannot read the moves: {error}")))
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
