//! The online judges: their formats, and `judge`.

mod counted;

use clap::{ValueEnum, builder::PossibleValue};

use crate::input::{Dialogue, no_board};
use crate::output::{Out, Problem, Stop};
use puzzlebase::Error;
use puzzlebase::any::{Board, Reader};
use puzzlebase::slide::{self, Goal, Move, Notation, Size};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Judge {
    #[default]
    Boj1525,
    Alds,
    Hdu3278,
    Hdu1043,
    Poj1077,
    Hdu3567,
    Luogu1379,
}

impl ValueEnum for Judge {
    fn value_variants<'a>() -> &'a [Self] {
        use Judge::*;
        &[Boj1525, Alds, Hdu3278, Hdu1043, Poj1077, Hdu3567, Luogu1379]
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, help) = match self {
            Self::Boj1525 => ("boj1525", "Three rows, blank 0; the distance or -1"),
            Self::Alds => ("alds1-13b", "As boj1525, with only solvable boards"),
            Self::Hdu3278 => ("hdu3278", "T ring boards; \"Case k: d\""),
            Self::Hdu1043 => ("hdu1043", "A board a line, blank x; a path or \"unsolvable\""),
            Self::Poj1077 => ("poj1077", "As hdu1043, with one board"),
            Self::Hdu3567 => ("hdu3567", "T starts and goals, blank X; \"Case k: d\" and a path"),
            Self::Luogu1379 => ("luogu1379", "Nine digits, goal 123804765; the distance"),
        };
        Some(PossibleValue::new(name).help(help))
    }
}

impl Judge {
    /// The goal of the judge's sliding boards, if it has one.
    pub fn goal(self) -> Result<slide::Board, Error> {
        let goal = if self == Self::Luogu1379 { Goal::Spiral } else { Goal::BlankLast };
        goal.board(Size::EIGHT)
    }

    pub fn accepts_any_path(self) -> bool {
        matches!(self, Self::Hdu1043 | Self::Poj1077)
    }

    /// The output for a sliding case, without a "Case k: " or its last line end.
    pub fn answer(self, table: &slide::Table, board: slide::Board) -> Result<String, Error> {
        let write = |moves: &[Move]| Notation::Blank.write(board, moves);
        Ok(match (table.distance(board), self) {
            (Ok(_), Self::Hdu1043 | Self::Poj1077) => write(&table.solve(board)?)?,
            (Err(_), Self::Hdu1043 | Self::Poj1077) => "unsolvable".into(),
            (Ok(distance), Self::Hdu3567) => {
                format!("{distance}\n{}", write(&alphabetical_solution(table, board))?)
            }
            (Err(_), Self::Hdu3567) => "-1\n".into(),
            (Ok(distance), _) => distance.to_string(),
            (Err(_), _) => "-1".into(),
        })
    }
}

fn alphabetical_solution(table: &slide::Table, mut board: slide::Board) -> Vec<Move> {
    let steps = std::iter::from_fn(|| {
        let best = table.best_moves(board).ok()?;
        let step = best.into_iter().min_by_key(|step| step.to_string())?;
        board = board.play(step)?;
        Some(step)
    });
    steps.collect()
}

pub fn answer_input(judge: Judge, out: &mut Out) -> Result<(), Stop> {
    match judge {
        Judge::Hdu3278 => counted::ring_cases(Dialogue::stdin(out))?,
        Judge::Hdu3567 => counted::start_and_goal_cases(Dialogue::stdin(out))?,
        judge => plain_cases(judge, Dialogue::stdin(out))?,
    }
    Ok(())
}

fn plain_cases(judge: Judge, input: Dialogue) -> Result<(), Stop> {
    let table = slide::Table::for_goal(judge.goal()?)?;
    let mut reader = Reader::with_size(input, Some(Size::EIGHT));
    // Only hdu1043 reads "to the end of input", which may come at once.
    let mut lacks_case = judge != Judge::Hdu1043;
    while let Some(board) = reader.next() {
        let Board::Slide(board) = board? else {
            let error = Problem::new("this is a ring board: its judge is hdu3278");
            return Err(error.at(reader.line()).into());
        };
        reader.get_mut().out.line(judge.answer(&table, board)?);
        lacks_case = false;
    }
    match lacks_case {
        true => Err(no_board().into()),
        false => Ok(()),
    }
}
