//! A race as CSV, with a record for each program and row.

mod destination;

pub use destination::Destination;

use super::results::{FIRST, OURS, Results, Row};
use crate::spread::Spread;
use crate::user_solver::verdict::Verdict;

const COLUMNS: [&str; 13] = [
    "command",
    "kind",
    "cases",
    "verdict",
    "median",
    "lower_quartile",
    "upper_quartile",
    "seconds_per_case",
    "ratio",
    "ratio_lower_quartile",
    "ratio_upper_quartile",
    "call",
    "rounds",
];

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Enough for four digits of a few nanoseconds.
const DECIMALS: usize = 12;

pub fn header() -> String {
    COLUMNS.map(text).join(",") + "\n"
}

/// The records of these rows: first all those of one program, and then those of the next.
pub fn records(results: &Results, rows: &[&Row]) -> String {
    let mut records = String::new();
    let commands = results.commands.iter().map(String::as_str).chain([OURS]);
    for (program, command) in commands.enumerate() {
        for row in rows {
            let mut cells = vec![text(command), text(row.name)];
            cells.extend(figures(row, program));
            cells.resize(COLUMNS.len(), String::new());
            records += &cells.join(",");
            records += "\n";
        }
    }
    records
}

/// The cells from `cases` on, up to the last that it has.
fn figures(row: &Row, program: usize) -> Vec<String> {
    let times = match &row.timings[program] {
        Ok(times) => times,
        Err(untimed) => return vec![String::new(), text(&untimed.to_string())],
    };
    let one_case = times.one_case.as_ref().map(|one_case| Spread::of(&one_case.seconds).median);
    let mut cells = vec![times.cases.to_string(), text(&Verdict::Accepted.to_string())];
    cells.extend(spread(Some(Spread::of(&times.whole_run))));
    cells.push(one_case.map(number).unwrap_or_default());
    cells.extend(spread(row.ratio(program, FIRST)));
    cells.push(row.call(program).map(text).unwrap_or_default());
    cells.push(times.whole_run.len().to_string());
    cells
}

fn spread(spread: Option<Spread>) -> [String; 3] {
    spread.map(|Spread { low, median, high }| [median, low, high].map(number)).unwrap_or_default()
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
