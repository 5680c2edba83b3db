//! Prints a race in 80 columns. The first solver is set against ours, and each other one against it.

mod one_case;
mod whole_runs;

use std::io::{self, Write};

use super::results::Results;
use crate::escape;

/// The index of the first solver.
const FIRST: usize = 0;

pub fn print(results: &Results, out: &mut impl Write) -> io::Result<()> {
    for (solver, command) in results.commands.iter().enumerate() {
        writeln!(out, "Command of {}: {}", results.name(solver), escape::controls(command))?;
    }
    whole_runs::print(results, out)?;
    one_case::print(results, out)?;
    for solver in results.failed() {
        let name = results.name(solver);
        writeln!(out, "\nTo see what fails, give {name} to `eight-circles check`.")?;
    }
    Ok(())
}
