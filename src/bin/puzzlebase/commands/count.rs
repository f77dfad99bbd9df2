//! `count`.

use puzzlebase::{Answers, Position, ring, slide};
use serde::Serialize;

use crate::output::{Out, Status};
use crate::problem::{Problem, Stop};
use crate::reading::Record;
use crate::session::{Answer, BoardOptions, Reply, RunReply, Verb};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase count 867254301")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut verb = Count { wants_distance: args.boards.has_fields() };
    args.boards.run(args.boards.session(&mut verb, vec!["distance", "solutions"])?, None, out)
}

#[derive(Clone, Copy)]
struct Count {
    /// The distance may cost a second search, so it is found only if it is printed.
    wants_distance: bool,
}

#[derive(Serialize)]
struct Found {
    distance: Option<u32>,
    solutions: u64,
}

impl Answer for Found {
    #[inline]
    fn write_line(&self, out: &mut Out) {
        match self.solutions.try_into() {
            Ok(solutions) => out.distance_line(solutions),
            Err(_) => out.line(self.solutions),
        }
    }
}

impl Verb for Count {
    type Settings = Self;
    type Answer = Found;

    fn settings(&self) -> &Self {
        self
    }

    #[inline]
    fn ask(
        count: &Self,
        answers: &Answers,
        board: &Position,
        _: &Record,
    ) -> Result<Found, Problem> {
        let distance = count.wants_distance.then(|| answers.distance(board));
        Ok(Found {
            distance: distance.transpose()?.flatten(),
            solutions: answers.count_solutions(board)?,
        })
    }

    #[inline]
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
            let solutions = table.count_solutions(board).unwrap_or(0);
            Found { distance: None, solutions }.write_line(out);
        }
        true
    }

    fn answer_ring_run(&mut self, boards: &[ring::Board], out: &mut Out) -> bool {
        for &board in boards {
            let solutions = ring::Table::new().count_solutions(board);
            Found { distance: None, solutions }.write_line(out);
        }
        true
    }
}
