//! Runs the program that Cargo has built.

use std::error::Error;
use std::process::Command;
use std::time::Instant;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_eight-circles");

/// Too many for the branch predictor to learn.
pub const BOARDS: usize = 100_000;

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

/// The output of a command that must succeed.
pub fn output_of(command: &mut Command) -> Result<Vec<u8>, Box<dyn Error>> {
    let output = command.output().map_err(|error| format!("{command:?}: {error}"))?;
    if !output.status.success() {
        return Err(format!("{command:?}: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok(output.stdout)
}

/// Puzzles of a kind, for a solver to go round.
pub fn boards(kind: &str) -> Vec<[u8; 8]> {
    let args = ["generate", "--kind", kind, "--count", &BOARDS.to_string()];
    let output = output_of(program().args(args)).expect("cannot generate");
    let lines = output.split(|&byte| byte == b'\n').filter(|line| line.len() == 15);
    lines.map(|line| std::array::from_fn(|circle| line[2 * circle] - b'0')).collect()
}
