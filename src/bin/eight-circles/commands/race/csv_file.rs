//! Writes a race as CSV, with a record for each program and row.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::Path;

use super::results::{OURS, Results, Timing};
use crate::escape;
use crate::failure::Failure;
use crate::spread::Spread;
use crate::user_solver::verdict::Verdict;

const HEADER: [&str; 8] = [
    "command",
    "kind",
    "cases",
    "verdict",
    "median",
    "lower_quartile",
    "upper_quartile",
    "seconds_per_case",
];

/// A spreadsheet takes a cell that starts with one of these for a formula.
const FORMULA_STARTS: [char; 4] = ['=', '+', '-', '@'];

/// Enough for four digits of a few nanoseconds.
const DECIMALS: usize = 12;

/// A path that can be written. Nothing there changes until the race has ended.
pub struct CsvFile<'a> {
    path: &'a Path,
    /// The reader of a named pipe would take the closing of this for the end.
    _held: File,
}

impl<'a> CsvFile<'a> {
    pub fn reserve(path: &'a Path) -> Result<Self, Failure> {
        let held = open_without_trace(path).map_err(|error| cannot_write(path, error))?;
        Ok(Self { path, _held: held })
    }

    pub fn save(self, results: &Results) -> Result<(), Failure> {
        let saved = File::create(self.path).and_then(|file| write(results, file));
        saved.map_err(|error| cannot_write(self.path, error))
    }
}

fn open_without_trace(path: &Path) -> io::Result<File> {
    let is_new = !path.try_exists()?;
    let file = File::options().write(true).create(true).truncate(false).open(path)?;
    if is_new {
        // If the path is a link, the new file is its target.
        fs::remove_file(fs::canonicalize(path)?)?;
    }
    Ok(file)
}

fn cannot_write(path: &Path, error: io::Error) -> Failure {
    Failure::NoVerdict(format!("cannot write {}: {error}", escape::file_name(path.as_os_str())))
}

pub fn write(results: &Results, out: impl Write) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(out);
    csv.write_record(HEADER)?;
    let commands = results.commands.iter().map(String::as_str).chain([OURS]);
    for (program, command) in commands.enumerate() {
        for row in results.rows() {
            csv.write_field(as_text(command))?;
            csv.write_field(row.name)?;
            csv.write_record(figures(&row.timings[program]))?;
        }
    }
    csv.flush()
}

fn as_text(command: &str) -> String {
    if command.starts_with(FORMULA_STARTS) { format!("'{command}") } else { command.into() }
}

/// The cells from `cases` on.
fn figures(timing: &Timing) -> [String; 6] {
    let blank = String::new;
    let seconds = |seconds: f64| format!("{seconds:.DECIMALS$}");
    match timing {
        Ok(times) => {
            let whole_run = Spread::of(&times.whole_run);
            let one_case = times.one_case.as_deref().map(Spread::of);
            [
                times.cases.to_string(),
                Verdict::Accepted.to_string(),
                seconds(whole_run.median),
                seconds(whole_run.low),
                seconds(whole_run.high),
                one_case.map_or_else(blank, |one_case| seconds(one_case.median)),
            ]
        }
        Err(untimed) => [blank(), untimed.to_string(), blank(), blank(), blank(), blank()],
    }
}
