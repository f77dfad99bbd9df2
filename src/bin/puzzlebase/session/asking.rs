//! The answers for each board's shape and goal, kept while those stay the same.

use puzzlebase::{Answers, Error, Setup, Shape, Target};

use super::place::Entry;
use super::verb::Verb;
use crate::output::Problem;
use crate::records::Record;

#[derive(Clone)]
pub struct Asker {
    setup: Setup,
    last: Answers,
    /// The last board's own goal, if it had one.
    own_goal: Option<Target>,
}

impl Asker {
    pub fn new(setup: Setup) -> Result<Self, Error> {
        Ok(Self { last: setup.answers(setup.shape())?, own_goal: None, setup })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The last answers, unless they were for a board's own goal.
    pub fn usual(&self) -> Option<&Answers> {
        self.own_goal.is_none().then_some(&self.last)
    }

    #[inline(always)]
    pub fn answers(&mut self, shape: Shape, goal: &Option<Target>) -> Result<&Answers, Error> {
        let has_same_goal = (self.own_goal.is_none() && goal.is_none()) || self.own_goal == *goal;
        if self.last.shape() != shape || !has_same_goal {
            self.change(shape, goal)?;
        }
        Ok(&self.last)
    }

    #[cold]
    fn change(&mut self, shape: Shape, goal: &Option<Target>) -> Result<(), Error> {
        self.last =
            goal.iter().cloned().fold(self.setup.clone(), Setup::with_goal).answers(shape)?;
        self.own_goal.clone_from(goal);
        Ok(())
    }

    #[inline(always)]
    pub fn ask<V: Verb>(
        &mut self,
        settings: &V::Settings,
        entry: &Entry,
        record: &Record,
    ) -> Result<V::Answer, Problem> {
        let (board, goal) = entry.case.as_ref().map_err(Problem::clone)?;
        V::ask(settings, self.answers(board.shape(), goal)?, board, record)
    }
}
