//! A race as one table, with a line for each record. Its columns are fixed, so that each row can be
//! printed as it ends.

use super::names::{OURS, Program};
use super::record::{Figures, Record};
use super::results::{OneCase, Untimed};
use crate::escape;
use crate::spread::{QUIET_SPREAD, Spread, figure};

const EXPLANATION: &str = "
Times are medians over the rounds. A whole run includes start-up, and one case does not.
Under `vs`, a whole run is divided by that of the other program. The quartiles are in brackets.
";
const MARKED: &str =
    "* From a larger run, since the whole run was too short to tell from start-up.\n";

/// A time that would be rounded to 1000 gets the next unit.
const NEXT_UNIT: f64 = 999.5;

/// The last of the `programs` is ours.
pub fn header(programs: &[Program], seed: u64) -> String {
    let solvers = &programs[..programs.len() - 1];
    let mut text = String::new();
    for Program { name, command } in solvers {
        text += &format!("Command of {name}: {}\n", escape::controls(command));
    }
    text += &format!("Raced by {OURS} {} with seed {seed}.\n\n", env!("CARGO_PKG_VERSION"));
    let first = if solvers.len() > 1 { format!("vs {}", solvers[0].name) } else { String::new() };
    let titles = columns(["cases", "whole run", "one case", &format!("vs {OURS}"), &first]);
    text + &line("kind", "program", &titles)
}

/// The lines of one row. No program is set against itself, and ours is set against none.
pub fn row(records: &[Record<'_>]) -> String {
    let mut text = String::new();
    for (index, Record { program, kind, figures }) in records.iter().enumerate() {
        let is_solver = index + 1 < records.len();
        let rest = match figures {
            Ok(figures) => timed(figures, is_solver, is_solver && index > 0),
            Err(untimed @ Untimed::TooLarge(_)) => {
                format!("{untimed}: it passes only smaller runs")
            }
            Err(untimed) => untimed.to_string(),
        };
        text += &line(kind, &program.name, &rest);
    }
    text
}

/// What follows the table of all these records.
pub fn notes(records: &[Record<'_>]) -> String {
    let timed = records.iter().flat_map(|record| &record.figures);
    let mut text = String::from(if timed.clone().count() > 0 { EXPLANATION } else { "" });
    if timed.flat_map(|figures| figures.one_case).any(|one_case| one_case.is_from_larger_run) {
        text += MARKED;
    }
    let mut noisy =
        Vec::from_iter(records.iter().filter(|record| is_noisy(record)).map(|record| record.kind));
    noisy.dedup();
    if !noisy.is_empty() {
        text += &format!(
            "Warning: noise. A ratio's upper quartile is over {QUIET_SPREAD} times its lower for\n"
        );
        text += &format!("  {}.\n", noisy.join(", "));
    }
    if records.iter().any(Record::has_failed) {
        text += "\nTo see why a solver fails, give it to `eight-circles check`.\n";
    }
    text
}

fn is_noisy(record: &Record<'_>) -> bool {
    let ratios = record.figures.iter().flat_map(|figures| [figures.over_ours, figures.over_first]);
    ratios.flatten().any(Spread::is_noisy)
}

fn timed(figures: &Figures, is_over_ours: bool, is_over_first: bool) -> String {
    let one_case = match figures.one_case {
        Some(OneCase { seconds, is_from_larger_run: true }) => format!("*{}", with_unit(seconds)),
        Some(OneCase { seconds, .. }) => with_unit(seconds),
        None => "-".into(),
    };
    let ratio = |ratio: Option<Spread>, is_shown: bool| match ratio {
        _ if !is_shown => String::new(),
        Some(ratio) => format!("{ratio:#}"),
        None => "-".into(),
    };
    columns([
        &figures.cases.to_string(),
        &with_unit(figures.whole_run.median),
        &one_case,
        &ratio(figures.over_ours, is_over_ours),
        &format!(
            "{} {}",
            ratio(figures.over_first, is_over_first),
            figures.call.unwrap_or_default()
        ),
    ])
}

fn columns([cases, whole_run, one_case, over_ours, over_first]: [&str; 5]) -> String {
    format!("{cases:>7} {whole_run:>9} {one_case:>8}  {over_ours:16} {over_first}")
}

fn line(kind: &str, program: &str, rest: &str) -> String {
    format!("{kind:11} {program:13} {}\n", rest.trim_end())
}

fn with_unit(seconds: f64) -> String {
    let units = [(1e9, "ns"), (1e6, "µs"), (1e3, "ms")];
    let unit = units.into_iter().find(|(in_a_second, _)| seconds * in_a_second < NEXT_UNIT);
    let (in_a_second, name) = unit.unwrap_or((1.0, "s"));
    format!("{} {name}", figure(seconds * in_a_second))
}
