//! `completions`.

use std::any::TypeId;
use std::ffi::OsString;

use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::output::{Out, Status};
use crate::problem::Stop;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  puzzlebase completions bash > ~/.local/share/bash-completion/completions/puzzlebase")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args, mut grammar: Command, out: &mut Out) -> Result<Status, Stop> {
    grammar.build();
    let mut grammar = grammar.mut_subcommands(|command| command.mut_args(without_file_names));
    clap_complete::generate(args.shell, &mut grammar, "puzzlebase", out.buffer());
    Ok(Status::Success)
}

/// A shell offers file names for any value that says nothing else. Here, an argument that may be a
/// file is a path or an `OsString`.
fn without_file_names(argument: Arg) -> Arg {
    let says_nothing = argument.get_action().takes_values()
        && argument.get_value_hint() == ValueHint::Unknown
        && argument.get_possible_values().is_empty();
    let may_be_file = argument.get_value_parser().type_id() == TypeId::of::<OsString>();
    if says_nothing && !may_be_file { argument.value_hint(ValueHint::Other) } else { argument }
}
