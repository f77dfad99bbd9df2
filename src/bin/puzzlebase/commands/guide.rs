//! `solve --guide`.

use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Metric, Position, Stage};
use serde::Serialize;

use crate::output::{Out, Status};
use crate::problem::{Problem, Stop};
use crate::reading::Record;
use crate::session::{Answer, BoardOptions, Reply, Verb};
use crate::show::{self, Named};

pub fn run(boards: &BoardOptions, notation: Notation, out: &mut Out) -> Result<Status, Stop> {
    let mut verb = Guide { notation, has_answered: false };
    boards.run(boards.session(&mut verb, Vec::new())?, None, out)
}

struct Guide {
    notation: Notation,
    has_answered: bool,
}

/// Both fields are `null` for an unsolvable board.
#[derive(Serialize)]
struct Found<'a> {
    moves: Option<Named<'a>>,
    stages: Option<Vec<StageRecord<'a>>>,
    #[serde(skip)]
    guide: Option<(&'a Position, &'a [Stage])>,
    #[serde(skip)]
    metric: Metric,
    #[serde(skip)]
    follows_another: bool,
}

#[derive(Serialize)]
struct StageRecord<'a> {
    aim: &'a str,
    tiles: &'a [u16],
    moves: Named<'a>,
}

impl Answer for Found<'_> {
    fn write_line(&self, out: &mut Out) {
        if self.follows_another {
            out.line("");
        }
        match self.guide {
            Some((start, stages)) => show::guide(out, start, stages, self.metric),
            None => out.line("unsolvable"),
        }
    }
}

impl Verb for Guide {
    type Settings = ();
    type Answer = Option<Vec<Stage>>;

    fn settings(&self) -> &() {
        &()
    }

    fn ask(
        (): &(),
        answers: &Answers,
        board: &Position,
        _: &Record,
    ) -> Result<Self::Answer, Problem> {
        Ok(answers.guide(board)?)
    }

    fn tell(
        &mut self,
        stages: Self::Answer,
        reply: &mut Reply,
    ) -> Result<Result<(), Problem>, Stop> {
        let (mut board, notation) = (reply.board, self.notation);
        let (mut moves, mut records) = (Vec::new(), Vec::new());
        for stage in stages.iter().flatten() {
            let named = Named { board, moves: &stage.moves, notation };
            records.push(StageRecord { aim: &stage.aim, tiles: &stage.tiles, moves: named });
            moves.extend(&stage.moves);
            board = &stage.board;
        }
        let guide = stages.as_deref().map(|stages| (reply.board, stages));
        Ok(reply.send(&Found {
            moves: guide.map(|(board, _)| Named { board, moves: &moves, notation }),
            stages: guide.map(|_| records),
            guide,
            metric: reply.answers.metric(),
            follows_another: std::mem::replace(&mut self.has_answered, true),
        }))
    }
}
