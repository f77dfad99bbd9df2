//! What `stress` prints.

use puzzlebase::Error;
use serde::Serialize;

use super::score::{LevelScore, Score, seconds};
use super::tester::{Fault, Kind};
use crate::judges::{Format, TestCase};
use crate::output::Out;
use crate::wording::{counted, excerpt as cut};

const MOST_SHOWN_LINES: usize = 130;
const MOST_SHOWN_COLUMNS: usize = 200;
/// How many more lines of a solver's output are shown than were expected.
const MOST_EXTRA_LINES: usize = 10;

pub struct Report<'a> {
    pub format: &'a dyn Format,
    pub optimal: bool,
    pub seed: u64,
    pub json: bool,
}

#[derive(Default, Serialize)]
struct Record<'a> {
    ok: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    cases: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passed: Option<usize>,
    #[serde(flatten)]
    failure: Option<Failure<'a>>,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    distances: Option<&'a [LevelScore]>,
}

#[derive(Serialize)]
struct Failure<'a> {
    fault: &'static str,
    detail: &'a str,
    input: String,
    expected: String,
    actual: String,
    stderr: String,
}

impl Report<'_> {
    pub fn success(&self, out: &mut Out, cases: &[TestCase]) {
        let seed = self.seed;
        if self.json {
            let cases = Some(cases.len());
            return out.record(&Record { ok: true, cases, seed, ..Record::default() });
        }
        let distances = || cases.iter().filter_map(|case| case.distance);
        let [easiest, hardest] = [distances().min(), distances().max()].map(|d| d.unwrap_or(0));
        let unsolvable = match cases.len() - distances().count() {
            0 => String::new(),
            count => format!(", {count} unsolvable"),
        };
        let cases = counted(cases.len(), "case");
        out.line(format_args!(
            "ok: {cases} passed (distances {easiest} to {hardest}{unsolvable}, seed {seed})"
        ));
    }

    pub fn fault(&self, out: &mut Out, fault: &Fault) -> Result<(), Error> {
        let failure = self.failure(fault)?;
        if self.json {
            out.record(&Record { failure: Some(failure), seed: self.seed, ..Record::default() });
            return Ok(());
        }
        let Failure { fault: kind, detail, input, expected, actual, stderr } = failure;
        let about = match (&fault.cases[..], fault.cases[0].distance) {
            ([_], Some(distance)) => format!("distance {distance}"),
            ([_], None) => "no solution".into(),
            _ => {
                "it takes these cases together: is something left over from one to the next?".into()
            }
        };
        let takes_any = self.format.accepts_any_path() && fault.cases[0].distance.is_some();
        let any = if self.optimal { " (or any path as short)" } else { " (or any valid path)" };
        let any = if takes_any { any } else { "" };
        let actual = if actual.is_empty() { "(nothing)\n" } else { &actual };
        out.line(format_args!("{kind}: {detail}"));
        out.text(format_args!("\ninput ({about}):\n{input}"));
        out.text(format_args!("\nexpected{any}:\n{expected}\nactual:\n{actual}"));
        if !stderr.is_empty() {
            out.text(format_args!("\nstandard error:\n{stderr}"));
        }
        Ok(())
    }

    pub fn score(&self, out: &mut Out, score: &Score) -> Result<(), Error> {
        let cases: usize = score.levels.iter().map(|level| level.cases).sum();
        let passed: usize = score.levels.iter().map(|level| level.passed).sum();
        if self.json {
            out.record(&Record {
                ok: score.first_fault.is_none(),
                cases: Some(cases),
                passed: Some(passed),
                failure: score.first_fault.as_ref().map(|fault| self.failure(fault)).transpose()?,
                seed: self.seed,
                distances: Some(&score.levels),
            });
            return Ok(());
        }
        if let Some(fault) = &score.first_fault {
            self.fault(out, fault)?;
            out.line("");
        }
        out.line("  distance   cases  passed  mean (s)  most (s)");
        for LevelScore { distance, cases, passed, mean_seconds, most_seconds } in &score.levels {
            let distance = distance.map_or("unsolvable".into(), |distance| distance.to_string());
            out.line(format_args!(
                "{distance:>10} {cases:>7} {passed:>7} {mean_seconds:>9.3} {most_seconds:>9.3}"
            ));
        }
        let cases = counted(cases, "case");
        out.line(format_args!("\nscore: {passed} of {cases} passed (seed {})", self.seed));
        Ok(())
    }

    fn failure<'a>(&self, fault: &'a Fault) -> Result<Failure<'a>, Error> {
        let expected = self.format.expected(&fault.cases)?;
        let most_lines = expected.lines().count() + MOST_EXTRA_LINES;
        Ok(Failure {
            fault: fault.kind.name(),
            detail: &fault.detail,
            input: self.format.input(&fault.cases),
            expected,
            actual: excerpt(&fault.run.output, most_lines),
            stderr: excerpt(&fault.run.errors, MOST_SHOWN_LINES),
        })
    }
}

/// A row for each case. No cell needs quotes, or could be taken for a formula.
pub fn write_csv(out: &mut Out, cases: &[TestCase], score: &Score) {
    out.line("board,distance,passed,fault,seconds");
    for (TestCase { board, distance, .. }, mark) in cases.iter().zip(&score.marks) {
        let distance = distance.map(|distance| distance.to_string()).unwrap_or_default();
        let (passed, fault) = (mark.fault.is_none(), mark.fault.map_or("", Kind::name));
        out.line(format_args!("{board},{distance},{passed},{fault},{:.6}", seconds(mark.time)));
    }
}

/// The start of a solver's output, safe to show on a terminal.
fn excerpt(text: &str, most_lines: usize) -> String {
    let mut lines = text.lines();
    let show = |line| cut(line, MOST_SHOWN_COLUMNS) + "\n";
    let shown: String = lines.by_ref().take(most_lines).map(show).collect();
    shown + if lines.next().is_some() { "...\n" } else { "" }
}
