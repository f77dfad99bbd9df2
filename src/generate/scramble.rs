//! Random sliding boards of any size, with no table and no search.
//!
//! Users store seeds: a change here must leave every sequence as it is.

use std::sync::Arc;

use super::request::Request;
use crate::error::Error;
use crate::model::goal::Goal;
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
        goal: &Arc<Goal>,
    ) -> Result<impl Iterator<Item = Position> + use<>, Error> {
        let (all_tiles, has_parity) = (goal.all_tiles()?, goal.has_parity());
        if self.unsolvable && !has_parity {
            return Err(Error::impossible("every board of this puzzle is solvable"));
        }
        // If any boards are unsolvable, as many are as are solvable.
        let boards = goal.solvable_boards().unwrap_or(u64::MAX);
        let (goal, shape, unsolvable) = (Arc::clone(goal), goal.shape(), self.unsolvable);
        let fits = move |board: &Position| goal.is_reached_from(board) == Ok(!unsolvable);
        self.check_supply(boards, &fits)?;
        Ok(self.draw(move |random| {
            let mut tiles = all_tiles.clone();
            random.shuffle(&mut tiles);
            Some(Position::of_labels(shape, &tiles)).filter(&fits)
        }))
    }

    /// The ends of random walks from the goal. An error is the last item.
    pub(crate) fn walks(
        &self,
        goal: &Arc<Goal>,
        moves: u32,
    ) -> Result<impl Iterator<Item = Result<Position, Error>> + use<>, Error> {
        if self.unsolvable || self.distances.is_some() {
            return Err(Error::impossible("a walk gives solvable boards, at no chosen distance"));
        } else if moves > LONGEST_WALK {
            return Err(Error::impossible("a walk has at most a million moves"));
        }
        goal.all_tiles()?;
        let most_tries = (MOVES_BEFORE_GIVING_UP / moves.max(FEWEST_TRIES)).max(FEWEST_TRIES);
        let (goal, mut random, mut admits) = (Arc::clone(goal), SplitMix64(self.seed), self.gate());
        let mut next = move |made: u64| {
            for _ in 0..most_tries {
                let board = walk(&goal.random_match(&mut random)?, moves, &mut random);
                if admits(board.clone()) {
                    return Ok(board);
                }
            }
            let (made, moves) = (counted(made, "board"), counted(moves, "move"));
            Err(Error::impossible(format!(
                "after {made}, {most_tries} walks of {moves} gave no new one"
            )))
        };
        let mut has_failed = false;
        Ok((0..self.count).map_while(move |made| {
            (!has_failed).then(|| next(made)).inspect(|board| has_failed = board.is_err())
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
