//! What single characters mean, for boards and for moves.

use crate::error::{Error, Remedy};

/// What can stand between two cells, weakest first. In a line, the stronger kind separates the rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Separator {
    /// Nothing, as in `813`.
    Glued,
    Space,
    Comma,
    Tab,
    Bar,
    Semicolon,
    /// A line end within an open bracket.
    LineEnd,
    Slash,
    Bracket,
}

impl Separator {
    /// Whether two in a row have an empty cell between them.
    pub fn bounds_cells(self) -> bool {
        (Self::Comma..=Self::Semicolon).contains(&self)
    }

    /// For a [`plain`] character.
    pub const fn of(character: char) -> Option<Self> {
        Some(match character {
            ',' => Self::Comma,
            '\t' => Self::Tab,
            '|' | '&' | ':' => Self::Bar,
            ';' => Self::Semicolon,
            '/' | '\\' => Self::Slash,
            ' ' | '"' | '\'' | '`' | '<' | '>' => Self::Space,
            _ => return None,
        })
    }
}

/// Folds the look-alikes that documents and web pages use into ASCII.
#[inline]
pub fn plain(character: char) -> char {
    if matches!(character, '\t' | ' '..='~') { character } else { look_alike(character) }
}

fn look_alike(character: char) -> char {
    const FULL_WIDTH_OFFSET: u32 = 0xfee0;
    const DOS_END_OF_FILE: char = '\u{1a}';
    match character {
        '！'..='～' => char::from((character as u32 - FULL_WIDTH_OFFSET) as u8),
        '‐'..='―' | '−' => '-',
        '‘' | '’' => '\'',
        '“' | '”' | '„' | '«' | '»' => '"',
        '、' => ',',
        '¦' | '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' => '|',
        '×' => 'x',
        '□' | '■' | '·' | '•' => '_',
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | DOS_END_OF_FILE => ' ',
        // Bytes that did not decode, such as a no-break space in an older file. A board checks itself.
        char::REPLACEMENT_CHARACTER => ' ',
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

/// Refuses a text with a NUL, or with the mark that a decoder leaves for bytes that are no letter.
///
/// # Errors
/// With the remedy [`Encoding`](Remedy::Encoding).
pub fn must_be_decoded(text: &str) -> Result<(), Error> {
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(Error::invalid("this text did not decode").with_remedy(Remedy::Encoding));
    }
    Ok(())
}
