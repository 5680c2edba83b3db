//! The times of whole runs: a table for each solver, with a line for each row of the race.

use std::io::{self, Write};

use super::warn_of_noise;
use crate::commands::race::results::{FIRST, Results, Times, Untimed};
use crate::spread::{Spread, figure};
use crate::user_solver::excuse::Excused;

const EXPLANATION: &str = "\
Times are medians over the rounds, and include starting, reading and printing.
A ratio is a median over the rounds too, so it can differ from their quotient.";

/// A column is no narrower than a time such as `12345 ms`.
const LEAST_WIDTH: usize = 8;

pub fn print(results: &Results, out: &mut impl Write) -> io::Result<()> {
    table(results, FIRST, results.ours(), out)?;
    for solver in FIRST + 1..results.commands.len() {
        table(results, solver, FIRST, out)?;
    }
    if results.rows().any(|row| row.rounds().is_some()) {
        writeln!(out, "\n{EXPLANATION}")?;
        if results.commands.len() > 1 {
            writeln!(out, "A line says `faster` or `slower` only if that is clear of the noise.")?;
        }
    }
    Ok(())
}

fn table(results: &Results, solver: usize, other: usize, out: &mut impl Write) -> io::Result<()> {
    let [name, other_name] = [solver, other].map(|program| results.name(program));
    let [width, other_width] = [name, other_name].map(|name| name.chars().count().max(LEAST_WIDTH));
    write!(out, "\n                cases  {name:>width$}")?;
    writeln!(out, "  {other_name:>other_width$}  ratio (quartiles)")?;
    let mut noisy = Vec::new();
    for row in results.rows() {
        write!(out, "{:13}", row.name)?;
        let times = match &row.timings[solver] {
            Ok(times) => times,
            Err(untimed) => {
                writeln!(out, "{}", why_untimed(untimed))?;
                continue;
            }
        };
        write!(out, "{:8}  {:>width$}", times.cases, millis(times))?;
        let (Ok(others), Some(ratio)) = (&row.timings[other], row.ratio(solver, other)) else {
            writeln!(out, "  {:>other_width$}  -", "-")?;
            continue;
        };
        let call = row.call(solver).map(|call| format!("  {call}")).unwrap_or_default();
        writeln!(out, "  {:>other_width$}  {ratio}{call}", millis(others))?;
        if ratio.is_noisy() {
            noisy.push(row.name);
        }
    }
    warn_of_noise(&noisy, out)
}

fn millis(times: &Times) -> String {
    figure(Spread::of(&times.whole_run).median * 1e3) + " ms"
}

fn why_untimed(untimed: &Untimed) -> String {
    match untimed {
        Untimed::TooLarge(Excused { cases, passing_size, .. }) => {
            format!("{untimed}: a run of {cases} cases failed; one of {passing_size} passed")
        }
        _ => untimed.to_string(),
    }
}
