//! `solve`.

use puzzlebase::slide::{self, Notation};
use puzzlebase::{Answers, Move, Position, Shape, Solution, ring};
use serde::Serialize;

use super::guide;
use crate::options::{NotationOption, must_suit};
use crate::output::{Out, Status};
use crate::problem::{Problem, Stop};
use crate::reading::Record;
use crate::session::{Answer, BoardOptions, Known, Reply, RunReply, Verb};
use crate::show::Named;
use crate::{input, show};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase solve 867254301
  puzzlebase solve --show 413/726/580
  puzzlebase solve --guide '15 14 1 6/9 11 4 12/0 10 7 3/13 8 5 2'
  puzzlebase solve --goal 111/222/330 --metric multi 332/221/110
  puzzlebase solve --csv boards.csv > with-solutions.csv
  puzzlebase generate --puzzle 6x6 | puzzlebase solve --quick")]
pub struct Args {
    #[command(flatten)]
    boards: BoardOptions,
    #[command(flatten)]
    notation: NotationOption,
    /// Print every shortest solution (of one board, unless with --json or --csv)
    #[arg(long)]
    all: bool,
    /// Draw each step
    #[arg(long, conflicts_with_all = ["json", "csv"])]
    show: bool,
    /// Solve in the stages that people learn, in words; any board up to 10x10
    #[arg(long, conflicts_with_all = ["all", "show", "csv"])]
    guide: bool,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let notation = args.notation.get();
    if args.guide {
        return guide::run(&args.boards, notation, out);
    }
    let is_quick = args.boards.reading.solvers.is_quick();
    let mut verb = Solve { args, settings: (args.all, notation), is_quick, has_answered: false };
    let takes_one_board = verb.takes_one_board();
    let session =
        args.boards.session(&mut verb, [Known::columns(is_quick), vec!["moves"]].concat())?;
    let most_inputs = if args.boards.pairs { 2 } else { 1 };
    if takes_one_board && input::resolve(&args.boards.inputs, session.setup()).len() > most_inputs {
        return Err(one_board_only());
    }
    args.boards.run(session, None, out)
}

fn one_board_only() -> Stop {
    Stop::Error("--all takes one board, unless with --json or --csv".into())
}

struct Solve<'a> {
    args: &'a Args,
    settings: (bool, Notation),
    is_quick: bool,
    has_answered: bool,
}

#[derive(Serialize)]
struct Found<'a> {
    #[serde(flatten)]
    known: Known,
    moves: Option<Named<'a>>,
}

impl Answer for Found<'_> {
    fn write_line(&self, out: &mut Out) {
        match self.moves {
            None => out.bytes(b"unsolvable\n"),
            Some(Named { board, moves, notation }) if board.shape() == Shape::RING => {
                out.words(board.name_moves(moves, notation));
            }
            Some(Named { moves, notation: Notation::Blank, .. }) => {
                write_letters(out, moves.iter().filter_map(|step| step.sliding()));
            }
            Some(Named { board, moves, notation }) => {
                out.line(board.write_moves(moves, notation).expect("a solution can be played"));
            }
        }
    }
}

/// Straight into the buffer, since a `String` costs as much as the solution.
#[inline]
fn write_letters(out: &mut Out, moves: impl Iterator<Item = slide::Move>) {
    out.buffer().extend(moves.map(|step| step.letter() as u8));
    out.bytes(b"\n");
}

impl Solve<'_> {
    /// Without fields, nothing would tell one board's solutions from the next one's.
    fn takes_one_board(&self) -> bool {
        self.args.all && !self.args.boards.has_fields()
    }

    #[inline]
    fn send(
        &self,
        known: Known,
        moves: Option<&[Move]>,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        let (board, notation) = (reply.board, self.args.notation.get());
        let named = moves.map(|moves| Named { board, moves, notation });
        let sent = reply.send(&Found { known, moves: named });
        if let Some(moves) = moves.filter(|_| self.args.show) {
            show::steps(reply.out, board, moves, reply.answers.metric())?;
        }
        Ok(sent)
    }

    // Out of line, since a search's large stack frame would slow every query's start.
    #[inline(never)]
    fn send_all(&self, reply: &mut Reply) -> Result<Result<(), Problem>, Stop> {
        let solutions = match reply.answers.solutions(reply.board) {
            Ok(Some(solutions)) => solutions,
            Ok(None) => return self.send(Known::exact(None, self.is_quick), None, reply),
            Err(error) => return Ok(Err(error.into())),
        };
        for moves in solutions {
            let sent = match moves {
                Ok(moves) => {
                    let length = reply.answers.metric().length(&moves);
                    let known = Known::exact(Some(length as u32), self.is_quick);
                    self.send(known, Some(&moves), reply)?
                }
                Err(error) => Err(error.into()),
            };
            if sent.is_err() {
                return Ok(sent);
            } else if reply.answers.is_lookup() {
                reply.out.flush_if_full()?;
            } else {
                // The next may take a search.
                reply.out.flush()?;
            }
        }
        Ok(Ok(()))
    }
}

impl Verb for Solve<'_> {
    /// The flag says whether every solution is wanted. Those are found as they are printed.
    type Settings = (bool, Notation);
    type Answer = Option<Solution>;

    fn settings(&self) -> &Self::Settings {
        &self.settings
    }

    #[inline]
    fn ask(
        &(all, notation): &Self::Settings,
        answers: &Answers,
        board: &Position,
        _: &Record,
    ) -> Result<Self::Answer, Problem> {
        must_suit(notation, board)?;
        Ok(if all { None } else { answers.solve(board)? })
    }

    #[inline]
    fn tell(
        &mut self,
        solution: Self::Answer,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        if std::mem::replace(&mut self.has_answered, true) && self.takes_one_board() {
            return Err(one_board_only());
        } else if self.args.all {
            return self.send_all(reply);
        }
        let known = Known::new(solution.as_ref().map(Solution::bounds), self.is_quick);
        self.send(known, solution.as_ref().map(Solution::moves), reply)
    }

    fn answer_run(
        &mut self,
        table: &slide::Table,
        boards: &[slide::Board],
        mut reply: RunReply,
    ) -> bool {
        let (notation, mut any_moves) = (self.args.notation.get(), Vec::new());
        let answer = |board: slide::Board, moves: Option<&[slide::Move]>| match moves {
            Some(moves) if !reply.is_json && notation == Notation::Blank => {
                write_letters(reply.out, moves.iter().copied());
            }
            _ => {
                any_moves.clear();
                any_moves.extend(moves.unwrap_or_default().iter().copied().map(Move::Slide));
                let known = Known::exact(moves.map(|moves| moves.len() as u32), self.is_quick);
                let named = Named { board: &board.into(), moves: &any_moves, notation };
                reply.send(board, &Found { known, moves: moves.map(|_| named) });
            }
        };
        !(self.args.all || self.args.show) && table.solve_each(boards, answer).is_ok()
    }

    fn answer_ring_run(&mut self, boards: &[ring::Board], out: &mut Out) -> bool {
        let is_plain = !(self.args.all || self.args.show);
        if is_plain {
            ring::Table::new().solve_each(boards, |_, moves| out.ring_moves(moves.iter().copied()));
        }
        is_plain
    }
}
