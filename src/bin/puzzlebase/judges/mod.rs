//! The online judges. One file knows one judge's whole format, and [`JUDGES`] lists them.
//!
//! `format` is what each must provide. `case`, `reading` and `spelling` are the parts that they
//! share, and `custom` is a format that the user describes with flags, perhaps with `own_cases`.

mod boj1525;
mod case;
mod custom;
mod format;
mod hdu1043;
mod hdu3278;
mod hdu3567;
mod luogu1379;
mod own_cases;
mod reading;
mod spelling;
mod uva10181;
mod uva652;

use clap::builder::PossibleValue;

pub use case::{Order, TestCase};
pub use custom::CustomOptions;
pub use format::{Format, Judge, batches};
pub use reading::Dialogue;

/// Each judge's name and summary. A summary has no double quote, which would break zsh's
/// completions.
const JUDGES: [(&str, &str, &dyn Judge); 10] = [
    ("boj1525", "Three rows, blank 0; the distance or -1", &boj1525::BOJ1525),
    ("alds1-13b", "As boj1525, with only solvable boards", &boj1525::ALDS1_13B),
    ("alds1-13c", "Four rows, blank 0; the distance, by a search", &boj1525::ALDS1_13C),
    ("hdu3278", "T ring boards; each case's distance", &hdu3278::Hdu3278),
    ("hdu1043", "A board a line, blank x; a path or unsolvable", &hdu1043::HDU1043),
    ("poj1077", "As hdu1043, with one board", &hdu1043::POJ1077),
    ("hdu3567", "T starts and goals, blank X; each case's distance and path", &hdu3567::Hdu3567),
    ("luogu1379", "Nine digits, goal 123804765; the distance", &luogu1379::Luogu1379),
    ("uva652", "N boards, blank x; a path or unsolvable", &uva652::Uva652),
    ("uva10181", "N 4x4 boards, blank 0; a path, by a search", &uva10181::Uva10181),
];

pub fn names() -> impl Iterator<Item = PossibleValue> {
    JUDGES.iter().map(|(name, summary, _)| PossibleValue::new(name).help(summary))
}

pub fn find(name: &str) -> Option<&'static dyn Judge> {
    JUDGES.iter().find(|(known, ..)| known.eq_ignore_ascii_case(name)).map(|&(.., judge)| judge)
}
