//! Finding a record's own goal among its fields.

use puzzlebase::slide::{Goal, Size};

use super::fields::{Columns, Fields, is_surely_board};
use super::names;
use super::record::Layout;
use super::value_columns::number;
use crate::output::Problem;

/// A field called `goal` or `final` is the goal, unless it holds a mark such as `87` or `B+`. One
/// such as `end` may be anything, so it must hold a goal, and not be the only board.
pub fn goal_columns(
    fields: &Fields,
    taken: &Layout,
    size: Option<Size>,
) -> Result<Columns, Problem> {
    let mut goals = fields.named_like(names::is_goal);
    goals.retain(|columns| !taken.uses(columns[0]) && !is_mark(&fields.joined(columns), size));
    if goals.is_empty() {
        let has_other_board = |index: usize| {
            !taken.board.is_empty()
                || fields.boards(size).any(|other| other != index)
                || !fields.named_like(names::is_board).is_empty()
                || !names::families(&fields.names).is_empty()
        };
        let is_goal = |&index: &usize| holds_goal(fields, index, size) && has_other_board(index);
        goals.extend(possible_goals(fields, taken).filter(is_goal).map(|index| vec![index]));
    }
    Ok(fields.only(goals, "goal")?.unwrap_or_default())
}

/// The unused fields whose names would suit a goal.
pub fn possible_goals(fields: &Fields, taken: &Layout) -> impl Iterator<Item = usize> {
    let is_possible = |&index: &usize| {
        let name = &fields.names[index];
        !taken.uses(index) && (names::is_goal(name) || names::may_be_goal(name))
    };
    (0..fields.names.len()).filter(is_possible)
}

/// A goal's name, a board, or a mistyped board.
pub fn holds_goal(fields: &Fields, index: usize, size: Option<Size>) -> bool {
    let text = fields.text(index);
    match Goal::parse(text, size) {
        Ok(Goal::Board(_)) => is_surely_board(text, size),
        Ok(_) => true,
        Err(_) => fields.is_near_miss(index, size),
    }
}

fn is_mark(text: &str, size: Option<Size>) -> bool {
    let text = text.trim();
    let is_short =
        text.len() < "1230".len() || number(text).is_some_and(|mark| mark.abs() <= 100.0);
    !text.is_empty() && is_short && Goal::parse(text, size).is_err()
}
