//! The three ways to write sliding moves.

use std::fmt::{self, Write};

use super::Move;
use crate::error::Error;
use crate::model::tiles;

/// A way to write sliding moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// `blank`: where the blank goes, as in `ullddr`.
    #[default]
    Blank,
    /// `tile`: where the tile goes, with repeat counts, as in `DR2U2L`.
    Tile,
    /// `numbers`: the tile that moves, as in `4 3 2 1`.
    Numbers,
}

impl Notation {
    /// The text of a list of `moves` moves, from their names. It fails if the names end early.
    #[inline]
    pub(crate) fn join(
        self,
        names: impl Iterator<Item = &'static str>,
        moves: usize,
    ) -> Result<String, Error> {
        let (mut text, mut names, mut named) =
            (String::with_capacity(2 * moves), names.peekable(), 0);
        while let Some(name) = names.next() {
            if self == Self::Numbers && named > 0 {
                text.push(' ');
            }
            text += name;
            let repeats =
                std::iter::from_fn(|| names.next_if(|&n| self == Self::Tile && n == name));
            let run = 1 + repeats.count();
            if run > 1 {
                let _ = write!(text, "{run}");
            }
            named += run;
        }
        if named < moves {
            return Err(Error::invalid(format!("move {} cannot be played", named + 1)));
        }
        Ok(text)
    }

    /// `tile` gives the tile that the move slides, if it can be played.
    #[inline(always)]
    pub(crate) fn name_with(
        self,
        step: Move,
        tile: impl FnOnce() -> Option<u16>,
    ) -> Option<&'static str> {
        Some(match self {
            Self::Blank => ["u", "d", "l", "r"][step as usize],
            Self::Tile => ["D", "U", "R", "L"][step as usize],
            Self::Numbers => tiles::name(tile()?),
        })
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Blank => "blank",
            Self::Tile => "tile",
            Self::Numbers => "numbers",
        })
    }
}
