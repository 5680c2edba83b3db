//! Prints a race in 80 columns. The first solver is set against ours, and each other one against it.

mod one_case;
mod whole_runs;

use std::io::{self, Write};

use super::results::Results;
use crate::escape;
use crate::spread::QUIET_SPREAD;

/// How many rows' rounds fit on a line.
const ROWS_A_LINE: usize = 3;

pub fn print(results: &Results, out: &mut impl Write) -> io::Result<()> {
    for (name, command) in results.names.iter().zip(&results.commands) {
        writeln!(out, "Command of {name}: {}", escape::controls(command))?;
    }
    how_to_repeat(results, out)?;
    whole_runs::print(results, out)?;
    if !results.kinds.is_empty() {
        one_case::print(results, out)?;
    }
    for solver in results.failed() {
        let name = results.name(solver);
        writeln!(out, "\nTo see what fails, give {name} to `eight-circles check`.")?;
    }
    Ok(())
}

fn how_to_repeat(results: &Results, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "Raced by eight-circles {} with seed {}.",
        env!("CARGO_PKG_VERSION"),
        results.seed
    )?;
    let rounds = results.rows().filter_map(|row| Some(format!("{} {}", row.name, row.rounds()?)));
    let rounds = Vec::from_iter(rounds);
    if !rounds.is_empty() {
        let lines = Vec::from_iter(rounds.chunks(ROWS_A_LINE).map(|line| line.join(", ")));
        writeln!(out, "Rounds: {}.", lines.join(",\n        "))?;
    }
    Ok(())
}

/// For the table above, if it has `noisy` rows.
fn warn_of_noise(noisy: &[&str], out: &mut impl Write) -> io::Result<()> {
    if !noisy.is_empty() {
        writeln!(
            out,
            "Warning: noise. A ratio's upper quartile is over {QUIET_SPREAD} times its lower for"
        )?;
        writeln!(out, "  {}.", noisy.join(", "))?;
    }
    Ok(())
}
