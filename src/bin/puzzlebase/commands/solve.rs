//! `solve`.

use puzzlebase::any::{Board, Move, Oracle};
use puzzlebase::ring;
use puzzlebase::slide::{self, Notation};
use serde::{Serialize, Serializer};

use crate::options::NotationOption;
use crate::output::{Out, Problem, Status, Stop};
use crate::records::Record;
use crate::session::{Answer, BoardOptions, Reply, RunReply, Verb, unless_unsolvable};
use crate::{input, show};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase solve 867254301
  puzzlebase solve --show --notation numbers 413/726/580
  puzzlebase solve --csv boards.csv > with-solutions.csv")]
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
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    let mut verb = Solve { args, has_answered: false };
    let most_inputs = if args.boards.pairs { 2 } else { 1 };
    if verb.takes_one_board()
        && input::resolve(&args.boards.inputs, args.boards.reading.size()?).len() > most_inputs
    {
        return Err(one_board_only());
    }
    args.boards.run(&mut verb, &["distance", "moves"], None, out)
}

fn one_board_only() -> Stop {
    Stop::Error("--all takes one board, unless with --json or --csv".into())
}

struct Solve<'a> {
    args: &'a Args,
    has_answered: bool,
}

#[derive(Serialize)]
struct Found<'a> {
    distance: Option<usize>,
    moves: Option<Solution<'a>>,
}

impl<'a> Found<'a> {
    fn new(board: Board, moves: Option<&'a [Move]>, notation: Notation) -> Self {
        let solution = moves.map(|moves| Solution { board, moves, notation });
        Self { distance: moves.map(<[_]>::len), moves: solution }
    }
}

struct Solution<'a> {
    board: Board,
    moves: &'a [Move],
    notation: Notation,
}

impl Serialize for Solution<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.board.name_moves(self.moves, self.notation))
    }
}

impl Answer for Found<'_> {
    fn write_line(&self, out: &mut Out) {
        match self.moves {
            None => out.bytes(b"unsolvable\n"),
            Some(Solution { board: Board::Slide(board), moves, notation }) => {
                let moves = moves.iter().filter_map(|step| match step {
                    Move::Slide(step) => Some(*step),
                    Move::Ring(_) => None,
                });
                write_sliding(out, board, &moves.collect::<Vec<_>>(), notation);
            }
            Some(Solution { board, moves, notation }) => {
                out.words(board.name_moves(moves, notation))
            }
        }
    }
}

#[inline]
fn write_sliding(out: &mut Out, board: slide::Board, moves: &[slide::Move], notation: Notation) {
    match notation {
        // Straight into the buffer, since a `String` costs as much as the solution.
        Notation::Blank => out.buffer().extend(moves.iter().map(|step| step.letter() as u8)),
        _ => out.text(notation.write(board, moves).expect("a solution can be played")),
    }
    out.bytes(b"\n");
}

impl Solve<'_> {
    /// Without fields, nothing would tell one board's solutions from the next one's.
    fn takes_one_board(&self) -> bool {
        self.args.all && !self.args.boards.has_fields()
    }

    #[inline]
    fn send(&self, moves: Option<&[Move]>, reply: &mut Reply) -> Result<(), Problem> {
        let (board, notation) = (reply.board, self.args.notation.get());
        reply.send(&Found::new(board, moves, notation))?;
        if let Some(moves) = moves.filter(|_| self.args.show) {
            show::steps(reply.out, board, moves, notation);
        }
        Ok(())
    }

    // Out of line, since a search's large stack frame would slow every query's start.
    #[inline(never)]
    fn send_all(&self, reply: &mut Reply) -> Result<Result<(), Problem>, Stop> {
        let solutions = match reply.oracle.solutions(reply.board) {
            Ok(solutions) => solutions,
            Err(error) => return Ok(Err(error.into())),
        };
        for moves in solutions {
            if let Err(problem) =
                moves.map_err(Problem::from).and_then(|moves| self.send(Some(&moves), reply))
            {
                return Ok(Err(problem));
            }
            // The next may take a search.
            if reply.oracle.table().is_some() {
                reply.out.flush_if_full()?
            } else {
                reply.out.flush()?
            }
        }
        Ok(Ok(()))
    }
}

impl Verb for Solve<'_> {
    type Settings = ();
    type Answer = Option<Vec<Move>>;

    fn settings(&self) {}

    #[inline]
    fn ask((): (), oracle: &Oracle, board: Board, _: &Record) -> Result<Self::Answer, Problem> {
        Ok(unless_unsolvable(oracle.solve(board))?)
    }

    #[inline]
    fn tell(
        &mut self,
        first: Self::Answer,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        if std::mem::replace(&mut self.has_answered, true) && self.takes_one_board() {
            return Err(one_board_only());
        } else if !self.args.all || first.is_none() {
            return Ok(self.send(first.as_deref(), reply));
        }
        self.send_all(reply)
    }

    fn answer_run(
        &mut self,
        table: &slide::Table,
        boards: &[slide::Board],
        mut reply: RunReply,
    ) -> bool {
        let (notation, mut any_moves) = (self.args.notation.get(), Vec::new());
        let answer = |board, moves: Option<&[slide::Move]>| match moves {
            Some(moves) if !reply.is_json => write_sliding(reply.out, board, moves, notation),
            _ => {
                any_moves.clear();
                any_moves.extend(moves.unwrap_or_default().iter().copied().map(Move::Slide));
                reply.send(
                    board,
                    &Found::new(Board::Slide(board), moves.map(|_| &*any_moves), notation),
                );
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
