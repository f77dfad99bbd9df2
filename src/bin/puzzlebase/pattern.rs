//! `--pattern`: picking an answer out of a longer text.

use regex_lite::{Captures, Regex, RegexBuilder};

use crate::options::verbatim;
use crate::output::Problem;
use crate::wording::quote;

pub fn parse(text: &str) -> Result<Regex, regex_lite::Error> {
    let Ok(text) = verbatim(text);
    RegexBuilder::new(&text).multi_line(true).crlf(true).build()
}

/// The first group that took part in a match, or the whole match if the pattern has no group.
pub fn answer<'a>(found: &Captures<'a>) -> &'a str {
    let group = found.iter().skip(1).flatten().next().or(found.get(0));
    group.map_or("", |group| group.as_str().trim())
}

/// The answer in the last match.
pub fn last_answer<'a>(pattern: &Regex, text: &'a str) -> Result<&'a str, Problem> {
    let found = pattern.captures_iter(text).last().map(|found| answer(&found));
    found.ok_or_else(|| Problem::new(format!("nothing matches {}", quote(pattern.as_str()))))
}
