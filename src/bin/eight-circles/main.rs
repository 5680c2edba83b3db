//! The `eight-circles` program: a shell around the library, with a module for each command.

mod args;
mod commands;
mod failure;
mod input;
mod kinds;
mod stdio;

use std::io::{BufWriter, Write};
use std::process::ExitCode;

use args::Command;
use commands::{answer, export, generate, solve};
use failure::Failure;

fn main() -> ExitCode {
    run().map_or_else(Failure::report, |()| ExitCode::SUCCESS)
}

fn run() -> Result<(), Failure> {
    let command = args::parse()?;
    let mut out = BufWriter::with_capacity(64 * 1024, stdio::unbuffered(std::io::stdout())?);
    match command {
        Command::Answer { file } => answer::run(file.as_deref(), &mut out)?,
        Command::Solve { puzzle, all, explain } => solve::run(puzzle, all, explain, &mut out)?,
        Command::Export(template) => export::run(template, &mut out)?,
        Command::Generate { kind, selection } => generate::run(kind, selection, &mut out)?,
        Command::Help => write!(out, include_str!("help.txt"), board = solve::BOARD)?,
        Command::Version => writeln!(out, "eight-circles {}", env!("CARGO_PKG_VERSION"))?,
    }
    Ok(out.flush()?)
}
