//! A race as one table, with a line for each standing. Its columns are fixed, so that each kind can be
//! printed as it ends.

use super::names::{OURS, Program};
use super::results::Untimed;
use super::standing::{Figures, Standing};
use crate::escape;
use crate::spread::{QUIET_SPREAD, Spread, figure};

const EXPLANATION: &str = "
Times are medians over the rounds. A whole run includes start-up, and one case does not.
A case includes reading and printing, which can take longer than solving it.
Under `vs`, a time is divided by that of the other program. The quartiles are in brackets.
";
const MARKED: &str =
    "* From a larger run than the whole run, of a size that suits the program on that line.\n";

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

/// The lines of one kind. No program is set against itself. Ours is set against none, so its line has
/// room to say what the ratios compare.
pub fn lines(standings: &[Standing<'_>]) -> String {
    let mut text = String::new();
    for (index, Standing { program, kind, figures }) in standings.iter().enumerate() {
        let is_ours = index + 1 == standings.len();
        let rest = match figures {
            Ok(figures) if is_ours => {
                timed(figures, &format!("ratios: {}", figures.ratio_of.name()), "")
            }
            Ok(figures) if index == 0 => timed(figures, &ratio(figures.over_ours), ""),
            Ok(figures) => {
                let call = figures.call.unwrap_or_default();
                let over_first = format!("{} {call}", ratio(figures.over_first));
                timed(figures, &ratio(figures.over_ours), &over_first)
            }
            Err(untimed @ Untimed::TooLarge(_)) => {
                format!("{untimed}: it passes only smaller runs")
            }
            Err(untimed) => untimed.to_string(),
        };
        text += &line(kind, &program.name, &rest);
    }
    text
}

/// What follows the table of all these standings.
pub fn notes(standings: &[Standing<'_>]) -> String {
    let mut timed = standings.iter().flat_map(|standing| &standing.figures);
    let mut text = String::from(if timed.clone().count() > 0 { EXPLANATION } else { "" });
    if timed.any(|figures| figures.is_from_larger_run) {
        text += MARKED;
    }
    let mut noisy = Vec::from_iter(
        standings.iter().filter(|standing| is_noisy(standing)).map(|standing| standing.kind),
    );
    noisy.dedup();
    if !noisy.is_empty() {
        text += &format!(
            "Warning: noise. A ratio's upper quartile is over {QUIET_SPREAD} times its lower for\n"
        );
        text += &format!("  {}.\n", noisy.join(", "));
    }
    if standings.iter().any(Standing::has_failed) {
        text += "\nTo see why a solver fails, give it to `eight-circles check`.\n";
    }
    text
}

fn is_noisy(standing: &Standing<'_>) -> bool {
    let ratios =
        standing.figures.iter().flat_map(|figures| [figures.over_ours, figures.over_first]);
    ratios.flatten().any(Spread::is_noisy)
}

fn timed(figures: &Figures, over_ours: &str, over_first: &str) -> String {
    let one_case = match figures.one_case {
        Some(seconds) if figures.is_from_larger_run => format!("*{}", with_unit(seconds)),
        Some(seconds) => with_unit(seconds),
        None => "-".into(),
    };
    let whole_run = with_unit(figures.whole_run.median);
    columns([&figures.cases.to_string(), &whole_run, &one_case, over_ours, over_first])
}

fn ratio(ratio: Option<Spread>) -> String {
    ratio.map_or("-".into(), |ratio| format!("{ratio:#}"))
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
