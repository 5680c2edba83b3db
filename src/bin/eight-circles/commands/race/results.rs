//! What a race found, as plain data. Each list of programs has the user's solvers, and then ours.

use std::cmp::Ordering;
use std::fmt;

use super::chance;
use crate::spread::Spread;
use crate::user_solver::excuse::Excused;
use crate::user_solver::verdict::Verdict;

/// What reports call this program.
pub const OURS: &str = "eight-circles";

/// The index of the first solver, against which the others are set.
pub const FIRST: usize = 0;

pub struct Results {
    /// The user's solvers, as a shell would take them.
    pub commands: Vec<String>,
    pub names: Vec<String>,
    pub seed: u64,
    pub kinds: Vec<Row>,
    /// A judge's run, unless only one kind was asked for.
    pub ten_cases: Option<Row>,
}

pub struct Row {
    pub name: &'static str,
    /// One for each program.
    pub timings: Vec<Timing>,
}

pub type Timing = Result<Times, Untimed>;

/// One program's seconds in each round. The programs of a row have the same rounds.
pub struct Times {
    /// The size of a whole run.
    pub cases: usize,
    pub whole_run: Vec<f64>,
    /// If it can be told from the start-up.
    pub one_case: Option<OneCase>,
}

/// The seconds of one case in each round, without start-up.
pub struct OneCase {
    pub seconds: Vec<f64>,
    /// Whether the whole run was too short for that.
    pub is_from_larger_run: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Untimed {
    Failed(Verdict),
    /// A run that is larger than a judge's has failed, and is excused.
    TooLarge(Excused),
    /// This program had no solver left to race.
    Alone,
}

impl Results {
    pub fn rows(&self) -> impl Iterator<Item = &Row> {
        self.kinds.iter().chain(&self.ten_cases)
    }

    /// The index of this program in a row.
    pub fn ours(&self) -> usize {
        self.commands.len()
    }

    /// The short name of a program.
    pub fn name(&self, program: usize) -> &str {
        self.names.get(program).map_or(OURS, String::as_str)
    }

    /// The solvers that failed in any row.
    pub fn failed(&self) -> impl Iterator<Item = usize> {
        (0..self.commands.len()).filter(|&solver| {
            self.rows().any(|row| matches!(row.timings[solver], Err(Untimed::Failed(_))))
        })
    }
}

impl Row {
    /// There are none if no program was timed.
    pub fn rounds(&self) -> Option<usize> {
        self.timings.iter().flatten().next().map(|times| times.whole_run.len())
    }

    /// The time of one program's whole run over that of another's.
    pub fn ratio(&self, program: usize, other: usize) -> Option<Spread> {
        Some(Spread::of_ratios(self.whole_run(program)?, self.whole_run(other)?))
    }

    /// What one of the user's solvers is called against the first, if that is clear.
    pub fn call(&self, program: usize) -> Option<&'static str> {
        let is_ours = program == self.timings.len() - 1;
        if is_ours {
            return None;
        }
        match chance::compare(self.whole_run(program)?, self.whole_run(FIRST)?)? {
            Ordering::Less => Some("faster"),
            Ordering::Greater => Some("slower"),
            Ordering::Equal => None,
        }
    }

    fn whole_run(&self, program: usize) -> Option<&[f64]> {
        Some(&self.timings[program].as_ref().ok()?.whole_run)
    }
}

impl fmt::Display for Untimed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Failed(verdict) => verdict.fmt(f),
            Self::TooLarge(_) | Self::Alone => f.pad("not timed"),
        }
    }
}
