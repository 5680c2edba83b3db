//! Runs the program that Cargo has built.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_eight-circles");

pub fn program() -> Command {
    let mut command = Command::new(PROGRAM);
    // Cargo's library path would send every dynamic loader on a search.
    command.env_remove("LD_LIBRARY_PATH");
    command
}

/// The seconds of a command that must succeed.
pub fn run(command: &mut Command) -> Result<f64, Box<dyn Error>> {
    let start = Instant::now();
    let status = command.status()?;
    if !status.success() {
        return Err(format!("{command:?} ended with {status}").into());
    }
    Ok(start.elapsed().as_secs_f64())
}
