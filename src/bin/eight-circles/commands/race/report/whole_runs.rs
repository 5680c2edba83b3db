//! The times of whole runs: a table for each solver, with a line for each row of the race.

use std::cmp::Ordering;
use std::io::{self, Write};

use super::FIRST;
use crate::commands::race::chance;
use crate::commands::race::results::{Results, Times, Untimed};
use crate::spread::{Spread, figure};
use crate::user_solver::excuse::Excused;

pub fn print(results: &Results, out: &mut impl Write) -> io::Result<()> {
    table(results, FIRST, results.ours(), out)?;
    for solver in FIRST + 1..results.commands.len() {
        table(results, solver, FIRST, out)?;
    }
    if results.rows().any(|row| row.timings.iter().any(Result::is_ok)) {
        writeln!(out, "\nTimes are medians, and include starting, reading and printing.")?;
        if results.commands.len() > 1 {
            writeln!(out, "A line says `faster` or `slower` only if that is clear of the noise.")?;
        }
    }
    Ok(())
}

fn table(results: &Results, solver: usize, other: usize, out: &mut impl Write) -> io::Result<()> {
    let [name, other_name] = [solver, other].map(|program| results.name(program));
    let [width, other_width] = [name.len(), other_name.len()];
    writeln!(out, "\n                cases  {name}  {other_name}  ratio (quartiles)")?;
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
        let Ok(others) = &row.timings[other] else {
            writeln!(out, "  {:>other_width$}  -", "-")?;
            continue;
        };
        let ratio = Spread::of_ratios(&times.whole_run, &others.whole_run);
        let call = if other == FIRST { call(times, others) } else { "" };
        writeln!(out, "  {:>other_width$}  {ratio}{call}", millis(others))?;
    }
    Ok(())
}

fn millis(times: &Times) -> String {
    figure(Spread::of(&times.whole_run).median * 1e3) + " ms"
}

fn call(times: &Times, against: &Times) -> &'static str {
    match chance::compare(&times.whole_run, &against.whole_run) {
        Some(Ordering::Less) => "  faster",
        Some(Ordering::Greater) => "  slower",
        Some(Ordering::Equal) | None => "",
    }
}

fn why_untimed(untimed: &Untimed) -> String {
    match untimed {
        Untimed::TooLarge(Excused { cases, passing_size, .. }) => {
            format!("{untimed}: a run of {cases} cases failed; one of {passing_size} passed")
        }
        _ => untimed.to_string(),
    }
}
