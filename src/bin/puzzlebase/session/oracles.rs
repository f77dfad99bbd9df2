//! The oracle for each board's puzzle and goal, kept while they stay the same.

use puzzlebase::Error;
use puzzlebase::any::{Oracle, Puzzle, Resolver};
use puzzlebase::slide::Goal;

use super::verb::Verb;
use crate::output::Problem;
use crate::records::{Entry, Record};

#[derive(Clone)]
pub struct Oracles {
    resolver: Resolver,
    last: Oracle,
    /// The last board's puzzle, and its own goal if it had one.
    key: (Puzzle, Option<Goal>),
}

impl Oracles {
    pub fn new(resolver: Resolver) -> Result<Self, Error> {
        let puzzle = resolver.puzzle();
        Ok(Self { last: resolver.oracle(puzzle)?, key: (puzzle, None), resolver })
    }

    pub fn resolver(&self) -> &Resolver {
        &self.resolver
    }

    /// The last oracle, unless it was for a board's own goal.
    pub fn usual(&self) -> Option<&Oracle> {
        self.key.1.is_none().then_some(&self.last)
    }

    #[inline]
    pub fn get(&mut self, puzzle: Puzzle, goal: Option<Goal>) -> Result<&Oracle, Error> {
        if self.key != (puzzle, goal) {
            self.change(puzzle, goal)?;
        }
        Ok(&self.last)
    }

    #[cold]
    fn change(&mut self, puzzle: Puzzle, goal: Option<Goal>) -> Result<(), Error> {
        self.last =
            goal.into_iter().fold(self.resolver.clone(), Resolver::with_goal).oracle(puzzle)?;
        self.key = (puzzle, goal);
        Ok(())
    }

    #[inline]
    pub fn ask<V: Verb>(
        &mut self,
        settings: V::Settings,
        entry: &Entry,
        record: &Record,
    ) -> Result<V::Answer, Problem> {
        let &(board, goal) = entry.case.as_ref().map_err(Problem::clone)?;
        V::ask(settings, self.get(board.puzzle(), goal)?, board, record)
    }
}
