//! Which block is the goal of which. Where the labels leave that in doubt, it is an error.

use super::block::{Ahead, Block, Wait};
use super::instance::Instance;
use super::lex::Role;
use super::lines::Heading;
use super::row::{FEWEST_BOARD_CELLS, Row, is_numbered_header};
use crate::error::{Error, Remedy};

/// The caller's settings, and what the boards so far have shown.
#[derive(Default)]
pub struct Pairing {
    pub is_paired: bool,
    pub trusts_labels: bool,
    pub trusts_first_line: bool,
    pub is_past_first: bool,
    /// The input began with a goal, so each one belongs to the board after it.
    pub has_goals_first: bool,
}

/// One board, or a start and its goal.
pub struct Paired {
    pub first: Block,
    pub second: Option<Block>,
    /// The first block's.
    pub role: Role,
    pub has_goal_first: bool,
    pub instance: Result<Instance, Error>,
}

/// What the labels of two blocks say of them.
enum Link {
    Apart,
    StartAndGoal,
    GoalAndStart,
    Doubtful(&'static str),
}

impl Pairing {
    /// The first case of the lines, unless they hold nothing but comments.
    pub fn first_case(&self, ahead: &Ahead) -> Result<Option<Paired>, Wait> {
        let Some(first) = ahead.whole_block_at(0, !self.is_past_first)? else {
            return Ok(None);
        };
        let headings = ahead.lines[..first.end].iter().map(|kept| kept.heading);
        let role = headings.fold(Heading::default(), Heading::then).role;
        let next_role = ahead.heading_at(first.end)?.map(|heading| heading.role);
        let link = self.link(role, next_role);
        let second = match link {
            Link::Apart => None,
            _ => ahead.whole_block_at(first.end, false)?,
        };
        let has_goal_first = self.has_goals_first || (!self.is_past_first && role == Role::Goal);
        let (own, other) = (first.board.clone(), second.as_ref().map(|block| block.board.clone()));
        let instance = match (link, other) {
            (Link::GoalAndStart, Some(start)) => Instance::pair(start, Some(own)),
            (Link::Doubtful(cause), Some(other)) => {
                let line = ahead.lines[second.as_ref().map_or(0, |block| block.start)].line.number;
                own.and(other).and(Err(doubt(cause).at(line)))
            }
            (Link::StartAndGoal, goal) if goal.is_some() || self.is_paired => {
                Instance::pair(own, goal)
            }
            _ if self.is_stray(role, next_role) => own
                .and(Err(doubt("a goal and its start must stand together, and here one is alone"))),
            _ => match self.header_error(ahead, &first, role)? {
                Some(error) => Err(error),
                None => own.map(Instance::from),
            },
        };
        Ok(Some(Paired { first, second, role, has_goal_first, instance }))
    }

    fn link(&self, first: Role, next: Option<Role>) -> Link {
        use Role::{Board, End, Goal, MentionsGoal, Start, Unknown, Unlabelled};
        let goal_may_lead = self.is_paired || self.has_goals_first || !self.is_past_first;
        let link = match (first, next.unwrap_or_default()) {
            (Goal, next)
                if goal_may_lead && (next != Unlabelled || self.is_paired) && !next.is_goal() =>
            {
                Link::GoalAndStart
            }
            (End, Start) if goal_may_lead => Link::GoalAndStart,
            _ if self.is_paired => Link::StartAndGoal,
            (Goal, _) => Link::Apart,
            _ if self.has_goals_first => Link::Apart,
            (_, Goal) | (Start | Board, End) => Link::StartAndGoal,
            (_, End) => Link::Doubtful(
                "this may be the goal of the board before it, or the last of several",
            ),
            (MentionsGoal, Start) => Link::Doubtful("the board before this one may be its goal"),
            (MentionsGoal, MentionsGoal) => Link::Apart,
            (Start, Unknown) | (_, MentionsGoal) => {
                Link::Doubtful("by its label, this may be the goal of the board before it")
            }
            _ => Link::Apart,
        };
        if self.trusts_labels && matches!(link, Link::Doubtful(_)) { Link::Apart } else { link }
    }

    /// Whether a lone block is a goal with no start, or a start with no goal above it. A goal that
    /// is all there is counts as a board, so that a file can hold one.
    fn is_stray(&self, role: Role, next: Option<Role>) -> bool {
        let is_only_board = !self.is_past_first && next.is_none();
        let is_late_goal = role.is_goal() && (role == Role::Goal || self.is_past_first);
        (self.has_goals_first || (is_late_goal && !is_only_board)) && !self.trusts_labels
    }

    /// The error for a first line that may be a header, a year or a count, and has more under it.
    fn header_error(
        &self,
        ahead: &Ahead,
        first: &Block,
        role: Role,
    ) -> Result<Option<Error>, Wait> {
        const MOST_COUNT_DIGITS: usize = 6;
        let top = ahead.lines[first.start].line.row().or(first.rows.first());
        let is_doubtful = !(self.is_past_first || self.trusts_first_line) && role < Role::Start;
        let Some(top) = top.filter(|top| is_doubtful && !top.is_ring()) else {
            return Ok(None);
        };
        let is_number = top.is_glued() && top.width() <= MOST_COUNT_DIGITS;
        let is_unlike = |row: &Row| !row.is_glued() || row.width() != top.width();
        let cause = match (&first.board, &first.rows[..]) {
            (Err(error), [_, second, ..]) if is_number && is_unlike(second) => error.cause(),
            (_, [_]) if is_number || is_numbered_header(top) => {
                let Some(next) = ahead.block_at(first.end)? else {
                    return Ok(None);
                };
                let is_larger =
                    next.board.is_ok_and(|next| next.shape().cells() > FEWEST_BOARD_CELLS);
                match &first.board {
                    Err(error) if error.remedy().is_none() && is_larger => error.cause(),
                    Ok(_) if !is_number || (is_larger && top.width() == FEWEST_BOARD_CELLS) => {
                        "this is a board".into()
                    }
                    _ => return Ok(None),
                }
            }
            _ => return Ok(None),
        };
        let cause = format!("{cause}, but the line may be a header or a count of cases");
        Ok(Some(Error::invalid(cause).at(top.line).with_remedy(Remedy::Skip)))
    }
}

fn doubt(cause: &str) -> Error {
    Error::invalid(cause).with_remedy(Remedy::Pairs)
}
