//! What `stress` prints.

use super::Args;
use super::cases::{self, Case};
use super::{Fault, Kind};
use crate::output::Out;
use crate::wording::{counted, excerpt as cut};
use puzzlebase::Error;
use serde::Serialize;

const MOST_SHOWN_LINES: usize = 130;
const MOST_SHOWN_COLUMNS: usize = 200;

#[derive(Serialize)]
struct Success {
    ok: bool,
    cases: usize,
    seed: u64,
}

#[derive(Serialize)]
struct Failure<'a> {
    ok: bool,
    fault: &'a str,
    detail: &'a str,
    input: String,
    expected: String,
    actual: String,
    stderr: String,
    seed: u64,
}

pub fn success(out: &mut Out, args: &Args, cases: &[Case]) {
    if args.json {
        return out.record(&Success { ok: true, cases: cases.len(), seed: args.seed });
    }
    let hardest = cases.iter().filter_map(Case::distance).max().unwrap_or(0);
    let unsolvable = match cases.iter().filter(|c| c.distance().is_none()).count() {
        0 => String::new(),
        count => format!(", {count} unsolvable"),
    };
    let (cases, seed) = (counted(cases.len(), "case"), args.seed);
    out.line(format_args!(
        "ok: {cases} passed (distances 0 to {hardest}{unsolvable}, seed {seed})"
    ));
}

pub fn fault(out: &mut Out, args: &Args, fault: &Fault) -> Result<(), Error> {
    let kind = match fault.kind {
        Kind::WrongAnswer => "wrong answer",
        Kind::Crash => "crash",
        Kind::Timeout => "timeout",
        Kind::EndlessOutput => "endless output",
    };
    let input = cases::input(args.judge, fault.cases);
    let expected = cases::expected(args.judge, fault.cases)?.concat();
    let most_lines = expected.lines().count() + 10;
    let (actual, errors) =
        (excerpt(&fault.run.output, most_lines), excerpt(&fault.run.errors, MOST_SHOWN_LINES));
    if args.json {
        out.record(&Failure {
            ok: false,
            fault: kind,
            detail: &fault.detail,
            input,
            expected,
            actual,
            stderr: errors,
            seed: args.seed,
        });
        return Ok(());
    }
    let about = match (fault.cases, fault.cases[0].distance()) {
        ([_], Some(distance)) => format!("distance {distance}"),
        ([_], None) => "no solution".into(),
        _ => "it takes these cases together: is something left over from one to the next?".into(),
    };
    let any = match args.judge.accepts_any_path() && fault.cases[0].distance().is_some() {
        true if args.optimal => " (or any path as short)",
        true => " (or any valid path)",
        false => "",
    };
    let actual = if actual.is_empty() { "(nothing)\n" } else { &actual };
    out.line(format_args!("{kind}: {}", fault.detail));
    out.text(format_args!("\ninput ({about}):\n{input}"));
    out.text(format_args!("\nexpected{any}:\n{expected}\nactual:\n{actual}"));
    if !errors.is_empty() {
        out.text(format_args!("\nstandard error:\n{errors}"));
    }
    Ok(())
}

/// The start of a solver's output, safe to show on a terminal.
fn excerpt(text: &str, most_lines: usize) -> String {
    let mut lines = text.lines();
    let show = |line| cut(line, MOST_SHOWN_COLUMNS) + "\n";
    let shown: String = lines.by_ref().take(most_lines).map(show).collect();
    shown + if lines.next().is_some() { "...\n" } else { "" }
}
