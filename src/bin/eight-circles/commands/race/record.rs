//! What a race says of one program in one row. The report and the CSV are two forms of these records.

use std::cmp::Ordering;

use super::chance;
use super::names::Program;
use super::results::{OneCase, Timing, Untimed};
use crate::spread::Spread;

pub struct Record<'a> {
    pub program: &'a Program,
    pub kind: &'static str,
    pub figures: Result<Figures, Untimed>,
}

pub struct Figures {
    pub cases: usize,
    pub rounds: usize,
    pub whole_run: Spread,
    pub one_case: Option<OneCase>,
    /// Its whole run over that of this program, and over that of the first solver, if they were timed.
    pub over_ours: Option<Spread>,
    pub over_first: Option<Spread>,
    /// What a solver is called against the first, if that is clear.
    pub call: Option<&'static str>,
}

impl Record<'_> {
    pub fn has_failed(&self) -> bool {
        matches!(self.figures, Err(Untimed::Failed(_)))
    }
}

/// A record for each of the `programs`, from its timing in a row.
pub fn of_row<'a>(programs: &'a [Program], kind: &'static str, row: &[Timing]) -> Vec<Record<'a>> {
    let record = |(index, program)| Record { program, kind, figures: figures(row, index) };
    programs.iter().enumerate().map(record).collect()
}

fn figures(row: &[Timing], index: usize) -> Result<Figures, Untimed> {
    let times = row[index].as_ref().map_err(|&untimed| untimed)?;
    let ours = row.len() - 1;
    let whole_run = |index: usize| Some(&row[index].as_ref().ok()?.whole_run);
    let over = |other| Some(Spread::of_ratios(&times.whole_run, whole_run(other)?));
    let call = match whole_run(0).and_then(|first| chance::compare(&times.whole_run, first)) {
        Some(Ordering::Less) if index != ours => Some("faster"),
        Some(Ordering::Greater) if index != ours => Some("slower"),
        _ => None,
    };
    Ok(Figures {
        cases: times.cases,
        rounds: times.whole_run.len(),
        whole_run: Spread::of(&times.whole_run),
        one_case: times.one_case,
        over_ours: over(ours),
        over_first: over(0),
        call,
    })
}
