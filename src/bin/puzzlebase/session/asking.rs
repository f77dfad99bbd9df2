//! The answers for each board's shape, goal and metric, kept while those stay the same.

use puzzlebase::{Answers, Error, Metric, Setup, Target};

use super::verb::Verb;
use crate::problem::Problem;
use crate::reading::{Case, Entry, Record};
use crate::terms::Terms;

#[derive(Clone)]
pub struct Asker {
    setup: Setup,
    last: Answers,
    last_terms: Terms,
    /// The last board's own, if it had them.
    own_goal: Option<Target>,
    own_metric: Option<Metric>,
}

impl Asker {
    pub fn new(setup: Setup) -> Result<Self, Error> {
        let last = setup.answers(setup.shape())?;
        Ok(Self { last_terms: Terms::of(&last), last, own_goal: None, own_metric: None, setup })
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    #[inline]
    pub fn last(&self) -> (&Answers, &Terms) {
        (&self.last, &self.last_terms)
    }

    /// Whether the last answers are for the goal and the metric of the arguments.
    pub fn is_usual(&self) -> bool {
        self.own_goal.is_none() && self.own_metric.is_none()
    }

    #[inline]
    pub fn answers(&mut self, case: &Case) -> Result<&Answers, Error> {
        let has_same_terms = self.own_goal == case.goal && self.own_metric == case.metric;
        if self.last.shape() != case.board.shape() || !has_same_terms {
            self.change(case)?;
        }
        Ok(&self.last)
    }

    #[cold]
    fn change(&mut self, case: &Case) -> Result<(), Error> {
        self.last = case.setup(&self.setup).answers(case.board.shape())?;
        self.last_terms = Terms::of(&self.last);
        (self.own_goal, self.own_metric) = (case.goal.clone(), case.metric);
        Ok(())
    }

    #[inline]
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
