//! `completions`.

use clap_complete::Shell;

use crate::output::{Out, Status, Stop};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase completions bash > ~/.local/share/bash-completion/completions/puzzlebase")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args, mut grammar: clap::Command, out: &mut Out) -> Result<Status, Stop> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut grammar, "puzzlebase", &mut script);
    out.bytes(&script);
    Ok(Status::Success)
}
