//! `--pattern`: picking an answer out of a longer text.

use regex_lite::{Regex, RegexBuilder};

use crate::options::verbatim;
use crate::problem::Problem;
use crate::wording::quote;

pub fn parse(text: &str) -> Result<Regex, regex_lite::Error> {
    let Ok(text) = verbatim(text);
    RegexBuilder::new(&text).multi_line(true).crlf(true).build()
}

/// The first group that took part in the last match, or all of it if the pattern has no group. A
/// pattern such as `^[udlr]*$` also matches nothing at the end of a text, and that is passed over.
pub fn last_answer<'a>(pattern: &Regex, text: &'a str) -> Result<&'a str, Problem> {
    let last = pattern.captures_iter(text).max_by_key(|found| !found[0].is_empty());
    let last =
        last.ok_or_else(|| Problem::new(format!("nothing matches {}", quote(pattern.as_str()))))?;
    let group = last.iter().skip(1).flatten().next().or(last.get(0));
    Ok(group.map_or("", |group| group.as_str().trim()))
}
