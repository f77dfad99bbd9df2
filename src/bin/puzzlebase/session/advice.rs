//! Notes on boards that cannot reach their goal. Such a board was usually meant for another goal.

use puzzlebase::{Answers, Error, Position, Setup, Target};

use crate::output::{is_long, mention};
use crate::retry::for_shell;
use crate::terms::goal_text;
use crate::wording::counted;

/// Watches the boards of one input, for as long as none of them is solvable.
pub struct Advice {
    stuck: u64,
    /// The common goals that would solve them all.
    goals: Vec<Target>,
}

impl Advice {
    pub fn new() -> Self {
        Self { stuck: 0, goals: Target::named().collect() }
    }

    #[inline]
    pub fn is_watching(&self) -> bool {
        !self.goals.is_empty()
    }

    /// `--goal` would change nothing for a board that has its own.
    #[cold]
    pub fn see(&mut self, board: &Position, answers: &Answers, has_own_goal: bool) {
        let is_stuck = !has_own_goal && answers.is_solvable(board) == Ok(false);
        self.goals.retain(|goal| is_stuck && reaches(board, goal));
        self.stuck += 1;
    }

    /// A lone board gets [`why_unsolvable`] instead.
    pub fn note(&self) -> Option<String> {
        let (goal, count) = (self.goals.first().filter(|_| self.stuck > 1)?, self.stuck);
        Some(format!("all {count} boards are unsolvable, but they all reach --goal {goal}"))
    }
}

fn reaches(board: &Position, goal: &Target) -> bool {
    let answers = Setup::default().with_goal(goal.clone()).answers(board.shape());
    board.is_numbered() && answers.and_then(|answers| answers.is_solvable(board)) == Ok(true)
}

pub fn why_unsolvable(board: &Position, answers: &Answers) -> Result<String, Error> {
    let [one, other] = answers.tiles_to_swap(board).unwrap_or_default();
    let fault = format!("its parity is wrong. To make it solvable, swap tiles {one} and {other}.");
    let named = Target::named().find(|goal| reaches(board, goal));
    if is_long(board) {
        let named = named.map(|goal| format!(" As it is, it reaches --goal {goal}."));
        let (board, named) = (mention(board), named.unwrap_or_default());
        return Ok(format!("{board} cannot reach the goal: {fault}{named}"));
    }
    let refusal = format!("{board} cannot reach the goal {}: {fault}", goal_text(answers));
    let Some(goal) = answers.goal_board().filter(|goal| goal.is_numbered()) else {
        return Ok(refusal);
    };
    let other = named.map_or_else(|| with_last_tiles_swapped(goal), Ok)?;
    let setup = Setup::default().with_goal(other.clone()).with_metric(answers.metric());
    let distance = setup.answers(board.shape())?.distance(board).ok().flatten();
    let moves = distance.map(|distance| format!(" in {}", counted(distance, "move")));
    let (end, moves) = (other.board(board.shape())?, moves.unwrap_or_default());
    let flag = for_shell(&other.to_string());
    Ok(format!("{refusal} As it is, it reaches {end}{moves} (--goal {flag})."))
}

fn with_last_tiles_swapped(goal: &Position) -> Result<Target, Error> {
    let last = goal.shape().cells() as u16 - 1;
    let swap = |&tile: &u16| if tile + 1 >= last { 2 * last - 1 - tile } else { tile };
    Position::new(goal.shape(), &Vec::from_iter(goal.tiles().iter().map(swap)))?.try_into()
}
