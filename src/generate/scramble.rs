//! Random sliding boards of any size, with no table and no search.
//!
//! Users store seeds: a change here must leave every sequence as it is.

use super::request::Request;
use crate::error::Error;
use crate::model::position::Position;
use crate::model::slide::Move;
use crate::random::SplitMix64;
use crate::wording::counted;

const LONGEST_WALK: u32 = 1_000_000;
/// Walks that give no new board are tried for this many moves in all, and at least so many times.
const MOVES_BEFORE_GIVING_UP: u32 = 10_000_000;
const FEWEST_TRIES: u32 = 100;

impl Request {
    /// Uniform among the boards that reach the goal, or among those that do not.
    pub(crate) fn shuffles(
        &self,
        goal: &Position,
    ) -> Result<impl Iterator<Item = Position> + use<>, Error> {
        let (goal, shape, unsolvable) = (goal.clone(), goal.shape(), self.unsolvable);
        let fits =
            move |board: &Position| board.shape() == shape && board.can_reach(&goal) != unsolvable;
        let half_of_all = (3..=shape.cells() as u64).fold(1, u64::saturating_mul);
        self.check_supply(half_of_all, &fits)?;
        Ok(self.draw(move |random| {
            let mut tiles = Vec::from_iter(0..shape.cells() as u16);
            random.shuffle(&mut tiles);
            Some(Position::pack(shape, &tiles)).filter(&fits)
        }))
    }

    /// The ends of random walks from the goal. An error is the last item.
    pub(crate) fn walks(
        &self,
        goal: &Position,
        moves: u32,
    ) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
        if self.unsolvable || self.distances.is_some() {
            return Err(Error::impossible("a walk gives solvable boards, at no chosen distance"));
        } else if moves > LONGEST_WALK {
            return Err(Error::impossible("a walk has at most a million moves"));
        }
        let (goal, mut random, mut admits) = (goal.clone(), SplitMix64(self.seed), self.gate());
        let tries = (MOVES_BEFORE_GIVING_UP / moves.max(FEWEST_TRIES)).max(FEWEST_TRIES);
        let mut has_failed = false;
        Ok((0..self.count).map_while(move |made| {
            if has_failed {
                return None;
            }
            let mut ends = (0..tries).map(|_| walk(&goal, moves, &mut random));
            let board = ends.find(|board| admits(board.clone()));
            has_failed = board.is_none();
            Some(board.ok_or_else(|| {
                let (made, moves) = (counted(made, "board"), counted(moves, "move"));
                Error::impossible(format!("after {made}, {tries} walks of {moves} gave no new one"))
            }))
        }))
    }
}

/// Each move is drawn from those that can be played and do not undo the last, in their usual order.
fn walk(goal: &Position, moves: u32, random: &mut SplitMix64) -> Position {
    let (mut board, mut last, mut choices) = (goal.clone(), None, Vec::new());
    for _ in 0..moves {
        let can_play =
            |&step: &Move| board.blank().and_then(|at| board.shape().step(at, step)).is_some();
        choices.clear();
        choices.extend(
            Move::ALL.into_iter().filter(can_play).filter(|step| Some(step.inverse()) != last),
        );
        let step = random.pick(&choices);
        board.advance(&[step.into()]);
        last = Some(step);
    }
    board
}
