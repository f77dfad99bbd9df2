//! Notes on boards that cannot reach their goal. Such a board was usually meant for another goal.

use puzzlebase::{Answers, Error, Position, Setup, Target};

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

fn answers_for(board: &Position, goal: &Target) -> Result<Answers, Error> {
    Setup::default().with_goal(goal.clone()).answers(board.shape())
}

fn reaches(board: &Position, goal: &Target) -> bool {
    answers_for(board, goal).and_then(|answers| answers.is_solvable(board)) == Ok(true)
}

pub fn why_unsolvable(board: &Position, goal: &Position) -> Result<String, Error> {
    let shape = goal.shape();
    let named = ["blank-last", "spiral", "blank-first"].map(str::parse::<Target>);
    let named = named.into_iter().collect::<Result<Vec<_>, _>>()?;
    let other = named.into_iter().find(|other| reaches(board, other));
    if crate::output::is_long(board) {
        // Such boards are too long to repeat.
        let other = other.map(|other| format!(" It reaches --goal {other}.")).unwrap_or_default();
        return Ok(format!(
            "this {shape} board cannot reach the goal: its parity is wrong.{other}"
        ));
    }
    let other = other.map_or_else(|| with_last_tiles_swapped(goal), Ok)?;
    let distance = answers_for(board, &other)?.distance(board).ok().flatten();
    let moves = distance.map(|distance| format!(" in {}", counted(distance, "move")));
    let (target, moves, other) =
        (other.board(shape)?, moves.unwrap_or_default(), other.to_string());
    let other = if other.contains(' ') { format!("'{other}'") } else { other };
    Ok(format!(
        "{board} cannot reach the goal {goal}: its parity is wrong. \
         It reaches {target}{moves} (--goal {other})."
    ))
}

fn with_last_tiles_swapped(goal: &Position) -> Result<Target, Error> {
    let last = goal.shape().cells() as u16 - 1;
    let swap = |&tile: &u16| if tile + 1 >= last { 2 * last - 1 - tile } else { tile };
    Position::new(goal.shape(), &Vec::from_iter(goal.tiles().iter().map(swap)))?.try_into()
}
