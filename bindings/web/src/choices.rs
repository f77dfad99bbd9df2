//! From the options that every call carries to the library's `Setup`.

use puzzlebase::custom::Table;
use puzzlebase::slide::Notation;
use puzzlebase::{Answers, Error, Position, Quick, Setup, Shape, Target};

use crate::calls::{Board, Choices, Solver};
use crate::kept;
use crate::replies::Failure;

impl Board {
    pub fn read(&self, setup: &Setup) -> Result<Position, Error> {
        match self {
            Self::Text(text) => setup.parse(text),
            Self::Numbers(rows) => setup.board_of_rows(rows),
        }
    }
}

impl Choices {
    /// For a call that has no board.
    pub fn setup(&self) -> Result<Setup, Failure> {
        Ok(self.setup_of(self.shape()?, &self.table()?)?)
    }

    /// `size` is a demand. `puzzle` only shapes a flat list that fits it, so that one object can
    /// serve `generate` and boards of other sizes.
    pub fn read<T>(
        &self,
        read: impl Fn(&Setup) -> Result<T, Error>,
    ) -> Result<(Setup, T), Failure> {
        let table = self.table()?;
        let read_as = |shape| {
            let setup = self.setup_of(shape, &table)?;
            read(&setup).map(|value| (setup, value))
        };
        let shape = self.shape()?;
        match (read_as(shape), shape) {
            // If neither reading fits, the puzzle's gives the real fault, unless it blames the size.
            (Err(misfit), Some(puzzle)) if self.size.is_none() => {
                let blames_size = misfit.cause().contains(&puzzle.to_string());
                Ok(read_as(None)
                    .map_err(|by_itself| if blames_size { by_itself } else { misfit })?)
            }
            (reading, _) => Ok(reading?),
        }
    }

    pub fn answers(&self, mut setup: Setup, shape: Shape) -> Result<Answers, Failure> {
        #[cfg(feature = "search")]
        if self.solver != Solver::Quick {
            setup = setup.with_search(crate::search::limits());
        }
        // Whoever imports puzzlebase/quick has asked for quick answers.
        if self.solver != Solver::Exact || !cfg!(feature = "tables") {
            let quick = Quick::new();
            setup = setup.with_quick(self.effort.map_or(Ok(quick.clone()), |n| quick.effort(n))?);
        }
        if cfg!(feature = "tables") {
            Ok(setup.answers(shape)?)
        } else if shape == Shape::RING {
            Err(Failure::new(r#"the ring needs its table: import "puzzlebase" instead"#))
        } else {
            Ok(setup.answers_without_embedded_tables(shape)?)
        }
    }

    pub fn notation(&self) -> Result<Notation, Error> {
        self.notation.as_deref().map_or(Ok(Notation::Blank), str::parse)
    }

    fn shape(&self) -> Result<Option<Shape>, Failure> {
        let read = |text: &Option<String>| text.as_deref().map(str::parse::<Shape>).transpose();
        match (read(&self.puzzle)?, read(&self.size)?) {
            (Some(puzzle), Some(size)) if puzzle != size => Err(Failure::new(format!(
                "puzzle is {puzzle}, but size is {size}: they are the same option, so give one"
            ))),
            (puzzle, size) => Ok(puzzle.or(size)),
        }
    }

    fn table(&self) -> Result<Option<Table>, Failure> {
        self.table.map(kept::table).transpose()
    }

    fn setup_of(&self, shape: Option<Shape>, table: &Option<Table>) -> Result<Setup, Error> {
        let mut setup = Setup::new(shape, None)?;
        if let Some(table) = table {
            setup = setup.with_table(table.clone());
        }
        if let Some(metric) = &self.metric {
            setup = setup.with_metric(metric.parse()?);
        }
        match &self.goal {
            None => Ok(setup),
            Some(Board::Text(text)) => {
                Target::parse(text, setup.size()).map(|goal| setup.with_goal(goal))
            }
            Some(Board::Numbers(rows)) => setup.with_goal_of_rows(rows),
        }
    }
}
