//! The answers for each board's shape and goal, kept while those stay the same.

use puzzlebase::{Answers, Error, Setup, Target};

use super::verb::Verb;
use crate::options::written_goal;
use crate::problem::Problem;
use crate::reading::{Case, Entry, Record};

#[derive(Clone)]
pub struct Asker {
    setup: Setup,
    last: Answers,
    /// The last board's own goal, if it had one.
    own_goal: Option<Target>,
    /// The last board's goal, as output names it.
    written_goal: Option<String>,
}

impl Asker {
    pub fn new(setup: Setup) -> Result<Self, Error> {
        let (last, written_goal) =
            (setup.answers(setup.shape())?, written_goal(setup.goal(), setup.shape()));
        Ok(Self { last, own_goal: None, written_goal, setup })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// The last answers, and their goal as output names it.
    #[inline]
    pub fn last(&self) -> (&Answers, Option<&str>) {
        (&self.last, self.written_goal.as_deref())
    }

    /// Whether those are for the goal of the arguments.
    pub fn is_usual(&self) -> bool {
        self.own_goal.is_none()
    }

    #[inline(always)]
    pub fn answers(&mut self, case: &Case) -> Result<&Answers, Error> {
        let has_same_goal =
            (self.own_goal.is_none() && case.goal.is_none()) || self.own_goal == case.goal;
        if self.last.shape() != case.board.shape() || !has_same_goal {
            self.change(case)?;
        }
        Ok(&self.last)
    }

    #[cold]
    fn change(&mut self, Case { board, goal }: &Case) -> Result<(), Error> {
        let setup =
            self.setup.clone().with_goal(goal.as_ref().unwrap_or(self.setup.goal()).clone());
        self.last = setup.answers(board.shape())?;
        self.written_goal = written_goal(setup.goal(), board.shape());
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
        let case = entry.case.as_ref().map_err(Problem::clone)?;
        V::ask(settings, self.answers(case)?, &case.board, record)
    }
}
