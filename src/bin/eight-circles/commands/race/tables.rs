//! Prints a race: the times of whole runs, and under them the time of one case.

use std::collections::BTreeMap;
use std::io::{self, Write};

use super::times::{Row, Runs};
use crate::spread::{Spread, figure};

pub fn whole_runs(rows: &[(&str, Row)], out: &mut impl Write) -> io::Result<()> {
    let millis = |runs: &Runs| figure(runs.median() * 1e3) + " ms";
    writeln!(out, "                cases  your solver  eight-circles  ratio (quartiles)")?;
    for (name, row) in rows {
        write!(out, "{name:13}")?;
        match row {
            Row::Timed { theirs, ours, .. } => {
                let (cases, ratio) =
                    (theirs.cases, Spread::of_ratios(&theirs.seconds, &ours.seconds));
                writeln!(out, "{cases:8}{:>13}{:>15}  {ratio}", millis(theirs), millis(ours))?;
            }
            Row::Failed(verdict) => writeln!(out, "{verdict}")?,
            Row::OnlyTens => writeln!(out, "not timed: only runs of more than ten cases fail")?,
        }
    }
    writeln!(out, "\nTimes are medians, and include starting, reading and printing.")
}

/// Has a column for each row of the first table.
pub fn one_case(rows: &[(&str, Row)], out: &mut impl Write) -> io::Result<()> {
    let line = |name: &str, cell: &dyn Fn([f64; 2]) -> String| {
        let cells = rows.iter().map(|(_, row)| figures(row).map_or("-".into(), cell));
        columns(name, cells)
    };
    writeln!(out, "\n{}", columns("one case", rows.iter().map(|(name, _)| name.to_string())))?;
    writeln!(out, "{}", line("your solver", &|[theirs, _]| with_unit(theirs)))?;
    writeln!(out, "{}", line("eight-circles", &|[_, ours]| with_unit(ours)))?;
    writeln!(out, "{}", line("ratio", &|[theirs, ours]| figure(theirs / ours)))?;
    writeln!(out, "\nThis is the figure for comparing two solvers: one case, without start-up.")?;

    let mut reasons: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (name, row) in rows {
        if let Err(why) = figures(row) {
            reasons.entry(why).or_default().push(*name);
        }
    }
    for (why, names) in reasons {
        writeln!(out, "No figure for {}:\n  {why}.", names.join(", "))?;
    }
    Ok(())
}

/// The solver's time for one case and ours, or why there are none.
fn figures(row: &Row) -> Result<[f64; 2], &'static str> {
    match row {
        Row::Timed { one_case, .. } => {
            one_case.ok_or("the cases took too little time to tell them from start-up")
        }
        Row::Failed(_) => Err("the solver fails"),
        Row::OnlyTens => Err("larger runs fail, and ten cases are too few to tell from start-up"),
    }
}

fn columns(name: &str, cells: impl Iterator<Item = String>) -> String {
    cells.fold(format!("{name:13}"), |line, cell| format!("{line}{cell:>13}"))
}

fn with_unit(seconds: f64) -> String {
    match seconds * 1e9 {
        nanos @ ..999.5 => figure(nanos) + " ns",
        nanos @ ..999.5e3 => figure(nanos / 1e3) + " µs",
        nanos => figure(nanos / 1e6) + " ms",
    }
}
