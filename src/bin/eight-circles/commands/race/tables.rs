//! Prints a race: the times of whole runs, and under them the time of one case.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::times::{Runs, Times, Timing, Untimed};
use crate::spread::{Spread, figure};
use crate::user_solver::narrow::Excused;

const HOW_TO_COMPARE: &str = "\
These are times of one case, without start-up. To compare two versions, use the
line `your solver`, since the ratio has the noise of both sides. A language that
warms up, such as Java, needs the same large --count for both versions.";

/// A time that would be rounded to 1000 gets the next unit.
const NEXT_UNIT: f64 = 999.5;

pub fn whole_runs(
    kinds: &[(&str, Timing)],
    ten_cases: &Timing,
    out: &mut impl Write,
) -> io::Result<()> {
    writeln!(out, "                cases  your solver  eight-circles  ratio (quartiles)")?;
    for (name, timing) in kinds {
        whole_run(name, timing, out)?;
    }
    whole_run("ten cases", ten_cases, out)?;
    if ten_cases.is_ok() || kinds.iter().any(|(_, timing)| timing.is_ok()) {
        writeln!(out, "\nTimes are medians, and include starting, reading and printing.")?;
    }
    Ok(())
}

fn whole_run(name: &str, timing: &Timing, out: &mut impl Write) -> io::Result<()> {
    let millis = |runs: &Runs| figure(runs.median() * 1e3) + " ms";
    write!(out, "{name:13}")?;
    match timing {
        Ok(Times { theirs, ours, .. }) => {
            let cases = theirs.cases;
            let ratio = Spread::of_ratios(&theirs.seconds, &ours.seconds);
            writeln!(out, "{cases:8}{:>13}{:>15}  {ratio}", millis(theirs), millis(ours))
        }
        Err(Untimed::Failed(verdict)) => writeln!(out, "{verdict}"),
        Err(Untimed::TooLarge(Excused { cases, passing_size, .. })) => {
            write!(out, "not timed: a run of {cases} cases failed; ")?;
            writeln!(out, "they passed in runs of {passing_size}")
        }
    }
}

/// Has a column for each kind.
pub fn one_case(kinds: &[(&str, Timing)], out: &mut impl Write) -> io::Result<()> {
    write!(out, "\n{:13}", "one case")?;
    for (name, _) in kinds {
        write!(out, "{name:>13}")?;
    }
    writeln!(out)?;
    line("your solver", kinds, |times| times.their_case.map(with_unit), out)?;
    line("eight-circles", kinds, |times| times.our_case.map(with_unit), out)?;
    line("ratio", kinds, |times| Some(figure(times.their_case? / times.our_case?)), out)?;
    writeln!(out)?;
    let mut timed = kinds.iter().flat_map(|(_, timing)| timing);
    if timed.any(|times| times.their_case.is_some() || times.our_case.is_some()) {
        writeln!(out, "{HOW_TO_COMPARE}")?;
    }

    let mut names_by_reason: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
    for (name, timing) in kinds {
        if let Some(reason) = why_no_figure(timing) {
            names_by_reason.entry(reason).or_default().push(name);
        }
    }
    for (reason, names) in names_by_reason {
        writeln!(out, "No figure for {}:\n  {reason}.", names.join(", "))?;
    }
    Ok(())
}

fn line(
    name: &str,
    kinds: &[(&str, Timing)],
    cell: fn(&Times) -> Option<String>,
    out: &mut impl Write,
) -> io::Result<()> {
    write!(out, "{name:13}")?;
    for (_, timing) in kinds {
        let text = timing.as_ref().ok().and_then(cell);
        write!(out, "{:>13}", text.as_deref().unwrap_or("-"))?;
    }
    writeln!(out)
}

fn why_no_figure(timing: &Timing) -> Option<&'static str> {
    match timing {
        Ok(Times { their_case: Some(_), our_case: Some(_), .. }) => None,
        Ok(_) => Some("the cases took too little time to tell them from start-up"),
        Err(Untimed::Failed(_)) => Some("the solver fails"),
        Err(Untimed::TooLarge(_)) => Some("a run of more than ten cases failed"),
    }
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
