//! What a race says of one program on one kind. The report and the CSV are two forms of these standings.

use std::cmp::Ordering;

use super::chance;
use super::names::Program;
use super::results::{OneCase, Times, Timing, Untimed};
use crate::spread::Spread;

pub struct Standing<'a> {
    pub program: &'a Program,
    pub kind: &'static str,
    pub figures: Result<Figures, Untimed>,
}

pub struct Figures {
    pub cases: usize,
    pub rounds: usize,
    pub whole_run: Spread,
    /// The median over the rounds, and whether a larger run than the whole run gave it.
    pub one_case: Option<f64>,
    pub is_from_larger_run: bool,
    pub ratio_of: RatioOf,
    /// Its time over that of this program, and over that of the first solver, if both are known.
    pub over_ours: Option<Spread>,
    pub over_first: Option<Spread>,
    /// What a solver is called against the first, if that is clear.
    pub call: Option<&'static str>,
}

/// Which times the ratios and the call compare.
#[derive(Clone, Copy)]
pub enum RatioOf {
    /// For an input that the user or the judge chose.
    WholeRun,
    /// For any other. A whole run's size then suits the slowest solver, and would show in every ratio.
    OneCase,
}

impl RatioOf {
    pub fn name(self) -> &'static str {
        match self {
            Self::WholeRun => "whole run",
            Self::OneCase => "one case",
        }
    }

    /// One program's seconds in each round, of which the median is printed.
    fn seconds(self, times: &Times) -> Option<&[f64]> {
        match self {
            Self::WholeRun => Some(&times.whole_run),
            Self::OneCase => Some(&times.one_case.last()?.seconds),
        }
    }
}

impl Standing<'_> {
    pub fn has_failed(&self) -> bool {
        matches!(self.figures, Err(Untimed::Failed(_)))
    }

    pub fn is_timed(&self) -> bool {
        self.figures.is_ok()
    }
}

/// A standing for each of the `programs`, from its timing on one kind.
pub fn of_kind<'a>(
    programs: &'a [Program],
    kind: &'static str,
    ratio_of: RatioOf,
    timings: &[Timing],
) -> Vec<Standing<'a>> {
    let standing =
        |(index, program)| Standing { program, kind, figures: figures(timings, index, ratio_of) };
    programs.iter().enumerate().map(standing).collect()
}

fn figures(timings: &[Timing], index: usize, ratio_of: RatioOf) -> Result<Figures, Untimed> {
    let times = timings[index].as_ref().map_err(|&untimed| untimed)?;
    let ours = timings.len() - 1;
    let over = |other: usize| {
        let others = ratio_of.seconds(timings[other].as_ref().ok()?)?;
        Some(Spread::of_ratios(ratio_of.seconds(times)?, others))
    };
    let call = match &timings[0] {
        Ok(first) if index != ours => call(times, first, ratio_of),
        _ => None,
    };
    let one_case = times.one_case.last();
    Ok(Figures {
        cases: times.cases,
        rounds: times.whole_run.len(),
        whole_run: Spread::of(&times.whole_run),
        one_case: one_case.map(|run| Spread::of(&run.seconds).median),
        is_from_larger_run: one_case.is_some_and(|run| run.cases > times.cases),
        ratio_of,
        over_ours: over(ours),
        over_first: over(0),
        call,
    })
}

/// What a solver is called against the `first`, if that is clear.
fn call(own: &Times, first: &Times, ratio_of: RatioOf) -> Option<&'static str> {
    let side = chance::compare(ratio_of.seconds(own)?, ratio_of.seconds(first)?)?;
    // Those times may be from different cases, on which one of two equal solvers wins every round.
    if let (RatioOf::OneCase, Some([own, first])) = (ratio_of, largest_shared_run(own, first)) {
        if chance::compare(&own.seconds, &first.seconds) != Some(side) {
            return None;
        }
    }
    Some(if side == Ordering::Less { "faster" } else { "slower" })
}

/// Two solvers' times of one case, from the largest run that shows both.
fn largest_shared_run<'a>(one: &'a Times, other: &'a Times) -> Option<[&'a OneCase; 2]> {
    one.one_case.iter().rev().find_map(|ones| {
        let others = other.one_case.iter().find(|others| others.cases == ones.cases)?;
        Some([ones, others])
    })
}
