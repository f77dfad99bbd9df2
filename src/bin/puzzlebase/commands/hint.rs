//! `hint`.

use std::borrow::Cow;

use puzzlebase::slide::{self, Notation};
use puzzlebase::{Answers, Position, ring};
use serde::Serialize;

use crate::options::{NotationOption, must_suit};
use crate::output::{Out, Status};
use crate::problem::{Problem, Stop};
use crate::reading::Record;
use crate::session::{Answer, BoardOptions, Reply, RunReply, Verb};
use crate::show::name_of_run;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase hint 867254301")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
    #[command(flatten)]
    notation: NotationOption,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut verb = Hint { notation: args.notation.get(), wants_distance: args.boards.has_fields() };
    args.boards.run(args.boards.session(&mut verb, vec!["distance", "moves"])?, None, out)
}

#[derive(Clone, Copy)]
struct Hint {
    notation: Notation,
    /// The distance may cost a second search, so it is found only if it is printed.
    wants_distance: bool,
}

#[derive(Serialize)]
struct Found {
    distance: Option<u32>,
    moves: Option<Vec<Cow<'static, str>>>,
}

impl Answer for Found {
    fn write_line(&self, out: &mut Out) {
        match &self.moves {
            Some(moves) => out.words(moves.iter().map(|name| &**name)),
            None => out.bytes(b"unsolvable\n"),
        }
    }
}

impl Verb for Hint {
    type Settings = Self;
    type Answer = Found;

    fn settings(&self) -> &Self {
        self
    }

    fn ask(hint: &Self, answers: &Answers, board: &Position, _: &Record) -> Result<Found, Problem> {
        must_suit(hint.notation, board)?;
        let name = |run| name_of_run(run, board, hint.notation);
        let moves = answers.best_runs(board)?.map(|runs| runs.into_iter().map(name).collect());
        let distance = hint.wants_distance.then(|| answers.distance(board));
        Ok(Found { distance: distance.transpose()?.flatten(), moves })
    }

    fn tell(&mut self, found: Found, reply: &mut Reply) -> Result<Result<(), Problem>, Stop> {
        Ok(reply.send(&found))
    }

    fn answer_run(
        &mut self,
        table: &slide::Table,
        boards: &[slide::Board],
        reply: RunReply,
    ) -> bool {
        let RunReply { out, is_json: false, .. } = reply else { return false };
        for &board in boards {
            match table.best_move_set(board) {
                Ok(moves) => {
                    let board = Position::from(board);
                    out.words(
                        moves.iter().filter_map(|m| board.name_move(m.into(), self.notation)),
                    );
                }
                Err(_) => out.bytes(b"unsolvable\n"),
            }
        }
        true
    }

    fn answer_ring_run(&mut self, boards: &[ring::Board], out: &mut Out) -> bool {
        for &board in boards {
            out.ring_moves(ring::Table::new().best_moves(board).into_iter());
        }
        true
    }
}
