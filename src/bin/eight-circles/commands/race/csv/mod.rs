//! A race as CSV, with a record for each standing.

mod destination;

pub use destination::Destination;

use super::standing::{Figures, Standing};
use crate::spread::Spread;
use crate::user_solver::verdict::Verdict;

/// The CSV of every release starts with these columns.
const FIRST_COLUMNS: &str =
    "command,kind,cases,verdict,median,lower_quartile,upper_quartile,seconds_per_case";
const LATER_COLUMNS: &str = "ratio,ratio_lower_quartile,ratio_upper_quartile,call,rounds,name,\
    eight_circles_ratio,eight_circles_ratio_lower_quartile,eight_circles_ratio_upper_quartile,\
    seed,version,from_larger_run,ratio_of";

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Enough for four digits of a few nanoseconds.
const DECIMALS: usize = 12;

pub fn header() -> String {
    let columns = FIRST_COLUMNS.split(',').chain(LATER_COLUMNS.split(','));
    Vec::from_iter(columns.map(text)).join(",") + "\n"
}

pub fn line(standing: &Standing<'_>, seed: u64) -> String {
    let figures = standing.figures.as_ref().ok();
    let verdict = standing
        .figures
        .as_ref()
        .map_or_else(ToString::to_string, |_| Verdict::Accepted.to_string());
    let one_case = figures.and_then(|figures| figures.one_case);
    let count = |count: fn(&Figures) -> usize| figures.map(|figures| count(figures).to_string());
    let cells = [
        Some(text(&standing.program.command)),
        Some(text(standing.kind)),
        count(|figures| figures.cases),
        Some(text(&verdict)),
        Some(spread(figures.map(|figures| figures.whole_run))),
        one_case.map(number),
        Some(spread(figures.and_then(|figures| figures.over_first))),
        figures.and_then(|figures| figures.call).map(text),
        count(|figures| figures.rounds),
        Some(text(&standing.program.name)),
        Some(spread(figures.and_then(|figures| figures.over_ours))),
        Some(seed.to_string()),
        Some(text(env!("CARGO_PKG_VERSION"))),
        one_case.and(figures).map(|figures| figures.is_from_larger_run.to_string()),
        figures.map(|figures| text(figures.ratio_of.name())),
    ];
    cells.map(Option::unwrap_or_default).join(",") + "\n"
}

/// Three cells: the median and its quartiles.
fn spread(spread: Option<Spread>) -> String {
    let cells = spread.map(|Spread { low, median, high }| [median, low, high].map(number));
    cells.unwrap_or_default().join(",")
}

fn number(number: f64) -> String {
    format!("{number:.DECIMALS$}")
}

/// Always in quotes, since a spreadsheet may also split at `;` and tab. The `csv` crate would quote
/// either the numbers too, or not a command that looks like one.
fn text(text: &str) -> String {
    let guard = if text.starts_with(FORMULA_STARTS) { "'" } else { "" };
    format!("\"{guard}{}\"", text.replace('"', "\"\""))
}
