//! `cases`.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use crate::judges::batches;
use crate::output::{Out, Status, cannot_write, name_of};
use crate::problem::Stop;
use crate::suite::SuiteOptions;
use crate::wording::counted;

const LEAST_DIGITS: usize = 2;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase cases boj1525 --out tests --cases 40
  puzzlebase cases custom --goal spiral --spelling digits --out tests")]
pub struct Args {
    /// The folder for 01.in, 01.out and so on. No file is overwritten
    #[arg(long = "out", value_name = "DIR", value_hint = clap::ValueHint::DirPath)]
    folder: PathBuf,
    #[command(flatten)]
    suite: SuiteOptions,
}

pub fn run(args: &Args, out: &mut Out) -> Result<Status, Stop> {
    args.suite.with_cases(|format, cases| {
        let batches = batches(format, cases);
        let digits = batches.len().to_string().len().max(LEAST_DIGITS);
        let paths_of = |number: usize| {
            ["in", "out"].map(|ending| args.folder.join(format!("{number:0digits$}.{ending}")))
        };
        let mut paths = (1..=batches.len()).flat_map(paths_of);
        if let Some(taken) = paths.find(|path| path.symlink_metadata().is_ok()) {
            let name = name_of(taken);
            return Err(Stop::Error(format!("{name} exists already, so nothing was written")));
        }
        fs::create_dir_all(&args.folder).map_err(|error| cannot_write(&args.folder, &error))?;
        for (batch, number) in batches.iter().zip(1..) {
            let texts = [format.input(batch), format.expected(batch)?];
            for (path, text) in paths_of(number).iter().zip(texts) {
                let written = File::create_new(path).and_then(|mut f| f.write_all(text.as_bytes()));
                written.map_err(|error| cannot_write(path, &error))?;
            }
        }
        let (cases, pairs) = (counted(cases.len(), "case"), counted(batches.len(), "pair"));
        let folder = name_of(&args.folder);
        out.line(format_args!("wrote {cases} to {folder}, as {pairs} of files"));
        Ok(Status::Success)
    })
}
