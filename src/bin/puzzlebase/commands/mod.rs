//! The commands. Each has a file, with its `Args` and its `run`.
//!
//! clap takes the doc comment of an `Args` struct for the command's summary, so those structs have
//! none, and the summaries are here.

mod audit;
mod cases;
mod check;
mod completions;
mod count;
mod distance;
mod draw;
mod export;
mod generate;
mod guide;
mod hint;
mod judge;
mod play;
mod solve;
mod stats;
mod stress;
mod table;
mod verify;

use clap::{CommandFactory, Parser, Subcommand};

use crate::output::{Out, Status};
use crate::problem::Stop;

/// Instant, exact answers for the 8-puzzle and the ring puzzle.
/// Sliding boards of up to 50x50 take --search (exact) or --quick (soon, with bounds).
#[derive(Parser)]
#[command(name = "puzzlebase", version, verbatim_doc_comment)]
#[command(after_help = "Examples:
  puzzlebase solve 867254301
  puzzlebase distance GWGGWW/BBBBBW/GBBBGW/WGGGWW
  puzzlebase generate --distance 20 -n 5
  puzzlebase generate --puzzle 5x5 | puzzlebase solve --quick")]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
}

// Building every command's arguments takes far longer than a lookup, so only one's are built.
#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print the fewest moves that solve each board
    Distance(distance::Args),
    /// Print a shortest solution of each board
    Solve(solve::Args),
    /// Print every move that starts a shortest solution
    Hint(hint::Args),
    /// Print the number of shortest solutions
    Count(count::Args),
    /// Grade moves, or a file of answers or of a model's replies
    Check(check::Args),
    /// Print the board after some moves
    Play(play::Args),
    /// Compare a heuristic's estimates with the true distances
    Audit(audit::Args),
    /// Print random boards, of any size or at a chosen distance
    Generate(generate::Args),
    /// Draw a board, or every step of its solution, as an SVG picture
    Draw(draw::Args),
    /// Make and save the table of a goal of your own, for --table
    Table(table::Args),
    /// Print the states at each distance, with a bar chart
    Stats(stats::Args),
    /// Print a whole table as CSV
    Export(export::Args),
    /// Answer an online judge's input, from standard input, as that judge expects
    Judge(judge::Args),
    /// Test your own solver, in an online judge's format or in your own
    Stress(stress::Args),
    /// Write test cases and their right outputs to a folder
    Cases(cases::Args),
    /// Compare every entry of every table with a live search
    Verify(verify::Args),
    /// Print a shell's completion script
    Completions(completions::Args),
}

impl Cli {
    /// A command that judges has not passed, if its output closes before it has judged everything.
    pub fn run(&self, out: &mut Out) -> Result<Status, Stop> {
        match self.run_command(out) {
            Err(Stop::ClosedPipe)
                if matches!(self.command, Command::Stress(_) | Command::Verify(_)) =>
            {
                Ok(Status::Error)
            }
            result => result,
        }
    }

    fn run_command(&self, out: &mut Out) -> Result<Status, Stop> {
        match &self.command {
            Command::Distance(args) => distance::run(args, out),
            Command::Solve(args) => solve::run(args, out),
            Command::Hint(args) => hint::run(args, out),
            Command::Count(args) => count::run(args, out),
            Command::Check(args) => check::run(args, out),
            Command::Play(args) => play::run(args, out),
            Command::Audit(args) => audit::run(args, out),
            Command::Generate(args) => generate::run(args, out),
            Command::Draw(args) => draw::run(args, out),
            Command::Table(args) => table::run(args, out),
            Command::Stats(args) => stats::run(args, out),
            Command::Export(args) => export::run(args, out),
            Command::Judge(args) => judge::run(args, out),
            Command::Stress(args) => stress::run(args, out),
            Command::Cases(args) => cases::run(args, out),
            Command::Verify(args) => verify::run(args, out),
            Command::Completions(args) => completions::run(args, Self::command(), out),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_grammar_is_consistent() {
        Cli::command().debug_assert();
    }

    #[test]
    fn no_group_of_arguments_replaces_a_summary() {
        let (listed, mut built) = (Cli::command(), Cli::command());
        built.build();
        for (listed, built) in listed.get_subcommands().zip(built.get_subcommands()) {
            assert_eq!(listed.get_about(), built.get_about());
        }
    }
}
