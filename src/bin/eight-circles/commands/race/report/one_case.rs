//! The time of one case: a table with a column for each kind, and the reasons for its gaps.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::warn_of_noise;
use crate::commands::race::results::{FIRST, OneCase, Results, Row, Times, Untimed};
use crate::spread::{Spread, figure};

const EXPLANATION: &str = "\
These are times of one case, without start-up. A language that warms up, such as
Java, needs a large --count, so that each solver gets the same number of cases.";

const MARK: &str = "*";
const MARKED: &str = "From a larger run, since the whole run was too short to tell from start-up.";

/// A time that would be rounded to 1000 gets the next unit.
const NEXT_UNIT: f64 = 999.5;

pub fn print(results: &Results, out: &mut impl Write) -> io::Result<()> {
    let ours = results.ours();
    let kinds = &results.kinds;
    writeln!(out)?;
    line("one case", kinds, &|row| Some(row.name.into()), out)?;
    line(results.name(FIRST), kinds, &|row| time(row, FIRST), out)?;
    line(results.name(ours), kinds, &|row| time(row, ours), out)?;
    ratio_lines("ratio", kinds, [FIRST, ours], out)?;
    for solver in FIRST + 1..ours {
        writeln!(out)?;
        line(results.name(solver), kinds, &|row| time(row, solver), out)?;
        ratio_lines("ratio to first", kinds, [solver, FIRST], out)?;
    }

    let is_noisy = |row: &&Row| {
        let others = (FIRST + 1..ours).map(|solver| ratio(row, solver, FIRST));
        others.chain([ratio(row, FIRST, ours)]).flatten().any(Spread::is_noisy)
    };
    warn_of_noise(&Vec::from_iter(kinds.iter().filter(is_noisy).map(|row| row.name)), out)?;

    writeln!(out)?;
    let figures =
        kinds.iter().flat_map(|row| (0..=ours).filter_map(|program| one_case(row, program)));
    if figures.clone().any(|figure| figure.is_from_larger_run) {
        writeln!(out, "{MARK} {MARKED}")?;
    }
    if figures.count() > 0 {
        writeln!(out, "{EXPLANATION}")?;
    }
    for (reason, kinds) in gaps(results) {
        writeln!(out, "No figure for {}:\n  {reason}.", kinds.join(", "))?;
    }
    Ok(())
}

fn ratio_lines(
    name: &str,
    kinds: &[Row],
    [solver, other]: [usize; 2],
    out: &mut impl Write,
) -> io::Result<()> {
    line(name, kinds, &|row| Some(figure(ratio(row, solver, other)?.median)), out)?;
    line("lower quartile", kinds, &|row| Some(figure(ratio(row, solver, other)?.low)), out)?;
    line("upper quartile", kinds, &|row| Some(figure(ratio(row, solver, other)?.high)), out)
}

fn line(
    name: &str,
    kinds: &[Row],
    cell: &dyn Fn(&Row) -> Option<String>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{name:14}")?;
    for row in kinds {
        write!(out, "{:>13}", cell(row).as_deref().unwrap_or("-"))?;
    }
    writeln!(out)
}

fn one_case(row: &Row, program: usize) -> Option<&OneCase> {
    row.timings[program].as_ref().ok()?.one_case.as_ref()
}

fn time(row: &Row, program: usize) -> Option<String> {
    let OneCase { seconds, is_from_larger_run } = one_case(row, program)?;
    let mark = if *is_from_larger_run { MARK } else { "" };
    Some(format!("{mark}{}", with_unit(Spread::of(seconds).median)))
}

fn ratio(row: &Row, solver: usize, other: usize) -> Option<Spread> {
    Some(Spread::of_ratios(&one_case(row, solver)?.seconds, &one_case(row, other)?.seconds))
}

/// Each reason for a missing figure, with its kinds.
fn gaps(results: &Results) -> BTreeMap<String, Vec<&'static str>> {
    let mut gaps: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for row in &results.kinds {
        for (program, timing) in row.timings.iter().enumerate() {
            let name = results.name(program);
            let reason = match timing {
                Ok(Times { one_case: Some(_), .. }) | Err(Untimed::Alone) => continue,
                Ok(_) => "the cases took too little time to tell them from start-up".into(),
                Err(Untimed::Failed(_)) => format!("{name} fails"),
                Err(Untimed::TooLarge(_)) => format!("{name} failed a run of more than ten cases"),
            };
            let kinds = gaps.entry(reason).or_default();
            if !kinds.contains(&row.name) {
                kinds.push(row.name);
            }
        }
    }
    gaps
}

fn with_unit(seconds: f64) -> String {
    let nanos = seconds * 1e9;
    let micros = seconds * 1e6;
    if nanos < NEXT_UNIT {
        figure(nanos) + " ns"
    } else if micros < NEXT_UNIT {
        figure(micros) + " µs"
    } else {
        figure(seconds * 1e3) + " ms"
    }
}
