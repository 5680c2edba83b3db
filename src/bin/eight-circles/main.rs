//! The `eight-circles` program: a shell around the library, with a module for each command.

mod args;
mod commands;
mod escape;
mod failure;
mod input;
mod kinds;
#[path = "../../letter.rs"]
mod letter;
mod progress;
mod spread;
mod stdio;
mod user_solver;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use args::Command;
use commands::{answer, check, export, generate, race, solve};
use failure::Failure;
use stdio::UnlessUnread;

// Links the unwinder statically. Loading it from libgcc_s would take a tenth of a short run.
// SAFETY: the block declares nothing.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
#[link(name = "gcc_eh", kind = "static", modifiers = "-bundle")]
unsafe extern "C" {}

/// The usual capacity of a pipe, so that one write fills it.
const OUTPUT_BUFFER: usize = 64 * 1024;

fn main() -> ExitCode {
    #[cfg(unix)]
    stdio::survive_size_limit();
    let outcome = args::parse().map_err(Failure::from).and_then(run);
    outcome.unwrap_or_else(Failure::report)
}

fn run(command: Command) -> Result<ExitCode, Failure> {
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, stdio::output()?);
    match command {
        Command::Answer { file } => answer::run(file.as_deref(), &mut out)?,
        Command::Solve { puzzle, all, explain } => solve::run(puzzle, all, explain, &mut out)?,
        Command::Export(template) => export::run(template, &mut out)?,
        Command::Generate { kind, selection } => generate::run(kind, selection, &mut out)?,
        Command::Check { solver, quick } => {
            return Ok(judge(out, |out, has_failed| check::run(&solver, quick, out, has_failed)));
        }
        Command::Race { solvers, options } => {
            return Ok(judge(out, |out, has_failed| {
                race::run(&solvers, &options, out, has_failed)
            }));
        }
        Command::Help => write!(out, include_str!("help.txt"), board = solve::BOARD)?,
        Command::Version => writeln!(out, "eight-circles {}", env!("CARGO_PKG_VERSION"))?,
    }
    out.flush()?;
    Ok(ExitCode::SUCCESS)
}

/// Runs a command whose status is a verdict. It sets its flag as soon as a solver has failed, and
/// nothing that goes wrong after that changes the status.
fn judge<W: Write>(
    out: W,
    command: impl FnOnce(&mut UnlessUnread<W>, &mut bool) -> Result<(), Failure>,
) -> ExitCode {
    let mut out = UnlessUnread(out);
    let mut has_failed = false;
    let status = match command(&mut out, &mut has_failed).and_then(|()| Ok(out.flush()?)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.without_verdict().report(),
    };
    if has_failed { ExitCode::FAILURE } else { status }
}
