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
    let mut has_failed = false;
    let outcome = match args::parse() {
        Ok(command @ (Command::Check { .. } | Command::Race { .. })) => {
            run(command, &mut has_failed).map_err(Failure::without_verdict)
        }
        Ok(command) => run(command, &mut has_failed),
        Err(error) => Err(error.into()),
    };
    let status = outcome.map_or_else(Failure::report, |()| ExitCode::SUCCESS);
    if has_failed { ExitCode::FAILURE } else { status }
}

/// Sets `has_failed` as soon as a user's solver has failed, so that no later error can hide that.
fn run(command: Command, has_failed: &mut bool) -> Result<(), Failure> {
    let mut out = BufWriter::with_capacity(OUTPUT_BUFFER, stdio::output()?);
    match command {
        Command::Answer { file } => answer::run(file.as_deref(), &mut out)?,
        Command::Solve { puzzle, all, explain } => solve::run(puzzle, all, explain, &mut out)?,
        Command::Export(template) => export::run(template, &mut out)?,
        Command::Generate { kind, selection } => generate::run(kind, selection, &mut out)?,
        Command::Check { solver, quick } => {
            check::run(&solver, quick, &mut UnlessUnread(&mut out), has_failed)?;
        }
        Command::Race { solvers, options } => {
            race::run(&solvers, &options, &mut UnlessUnread(&mut out), has_failed)?;
        }
        Command::Help => write!(out, include_str!("help.txt"), board = solve::BOARD)?,
        Command::Version => writeln!(out, "eight-circles {}", env!("CARGO_PKG_VERSION"))?,
    }
    Ok(out.flush()?)
}
