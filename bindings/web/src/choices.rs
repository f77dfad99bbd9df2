//! From the options that every call carries to the library's `Setup`.

use puzzlebase::{Answers, Error, Position, Setup, Shape};

use crate::replies::Failure;

/// An absent option is empty text.
pub struct Choices<'a> {
    pub puzzle: &'a str,
    pub size: &'a str,
    pub goal: &'a str,
    /// `exact`, `quick`, or `both` for a quick answer when the search is stopped.
    pub means: &'a str,
    #[cfg_attr(not(feature = "quick"), expect(dead_code))]
    pub effort: &'a str,
}

impl Choices<'_> {
    /// For a call that has no board.
    pub fn answers(&self) -> Result<(Setup, Answers), Failure> {
        let setup = self.setup(if self.puzzle.is_empty() { self.size } else { self.puzzle })?;
        let answers = self.allow(setup.clone())?.answers(setup.shape())?;
        Ok((setup, answers))
    }

    /// A board, and what answers for it.
    pub fn board(&self, text: &str) -> Result<(Position, Answers), Failure> {
        let (setup, board) = self.read(|setup| setup.parse(text))?;
        let answers = self.allow(setup)?.answers(board.shape())?;
        // The first release ignored `puzzle` here, and so took any text for it.
        if !board.shape().has_table() {
            shape(self.puzzle)?;
        }
        Ok((board, answers))
    }

    /// `size` is a demand. `puzzle` only shapes a flat list that fits it, so that one object can
    /// serve `generate` and boards of other sizes.
    pub fn read<T>(&self, read: impl Fn(&Setup) -> Result<T, Error>) -> Result<(Setup, T), Error> {
        let read_as = |size| self.setup(size).and_then(|setup| Ok((setup.clone(), read(&setup)?)));
        if self.puzzle.is_empty() || !self.size.is_empty() {
            return read_as(self.size);
        }
        // If neither reading fits, the puzzle's gives the real fault, unless it blames the size.
        read_as(self.puzzle).or_else(|misfit| {
            let blames_size = misfit.cause().contains(self.puzzle);
            read_as("").map_err(|by_itself| if blames_size { by_itself } else { misfit })
        })
    }

    pub fn is_quick(&self) -> bool {
        self.means != "exact"
    }

    fn setup(&self, size: &str) -> Result<Setup, Error> {
        Setup::new(shape(size)?, Some(self.goal))
    }

    fn allow(&self, setup: Setup) -> Result<Setup, Failure> {
        #[cfg(feature = "search")]
        let setup = match self.means {
            "quick" => setup,
            _ => setup.with_search(crate::search::limits()),
        };
        #[cfg(feature = "quick")]
        if self.is_quick() {
            let quick = puzzlebase::Quick::new();
            return Ok(setup.with_quick(match self.effort {
                "" => quick,
                effort => quick.effort(whole(effort, "effort")?)?,
            }));
        }
        Ok(setup)
    }
}

fn shape(text: &str) -> Result<Option<Shape>, Error> {
    (!text.is_empty()).then(|| text.parse()).transpose()
}

/// Reads the number that the option `name` gave.
pub fn whole<T: std::str::FromStr>(text: &str, name: &str) -> Result<T, Failure> {
    let bits = 8 * size_of::<T>();
    let refusal = |_| Failure::new(format!("{name} must be a whole number from 0 to 2^{bits} - 1"));
    text.parse().map_err(refusal)
}
