//! Putting numbers and other people's text into messages.

use std::fmt::Display;

/// Quotes input for a message: cut short, and with nothing that a terminal would act on.
pub fn quote(input: &str) -> String {
    const MOST_CHARACTERS: usize = 40;

    format!("\"{}\"", excerpt(input, MOST_CHARACTERS))
}

/// The start of a text, with control and invisible characters escaped, and `...` for the rest.
pub fn excerpt(input: &str, most_characters: usize) -> String {
    let (mut text, mut characters) = (String::new(), input.chars());
    for character in characters.by_ref().take(most_characters) {
        match character {
            ' '..='~' => text.push(character),
            _ => text.extend(character.escape_debug()),
        }
    }
    text + if characters.next().is_some() { "..." } else { "" }
}

/// "1 move", "2 moves".
pub fn counted<N: Display + PartialEq + From<u8>>(number: N, noun: &str) -> impl Display {
    struct Counted<'a, N>(N, &'a str, &'a str);
    impl<N: Display> Display for Counted<'_, N> {
        fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
            self.0.fmt(f)?;
            [" ", self.1, self.2].into_iter().try_for_each(|part| f.write_str(part))
        }
    }
    let ending = if number == N::from(1) { "" } else { "s" };
    Counted(number, noun, ending)
}
