//! `check --steps`: a solve, move by move.

use std::fmt::Write;

use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Error, Replay, Run, Step};

use crate::show::name_of_run;

#[derive(serde::Serialize)]
pub struct Review {
    /// The number of every wasted or illegal move.
    pub mistakes: Vec<usize>,
    /// A heading, and a line for each move. Empty if there are no moves, or nobody will read it.
    #[serde(skip)]
    pub table: String,
}

impl Review {
    pub fn new(
        answers: &Answers,
        replay: &Replay,
        notation: Notation,
        wants_table: bool,
    ) -> Result<Self, Error> {
        let mut review = Self { mistakes: Vec::new(), table: String::new() };
        for step in answers.review(replay)? {
            let step = step?;
            review.mistakes.extend(step.is_mistake().then_some(step.number));
            if wants_table {
                review.add_line(&step, notation);
            }
        }
        Ok(review)
    }

    fn add_line(&mut self, step: &Step, notation: Notation) {
        if step.number == 1 {
            self.table += "  move  played  to go  mistake  best moves\n";
        }
        let name = |&run: &Run| name_of_run(run, &step.board, notation);
        let played = step.played.as_ref().map_or("-".into(), name);
        let to_go = step.distance.map_or("-".into(), |distance| distance.to_string());
        let mistake = match step.played {
            None => "illegal",
            Some(_) if step.is_wasted() => "wasted",
            Some(_) => "",
        };
        let best = match Vec::from_iter(step.best_moves.iter().map(name)).join(" ") {
            _ if step.distance.is_none() => "none: it is unsolvable".into(),
            _ if step.best_moves.is_empty() => "none: it was solved".into(),
            names => names,
        };
        let number = step.number;
        let _ = writeln!(self.table, "{number:>6}  {played:<6}  {to_go:>5}  {mistake:<7}  {best}");
    }
}
